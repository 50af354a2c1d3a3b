"""Closing an offseason: every roster is made whole, and the rest of each team has its year.

The rest is whatever of a team's strength its named players do not account for: linemen, depth and coaching.
"""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from msgspec import Struct
from msgspec.structs import replace

from games.engine.club import POINT, POINTS_A_WIN
from games.season.offseason.facts import Arrival, Departure, Offseason, TeamMove, TeamOffseason
from games.season.offseason.moves import could_join, with_players
from games.season.players.ageing import outlook
from games.season.players.depth import DEPTH, lacking, with_job
from games.season.players.made_up import NameMaker
from games.season.players.worth import JOBS, Strength, job_of, strength_in
from games.telling.stored.roster import Player, Role, Share

_NEW_COACH = {True: 0.45, False: 0.07}  # the chance, after a bad season and after any other
_BAD_SEASON = -3 * POINTS_A_WIN * POINT  # the form of a 5-11 team
_OFF_THE_STREET = 0.3  # of an ordinary player's worth
_ROOKIES_AGE = 23


class _Rest(Struct, frozen=True):
    kept: float  # the part of it that lasts into the next year
    spread: float  # of each unit's luck, in points a game
    extra: float  # the part by which players count for more than their worth


# By whether the scoresheet is the matchup one. The printed one has more upsets, so its teams must spread wider.
_REST = {True: _Rest(0.87, 2.0, 0), False: _Rest(0.88, 2.7, 0.8)}


def close(offseason: Offseason, rng: Random, *, matchup: bool) -> Offseason:
    """Empty places go to those whom nobody signed, then to rookies whom nobody picked, and then to made-up ones."""
    everyone = [player for team in offseason.teams for player in team.roster]
    spare = [*offseason.market, *(Arrival(each.player) for each in offseason.prospects)]
    maker = NameMaker(rng, (player.name for player in everyone))
    teams = [_made_whole(team, spare, maker, rng) for team in offseason.teams]
    return Offseason(teams=_with_the_rest(teams, _REST[matchup], rng), deep_in=offseason.deep_in, is_closed=True)


def _made_whole(team: TeamOffseason, spare: list[Arrival], maker: NameMaker, rng: Random) -> TeamOffseason:
    """Whoever joins is taken out of `spare`."""
    cut = [player for job in DEPTH for player in _too_many(team, job)]
    if not team.joining and rng.random() < _NEW_COACH[team.form <= _BAD_SEASON]:
        cut += with_job(team.roster, "coach")
    players, arrivals = [player for player in team.roster if player not in cut], []
    for job in lacking(players):
        so_far = replace(team, roster=tuple(players))
        fit = (each for each in spare if job_of(each.player) == job and each.came_from != team.code)
        arrival = next((each for each in fit if could_join(so_far, each.player)), None)
        if arrival:
            spare.remove(arrival)
        arrivals.append(arrival or Arrival(_off_the_street(job, maker)))
        players.append(arrivals[-1].player)
    departures = [Departure(player, None, retires=False) for player in dict.fromkeys(cut)]
    team = with_players(team, players, "depth")
    return replace(team, departures=(*team.departures, *departures), arrivals=(*team.arrivals, *arrivals))


def _too_many(team: TeamOffseason, job: Role) -> list[Player]:
    """Those for whom there is no room. A team keeps its own picks, and then those with most to come."""
    picks = {arrival.player.id for arrival in team.arrivals if arrival.pick}
    players = sorted(with_job(team.roster, job), key=lambda player: (player.id not in picks, -outlook([player], job)))
    return players[len(DEPTH[job].plays) :]


def _off_the_street(job: Role, maker: NameMaker) -> Player:
    player = maker.player(DEPTH[job].position, (Share(job),))
    if job == "coach":
        return player
    return replace(player, age=_ROOKIES_AGE, worth=round(_OFF_THE_STREET * JOBS[job].ordinary, 1) if job in JOBS else 0)


def _with_the_rest(teams: Sequence[TeamOffseason], rest: _Rest, rng: Random) -> tuple[TeamOffseason, ...]:
    """It drifts towards the middle. Strength is against the league, so each unit is then made to average nothing."""
    if rest.extra:
        teams = [replace(team, moves=(*team.moves, TeamMove("book", team.change * rest.extra))) for team in teams]
    rests = [team.strength - strength_in(team.roster) * (1 + rest.extra) for team in teams]
    usual, drifts = _average(rests), []
    for own in (each - usual for each in rests):
        units = [(rest.kept - 1) * unit + rng.gauss(0, POINT * rest.spread) for unit in (own.offense, own.defense)]
        drifts.append(Strength(*map(round, units)))
    level = Strength() - _average([team.strength + drift for team, drift in zip(teams, drifts, strict=True)])
    return tuple(
        replace(team, moves=(*team.moves, TeamMove("time", drift), TeamMove("rivals", level)))
        for team, drift in zip(teams, drifts, strict=True)
    )


def _average(strengths: Sequence[Strength]) -> Strength:
    return Strength(round(fmean(each.offense for each in strengths)), round(fmean(each.defense for each in strengths)))
