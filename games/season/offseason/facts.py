"""An offseason as it is stored and exported. Strength is counted in tenths of a point a game."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from games.engine.club import Club, Name, Tenths
from games.season.players.worth import Strength
from games.telling.stored.roster import ID_LIMIT, ROSTER_LIMIT, Player, PlayerId, Role, Roster, Worth

KEPT, FREE = 2, 4  # a team keeps so many of the so many who are free to leave
ROUNDS = 2

Unit = Literal["offense", "defense"]
# Only release 2.0 had "coach" and "camp".
Cause = Literal["departure", "pick", "newcomer", "coach", "camp", "time", "rivals", "age", "trade", "depth", "book"]
Dice = Annotated[str, Meta(pattern=r"\A[1-6]{0,2}\Z")]  # only release 2.0 rolled any
Step = Literal["keep", "pick", "sign"]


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
    replaces: Annotated[str, Meta(max_length=ID_LIMIT)] = ""  # in release 2.0, an id on the old roster
    came_from: str = ""  # a team's code; empty for a man who is new to the league
    pick: Annotated[int, Meta(ge=0, le=999)] = 0  # his place in the draft, from 1


class TeamChoices(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What a team chose in an offseason of release 2.0."""

    unit: Unit
    risk: Literal["safe", "gamble"]
    coaching: Literal["keep", "replace"]


class Prospect(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    player: Player
    low: Worth  # the scouts' range for his peak, which can be wrong
    high: Worth


class Offer(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """A trade that a computer's team would make."""

    team: str
    gives: PlayerId
    wants: PlayerId


class TeamOffseason(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    code: str
    before: Strength
    form: Tenths  # the margin that its record in the season just played suggests
    departures: Annotated[tuple[Departure, ...], Meta(max_length=2 * ROSTER_LIMIT)] = ()
    choices: TeamChoices | None = None  # as is the next, this is of release 2.0
    played: TeamChoices | None = None  # those that its draft went by
    arrivals: Annotated[tuple[Arrival, ...], Meta(max_length=2 * ROSTER_LIMIT)] = ()
    moves: Annotated[tuple[TeamMove, ...], Meta(max_length=60)] = ()
    roster: Roster = ()  # as it stands. Release 2.0 kept none here.
    free: Annotated[tuple[PlayerId, ...], Meta(max_length=FREE)] = ()  # to leave, until it has chosen whom to keep
    offer: Offer | None = None  # until then
    has_signed: bool = False  # or passed
    joining: Club | None = None  # a team that is new to the league
    growth: dict[PlayerId, Tenths] = {}  # how the year has changed each player's worth

    @property
    def picks(self) -> int:
        return sum(bool(arrival.pick) for arrival in self.arrivals)

    @property
    def steps_taken(self) -> int:
        return (not self.free) + self.picks + self.has_signed

    @property
    def change(self) -> Strength:
        return sum((move.change for move in self.moves), Strength())

    @property
    def strength(self) -> Strength:
        """As it stands, after all that has been rolled so far."""
        return self.before + self.change


class Offseason(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    teams: tuple[TeamOffseason, ...]  # in the order of the draft
    deep_in: Unit | None = None  # of release 2.0
    prospects: Annotated[tuple[Prospect, ...], Meta(max_length=400)] = ()  # who are still to be had
    market: Annotated[tuple[Arrival, ...], Meta(max_length=2000)] = ()  # let go, each with the team that he left
    is_closed: bool = False

    @property
    def drafted(self) -> bool:
        """Whether it is over."""
        return self.is_closed or self.teams[0].played is not None

    @property
    def is_half_rolled(self) -> bool:
        """Whether release 2.0 opened it, and it has not been taken up since."""
        return not self.drafted and not self.teams[0].roster

    @property
    def turns(self) -> dict[str, Step]:
        """What each team may do now, by its code. All choose whom to keep at once, and then they go in order."""
        if self.drafted or self.is_half_rolled:
            return {}
        if keeping := [team for team in self.teams if team.free]:
            return dict.fromkeys((team.code for team in keeping), "keep")
        picking = min(self.teams, key=lambda team: team.picks)
        if picking.picks < ROUNDS and self.prospects:
            return {picking.code: "pick"}
        signing = [team for team in self.teams if not team.has_signed]
        return dict.fromkeys((team.code for team in signing[:1]), "sign")

    def team(self, code: str) -> TeamOffseason:
        return next(team for team in self.teams if team.code == code)

    def with_team(self, changed: TeamOffseason) -> "Offseason":
        return replace(self, teams=tuple(changed if team.code == changed.code else team for team in self.teams))
