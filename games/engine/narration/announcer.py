"""Turns each moment of a game into a beat, remembering only what has already been told."""

from msgspec.structs import replace

from games.engine.chaos import FIELD
from games.engine.flow import LAST_KICKOFF_YARDS
from games.engine.narration import context
from games.engine.narration.bridge import bridged
from games.engine.narration.cast import Team
from games.engine.narration.clock import clock_after
from games.engine.narration.field import OWN_END_ZONE, Placed, place
from games.engine.narration.laterals import place_lateral, tell_lateral
from games.engine.narration.ledger import Deed, Ledger, by_laterals, told
from games.engine.narration.moment import Moment
from games.engine.narration.notes import notes
from games.engine.narration.tone import banner_of, tone_of
from games.engine.narration.voice import Luck, Voice
from games.engine.story import HOME, Beat, Drawing, Points, Side

_FUMBLED_KICKOFF = (14, 30)
_AFTER_A_SERIES = ("field_goal", "drive", "penalty")


class Announcer:
    def __init__(self, away: Team, home: Team, *, home_favored: bool, seed: int, alone: bool = False) -> None:
        self.seats: tuple[Side, Side] = (1, 0) if home_favored else (0, 1)  # HOME or AWAY, for each of the rules' sides
        self._alone = alone  # a Chaos play outside any game
        self._luck = Luck(seed)
        self.voice = Voice((home, away) if home_favored else (away, home), self._luck)
        self.ledger = Ledger(self.voice)
        # The rest lasts no longer than a slot.
        self._clock: int | None = None
        self._ball: int | None = None  # where the last row left it, for a row that goes on from there
        self._kick_blocked = False
        self._laterals: Deed | None = None

    def seated(self, pair: tuple[int, int] | list[int]) -> tuple[int, int]:
        return pair[self.seats[0]], pair[self.seats[1]]

    def tell(self, moment: Moment) -> Beat:
        voice, row, rolled, side = self.voice, moment.row, moment.rolled, moment.before.side
        placed = place_lateral(moment) if moment.is_chaos else place(row, self._ball, self._luck)
        next_snap = placed is None or (self._ball in (None, placed.start) and row.play not in _AFTER_A_SERIES)
        clock = clock_after(moment, self._clock, self._luck, next_snap=next_snap)
        deed, said = self._play(moment, placed)
        self.ledger.enter(moment)
        points = self._points(moment, deed, clock) if deed and moment.scores else ()
        if not self._alone:
            said += context.aftermath(moment, self.ledger, clock, voice, kick_blocked=self._kick_blocked)
        self._remember(moment, placed, clock)
        if moment.fumbled_kickoff:
            self._ball = self._luck.between(*_FUMBLED_KICKOFF)
            said.append(voice.say("next.fumbled_kickoff", side, to_go=self._ball))
        return Beat(
            side=points[-1].side if points else self.seats[side],
            given=moment.given,
            chart=rolled.chart if rolled else "",
            number=rolled.number if rolled else 0,
            tone=tone_of(moment),
            banner=banner_of(moment, placed),
            call=" ".join(filter(None, said)),
            note=" ".join(notes(moment, voice)),
            clock=clock,
            score=self.seated(moment.after.score),
            points=points,
            drawing=self._drawing(moment, placed) if placed else None,
        )

    def _play(self, moment: Moment, placed: Placed | None) -> tuple[Deed | None, list[str]]:
        """The play itself: how to count it if it scores, and the row's own words for it."""
        voice, row, side = self.voice, moment.row, moment.before.side
        if moment.is_chaos:
            if self._laterals is None:
                kickoff = moment.before.to_go == LAST_KICKOFF_YARDS and not self._alone
                self._laterals = by_laterals("kick_return" if kickoff else "pass", moment.before.to_go)
            return self._laterals, list(tell_lateral(moment, voice))
        if moment.given == "kick" and not moment.try_to_come:  # the kick itself is all there is to tell
            return Deed(row.play), []
        bridge, wording = bridged(voice.draw(row.calls), moment, self._ball, placed, voice)
        yards, to_go = (placed.yards, placed.spot) if placed else (0, self._ball or 0)
        call = voice.read(wording, side, {"yards": yards, "to_go": to_go})
        if not moment.scores:
            return None, [bridge, call]
        return told(row, wording, yards), [
            bridge,
            call,
            context.signal(moment, wording, voice, new_drive=self._ball is None),
        ]

    def _points(self, moment: Moment, deed: Deed, clock: int) -> tuple[Points, ...]:
        points = []
        for scored in moment.scores:
            if moment.row.effect.does == "trade_touchdowns" and scored.side != moment.before.side:
                deed = by_laterals("kick_return")
            text = self.ledger.add(scored, deed, clock)
            points.append(Points(side=self.seats[scored.side], kind=scored.kind, points=scored.points, text=text))
        return tuple(points)

    def _remember(self, moment: Moment, placed: Placed | None, clock: int) -> None:
        row, before, after = moment.row, moment.before, moment.after
        if row.injured:
            self.voice.lose(before.side, row.injured)
        if row.effect.does == "again":
            self._kick_blocked = row.blocked
        self._clock = None if moment.ends_slot else clock
        if moment.ends_slot or moment.scores or moment.is_try or after.side != before.side or after.need == "onside":
            self._ball = None
        elif placed:
            self._ball = placed.spot

    def _drawing(self, moment: Moment, placed: Placed) -> Drawing:
        if moment.row.effect.does == "trade_touchdowns":  # the kickoff return is the play to see
            placed = replace(placed, start=5, end=OWN_END_ZONE, path="ground")
        if self.seats[moment.before.side] == HOME:
            return Drawing(start=placed.start, end=placed.end, path=placed.path)
        return Drawing(start=FIELD - placed.start, end=FIELD - placed.end, path=placed.path)
