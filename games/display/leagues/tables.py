"""Standings and the bracket, ready to show."""

from dataclasses import dataclass

from games.display.leagues.badges import Badge
from games.display.leagues.fixtures import Card, card
from games.season.clinch import LETTERS, Marks, legend_for, marks
from games.season.playoffs.bracket import BracketPlace, Pairing
from games.season.standings import Standing, Table, explain
from games.selectors.leagues.state import SeasonState


@dataclass(frozen=True)
class StandingsLine:
    team: Badge
    standing: Standing
    place: int
    marks: Marks
    mark_words: str
    tiebreak: str
    followed: bool
    last_in: bool  # the playoff line is drawn under it


@dataclass(frozen=True)
class StandingsTable:
    name: str
    rows: list[StandingsLine]

    @property
    def tiebreaks(self) -> list[StandingsLine]:
        return [row for row in self.rows if row.tiebreak]


@dataclass(frozen=True)
class BracketTeam:
    """One line of a game in the bracket. It has no team until that is known."""

    team: Badge | None = None
    seed: int | None = None
    score: int | None = None
    lost: bool = False


@dataclass(frozen=True)
class Tie:
    conference: str
    seats: tuple[BracketTeam, BracketTeam]
    card: Card | None


@dataclass(frozen=True)
class BracketColumn:
    name: str
    ties: list[Tie]
    byes: list[BracketTeam]


def standings_tables(state: SeasonState, teams: dict[str, Badge], *, by_conference: bool) -> list[StandingsTable]:
    """Teams that have yet to play are tied on everything, and nothing is said of it."""
    found = marks(state.layout, state.matchups, toss_seed=state.season.toss_seed)
    words = legend_for(state.layout)
    names = {code: badge.name for code, badge in teams.items()}
    whole_conferences = by_conference or len(state.layout.divisions) == len(state.layout.conferences)

    def row(table: Table, place: int, standing: Standing) -> StandingsLine:
        tiebreaks = standing.division_tiebreaks
        if by_conference:
            tiebreaks += tuple(each for each in standing.conference_tiebreaks if each not in tiebreaks)
        return StandingsLine(
            teams[standing.team],
            standing,
            place,
            found[standing.team],
            words.get(found[standing.team].letter, ""),
            "" if standing.percentage is None else explain(tiebreaks, names),
            standing.team == state.season.scope.team,
            state.any_played and whole_conferences and place == state.layout.playoff_teams < len(table.rows),
        )

    tables = state.standings.conferences if by_conference else state.standings.divisions
    return [
        StandingsTable(table.name, [row(table, *placed) for placed in enumerate(table.rows, 1)]) for table in tables
    ]


def legend(tables: list[StandingsTable]) -> dict[str, str]:
    """What the clinch marks in these tables mean, by letter."""
    shown = {row.marks.letter: row.mark_words for table in tables for row in table.rows}
    return {letter: shown[letter] for letter in LETTERS if letter in shown}


def bracket_columns(state: SeasonState, teams: dict[str, Badge]) -> list[BracketColumn]:
    fixtures = {(fixture.away, fixture.home): fixture for fixture in state.fixtures if fixture.playoff}

    def seat(place: BracketPlace | None, score: int | None = None, winner: str | None = None) -> BracketTeam:
        return (
            BracketTeam(teams[place.team], place.seed, score, winner not in (None, place.team))
            if place
            else BracketTeam()
        )

    def tie(pairing: Pairing) -> Tie:
        fixture = fixtures.get((pairing.matchup.away, pairing.matchup.home)) if pairing.matchup else None
        away, home = (fixture and fixture.score) or (None, None)
        seats = seat(pairing.away, away, pairing.winner), seat(pairing.home, home, pairing.winner)
        return Tie(pairing.conference or "", seats, card(fixture, state, teams) if fixture else None)

    return [
        BracketColumn(each.name, [tie(pairing) for pairing in each.pairings], [seat(place) for place in each.byes])
        for each in (state.bracket.rounds if state.bracket else ())
    ]
