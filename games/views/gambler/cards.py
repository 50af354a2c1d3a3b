"""The front page, and the ways to get a card."""

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from games.engine.club import Club
from games.errors import InputError
from games.nfl.dealing import deal
from games.selectors.gambler import finished_slates, history, par_record, slates_to_resume
from games.selectors.teams import label_of, pickable_teams
from games.services import gambler, writing
from games.views import rates
from games.views.gambler.card_form import CardForm, SeasonForm
from games.views.gambler.daily import daily_standing
from games.views.shortcuts import is_htmx, page_of
from hmf.accounts.identity import current_player, player_or_new_guest
from hmf.shortcuts import UNPROCESSABLE, posted

PER_PAGE = 12


@rates.new_games
@require_http_methods(["GET", "HEAD", "POST"])
def front_page(request: HttpRequest) -> HttpResponse:
    form = SeasonForm(posted(request))
    if form.is_valid():
        year = form.cleaned_data["season"]
        title = f"{year} season" if year else "All seasons"
        card = deal(year, writing.server_dice())
        return redirect(gambler.start_slate(owner=player_or_new_guest(request), card=card, title=title))
    context: dict[str, object] = {"form": form}
    if player := current_player(request):
        context |= {
            "unfinished": slates_to_resume(player),
            "history": history(player),
            "par_record": par_record(player),
            **daily_standing(player),
            "page": page_of(request, finished_slates(player), PER_PAGE),
        }
    return render(request, "gambler/front.html", context, status=UNPROCESSABLE if form.is_bound else 200)


@rates.new_games.only_with("action")
@require_http_methods(["GET", "HEAD", "POST"])
def build_card(request: HttpRequest) -> HttpResponse:
    teams, action = pickable_teams(current_player(request)), request.POST.get("action")
    form, problem = CardForm(request.POST or request.GET, teams), ""
    if is_htmx(request):
        return render(request, "gambler/build.html#check", {"form": form})
    try:
        if action == "start" and not form.faults:
            owner = player_or_new_guest(request)
            return redirect(gambler.start_slate(owner=owner, card=form.card, title="Your own card"))
        if action == "start":
            problem = "This card is not ready yet."
        elif action == "fill":
            form = CardForm(_filled(form, request.POST.copy(), teams), teams)
    except InputError as error:
        problem = str(error)
    context = {"form": form, "teams": teams, "problem": problem}
    return render(request, "gambler/build.html", context, status=UNPROCESSABLE if problem else 200)


def _filled(form: CardForm, data: QueryDict, teams: dict[str, Club]) -> QueryDict:
    """The form's data, with the kinds of game that are still missing dealt into its blank rows."""
    if not form.is_valid():
        raise InputError("Mend what is marked, and then fill the blanks.")
    blanks = [row for row in form.rows if row.blank]
    for row, game in zip(blanks, deal(form.cleaned_data["season"], writing.server_dice(), form.card), strict=False):
        data[row.fields[0].name], data[row.fields[1].name] = label_of(teams, game.away), label_of(teams, game.home)
    return data
