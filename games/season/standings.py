"""The standings: each team's records and places, and the step that decided each tie."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from hashlib import sha256
from itertools import takewhile

from msgspec import Struct

from games.engine.club import record_text
from games.season.league import Layout, Matchup
from games.season.playoffs.bracket import Seeding
from games.season.playoffs.pairing import pairing_rules, playoff_places
from games.season.ranking import Placing, Ranking, RealOrder
from games.season.tally import Result, Tally, count, group, is_over, regular_season, results
from games.season.tiebreakers import Tiebreaker
from games.words import listed, the


class Record(Struct, frozen=True):
    wins: int
    losses: int
    ties: int

    def __str__(self) -> str:
        return record_text(self.wins, self.losses, self.ties)

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.ties


class Tiebreak(Struct, frozen=True):
    """A team went ahead of these others at this step."""

    step: Tiebreaker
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
    percentage: Fraction | None  # None before the first game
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
    seeding: Seeding  # the playoff field if the season ended now


def rank(layout: Layout, matchups: Iterable[Matchup], *, toss_seed: int) -> Standings:
    """Rank a league on its played regular-season games. A knockout's teams stand in their listed order."""
    groups, codes = group(layout), layout.teams
    matchups = list(matchups)
    played = results(groups, regular_season(groups, matchups))
    knockout = not layout.games and not any(played)
    coins = [-team if knockout else coin(toss_seed, code) for team, code in enumerate(codes)]
    tally = count(groups, played)
    ranking = Ranking(tally, coins)
    by_record_alone = layout.by_record_alone or knockout
    conferences = [ranking.conference_placings(teams, by_record_alone=by_record_alone) for teams in groups.conferences]
    divisions = [ranking.division_placings(teams) for teams in groups.divisions]
    if layout.real_bracket:
        real = RealOrder(tally, [groups.number[code] for code in layout.real_bracket.teams])
        divisions, conferences = list(map(real.division, divisions)), list(map(real.conference, conferences))
    in_division, in_conference = _places(divisions, codes), _places(conferences, codes)
    places = playoff_places(layout)
    seeds = {team: place for team, (place, _) in in_conference.items()}
    challengers = ranking.challengers() if is_over(matchups) and any(played) else {}
    seeds |= {challenger: seeds[leader] for leader, challenger in challengers.items()}
    homes = [division for division in layout.divisions for _ in division.teams]

    def standing(team: int, league_rank: int) -> Standing:
        games = played[team]
        record = record_in(games)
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
            percentage=_percentage(tally, team) if games else None,
            division_record=record_in(game for game in games if game.opponent in groups.division_of[team]),
            conference_record=record_in(game for game in games if game.opponent in groups.conference_of[team]),
            home_record=record_in(game for game in games if game.at_home),
            away_record=record_in(game for game in games if not game.at_home),
            streak=_streak_text(games),
            division_rank=division_rank,
            conference_rank=conference_rank,
            league_rank=league_rank,
            seed=seeds[team] if seeds[team] <= places[homes[team].conference] else None,
            division_tiebreaks=division_tiebreaks,
            conference_tiebreaks=conference_tiebreaks,
        )

    rows = {team: standing(team, place) for place, team in enumerate(ranking.league(range(len(codes))), 1)}
    teams = {row.team: row for row in rows.values()}
    conference_tables = _tables(layout.conferences, conferences, rows)
    fields = {table.name: tuple(row.team for row in table.rows[: places[table.name]]) for table in conference_tables}
    to_play_off = {codes[leader]: codes[challenger] for leader, challenger in challengers.items()}
    return Standings(
        teams,
        _tables([division.name for division in layout.divisions], divisions, rows),
        conference_tables,
        Seeding(fields, tuple(teams), pairing_rules(layout, codes), to_play_off, layout.rules.rounds),
    )


def coin(toss_seed: int, team: str) -> int:
    """A team's luck in every toss of a season: the higher wins."""
    return int.from_bytes(sha256(f"{toss_seed}:{team}".encode()).digest()[:8])


def explain(tiebreaks: Iterable[Tiebreak], names: Mapping[str, str]) -> str:
    """As in "Ahead of the Jets on division record", given names such as "Jets". Empty where there was no tie."""
    passed: dict[Tiebreaker, list[str]] = {}
    seen = set()
    for tiebreak in tiebreaks:
        for team in tiebreak.over:
            if team not in seen:  # a rival that is passed in the division is passed again in the conference
                seen.add(team)
                passed.setdefault(tiebreak.step, []).append(the(names[team]))
    parts = [f"of {listed(teams)} on {step}" for step, teams in passed.items()]
    return f"Ahead {listed(parts, last=', and ')}" if parts else ""


def _places(orders: list[list[Placing]], codes: Sequence[str]) -> dict[int, tuple[int, tuple[Tiebreak, ...]]]:
    """Each team's rank in its own order, and its tiebreaks: one for each step, even if a restart used it twice."""
    places = {}
    for order in orders:
        for place, (team, drops) in enumerate(order, 1):
            fallen: dict[Tiebreaker, set[int]] = {}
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


def _percentage(tally: Tally, team: int) -> Fraction:
    """A team that has only ties, where those are left out, stands at .500."""
    return Fraction(tally.halves[team], 2 * tally.games[team]) if tally.games[team] else Fraction(1, 2)


def record_in(games: Iterable[Result]) -> Record:
    letters = [game.letter for game in games]
    return Record(letters.count("W"), letters.count("L"), letters.count("T"))


def streak_in(games: Sequence[Result]) -> list[Result]:
    """The latest games, for as far back as they all ended alike."""
    return list(takewhile(lambda game: game.letter == games[-1].letter, reversed(games)))


def _streak_text(games: Sequence[Result]) -> str:
    streak = streak_in(games)
    return f"{streak[0].letter}{len(streak)}" if streak else ""
