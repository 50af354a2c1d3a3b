"""One season as a league's history sees it: its results, and a line for each team."""

from msgspec import Struct

from games.engine.club import Club
from games.engine.scoresheet import OVERTIME
from games.engine.setup import AWAY, HOME
from games.season.history.player_totals import BoxScore, GameLine, box_score
from games.season.standings import Record, Standings
from games.telling.stored.box import TeamFigures
from games.telling.stored.story import Story, TeamStats

CHAMPIONS = "Champions"
BOOK_LENGTH = 5  # entries under each heading of a record book


class Digest(Struct, frozen=True):
    """The little of a game's story that lists and leaders need."""

    tallies: tuple[TeamStats, TeamStats]
    headline: str
    overtime: bool
    box: BoxScore = ((), ())
    teams: tuple[TeamFigures, TeamFigures] | None = None  # None where only the highlights are known


def digest_of(story: Story) -> Digest:
    teams = story.box.teams if story.box else None
    return Digest(story.tallies, story.headline, len(story.line_score) >= OVERTIME, box_score(story), teams)


class Outing(Struct, frozen=True, kw_only=True):
    """A finished game as one of its teams saw it."""

    fixture: str  # an id
    when: str  # "Week 3", or a round's name
    playoff: bool
    replayed: bool  # False for a real result that stands
    club: Club
    opponent: Club
    scored: int
    allowed: int
    tally: TeamStats | None  # None where only the score is known

    @property
    def record(self) -> Record:
        return Record(
            int(self.scored > self.allowed), int(self.scored < self.allowed), int(self.scored == self.allowed)
        )


def outings(
    *,
    fixture: str,
    when: str,
    playoff: bool,
    replayed: bool,
    clubs: tuple[Club, Club],
    score: tuple[int, int],
    digest: Digest | None,
) -> list[Outing]:
    return [
        Outing(
            fixture=fixture,
            when=when,
            playoff=playoff,
            replayed=replayed,
            club=clubs[side],
            opponent=clubs[1 - side],
            scored=score[side],
            allowed=score[1 - side],
            tally=digest.tallies[side] if digest else None,
        )
        for side in (AWAY, HOME)
    ]


class SeasonResults(Struct, frozen=True, kw_only=True):
    number: int
    label: str
    year: int | None
    clubs: dict[str, Club]  # by code
    standings: Standings
    outings: list[Outing]  # oldest first
    lines: dict[tuple[str, str], tuple[GameLine, ...]]  # by fixture and team
    figures: dict[tuple[str, str], TeamFigures] = {}  # likewise, for the games with a whole box score
    playoff_teams: frozenset[str]  # empty until the playoffs are drawn
    champion: str
    completed: frozenset[str]  # those whose regular season is over, and was long enough to compare with others
    alone: str  # the code of the one team whose games are played, if so; there are then no places

    @property
    def has_old_games(self) -> bool:
        """Whether any was played before release 3.0, and so has only its highlights."""
        return any(game.tally and (game.fixture, game.club.code) not in self.figures for game in self.outings)


class TeamLine(Struct, frozen=True, kw_only=True):
    club: Club
    record: Record
    points_for: int
    points_against: int
    division: str
    division_rank: int  # 0 in one team's season
    finish: str  # empty outside the playoffs


class SeasonSummary(Struct, frozen=True):
    lines: dict[str, TeamLine]  # by franchise
    final: Outing | None  # as the champion saw it

    @property
    def champion(self) -> TeamLine | None:
        return next((line for line in self.lines.values() if line.finish == CHAMPIONS), None)


def summarise(results: SeasonResults) -> SeasonSummary:
    last = {outing.club.code: outing for outing in results.outings if outing.playoff}

    def finish(code: str) -> str:
        if code == results.champion:
            return CHAMPIONS
        if code in last and last[code].record.losses:
            return f"Lost: {last[code].when}"
        return "In the playoffs" if code in results.playoff_teams else ""

    lines = {
        results.clubs[code].franchise: TeamLine(
            club=results.clubs[code],
            record=row.record,
            points_for=row.points_for,
            points_against=row.points_against,
            division=row.division,
            division_rank=0 if results.alone else row.division_rank,
            finish=finish(code),
        )
        for code, row in results.standings.teams.items()
    }
    return SeasonSummary(lines, last.get(results.champion))
