"""Running with the ball in the open field: cuts, laterals, the chase and the tackle."""

from collections.abc import Iterator

from games.display.show.stage import ATTACK, FOR_GOOD, Place, Player, Stage
from games.engine.chaos import FIELD

_YARDS_FOR_A_CUT = 12
_WIDEST = 19


def ticks_to_run(yards: float) -> int:
    """Long runs are speeded up, as an editor would."""
    return max(2, round(1 + float(abs(yards) ** 0.8) / 1.55))


def forward_for(player: Player) -> int:
    return 1 if player.team == ATTACK else -1


def run_to(stage: Stage, runner: Player, end: float, laterals: int = 0) -> None:
    """From where the ball is. The other team closes in, and brings him down unless he scores."""
    forward = forward_for(runner)
    for left in range(laterals, 0, -1):
        x = stage.spot.x + (end - stage.spot.x) / (left + 1)
        stage.carry(runner, x, stage.spot.y * 0.7, max(2, ticks_to_run(x - stage.spot.x) - 2))
        tackler = stage.nearest(1 - runner.team, x, stage.spot.y)[0]
        tackle(stage, runner, tackler, 1.6 * forward)
        runner = _pitch(stage, runner)
    scores = (end - FIELD / 2) * forward > FIELD / 2
    cuts = list(_cuts(stage.spot, end))
    first, *others = stage.nearest(1 - runner.team, *cuts[0][:2])
    for left, (x, y, ticks) in zip(range(len(cuts) - 1, -1, -1), cuts, strict=True):
        stage.carry(runner, x, y, ticks)
        if left:  # one keeps up the chase, and at every other cut one dives and misses
            stage.meet(first, -(2.5 + left) * forward, 3)
        if left % 2:
            stage.meet(others[left // 2], -1.5 * forward, -2.5)
            dive(stage, others[left // 2])
    if scores:
        stage.meet(first, -4 * forward, 2)
        dive(stage, first)
        stage.celebrate(runner)
        return
    is_ahead = (first.last.x - end) * forward > 0
    tackle(stage, runner, first, 1.6 * forward if is_ahead else -1.8 * forward)


def tackle(stage: Stage, runner: Player, tackler: Player, ahead: float) -> None:
    stage.meet(tackler, ahead, 1)
    dive(stage, tackler, facing=-1 if ahead > 0 else 1)
    runner.does("fall", stage.now, 1)
    runner.does("down", stage.now + 1)
    runner.wait(FOR_GOOD)


def dive(stage: Stage, player: Player, *, facing: int = 0) -> None:
    """He has left his feet by the time that he gets there, and stays where he lands."""
    player.does("dive", stage.now - 1, 2, facing=facing)
    player.does("down", stage.now + 1, facing=facing)
    player.wait(FOR_GOOD)


def _cuts(start: Place, end: float) -> Iterator[tuple[float, float, int]]:
    """Where each straight stretch of a run ends, and the ticks that it takes."""
    legs = min(4, 1 + int(abs(end - start.x) / _YARDS_FOR_A_CUT))
    inward = -1 if start.y > 0 else 1
    for leg, swerve in enumerate((2,) if legs == 1 else (8, 1, 10, 5)[:legs], 1):
        y = max(-_WIDEST, min(_WIDEST, start.y + swerve * inward))
        yield end - (end - start.x) * (legs - leg) / legs, y, round(ticks_to_run(end - start.x) / legs)


def _pitch(stage: Stage, runner: Player) -> Player:
    """A lateral goes backward, to a teammate who has not had the ball."""
    x, y = stage.spot.x - 2 * forward_for(runner), stage.spot.y + (-11 if stage.spot.y > 0 else 11)
    mate = next(player for player in stage.nearest(runner.team, x, y) if player not in stage.holders.values())
    stage.throw(mate, x, y, 2, arc=1.5)
    return mate
