"""What a league game means, as it stood at kickoff. A game stores this, so its shape is a stored format.

Every pair is (away, home). `games.season.stakes` works it out, and claims only what is certain.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

# From the least to the greatest. "title" is for a league with no playoffs, whose best record takes it.
Prize = Literal["playoffs", "division", "bye", "top_seed", "title"]
# These are also the names of a player's figures in a box score.
MilestoneStat = Literal[
    "passing_touchdowns",
    "rushing_touchdowns",
    "receiving_touchdowns",
    "field_goals",
    "sacks",
    "interceptions",
    "passing_yards",
    "rushing_yards",
    "receiving_yards",
]
Span = Literal["season", "career"]

Count = Annotated[int, Meta(ge=0, le=10**7)]
Words = Annotated[str, Meta(max_length=160)]


class _Stored(Struct, frozen=True, kw_only=True, array_like=True, omit_defaults=True, forbid_unknown_fields=True):
    """A bare list, since a league has so many games. Add fields only at the end."""


class Milestone(_Stored, frozen=True, kw_only=True):
    """A round number or a league record that a player can reach today. Only the regular season has them."""

    player: Words  # his id
    name: Words
    stat: MilestoneStat
    span: Span
    so_far: Count
    target: Count  # for a record, one more than it stands at
    record: bool = False

    @property
    def needs(self) -> int:
        return self.target - self.so_far


class DivisionRace(_Stored, frozen=True, kw_only=True):
    """A team's place by record alone, since tiebreakers mean little before the end."""

    division: Words  # "NFC Central"; empty in a league that has only one
    place: Count
    shared: bool = False  # another team has the same percentage
    lead: Annotated[float, Meta(ge=-(10**4), le=10**4)] = 0  # in games, over the best of the others; behind is below 0


class TeamStakes(_Stored, frozen=True, kw_only=True):
    record: tuple[Count, Count, Count] | None = None  # the regular season's wins, losses and ties, where it is known
    streak: Annotated[int, Meta(ge=-(10**4), le=10**4)] = 0  # this season, with its playoffs: 3 wins, or -3 for losses
    games_left: Count = 0  # of the regular season, after this one
    race: DivisionRace | None = None  # in the regular season, once it has played
    milestones: tuple[Milestone, ...] = ()
    seed: Count = 0  # in the playoffs
    clinched: Prize | None = None  # the best that it has made sure of already
    eliminated: bool = False
    win_clinches: Prize | None = None  # the best thing that a win would newly make sure of
    loss_eliminates: bool = False  # from the playoff race; in the playoffs it goes without saying
    champions: bool = False  # it won last season's title


class Meeting(_Stored, frozen=True, kw_only=True):
    """The last game between the two franchises, in this season or the one before."""

    score: tuple[Count, Count]  # for today's away and home teams
    when: Words  # "Week 3", or a round's name
    last_season: bool = False
    playoff: bool = False


class LeagueRecords(_Stored, frozen=True, kw_only=True):
    """The most that any team has done in the league. To set a record is to pass one of these."""

    points: Count
    margin: Count


class Stakes(_Stored, frozen=True, kw_only=True):
    teams: tuple[TeamStakes, TeamStakes]
    when: Words  # "Week 3", or a round's name
    playoff: bool = False
    next_round: Words = ""  # where a playoff game's winner goes; empty in the final
    division_game: bool = False
    last_meeting: Meeting | None = None
    records: LeagueRecords | None = None  # from a league's second season

    @property
    def final(self) -> bool:
        return self.playoff and not self.next_round
