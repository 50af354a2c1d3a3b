"""Opening an offseason: the order of the draft, and who retires or moves on."""

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from random import Random

from games.engine.club import Club
from games.season.league import Matchup
from games.season.offseason.charts import FACES, JOBS, OTHERS_LEAVING, RETIRING
from games.season.offseason.facts import POINT, UNITS, Departure, Offseason, TeamMove, TeamOffseason, in_unit
from games.season.offseason.strength import RATED_GAMES, form_of, strength_of
from games.season.standings import Standings
from games.telling.stored.roster import Player, Role, Roster, plays_in


def draft_order(
    clubs: Mapping[str, Club], standings: Standings, games: Sequence[Matchup], completed: Collection[str]
) -> list[str]:
    """The worst first, then the playoff teams as they went out. Unless its season was `completed`, a rating counts."""
    last_round: dict[str, int] = {}  # its week, for each playoff team
    beaten = set()
    for game in games:
        if game.playoff:
            last_round[game.away] = last_round[game.home] = game.week
            beaten.add(game.loser)

    def finish(code: str) -> tuple[int, bool, Fraction, int]:
        row = standings.teams[code]
        share = clubs[code].strength / RATED_GAMES
        if code in completed and row.percentage is not None:
            share = row.percentage
        is_champion = code in last_round and code not in beaten
        return last_round.get(code, 0), is_champion, share, -row.league_rank

    return sorted(clubs, key=finish)


def open_offseason(
    *, order: Sequence[Club], standings: Standings, rosters: Mapping[str, Roster], matchup: bool, rng: Random
) -> Offseason:
    teams = []
    for club in order:
        departures = _departures(rosters[club.code], rng)
        team = TeamOffseason(
            code=club.code,
            before=strength_of(club, matchup=matchup),
            form=form_of(standings.teams[club.code].record),
            departures=tuple(departures),
            moves=tuple(_loss(each, each.job) for each in departures if each.job),
        )
        teams.append(team)
    return Offseason(teams=tuple(teams), deep_in=rng.choice(UNITS))


def busiest(roster: Sequence[Player], role: Role) -> Player | None:
    men = [player for player in roster if plays_in(player, role)]
    return max(men, key=lambda player: plays_in(player, role), default=None)


def is_coach(player: Player) -> bool:
    return any(share.role == "coach" for share in player.shares)


def _departures(roster: Roster, rng: Random) -> list[Departure]:
    """Every job is rolled for, named or not, so that a team's strength does not hang on the length of its roster."""
    others = [player for player in roster if not is_coach(player)]
    rolls = []
    for role, job in JOBS.items():
        if starter := busiest(others, role):
            others.remove(starter)
        rolls.append(_roll(starter, role, job.leaving, rng))
    rolls += [_roll(player, None, OTHERS_LEAVING, rng) for player in others]
    return [departure for departure in rolls if departure]


def _roll(player: Player | None, job: Role | None, leaving: int, rng: Random) -> Departure | None:
    """He leaves on the lowest rolls, read from 11 to 66."""
    first, second = rng.choice(FACES), rng.choice(FACES)
    if (first - 1) * len(FACES) + second > leaving:
        return None
    return Departure(player, job, retires=(first + second) % RETIRING == 0, dice=f"{first}{second}")


def _loss(departure: Departure, role: Role) -> TeamMove:
    job = JOBS[role]
    name = departure.player.name if departure.player else ""
    return TeamMove("departure", in_unit(job.unit, -POINT * job.loss), departure.dice, name)
