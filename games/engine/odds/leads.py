"""Run a rule for every lead at once.

The rules only add to a score and compare it. So we hand them a stand-in that acts as one lead, and notes at each
comparison how far that lead could rise before the answer might change. One run then stands for a whole span of leads,
and nothing here has to know which leads matter. Any other use of a score raises `TypeError`, never gives wrong odds.
"""

from collections.abc import Callable, Iterator
from functools import total_ordering
from typing import TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from games.engine.state import State

Answer = TypeVar("Answer")


class _Span(Struct):
    """The leads for which a run has been the same so far. It is made with the lowest."""

    low: int
    high: int


@total_ordering
class _Points:
    """The number `slope * lead + offset`, where the slope is 1 or -1."""

    __slots__ = ("offset", "slope", "span")

    def __init__(self, span: _Span, slope: int, offset: int) -> None:
        self.span, self.slope, self.offset = span, slope, offset

    def __add__(self, points: int) -> "_Points":
        return _Points(self.span, self.slope, self.offset + points)

    def __sub__(self, points: int) -> "_Points":
        return self + -points

    def __rsub__(self, points: int) -> "_Points":
        return _Points(self.span, -self.slope, points - self.offset)

    def __neg__(self) -> "_Points":
        return 0 - self

    def __eq__(self, points: object) -> bool:
        return self._minus(cast(int, points)) == 0

    def __lt__(self, points: int) -> bool:
        return self._minus(points) < 0

    def __bool__(self) -> bool:
        return self != 0

    def _minus(self, points: int) -> int:
        """The difference at the span's lowest lead. The span is cut short where its sign would change."""
        span = self.span
        level_at = (points - self.offset) * self.slope
        if span.low <= level_at <= span.high:
            span.high = max(span.low, level_at - 1)
        return (span.low - level_at) * self.slope


def across(leads: range, state: State, rule: Callable[[State], Answer]) -> Iterator[tuple[range, Answer]]:
    """Split the favorite's leads into spans that `rule` treats alike, and give its answer for each."""
    low = leads.start
    while low < leads.stop:
        span = _Span(low, leads.stop - 1)
        answer = rule(replace(state, score=(_Points(span, 1, 0), 0)))
        yield range(low, span.high + 1), answer
        low = span.high + 1


def points_added(state: State) -> tuple[int, int]:
    """What each side has scored on the way to a state that a rule gave to `across`."""
    return cast(_Points, state.score[0]).offset, state.score[1]
