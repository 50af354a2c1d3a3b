"""A finished daily card among the day's others, and the lines to share."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from games.display.gambler.booths import Booth
from games.display.gambler.review import against_par
from games.engine.gambler.scoring import WORTH
from games.models import Slate
from games.selectors.daily import Streak
from games.words import counted, ordinal

_BAND = 10
_MARKS = {WORTH["declared"]: "★", WORTH["right"]: "●", WORTH["wrong"]: "×"}
_NO_PICK = "○"


@dataclass(frozen=True)
class Band:
    label: str
    players: int
    percent: int  # of the fullest band
    yours: bool
    par: bool


@dataclass(frozen=True)
class DayScores:
    slate: Slate
    scores: Mapping[int, int]  # how many ranked players made each

    @property
    def players(self) -> int:
        return sum(self.scores.values())

    @property
    def place(self) -> str:
        """As in "2nd of 14", or nothing for an attempt that is not ranked or has no rival."""
        if not self.slate.ranked or self.players < 2:
            return ""
        ahead = sum(players for score, players in self.scores.items() if score > self.slate.score)
        place = f"{ordinal(ahead + 1)} of {self.players:,}"
        return f"Tied for {place}" if self.scores.get(self.slate.score, 0) > 1 else place

    @property
    def bands(self) -> list[Band]:
        """Ten points to a band, the highest first."""
        players: Counter[int] = Counter()
        for score, count in self.scores.items():
            players[score // _BAND] += count
        if not players:
            return []
        yours = self.slate.score // _BAND if self.slate.ranked else None
        par = None if self.slate.par is None else self.slate.par // _BAND
        shown = [*players] if par is None else [*players, par]
        return [
            Band(
                label=f"{band * _BAND} to {(band + 1) * _BAND - 1}",
                players=players[band],
                percent=round(100 * players[band] / max(players.values())),
                yours=band == yours,
                par=band == par,
            )
            for band in range(max(shown), min(shown) - 1, -1)
        ]


def lines_to_share(slate: Slate, booths: Sequence[Booth], streak: Streak, address: str) -> str:
    """They name no team, and the marks are sorted, so that none can be matched with its game."""
    marks = "".join(_MARKS.get(worth, _NO_PICK) for worth in sorted((booth.worth for booth in booths), reverse=True))
    lines = [f"Highlight Maker Football: daily card {slate.day}", f"{slate.score} points, {against_par(slate)}", marks]
    if streak.days > 1:
        lines.append(f"{counted(streak.days, 'day')} in a row")
    return "\n".join([*lines, address] if address else lines)
