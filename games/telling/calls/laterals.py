"""A Chaos play's yardage. Its rows tell only what the players try, since any gain may turn out to score."""

from collections.abc import Iterator

from games.engine.chaos import FIELD
from games.engine.events import Moved
from games.telling.calls.voice import Voice
from games.telling.facts.field import END_ZONE, Placed
from games.telling.facts.moment import Moment

_RISKS = {"chaos-fumble": "fumble", "chaos-hard-hit": "hard_hit"}


def _moves(moment: Moment) -> list[Moved]:
    return [event for event in moment.events if isinstance(event, Moved)]


def place_lateral(moment: Moment) -> Placed | None:
    moves = _moves(moment)
    if not moves:
        return None
    start, spot = moves[0].before, moves[-1].after
    return Placed(start, spot or END_ZONE, "ground", abs(start - spot), spot)


def tell_lateral(moment: Moment, voice: Voice) -> Iterator[str]:
    side, row, moves = moment.before.side, moment.row, _moves(moment)
    if row.effect.does != "yards":
        yield voice.read(voice.draw(row.calls), side, {"to_go": moment.before.to_go})
    for move in moves:
        key = _movement(moment, move)
        own_words = key == "gain" and row.effect.does == "yards"
        wording = voice.draw(row.calls) if own_words else voice.phrase(f"chaos.{key}")
        yield voice.read(wording, side, {"yards": abs(move.before - move.after), "to_go": move.after})
    if moves and moment.after.need in _RISKS:
        yield voice.say(f"chaos.{_RISKS[moment.after.need]}", side)


def _movement(moment: Moment, move: Moved) -> str:
    if move.foul:
        return "foul"
    if move.after in (0, FIELD):
        return "own_end_zone" if move.after else "touchdown"
    way = "no_gain"
    if move.after != move.before:
        way = "gain" if move.after < move.before else "loss"
    return f"{way}_dead" if moment.ends_slot else way
