"""A schedule or standings file: its preview, and then a league, teams or new ratings."""

from collections.abc import Callable
from functools import wraps
from random import Random
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from msgspec.structs import replace

from games.display.files import Preview
from games.errors import InputError
from games.readers import SIZE_LIMIT
from games.readers.plans import file_plan
from games.season.plan import games_in_scope
from games.selectors.imports import seasons_to_rate
from games.selectors.leagues.lookup import latest_seasons
from games.services.transfer import imports
from games.views.files.forms import StartForm, Upload, UploadForm
from games.views.files.page import show
from games.views.files.uploads import View, upload
from games.views.rules_form import remembered_choice, remembering
from games.views.shortcuts import is_htmx, owned
from games.words import counted, listed
from hmf.accounts.identity import current_player, player_or_new_guest
from hmf.limits import Limit
from hmf.shortcuts import UNPROCESSABLE

_FROM_A_FILE = Limit("steps of importing a schedule or ratings", 200, 1500, megabytes=20)


@replace(_FROM_A_FILE, megabytes=None)
@upload(SIZE_LIMIT, files=2)
def preview(request: HttpRequest) -> HttpResponse:
    """With htmx the upload form stays as it is, so its file need not be chosen again to try another year."""
    form = UploadForm(request.POST, request.FILES)
    context = _previewing(request, form.upload) if form.is_valid() else {}
    status = 200 if form.is_valid() else UNPROCESSABLE
    if is_htmx(request):
        return render(request, "files/preview.html", context | {"form": form}, status=status)
    return show(request, status, form=form, **context)


def _after_preview(view: Callable[[HttpRequest, Upload], HttpResponse]) -> View:
    @never_cache
    @require_POST
    @wraps(view)
    def confirmed(request: HttpRequest) -> HttpResponse:
        context: dict[str, Any] = {}
        try:
            sent = Upload.unsigned(request.POST.get("upload", ""))
            context = _previewing(request, sent)
            return view(request, sent)
        except InputError as error:
            return show(request, UNPROCESSABLE, problem=str(error), **context)

    return confirmed


@_FROM_A_FILE
@_after_preview
def make_league(request: HttpRequest, sent: Upload) -> HttpResponse:
    form = StartForm(request.POST, Preview(sent.reading, sent.ratings))
    if form.is_valid():
        try:
            plan = file_plan(sent.reading, Random(0), sent.ratings)
            games_in_scope(plan, scope := form.scope(plan))  # no guest is made for a request that would be refused
            league, is_new = imports.import_league(
                owner=player_or_new_guest(request),
                name=form.cleaned_data["name"],
                reading=sent.reading,
                ratings=sent.ratings,
                rules=form.rules,
                scope=scope,
            )
        except InputError as error:
            form.add_error(None, str(error))
        else:
            if not is_new:
                messages.info(request, "You already made this league from that file. Another name makes a second.")
            return remembering(redirect(league), form.rules)
    return show(request, UNPROCESSABLE, **_previewing(request, sent) | {"start": form})


@_FROM_A_FILE
@_after_preview
def keep_teams(request: HttpRequest, sent: Upload) -> HttpResponse:
    clubs = Preview(sent.reading, sent.ratings).clubs
    added = imports.keep_teams(owner=player_or_new_guest(request), clubs=clubs)
    notice = f"Added {counted(added, 'team')}." if added else "Added no teams."
    if added < len(clubs):
        notice += f" You already had {counted(len(clubs) - added, 'team')} of the same name and year."
    messages.success(request, notice)
    return redirect("teams")


@_FROM_A_FILE
@_after_preview
def rate_league(request: HttpRequest, sent: Upload) -> HttpResponse:
    player, season = owned(request, latest_seasons, request.POST.get("season", "").replace("\0", ""))
    if not sent.reading.form.is_standings:
        raise InputError("Ratings come from a file of standings, and this is a schedule.")
    matched = imports.apply_ratings(owner=player, season_id=season.pk, ratings=sent.reading)
    notice = f"New ratings for {counted(len(matched.records), 'team')}, and so new edges."
    if matched.left_out:
        notice += f" Not in the file, and so unchanged: {listed([club.name for club in matched.left_out])}."
    messages.success(request, notice)
    return redirect(season.league)


def _previewing(request: HttpRequest, sent: Upload) -> dict[str, Any]:
    shown, player = Preview(sent.reading, sent.ratings), current_player(request)
    return {
        "preview": shown,
        "signed": sent.signed(),
        "skipped": sent.skipped,
        "start": StartForm(None, shown, remembered_choice(request)),
        "to_rate": seasons_to_rate(player, sent.reading) if player and sent.reading.form.is_standings else (),
    }
