"""The slate page and its actions."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.display.gambler import LiveSlate
from games.errors import InputError, StaleVersionError
from games.models import Slate
from games.selectors.gambler import games_of, slates_of
from games.services import gambler
from games.views.gambler.review import review_context
from games.views.play import _uses_own_dice
from games.views.shortcuts import UNPROCESSABLE, is_htmx, owned, player_or_404, whole_number


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def slate_page(request: HttpRequest, pk: str) -> HttpResponse:
    if request.method != "POST":
        return _show(request, owned(request, slates_of, pk)[1])
    try:
        slate = gambler.act(
            owner=player_or_404(request),
            slate_id=pk,
            version=whole_number(request.POST.get("version")),
            action=request.POST.get("action", "roll"),
            dice=request.POST.get("dice", ""),
        )
    except Slate.DoesNotExist:
        raise Http404 from None
    except InputError as error:
        status = 200 if isinstance(error, StaleVersionError) else UNPROCESSABLE
        return _show(request, owned(request, slates_of, pk)[1], problem=str(error), status=status)
    if is_htmx(request):
        return _show(request, slate)
    return redirect(slate.get_absolute_url() + "?own_dice" * _uses_own_dice(request))


@require_http_methods(["GET", "POST"])
def delete_slate(request: HttpRequest, pk: str) -> HttpResponse:
    player, slate = owned(request, slates_of, pk)
    if request.method != "POST":
        return render(request, "gambler/delete.html", {"slate": slate})
    gambler.delete_slate(owner=player, slate=slate)
    messages.success(request, "The Gambler's Game has been deleted.")
    return redirect("gambler")


def _show(request: HttpRequest, slate: Slate, *, problem: str = "", status: int = 200) -> HttpResponse:
    games, partial = games_of(slate), is_htmx(request) and request.method == "POST"
    context = {
        "slate": slate,
        "show": LiveSlate(slate, games) if slate.replayable else None,
        "problem": problem,
        "own_dice": _uses_own_dice(request),
        "typed": request.POST.get("dice", "")[:20] if status == UNPROCESSABLE else "",
        "mine": True,
        "swapped": partial,
    }
    if slate.finished:
        context |= review_context(request, slate, games)
    return render(request, "gambler/slate.html#turn" if partial else "gambler/slate.html", context, status=status)
