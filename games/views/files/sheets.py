"""A schedule or standings file: its preview, and then a league, teams or new ratings."""

from random import Random
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.display.files import Preview
from games.errors import InputError
from games.readers import SIZE_LIMIT
from games.readers.plans import file_plan
from games.season.plan import games_in_scope
from games.selectors.imports import seasons_to_rate
from games.selectors.leagues.lookup import latest_seasons
from games.services.transfer import imports
from games.views.files.forms import StartForm, UploadForm
from games.views.files.page import show
from games.views.files.uploads import upload
from games.views.rules_form import remembered_choice, remembering
from games.views.shortcuts import is_htmx, owned
from games.words import counted, listed
from hmf.accounts.identity import current_player, player_or_new_guest
from hmf.limits import Limit
from hmf.shortcuts import UNPROCESSABLE


@Limit("steps of importing a schedule or ratings", 200, 1500, megabytes=None)
@upload(SIZE_LIMIT, files=2)
def preview(request: HttpRequest) -> HttpResponse:
    """Each of a preview's buttons comes here and has the file read afresh, so that it is used as it was corrected."""
    form = UploadForm(request.POST, request.FILES)
    if not form.is_valid():
        league_choices = [(name, request.POST[name]) for name in StartForm.base_fields if name in request.POST]
        return _page(request, UNPROCESSABLE, form=form, league_choices=league_choices)
    shown, use, problem = form.preview, request.POST.get("use"), ""
    is_filled_in = use == "league" or "name" in request.POST
    start = StartForm(request.POST if is_filled_in else None, shown, remembered_choice(request))
    try:
        if use == "league" and start.is_valid():
            return _make_league(request, shown, start)
        if use == "teams":
            return _keep_teams(request, shown)
        if use == "ratings":
            return _rate_league(request, shown)
    except InputError as error:
        problem = str(error)
    player = current_player(request)
    to_rate = seasons_to_rate(player, shown.reading) if player and shown.reading.form.is_standings else ()
    status = UNPROCESSABLE if use else 200
    return _page(request, status, form=form, preview=shown, start=start, to_rate=to_rate, problem=problem)


def _page(request: HttpRequest, status: int, **context: Any) -> HttpResponse:
    """With htmx the upload form stays as it is, so its file need not be chosen again to try another year."""
    if is_htmx(request):
        return render(request, "files/preview.html", context, status=status)
    return show(request, status, **context)


def _make_league(request: HttpRequest, shown: Preview, form: StartForm) -> HttpResponse:
    plan = file_plan(shown.reading, Random(0), shown.ratings)
    scope = form.scope(plan)
    games_in_scope(plan, scope)  # no guest is made for a request that would be refused
    league, is_new = imports.import_league(
        owner=player_or_new_guest(request),
        name=form.cleaned_data["name"],
        reading=shown.reading,
        ratings=shown.ratings,
        rules=form.rules,
        scope=scope,
    )
    if not is_new:
        messages.info(request, "You already made this league from that file. Another name makes a second.")
    return remembering(redirect(league), form.rules)


def _keep_teams(request: HttpRequest, shown: Preview) -> HttpResponse:
    added = imports.keep_teams(owner=player_or_new_guest(request), clubs=shown.clubs)
    notice = f"Added {counted(added, 'team')}." if added else "Added no teams."
    if added < len(shown.clubs):
        notice += f" You already had {counted(len(shown.clubs) - added, 'team')} of the same name and year."
    messages.success(request, notice)
    return redirect("teams")


def _rate_league(request: HttpRequest, shown: Preview) -> HttpResponse:
    player, season = owned(request, latest_seasons, request.POST.get("season", "").replace("\0", ""))
    if not shown.reading.form.is_standings:
        raise InputError("Ratings come from a file of standings, and this is a schedule.")
    matched = imports.apply_ratings(owner=player, season_id=season.pk, ratings=shown.reading)
    notice = f"New ratings for {counted(len(matched.records), 'team')}, and so new edges."
    if matched.left_out:
        notice += f" Not in the file, and so unchanged: {listed([club.name for club in matched.left_out])}."
    messages.success(request, notice)
    return redirect(season.league)
