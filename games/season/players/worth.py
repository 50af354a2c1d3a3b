"""What a player is worth, in points a game, and what a roster of them adds to its team."""

from collections.abc import Iterable
from operator import mul
from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from games.engine.club import POINT, Club, Tenths
from games.telling.stored.roster import Player, Role, plays_in

STARS = 5
_ORDINARY_AGES = range(23, 31)


class Strength(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """How much more than an average team one scores, and how much less it allows. Also a change in that."""

    offense: Tenths = 0
    defense: Tenths = 0

    def __add__(self, other: "Strength") -> "Strength":
        return Strength(self.offense + other.offense, self.defense + other.defense)

    def __sub__(self, other: "Strength") -> "Strength":
        return Strength(self.offense - other.offense, self.defense - other.defense)

    def __mul__(self, times: float) -> "Strength":
        return Strength(round(times * self.offense), round(times * self.defense))

    @property
    def margin(self) -> int:
        return self.offense + self.defense


class Job(Struct, frozen=True):
    ordinary: float  # the worth of a player who has been given none
    five_stars: float
    counts: tuple[float, ...]  # how much of the best one's worth counts, and of the next's. There is only one ball.
    defends: bool = False


JOBS: dict[Role, Job] = {
    "passer": Job(1.8, 5.2, (1,)),
    "rusher": Job(0.6, 2.4, (1, 0.6, 0.25, 0.1)),
    "receiver": Job(0.5, 2.0, (1, 0.9, 0.7, 0.5, 0.3, 0.1)),
    "kicker": Job(0.3, 0.8, (1,)),
    "sacker": Job(0.5, 2.0, (1, 1, 0.8, 0.6, 0.4, 0.2), defends=True),
    "interceptor": Job(0.3, 1.2, (1, 1, 0.8, 0.6, 0.3), defends=True),
}
_BY_POSITION: dict[str, Role] = {
    "QB": "passer",
    "RB": "rusher",
    "FB": "rusher",
    "WR": "receiver",
    "TE": "receiver",
    "DL": "sacker",
    "DB": "interceptor",
}


def job_of(player: Player) -> Role:
    """His main role. Those that are not in `JOBS`, as a punter's, are worth nothing."""
    roles = [share.role for share in player.shares]
    usual = _BY_POSITION.get(player.position)
    return usual if usual in roles else next(iter(roles), "receiver")


def job_by_position(player: Player) -> Role:
    """What he is there for, though in some year he may only have had a carry or a return."""
    return _BY_POSITION.get(player.position) or job_of(player)


def worth_of(player: Player) -> float:
    if player.worth is not None:
        return player.worth
    return JOBS[job].ordinary if (job := job_of(player)) in JOBS else 0


def age_of(player: Player) -> int:
    """An ordinary age follows from his id, so it is the same on every page."""
    return player.age or _ORDINARY_AGES[crc32(player.id.encode()) % len(_ORDINARY_AGES)]


def stars_for(worth: float, job: Role) -> int:
    """From 1 to 5, among those with that job. It is 0 for a job that is worth nothing."""
    if job not in JOBS:
        return 0
    return min(STARS, 1 + int((STARS - 1) * worth / JOBS[job].five_stars + 0.5))


def worth_for(stars: int, job: Role) -> float:
    return round((stars - 1) / (STARS - 1) * JOBS[job].five_stars, 1) if job in JOBS else 0


def together(job: Role, worths: Iterable[float]) -> float:
    """What players with one job are worth to one team."""
    counted: float = sum(map(mul, sorted(worths, reverse=True), JOBS[job].counts)) if job in JOBS else 0
    return counted


def strength_in(roster: Iterable[Player]) -> Strength:
    """Those with no plays add nothing, and of the passers only the one with most counts."""
    playing: dict[Role, list[Player]] = {job: [] for job in JOBS}
    for player in roster:
        job = job_of(player)
        if job in JOBS and plays_in(player, job):
            playing[job].append(player)
    playing["passer"] = sorted(playing["passer"], key=lambda player: (plays_in(player, "passer"), worth_of(player)))[
        -1:
    ]
    units = [0.0, 0.0]
    for job, players in playing.items():
        units[JOBS[job].defends] += together(job, map(worth_of, players))
    return Strength(round(POINT * units[0]), round(POINT * units[1]))


def shifted(club: Club, change: Strength) -> Club:
    return replace(club, shift=(club.shift[0] + change.offense, club.shift[1] + change.defense))


def change_by_edit(before: Iterable[Player], after: Iterable[Player], newcomers: Iterable[Player]) -> Strength:
    """Naming an ordinary player changes nothing, since he was there all along. Nor does taking his name away.

    `newcomers` are those of `after` who are new to the league.
    """
    after = list(after)
    staying = {player.id for player in after}
    named = [player for player in before if player.id in staying or player.worth is not None]
    return strength_in(after) - strength_in([*named, *(replace(player, worth=None) for player in newcomers)])
