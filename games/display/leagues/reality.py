"""A replay beside what really happened, and beside what the odds expected."""

from dataclasses import dataclass

from msgspec.structs import replace

from games.display.leagues.badges import Badge
from games.engine.setup import AWAY, HOME, Side
from games.models import Fixture
from games.nfl.teams import TeamSeason, real_season, real_years
from games.season.standings import Record, Standing, Standings, rank
from games.selectors.leagues.odds import fixture_chances
from games.selectors.leagues.state import SeasonState

_FINISHES = {"champion": "Champions", "runner-up": "Lost the final", "playoffs": "Playoffs"}


@dataclass(frozen=True)
class SeasonFigures:
    record: Record
    points_for: int
    points_against: int


@dataclass(frozen=True)
class Comparison:
    team: Badge
    replay: SeasonFigures
    real: SeasonFigures
    real_finish: str

    @property
    def more_wins(self) -> int:
        return self.replay.record.wins - self.real.record.wins


@dataclass(frozen=True)
class Reality:
    rows: list[Comparison]
    games: int  # compared one by one; 0 where only the real season's totals are known
    same_winner: int
    like_for_like: bool
    champions: list[Badge]  # two, until 1965


@dataclass(frozen=True)
class TeamLuck:
    team: Badge
    real: float | None
    expected: float
    replay: int | None
    scale: int  # the wins at the right-hand end of the plot
    real_is_a_rate: bool  # the real scores of its games are not known

    @property
    def luck(self) -> float:
        return 0 if self.replay is None else round(self.replay - self.expected, 1) + 0.0

    @property
    def at(self) -> dict[str, str]:
        """Where each mark is plotted."""
        wins = {"real": self.real, "expected": self.expected, "replay": self.replay}
        return {name: f"{100 * value / self.scale:.1f}%" for name, value in wins.items() if value is not None}


def has_reality(state: SeasonState) -> bool:
    return bool(_real_teams(state)) or any(fixture.real_score for fixture in state.fixtures)


def against_reality(state: SeasonState, teams: dict[str, Badge]) -> Reality:
    """Over the games that have both results. Without real scores, against each team's whole real season."""
    both = [fixture for fixture in state.fixtures if fixture.score and fixture.real_score and not fixture.playoff]
    real_teams = _real_teams(state)
    replay, real = state.standings, {code: _season_line(team) for code, team in real_teams.items()}
    if both:
        replay = rank(state.layout, [fixture.matchup for fixture in both], toss_seed=0)
        real = {code: _line(row) for code, row in _real_standings(state, both).teams.items()}
    finishes = {code: _FINISHES.get(team.finish, "") for code, team in real_teams.items()}
    rows = [
        Comparison(teams[code], _line(replay.teams[code]), real[code], finishes.get(code, ""))
        for code in _shown(state)
        if code in real
    ]
    replayed = [fixture for fixture in both if fixture.how != Fixture.How.REAL]
    return Reality(
        rows,
        games=len(replayed),
        same_winner=sum(_winner(fixture.score) == _winner(fixture.real_score) for fixture in replayed),
        like_for_like=bool(both) or all(row.real.record.games == row.replay.record.games for row in rows),
        champions=[teams[code] for code, team in real_teams.items() if team.finish == "champion"],
    )


def luck_table(state: SeasonState, teams: dict[str, Badge]) -> list[TeamLuck]:
    """Over the regular-season games played so far, or over all of them before the first. Waits for cold odds.

    Real results that stand are left out, since the dice had no part in them.
    """
    chances, real_teams = fixture_chances(state), _real_teams(state)
    schedule = [fixture for fixture in state.fixtures if not fixture.playoff and fixture.how != Fixture.How.REAL]
    if not schedule:
        return []
    played = [fixture for fixture in schedule if fixture.played]
    games = {code: [fixture for fixture in played or schedule if fixture.involves(code)] for code in _shown(state)}
    scale = max(1, *map(len, games.values()))
    rows = [
        TeamLuck(
            teams[code],
            _real_wins(code, fixtures, real_teams.get(code)),
            sum(chances[fixture.pk][_side_of(code, fixture)] for fixture in fixtures),
            sum(_has_won(code, fixture, fixture.score) for fixture in fixtures) if played else None,
            scale,
            real_is_a_rate=code in real_teams and not all(fixture.real_score for fixture in fixtures),
        )
        for code, fixtures in games.items()
    ]
    return sorted(rows, key=lambda row: (-row.luck, -row.expected))


def _real_wins(code: str, fixtures: list[Fixture], team: TeamSeason | None) -> float | None:
    """In the same games where their scores are known, and otherwise at the rate of the real season."""
    if fixtures and all(fixture.real_score for fixture in fixtures):
        return sum(_has_won(code, fixture, fixture.real_score) for fixture in fixtures)
    return team.club.wins * len(fixtures) / _season_line(team).record.games if team else None


def _has_won(code: str, fixture: Fixture, score: tuple[int, int] | None) -> bool:
    return _winner(score) == _side_of(code, fixture)


def _shown(state: SeasonState) -> list[str]:
    scope = state.season.scope
    return [scope.team] if scope.alone else list(state.standings.teams)


def _real_teams(state: SeasonState) -> dict[str, TeamSeason]:
    year = state.season.year
    if not (state.season.real and year and year in real_years()):
        return {}
    return {code: team for code, team in real_season(year).items() if code in state.clubs}


def _real_standings(state: SeasonState, fixtures: list[Fixture]) -> Standings:
    games = [
        replace(each.matchup, away_score=each.real_away_score, home_score=each.real_home_score) for each in fixtures
    ]
    return rank(state.layout, games, toss_seed=0)


def _line(row: Standing) -> SeasonFigures:
    return SeasonFigures(row.record, row.points_for, row.points_against)


def _season_line(team: TeamSeason) -> SeasonFigures:
    return SeasonFigures(Record(team.club.wins, team.club.losses, team.club.ties), team.points_for, team.points_against)


def _winner(score: tuple[int, int] | None) -> Side | None:
    away, home = score or (0, 0)
    if away == home:
        return None
    return HOME if home > away else AWAY


def _side_of(code: str, fixture: Fixture) -> Side:
    return HOME if fixture.home == code else AWAY
