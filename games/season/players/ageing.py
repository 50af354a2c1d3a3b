"""Careers: the young grow towards their peak, stars last, and the old fade and retire.

The figures are fitted to the real league's. Run `python -m benchmarks.dynasty` after any change.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from random import Random

from msgspec.structs import replace

from games.season.players.worth import JOBS, age_of, job_of, together, worth_of
from games.telling.stored.roster import OLDEST, Player, Role

# A back of 27 is as far through his career as a passer of 32.
_WEAR: dict[Role, int] = {"rusher": 5, "receiver": 3, "sacker": 3, "interceptor": 3, "returner": 4, "kicker": -2}
_GROWTH = {21: 0.45, 22: 0.55, 23: 0.68, 24: 0.8, 25: 0.9, 26: 0.96}  # the part of his peak, for a passer
_GROWS_SOONER: dict[Role, int] = {"rusher": 2, "receiver": 1, "sacker": 1, "interceptor": 1, "kicker": 3}
_PRIME_ENDS, _FADING = 31, 0.011  # he loses this part, times the square of the years since
_RETIRING = {
    0: 0.0,
    27: 0.025,
    31: 0.06,
    34: 0.15,
    36: 0.27,
    38: 0.45,
    41: 0.75,
    44: 1.0,
}  # the chance, from that age on
_YOUNG = 25
_PEAK_MOVES = {True: 0.3, False: 0.26}  # by this part each year, for the young and for the rest
_CATCHING_UP = 0.65  # the part of the way to where his peak and his age would have him
_FORM, _PASSERS_FORM = 0.08, 0.17  # how far a year's worth strays, as a part of a five-star player's
_BEST_EVER = 1.45  # times a five-star player's worth
_YEARS_AHEAD = {0: 0.4, 2: 0.35, 4: 0.25}  # how much each matters to a team that plans


@cache
def prime(job: Role, age: int) -> float:
    """The part of his peak that a player is worth at this age."""
    growing = age + _GROWS_SOONER.get(job, 0)
    if growing <= max(_GROWTH):
        return _GROWTH[max(growing, min(_GROWTH))]
    return max(0.15, 1 - _FADING * max(0, age + _WEAR.get(job, 0) - _PRIME_ENDS) ** 2)


@cache
def _retiring(job: Role, age: int) -> float:
    return _RETIRING[max(since for since in _RETIRING if since <= age + _WEAR.get(job, 0))]


def retires(player: Player, rng: Random) -> bool:
    """After a season at his present age. A star plays on as a player two years younger would."""
    job = job_of(player)
    is_a_star = job in JOBS and worth_of(player) >= 0.6 * JOBS[job].five_stars
    return job != "coach" and rng.random() < _retiring(job, age_of(player) - 2 * is_a_star)


def a_year_older(player: Player, rng: Random) -> Player:
    """From here on his worth says how well he passes and runs, and not the ratings of his real year."""
    job, age = job_of(player), age_of(player)
    if job == "coach":
        return player
    older = replace(player, age=min(age + 1, OLDEST), passing=None, run_gain=None)
    if job not in JOBS:
        return older
    worth, most = worth_of(player), _BEST_EVER * JOBS[job].five_stars
    peak = player.peak if player.peak is not None else worth / max(0.6, prime(job, age))
    spread = _PEAK_MOVES[age <= _YOUNG]
    peak = min(most, peak * rng.lognormvariate(-(spread**2) / 2, spread))
    worth += _CATCHING_UP * (peak * prime(job, age + 1) - worth)
    form = rng.gauss(0, (_PASSERS_FORM if job == "passer" else _FORM) * JOBS[job].five_stars)
    worth = min(most, max(0, worth + form))
    return replace(older, worth=round(worth, 1), peak=round(peak, 2))


@cache
def _to_come(job: Role, age: int, years: int) -> float:
    """The part of today's worth that a player can be expected to bring so many years on."""
    still_playing = 1.0
    for later in range(years):
        still_playing *= 1 - _retiring(job, age + later)
    return still_playing * prime(job, age + years) / prime(job, age)


def outlook(players: Iterable[Player], job: Role) -> float:
    """What those who have this job are worth to a team over the next few years, by what anyone can see of them."""
    seen = [(worth_of(player), age_of(player)) for player in players if job_of(player) == job]
    total = 0.0
    for years, weight in _YEARS_AHEAD.items():
        total += weight * together(job, [worth * _to_come(job, age, years) for worth, age in seen])
    return total


def gain_in_outlook(roster: Sequence[Player], arriving: Sequence[Player], leaving: Sequence[Player] = ()) -> float:
    after = [*(player for player in roster if player not in leaving), *arriving]
    jobs = sorted({job_of(player) for player in (*arriving, *leaving)})
    return sum(outlook(after, job) - outlook(roster, job) for job in jobs)
