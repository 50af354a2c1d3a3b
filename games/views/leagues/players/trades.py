"""The page on which trades are put together, offered and answered. Its address holds the trade being thought of."""

from typing import Any, cast

from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse

from games.display.leagues.dynasty.trades import effects, trade_warnings
from games.display.stars import rated
from games.errors import InputError
from games.season.players.trading import TradeState, in_words
from games.season.players.worth import worth_of
from games.selectors.leagues.offseason import team_to_choose_for
from games.selectors.leagues.roster_sources import league_roster
from games.selectors.leagues.trades import answer_to, deal_of
from games.services.leagues.players import trades as service
from games.views.leagues.actions import LeagueAction, manager_action
from games.views.leagues.visit import Visit, league_page
from games.views.shortcuts import whole_number

_SIDES = ("first", "second")


@league_page
def trades_page(visit: Visit) -> HttpResponse:
    season = visit.season
    own = team_to_choose_for(season, visit.role) if visit.is_latest else ""
    can_trade = visit.is_latest and not season.offseason and (visit.role.runs or bool(own))
    done = [(place, trade, in_words(trade, visit.state.clubs)) for place, trade in enumerate(season.trades)]
    context: dict[str, Any] = {
        "own": own,
        "trades": [each for each in reversed(done) if each[1].state in ("made", "forced")],
        "offers": [each for each in reversed(done) if own in each[1].teams and each[1].state not in ("made", "forced")],
    }
    if can_trade:
        context |= _desk(visit, own)
    return visit.render("trades.html", "league-trades", context)


def _desk(visit: Visit, own: str) -> dict[str, Any]:
    state, (teams, sent) = visit.state, _asked_for(visit.request.GET)
    by_name = sorted(visit.teams, key=lambda code: visit.teams[code].name.casefold())
    if teams[0] not in state.clubs or not visit.role.runs:
        teams[0] = own or by_name[0]
    if teams[1] not in state.clubs or teams[1] == teams[0]:
        teams[1] = next(code for code in by_name if code != teams[0])
    sides = []
    for place, code in enumerate(teams):
        players = sorted(league_roster(state, code), key=worth_of, reverse=True)
        sent[place] = [player.id for player in players if player.id in sent[place]]
        choices = by_name if place or visit.role.runs else [code]
        side = {"name": _SIDES[place], "team": visit.teams[code], "players": map(rated, players), "sent": sent[place]}
        sides.append(side | {"choices": [visit.teams[each] for each in choices]})
    context: dict[str, Any] = {"sides": sides}
    if any(sent):
        try:
            deal = deal_of(state, teams, sent)
            context |= {"effects": effects(deal, visit.season.rules), "warnings": trade_warnings(deal)}
            context["answer"] = answer_to(deal, state, visit.role)
        except InputError as error:
            context["problem"] = str(error)
    return context


def _asked_for(query: QueryDict) -> tuple[list[str], list[list[str]]]:
    return [query.get(side, "") for side in _SIDES], [query.getlist(f"{side}_sends") for side in _SIDES]


@manager_action
def propose(action: LeagueAction) -> HttpResponse:
    form = action.request.POST
    teams, sent = _asked_for(form)
    try:
        outcome = service.propose_trade(
            player=action.owner, season_id=action.on["season_id"], teams=teams, sent=sent, forcing="forcing" in form
        )
    except InputError as error:
        messages.error(action.request, str(error))
        query = {"first": teams[0], "second": teams[1], "first_sends": sent[0], "second_sends": sent[1]}
        return redirect(reverse("league-trades", args=[action.league.pk], query=query))
    made = "The trade is made. It counts from each team's next game."
    messages.success(action.request, "Your offer is waiting for their answer." if outcome == "offered" else made)
    return redirect("league-trades", action.league.pk)


@manager_action
def answer(action: LeagueAction) -> HttpResponse:
    form = action.request.POST
    outcome, place = cast(TradeState, form.get("outcome", "")), whole_number(form.get("offer"))
    try:
        service.answer_offer(player=action.owner, season_id=action.on["season_id"], place=place, outcome=outcome)
    except InputError as error:
        messages.error(action.request, str(error))
    return redirect("league-trades", action.league.pk)
