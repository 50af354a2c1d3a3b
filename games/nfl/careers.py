"""Real players' whole careers: how good each became, and who was new in each year."""

import csv
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from games.engine.tables import TABLES
from games.nfl.real_players import real_roster
from games.season.players.ageing import prime
from games.season.players.depth import DEPTH
from games.season.players.made_up import NameMaker
from games.season.players.player_ids import is_real
from games.season.players.worth import JOBS, job_by_position, job_of
from games.telling.stored.roster import Player, Roster, Share

_BEST_YEARS, _NOT_LUCK = 3, 0.72  # a player's best years flatter him
_FULL_SEASON = 50  # a passer's per cent of his team's attempts
_OLDEST_ROOKIE = 25
_ROOKIES_A_TEAM = 5
_WHOLE_CLASS = 20  # a league of so many teams has all of a year's rookies, and a smaller one its part of them
_MODELS = range(1982, 2016)  # the years whose rookies the made-up ones are modelled on


class _Career(Struct):
    teams: dict[int, str]  # by year: the key of a roster that has him
    worth: dict[int, float]

    @property
    def peak(self) -> float:
        """From the mean of his best years. One that he did not have counts for half."""
        best = sorted(self.worth.values())[-_BEST_YEARS:]
        return round(_NOT_LUCK * sum(best) / len(best) * (len(best) + _BEST_YEARS) / (2 * _BEST_YEARS), 2)


@cache
def _careers() -> dict[str, _Career]:
    careers: dict[str, _Career] = defaultdict(lambda: _Career({}, defaultdict(float)))
    with (TABLES / "teams" / "rosters.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            career, year = careers[row["player"]], int(row["season"])
            played = min(1, int(row["plays"]) / _FULL_SEASON) if row["role"] == "passer" else 1
            career.teams[year] = f"{year}-{row['team']}"
            career.worth[year] += played * float(row["worth"] or 0)
    return dict(careers)


def _as_he_was(real_id: str, year: int) -> Player:
    return next(player for player in real_roster(_careers()[real_id].teams[year]) if player.id == real_id)


def with_ratings(player: Player, year: int | None) -> Player:
    """A real player who was copied without them, as release 2.0 did, has those of his nearest real year."""
    if player.age or not is_real(player.id) or job_of(player) == "coach":
        return player
    real_id = player.id.partition(".")[0]
    if real_id not in _careers():
        return player
    years = _careers()[real_id].teams
    nearest = min(years, key=lambda each: abs(each - (year or 0)))
    real = _as_he_was(real_id, nearest)
    age = real.age and min(real.age + max(0, (year or 0) - nearest), 45)
    return replace(real, id=player.id, name=player.name, position=player.position, shares=player.shares, age=age)


def with_peak(player: Player) -> Player:
    """A real player is bound for what he really became, unless he has been given stars of your own."""
    career = _careers().get(player.id.partition(".")[0])
    is_as_rated = player.passing or player.run_gain or job_of(player) not in ("passer", "rusher")
    is_in_his_job = job_of(player) == job_by_position(player)
    if career and player.peak is None and is_as_rated and is_in_his_job:
        return replace(player, peak=career.peak)
    return player


@cache
def _newcomers() -> dict[int, list[str]]:
    """By year, the ids of those who first played in it."""
    found = defaultdict(list)
    for real_id, career in _careers().items():
        found[min(career.teams)].append(real_id)
    return dict(found)


@cache
def _real_class(year: int) -> tuple[Player, ...]:
    rookies = []
    for real_id in _newcomers().get(year, ()):
        player = _as_he_was(real_id, year)
        job, peak = job_by_position(player), _careers()[real_id].peak
        if job in DEPTH and job != "coach" and player.age and player.age <= _OLDEST_ROOKIE:
            worth = round(peak * prime(job, player.age), 1) if job in JOBS else 0
            rookies.append(replace(player, shares=(Share(job),), worth=worth, peak=peak, passing=None, run_gain=None))
    return tuple(rookies)


def class_after(year: int | None, rosters: Sequence[Roster], rng: Random) -> list[Player]:
    """The next year's real newcomers, for a league that has its own year's real players. Others are made up."""
    taken, teams = [player for roster in rosters for player in roster], len(rosters)
    year = year + 1 if year and any(player.id.isdigit() for player in taken) else None
    ids, size = {player.id.partition(".")[0] for player in taken}, _ROOKIES_A_TEAM * teams
    rookies = [player for player in _real_class(year or 0) if player.id not in ids]
    if teams < _WHOLE_CLASS:
        rookies = rng.sample(rookies, min(size, len(rookies)))
    if 2 * len(rookies) < size:
        maker, models = NameMaker(rng, (player.name for player in taken)), _real_class(rng.choice(_MODELS))
        for model in rng.choices(models, k=size - len(rookies)):
            made_up = maker.player(model.position, model.shares)
            rookies.append(replace(model, id=made_up.id, name=made_up.name))
    return rookies
