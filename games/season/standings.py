"""The standings: each team's records and places, and the step that decided each tie."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from hashlib import sha256
from itertools import takewhile

from msgspec import Struct
from msgspec.structs import asdict, replace

from games.engine.club import Club, record_text
from games.season.bracket import Seeding
from games.season.league import Layout, Matchup
from games.season.ranking import Placing, Ranking
from games.season.tally import Result, count, group, regular_season, results
from games.season.tiebreakers import Step
from games.words import listed


class Record(Struct, frozen=True):
    wins: int
    losses: int
    ties: int

    def __str__(self) -> str:
        return record_text(self.wins, self.losses, self.ties)

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.ties


def with_records(clubs: Iterable[Club], records: Mapping[str, Record]) -> list[Club]:
    """The clubs, each rated by the record under its code if there is one."""
    return [replace(club, **asdict(records[club.code])) if club.code in records else club for club in clubs]


class Tiebreak(Struct, frozen=True):
    """A team went ahead of these others at this step."""

    step: Step
    over: tuple[str, ...]


class Standing(Struct, frozen=True, kw_only=True):
    team: str
    division: str
    conference: str
    wins: int
    losses: int
    ties: int
    points_for: int
    points_against: int
    division_record: Record
    conference_record: Record
    home_record: Record  # a game at a neutral site counts for the side it is listed on, as in the NFL
    away_record: Record
    streak: str  # as in "W3"; empty before the first game
    division_rank: int
    conference_rank: int  # the order of the seeds, carried on through those outside the playoffs
    league_rank: int  # by record alone
    seed: int | None
    division_tiebreaks: tuple[Tiebreak, ...]
    conference_tiebreaks: tuple[Tiebreak, ...]

    @property
    def record(self) -> Record:
        return Record(self.wins, self.losses, self.ties)

    @property
    def percentage(self) -> Fraction | None:
        games = self.record.games
        return Fraction(2 * self.wins + self.ties, 2 * games) if games else None

    @property
    def percentage_text(self) -> str:
        """As in ".563", with halves rounded up as the newspapers do."""
        if self.percentage is None:
            return "–"
        whole, thousandths = divmod(int(self.percentage * 1000 + Fraction(1, 2)), 1000)
        return f"{whole or ''}.{thousandths:03}"

    @property
    def net_points(self) -> int:
        return self.points_for - self.points_against


class Table(Struct, frozen=True):
    name: str
    rows: tuple[Standing, ...]  # best first


class Standings(Struct, frozen=True):
    teams: dict[str, Standing]  # by code, in the league's order by record
    divisions: tuple[Table, ...]
    conferences: tuple[Table, ...]

    @property
    def seeding(self) -> Seeding:
        """The playoff field if the season ended now."""
        seeds = {table.name: tuple(row.team for row in table.rows if row.seed) for table in self.conferences}
        return Seeding(seeds, by_record=tuple(self.teams))


def rank(layout: Layout, matchups: Iterable[Matchup], *, toss_seed: int) -> Standings:
    """Rank a league on its played regular-season games. A knockout's teams stand in their listed order."""
    groups, codes = group(layout), layout.teams
    played = results(groups, regular_season(groups, matchups))
    knockout = not layout.games and not any(played)
    coins = [-team if knockout else coin(toss_seed, code) for team, code in enumerate(codes)]
    ranking = Ranking(count(groups, played), coins)
    by_record_alone = layout.by_record_alone or knockout
    conferences = [list(ranking.conference(teams, by_record_alone=by_record_alone)) for teams in groups.conferences]
    in_division, in_conference = _places(ranking.divisions, codes), _places(conferences, codes)
    homes = [division for division in layout.divisions for _ in division.teams]

    def standing(team: int, league_rank: int) -> Standing:
        games = played[team]
        record = _record(games)
        division_rank, division_tiebreaks = in_division[team]
        conference_rank, conference_tiebreaks = in_conference[team]
        return Standing(
            team=codes[team],
            division=homes[team].name,
            conference=homes[team].conference,
            wins=record.wins,
            losses=record.losses,
            ties=record.ties,
            points_for=sum(game.scored for game in games),
            points_against=sum(game.allowed for game in games),
            division_record=_record(game for game in games if game.opponent in groups.division_of[team]),
            conference_record=_record(game for game in games if game.opponent in groups.conference_of[team]),
            home_record=_record(game for game in games if game.at_home),
            away_record=_record(game for game in games if not game.at_home),
            streak=_streak(games),
            division_rank=division_rank,
            conference_rank=conference_rank,
            league_rank=league_rank,
            seed=conference_rank if conference_rank <= layout.playoff_teams else None,
            division_tiebreaks=division_tiebreaks,
            conference_tiebreaks=conference_tiebreaks,
        )

    rows = {team: standing(team, place) for place, team in enumerate(ranking.league(range(len(codes))), 1)}
    return Standings(
        {row.team: row for row in rows.values()},
        _tables([division.name for division in layout.divisions], ranking.divisions, rows),
        _tables(layout.conferences, conferences, rows),
    )


def coin(toss_seed: int, team: str) -> int:
    """A team's luck in every toss of a season: the higher wins."""
    return int.from_bytes(sha256(f"{toss_seed}:{team}".encode()).digest()[:8])


def explain(tiebreaks: Iterable[Tiebreak], names: Mapping[str, str]) -> str:
    """As in "Ahead of the Jets on division record", given names such as "Jets". Empty where there was no tie."""
    parts = [f"of {listed([f'the {names[team]}' for team in each.over])} on {each.step}" for each in tiebreaks]
    return f"Ahead {listed(parts, last=', and ')}" if parts else ""


def _places(orders: list[list[Placing]], codes: Sequence[str]) -> dict[int, tuple[int, tuple[Tiebreak, ...]]]:
    """Each team's rank in its own order, and its tiebreaks: one for each step, even if a restart used it twice."""
    places = {}
    for order in orders:
        for place, (team, drops) in enumerate(order, 1):
            fallen: dict[Step, set[int]] = {}
            for step, teams in drops:
                fallen.setdefault(step, set()).update(teams)
            tiebreaks = (
                Tiebreak(step, tuple(codes[other] for other, _ in order if other in teams))
                for step, teams in fallen.items()
            )
            places[team] = place, tuple(tiebreaks)
    return places


def _tables(names: Sequence[str], orders: list[list[Placing]], rows: dict[int, Standing]) -> tuple[Table, ...]:
    return tuple(Table(name, tuple(rows[team] for team, _ in order)) for name, order in zip(names, orders, strict=True))


def _record(games: Iterable[Result]) -> Record:
    letters = [game.letter for game in games]
    return Record(letters.count("W"), letters.count("L"), letters.count("T"))


def _streak(games: Sequence[Result]) -> str:
    run = list(takewhile(lambda game: game.letter == games[-1].letter, reversed(games)))
    return f"{run[0].letter}{len(run)}" if run else ""
