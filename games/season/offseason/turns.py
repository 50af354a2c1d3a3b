"""A team's turns in an offseason: whom it keeps, its picks and its signing."""

from collections.abc import Collection, Sequence
from random import Random

from msgspec.structs import replace

from games.errors import InputError
from games.season.offseason.book import book_choice, on_offer
from games.season.offseason.facts import KEPT, Arrival, Departure, Offseason, TeamOffseason
from games.season.offseason.moves import could_join, joined_by, with_players, without


def take_turn(offseason: Offseason, code: str, chosen: Sequence[str], *, accepting: bool = False) -> Offseason:
    """`chosen` are players' ids. `accepting` takes up the team's offer of a trade, as it chooses whom to keep."""
    team, step = offseason.team(code), offseason.turns[code]
    choices = {player.id for player in on_offer(offseason, team, step)}
    if not choices.issuperset(chosen):
        raise InputError("That player is no longer to be had. Choose another.")
    if step == "keep":
        if len(set(chosen)) != min(KEPT, len(choices)):
            raise InputError(f"Choose the {KEPT} whom you keep.")
        return _keep(_trade(offseason, team) if accepting else offseason, code, chosen)
    if len(chosen) > 1 or (step == "pick" and choices and not chosen):
        raise InputError("Choose one player.")
    return _pick(offseason, team, chosen) if step == "pick" else _sign(offseason, team, chosen)


def by_the_book(offseason: Offseason, code: str, rng: Random) -> Offseason:
    return take_turn(offseason, code, book_choice(offseason, offseason.team(code), offseason.turns[code], rng))


def until_a_players_turn(offseason: Offseason, players_teams: Collection[str], rng: Random) -> Offseason:
    while waiting := [code for code in offseason.turns if code not in players_teams]:
        for code in waiting:
            offseason = by_the_book(offseason, code, rng)
    return offseason


def offer_stands(offseason: Offseason, team: TeamOffseason) -> bool:
    """Not once its player has gone to another manager's team."""
    if team.offer is None:
        return False
    other = offseason.team(team.offer.team)
    gives = [player for player in other.roster if player.id == team.offer.gives and could_join(team, player)]
    return bool(gives) and any(player.id == team.offer.wants and could_join(other, player) for player in team.roster)


def _trade(offseason: Offseason, team: TeamOffseason) -> Offseason:
    if team.offer is None or not offer_stands(offseason, team):
        raise InputError("That offer no longer stands.")
    other = offseason.team(team.offer.team)
    gives = next(player for player in other.roster if player.id == team.offer.gives)
    wants = next(player for player in team.roster if player.id == team.offer.wants)
    for each, partner, leaving, arriving in ((team, other, wants, gives), (other, team, gives, wants)):
        players = [*(player for player in each.roster if player.id != leaving.id), arriving]
        each = replace(
            with_players(each, players, "trade", arriving.name),
            departures=(*each.departures, Departure(leaving, None, retires=False)),
            arrivals=(*each.arrivals, Arrival(arriving, "", partner.code)),
        )
        offseason = offseason.with_team(each)
    return offseason


def _keep(offseason: Offseason, code: str, kept: Sequence[str]) -> Offseason:
    team = offseason.team(code)
    let_go = [player for player in team.roster if player.id in team.free and player.id not in kept]
    for player in let_go:
        team = without(team, player, retires=False)
    market = (*offseason.market, *(Arrival(player, "", code) for player in let_go))
    return replace(offseason, market=market).with_team(replace(team, free=(), offer=None))


def _pick(offseason: Offseason, team: TeamOffseason, chosen: Sequence[str]) -> Offseason:
    if not chosen:  # all that are left have namesakes on this team
        return replace(offseason, prospects=())
    prospect = next(each for each in offseason.prospects if each.player.id in chosen)
    place = 1 + sum(each.picks for each in offseason.teams)
    left = tuple(each for each in offseason.prospects if each is not prospect)
    return replace(offseason, prospects=left).with_team(joined_by(team, Arrival(prospect.player, pick=place), "pick"))


def _sign(offseason: Offseason, team: TeamOffseason, chosen: Sequence[str]) -> Offseason:
    signed = next((each for each in offseason.market if each.player.id in chosen), None)
    if signed:
        team = joined_by(team, signed, "newcomer")
    left = tuple(each for each in offseason.market if each is not signed)
    return replace(offseason, market=left).with_team(replace(team, has_signed=True))
