"""Opening an offseason: the order of the draft, a year's ageing, who is free to leave, and the class."""

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from random import Random

from msgspec.structs import replace

from games.engine.club import POINT, Club
from games.season.league import Matchup
from games.season.offseason.book import offer_for
from games.season.offseason.facts import FREE, ROUNDS, Arrival, Offseason, Prospect, TeamOffseason
from games.season.offseason.moves import with_players, without
from games.season.offseason.strength import RATED_GAMES, form_of, strength_of
from games.season.players.ageing import a_year_older, retires
from games.season.players.made_up import NameMaker, filled_out
from games.season.players.worth import JOBS, job_of, worth_of
from games.season.standings import Standings
from games.telling.stored.roster import MOST_WORTH, Player, Roster

_WORTH_KEEPING = 6  # a team's best, among whom its free players are
_SPARE_PROSPECTS = 8
_SCOUTS_ERROR = 0.4
_RANGE = (0.7, 1.35)  # around what the scouts think
_OFFERS = 0.4  # the chance of one, for a team that a player runs


def in_draft_order(
    clubs: Mapping[str, Club], standings: Standings, games: Sequence[Matchup], completed: Collection[str], matchup: bool
) -> list[TeamOffseason]:
    return [
        TeamOffseason(
            code=code, before=strength_of(clubs[code], matchup=matchup), form=form_of(standings.teams[code].record)
        )
        for code in draft_order(clubs, standings, games, completed)
    ]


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
    teams: Sequence[TeamOffseason],
    rosters: Mapping[str, Roster],
    rookies: Sequence[Player],
    players_teams: Collection[str],
    rng: Random,
) -> Offseason:
    """`teams` are in the order of the draft. Any departures that release 2.0 rolled for them stand."""
    maker = NameMaker(rng, (player.name for players in (rookies, *rosters.values()) for player in players))
    opened, market = [], []
    has_rolled = any(team.departures for team in teams)
    for team in teams:
        roster = filled_out(rosters[team.code], maker)
        leaving = {each.player.id: each.retires for each in team.departures if each.player}
        team = replace(team, roster=roster, departures=(), moves=())
        team = _a_year_on(
            team, leaving if has_rolled else {each.id: True for each in roster if retires(each, rng)}, rng
        )
        market += [Arrival(each.player, "", team.code) for each in team.departures if each.player and not each.retires]
        opened.append(team if has_rolled else replace(team, free=_free_players(team.roster, rng)))
    computers = [team for team in opened if team.code not in players_teams]
    for place, team in enumerate(opened):
        if team.code in players_teams and team.free and computers and rng.random() < _OFFERS:
            opened[place] = replace(team, offer=offer_for(team, computers, rng))
    prospects = _scouted(rookies, rng)[: ROUNDS * len(teams) + _SPARE_PROSPECTS]
    return Offseason(teams=tuple(opened), prospects=tuple(prospects), market=tuple(market))


def with_newcomer(offseason: Offseason, team: TeamOffseason, rng: Random) -> Offseason:
    """A team that is new to the league goes first, and so has the next pick."""
    taken = [player for each in offseason.teams for player in each.roster]
    ids = {player.id for player in taken}
    roster = tuple(player for player in team.roster if player.id not in ids)
    roster = filled_out(roster, NameMaker(rng, (player.name for player in taken)))
    return replace(offseason, teams=(replace(team, roster=roster), *offseason.teams))


def _a_year_on(team: TeamOffseason, leaving: Mapping[str, bool], rng: Random) -> TeamOffseason:
    """`leaving` says, by id, whether each retires."""
    before = {player.id: player for player in team.roster}
    older = [player if player.id in leaving else a_year_older(player, rng) for player in team.roster]
    growth = {player.id: round(POINT * (worth_of(player) - worth_of(before[player.id]))) for player in older}
    team = replace(with_players(team, older, "age"), growth={key: change for key, change in growth.items() if change})
    for player in before.values():
        if player.id in leaving:
            team = without(team, player, retires=leaving[player.id])
    return team


def _free_players(roster: Roster, rng: Random) -> tuple[str, ...]:
    best = sorted((player for player in roster if job_of(player) in JOBS), key=worth_of, reverse=True)[:_WORTH_KEEPING]
    return tuple(player.id for player in rng.sample(best, FREE)) if len(best) >= FREE else ()


def _scouted(rookies: Sequence[Player], rng: Random) -> list[Prospect]:
    """The best first, as the scouts see it. They allow for there being only one passer on the field."""
    prospects = []
    for player in rookies:
        seen = (player.peak or 0) * rng.lognormvariate(0, _SCOUTS_ERROR)
        low, high = (min(MOST_WORTH, round(seen * part, 1)) for part in _RANGE)
        prospects.append(Prospect(player, low, high))
    return sorted(prospects, key=lambda each: -each.high * (0.5 if job_of(each.player) == "passer" else 1))
