"""Typing in a week's scores from the table, as one form."""

from dataclasses import dataclass

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect

from games.display.leagues.fixtures import Card, week_cards
from games.errors import InputError
from games.season.league import SCORE_LIMIT
from games.services.leagues import play
from games.views.caching import private_form
from games.views.leagues.actions import LeagueAction, league_action
from games.views.leagues.visit import Visit, own_visit
from games.views.leagues.weeks import known_week
from games.views.shortcuts import whole_number
from games.words import counted
from hmf.shortcuts import UNPROCESSABLE

Typed = dict[str, tuple[str, str]]  # the two boxes as they were filled in, by fixture


@dataclass(frozen=True)
class ScoreLine:
    card: Card
    typed: tuple[str, str]
    replacing: bool
    problem: str

    @property
    def wrong(self) -> list[bool]:
        """For each box. Where each holds a score, the problem is with the two together."""
        unreadable = [not 0 <= whole_number(text) <= SCORE_LIMIT for text in self.typed]
        if self.problem and any(unreadable):
            return unreadable
        return [bool(self.problem)] * 2

    @property
    def starts_on_home(self) -> bool:
        return self.wrong == [False, True]


@private_form
def week_scores(request: HttpRequest, pk: str) -> HttpResponse:
    if request.method == "POST":
        return _save(request, pk)
    visit = own_visit(request, pk)
    return _show(visit, whole_number(request.GET.get("week")), {}, {})


@league_action
def _save(action: LeagueAction) -> HttpResponse:
    sent = action.request.POST
    typed = _typed(sent)
    if not typed:
        raise InputError("No score was typed, so nothing was saved.")
    scores = {fixture_id: (whole_number(away), whole_number(home)) for fixture_id, (away, home) in typed.items()}
    try:
        play.type_scores(**action.on, scores=scores, replacing=sent.getlist("replace"), play_others="others" in sent)
    except play.RefusedScoresError as error:
        visit = Visit(action.request, action.league)
        week = next((each.week for each in visit.state.fixtures if each.pk in error.problems), action.week)
        return _show(visit, week, typed, error.problems)
    messages.success(action.request, f"Saved {counted(len(scores), 'score')}.")
    return action.back()


def _typed(sent: QueryDict) -> Typed:
    """The boxes are called `away-ID` and `home-ID`. A game with both empty is left out."""
    typed = {}
    for name in sent:
        side, _, fixture_id = name.partition("-")
        if side in ("away", "home") and sent.get(name, "").strip():
            away, home = sent.get(f"away-{fixture_id}", ""), sent.get(f"home-{fixture_id}", "")
            typed[fixture_id] = (away.strip()[:20], home.strip()[:20])
    return typed


def _show(visit: Visit, week: int, typed: Typed, problems: dict[str, str]) -> HttpResponse:
    request, week = visit.request, known_week(visit, week)
    replacing, rows = request.POST.getlist("replace"), []
    for card in week_cards(visit.state, visit.teams, week):
        pk = card.fixture.pk
        if not card.fixture.played or pk in problems:
            rows.append(ScoreLine(card, typed.get(pk, ("", "")), pk in replacing, problems.get(pk, "")))
    if not rows:
        messages.info(request, f"Every game of {visit.state.week_name(week)} has its result.")
        return redirect(visit.url("league", week=week))
    wanted = [row for row in rows if row.problem or row.card.fixture.pk == request.GET.get("game")]
    context = {
        "week": week,
        "week_name": visit.state.week_name(week),
        "rows": rows,
        "first": (wanted or rows)[0],
        "has_automatic_games": bool(visit.role.managers) or visit.season.scope.others == "automatic",
        "refused": bool(problems),
        "back": visit.url("league", week=week),
    }
    return visit.render("scores.html", "league", context, UNPROCESSABLE if problems else 200)
