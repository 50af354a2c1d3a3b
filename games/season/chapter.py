"""One season as a league's history sees it: its results, and a line for each team."""

from msgspec import Struct

from games.engine.club import Club
from games.engine.scoresheet import OVERTIME
from games.engine.story import AWAY, HOME, Story, Tally
from games.season.standings import Record, Standings

CHAMPIONS = "Champions"


class Digest(Struct, frozen=True):
    """The little of a game's story that lists and leaders need."""

    tallies: tuple[Tally, Tally]
    headline: str
    overtime: bool


def digest_of(story: Story) -> Digest:
    return Digest(story.tallies, story.headline, len(story.line_score) >= OVERTIME)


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
    tally: Tally | None  # None where only the score is known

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


class Chapter(Struct, frozen=True, kw_only=True):
    number: int
    label: str
    clubs: dict[str, Club]  # by code
    standings: Standings
    outings: list[Outing]  # oldest first
    playoff_teams: frozenset[str]  # empty until the playoffs are drawn
    champion: str


class TeamLine(Struct, frozen=True, kw_only=True):
    club: Club
    record: Record
    points_for: int
    points_against: int
    division: str
    division_rank: int
    finish: str  # empty outside the playoffs


class Summary(Struct, frozen=True):
    lines: dict[str, TeamLine]  # by franchise
    final: Outing | None  # as the champion saw it

    @property
    def champion(self) -> TeamLine | None:
        return next((line for line in self.lines.values() if line.finish == CHAMPIONS), None)


def summarise(chapter: Chapter) -> Summary:
    last = {outing.club.code: outing for outing in chapter.outings if outing.playoff}

    def finish(code: str) -> str:
        if code == chapter.champion:
            return CHAMPIONS
        if code in last and last[code].record.losses:
            return f"Lost: {last[code].when}"
        return "In the playoffs" if code in chapter.playoff_teams else ""

    lines = {
        chapter.clubs[code].franchise: TeamLine(
            club=chapter.clubs[code],
            record=row.record,
            points_for=row.points_for,
            points_against=row.points_against,
            division=row.division,
            division_rank=row.division_rank,
            finish=finish(code),
        )
        for code, row in chapter.standings.teams.items()
    }
    return Summary(lines, last.get(chapter.champion))
