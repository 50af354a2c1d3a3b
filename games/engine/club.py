"""A team as it takes the field: names, colours, record and players."""

from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Meta, Struct

NAME_LIMIT = 40
CODE_LIMIT = 8
RECORD_LIMIT = 999
POINTS_LIMIT = 99_999
POINT = 10  # strength is counted in tenths of a point a game
POINTS_A_WIN = 2  # a game, for each win in 16 games

Name = Annotated[str, Meta(max_length=NAME_LIMIT)]
Colour = Annotated[str, Meta(pattern=r"\A#[0-9a-fA-F]{6}\Z")]
Count = Annotated[int, Meta(ge=0, le=RECORD_LIMIT)]
Points = Annotated[int, Meta(ge=0, le=POINTS_LIMIT)]
Tenths = Annotated[int, Meta(ge=-(10**7), le=10**7)]
_Total = Annotated[int, Meta(ge=1, le=10**9)]
PlayStyle = Literal["", "ground", "balanced", "air"]  # with none chosen, a real team plays as it really did


class Club(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Games and seasons keep a copy of this, so that editing a team never rewrites history."""

    code: Annotated[str, Meta(min_length=1, max_length=CODE_LIMIT)]
    nickname: Annotated[str, Meta(min_length=1, max_length=NAME_LIMIT)]
    city: Name = ""
    franchise: Name = ""  # the same through moves and new names
    season: Annotated[int, Meta(ge=1, le=9999)] | None = None
    primary: Colour = "#334155"
    secondary: Colour = "#cbd5e1"
    wins: Count = 0
    losses: Count = 0
    ties: Count = 0
    # In the games of that record. The matchup scoresheet reads them when both are known.
    points_for: Points | None = None
    points_against: Points | None = None
    league_scoring: tuple[_Total, _Total] | None = None  # the points and the games of its league's teams, summed
    roster_key: Name = ""  # finds the roster of a player's own team, wherever a copy of the club is sent to play
    style: PlayStyle = ""
    shift: tuple[Tenths, Tenths] = (0, 0)  # what trades and roster edits have added to its offense and its defense

    @property
    def name(self) -> str:
        return f"{self.city} {self.nickname}".strip()

    @property
    def title(self) -> str:
        """The name with its year, as in "1985 Chicago Bears"."""
        return f"{self.season} {self.name}" if self.season else self.name

    @property
    def record(self) -> str:
        return record_text(self.wins, self.losses, self.ties)

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.ties

    @property
    def strength(self) -> Fraction:
        """Wins in a 16-game season. A team that has not played counts as 8-8."""
        rated = Fraction(16 * self.wins, self.games) if self.games else Fraction(8)
        return rated + Fraction(sum(self.shift), POINT * POINTS_A_WIN) if any(self.shift) else rated


def record_text(wins: int, losses: int, ties: int) -> str:
    return f"{wins}-{losses}-{ties}" if ties else f"{wins}-{losses}"


def short_names(away: Club, home: Club) -> tuple[str, str]:
    """The shortest names that tell two opponents apart: Bears and Patriots, or 1985 Bears and 2006 Bears."""
    for pair in (
        (away.nickname, home.nickname),
        tuple(f"{club.season or ''} {club.nickname}".strip() for club in (away, home)),
        (away.name, home.name),
    ):
        if pair[0].casefold() != pair[1].casefold():
            return pair[0], pair[1]
    return f"visiting {away.nickname}", f"home {home.nickname}"
