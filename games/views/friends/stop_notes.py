"""The page that the last link of a league's note opens. It needs no sign-in."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import constant_time_compare

from games.services.leagues import week_mail
from games.views.caching import private_form


@private_form
def stop_notes(request: HttpRequest, member_id: str, key: str) -> HttpResponse:
    """Opening it stops nothing, since mail programs open links to check them."""
    if not constant_time_compare(key, week_mail.stop_key(member_id)):
        raise Http404
    if request.method != "POST":
        return render(request, "friends/stop_notes.html")
    week_mail.stop_notes(member_id=member_id)
    messages.success(request, "That league will send you no more notes.")
    return redirect("home")
