"""The rules behind a beat, for when the dice alone do not explain it."""

from collections.abc import Iterator

from msgspec.structs import replace

from games.engine.charts import charts
from games.engine.events import Rolled
from games.engine.lookup import PIN_CAP, PIN_SHIFT, look_up
from games.telling.calls.voice import Voice
from games.telling.facts.moment import Moment
from games.telling.script.script import fixed


def notes(moment: Moment, voice: Voice) -> Iterator[str]:
    side, rolled = moment.before.side, moment.rolled
    if rolled:
        if rolled.number != rolled.fell:
            yield from _number(moment, rolled, voice)
        if rolled.thrown_out:
            key = "up" if moment.before.marks > 0 else "down"
            yield voice.write(fixed(f"note.thrown_out_{key}"), side, number=rolled.number)
            return
        if rolled.plays_on:
            yield voice.write(fixed("note.plays_on"), side)
        elif rolled.row.when:
            even = rolled.row.when == "favored" and moment.before.setup.edge == "even"
            key = "favored_when_even" if even else rolled.row.when
            yield voice.write(fixed(f"note.{key}"), side, number=rolled.number)
        if rolled.stopped:
            yield voice.write(fixed(f"note.stopped_{rolled.row.play}"), side, number=rolled.number)
        if charts()[rolled.chart].stand_in:
            yield voice.write(fixed("note.stand_in"), side)
    if rolled and moment.printed:
        yield voice.write(fixed(f"note.told_as_{moment.row.play}"), side, number=rolled.number)
    effect = moment.row.effect
    if effect.injury:
        yield voice.write(fixed(f"note.injury_{effect.injury}"), side)
    if effect.does == "again":
        yield voice.write(fixed("note.again"), side)
    if moment.kick_doomed:
        yield voice.write(fixed("note.doomed"), side)


def _number(moment: Moment, rolled: Rolled, voice: Voice) -> Iterator[str]:
    """Why the number read is not the number rolled."""
    before, moved = moment.before, rolled.number
    if before.setup.edge == "heavy" and rolled.chart == "scoring":
        unswitched = replace(before, setup=replace(before.setup, edge="favored"))
        moved = look_up(unswitched, charts()[rolled.chart], rolled.dice).number
    if moved != rolled.fell and before.pinned:
        key = "note.pin_capped" if moved == PIN_CAP else "note.pin"
        yield voice.write(fixed(key), before.side, places=PIN_SHIFT, fell=rolled.fell, number=moved)
    elif moved != rolled.fell:
        yield voice.write(fixed("note.shift"), before.side, places=-before.shift, fell=rolled.fell, number=moved)
    if moved != rolled.number:
        key = "note.switch_underdog" if before.side else "note.switch_favorite"
        yield voice.write(fixed(key), before.side, fell=moved, number=rolled.number)
