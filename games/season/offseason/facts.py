"""An offseason as it is stored and exported. Strength is counted in tenths of a point a game."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from games.engine.club import Name
from games.telling.stored.roster import ID_LIMIT, ROSTER_LIMIT, Player, Role

POINT = 10

Unit = Literal["offense", "defense"]
UNITS: tuple[Unit, ...] = ("offense", "defense")
Risk = Literal["safe", "gamble"]
Coaching = Literal["keep", "replace"]
Cause = Literal["departure", "pick", "newcomer", "coach", "camp", "time", "rivals"]
Tenths = Annotated[int, Meta(ge=-(10**7), le=10**7)]
Dice = Annotated[str, Meta(pattern=r"\A[1-6]{0,2}\Z")]


class Strength(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """How much more than an average team one scores, and how much less it allows. Also a change in that."""

    offense: Tenths = 0
    defense: Tenths = 0

    def __add__(self, other: "Strength") -> "Strength":
        return Strength(self.offense + other.offense, self.defense + other.defense)

    def __sub__(self, other: "Strength") -> "Strength":
        return Strength(self.offense - other.offense, self.defense - other.defense)

    @property
    def margin(self) -> int:
        return self.offense + self.defense


def in_unit(unit: Unit, tenths: int) -> Strength:
    return Strength(offense=tenths) if unit == "offense" else Strength(defense=tenths)


class TeamMove(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """One reason why a team's strength changed."""

    cause: Cause
    change: Strength
    dice: Dice = ""
    name: Name = ""  # of the man whom it is about


class Departure(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    player: Player | None  # None where the team had not named the man in this job
    job: Role | None  # the role in which he led the team, if he did
    retires: bool
    dice: Dice = ""


class Arrival(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    player: Player
    replaces: Annotated[str, Meta(max_length=ID_LIMIT)] = ""  # an id on the old roster; empty where he fills a gap
    came_from: str = ""  # a team's code; empty for a man who is new to the league


class TeamChoices(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    unit: Unit  # for which the first pick will play
    risk: Risk
    coaching: Coaching


class TeamOffseason(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    code: str
    before: Strength
    form: Tenths  # the margin that its record in the season just played suggests
    departures: Annotated[tuple[Departure, ...], Meta(max_length=2 * ROSTER_LIMIT)] = ()
    choices: TeamChoices | None = None  # its own; the book's are never stored here
    played: TeamChoices | None = None  # those that the draft went by
    arrivals: Annotated[tuple[Arrival, ...], Meta(max_length=2 * ROSTER_LIMIT)] = ()  # the first is its draft pick
    moves: Annotated[tuple[TeamMove, ...], Meta(max_length=40)] = ()

    @property
    def change(self) -> Strength:
        return sum((move.change for move in self.moves), Strength())

    @property
    def strength(self) -> Strength:
        """As it stands, after all that has been rolled so far."""
        return self.before + self.change

    def move(self, cause: Cause) -> TeamMove:
        return next(move for move in self.moves if move.cause == cause)


class Offseason(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    teams: tuple[TeamOffseason, ...]  # in the order of the draft
    deep_in: Unit  # where this year's class has most talent

    @property
    def drafted(self) -> bool:
        return self.teams[0].played is not None

    def place_of(self, code: str) -> int:
        """In the draft, from 0."""
        return [team.code for team in self.teams].index(code)
