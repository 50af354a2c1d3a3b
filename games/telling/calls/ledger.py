"""The scorer's book: scoring plays, the line score and each team's tallies. Sides are the rules' sides."""

from collections import Counter

from msgspec import Struct

from games.engine.charts import Play
from games.engine.events import TRIES, Scored, ScoreKind
from games.telling.calls.voice import Fact, Voice
from games.telling.facts.credits import Man
from games.telling.facts.moment import Moment, lead_of
from games.telling.script.script import fixed
from games.telling.stored.story import TeamStats

_TOUCHDOWN_TALLY: dict[Play, str] = {
    "pass": "passing_touchdowns",
    "run": "rushing_touchdowns",
    "interception": "defensive_touchdowns",
    "fumble": "defensive_touchdowns",
    "punt_return": "return_touchdowns",
    "kick_return": "return_touchdowns",
    "blocked_kick": "return_touchdowns",
}


class HowScored(Struct, frozen=True):
    play: Play
    yards: int = 0
    summary: str = ""  # its own line for the scoring summary, where the usual one would mislead
    scorer: Man | None = None
    passer: Man | None = None

    @property
    def key(self) -> str:
        """Its wordings' key, which says who can be named: "run", "run_by", "pass_by_from"."""
        key = "other" if self.summary else self.play
        if self.scorer:
            key += "_by"
        if self.passer and not self.summary:
            key += "_from"
        return key

    @property
    def facts(self) -> dict[str, Fact]:
        facts: dict[str, Fact] = {"yards": self.yards, "how": self.summary.format(yards=self.yards)}
        if self.scorer:
            facts["player"] = self.scorer
        if self.passer:
            facts["passer"] = self.passer
        return facts


def by_laterals(play: Play, yards: int = 0) -> HowScored:
    return HowScored(play, yards, fixed(f"summary.laterals_{play}"))


class ScoringPlay(Struct, kw_only=True, eq=False):
    side: int
    kind: ScoreKind
    how: HowScored
    period: int
    clock: int
    before: tuple[int, int]
    after: tuple[int, int]  # with the try
    try_kind: ScoreKind | None = None  # the try, if it was good


class Ledger:
    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self.score = (0, 0)
        self.plays: list[ScoringPlay] = []
        self.periods: list[list[int]] = []
        self.counts: tuple[Counter[str], Counter[str]] = (Counter(), Counter())

    def reach(self, period: int) -> None:
        if period > len(self.periods):
            self.periods.append([0, 0])

    def enter(self, moment: Moment) -> None:
        """Count what a moment did, apart from its points."""
        side, row = moment.before.side, moment.row
        self.reach(moment.before.period)
        for stat in row.team_stats:
            self.counts[side][f"{stat}s"] += 1
        for stat in row.opponent_stats:
            self.counts[1 - side][f"{stat}s"] += 1
        if moment.fumbled_kickoff:
            self.counts[side]["takeaways"] += 1

    def add(self, scored: Scored, how: HowScored, clock: int) -> str:
        """Count a score, and give its line for the scoring summary. A try's goes on the end of its touchdown's."""
        side, before = scored.side, self.score
        self.score = (before[0], before[1] + scored.points) if side else (before[0] + scored.points, before[1])
        self.periods[-1][side] += scored.points
        if scored.kind in TRIES:
            self.plays[-1].after, self.plays[-1].try_kind = self.score, scored.kind
            return self._try_text(scored, how)
        if scored.kind != "safety":
            self.counts[side][_TOUCHDOWN_TALLY[how.play] if scored.kind == "touchdown" else "field_goals"] += 1
        period = len(self.periods)
        self.plays.append(
            ScoringPlay(
                side=side, kind=scored.kind, how=how, period=period, clock=clock, before=before, after=self.score
            )
        )
        return self._voice.write(fixed(f"summary.{how.key}"), side, **how.facts)

    def largest_deficit(self, side: int) -> int:
        return max([0, *(-lead_of(side, play.after) for play in self.plays)])

    def tally(self, side: int) -> TeamStats:
        return TeamStats(**self.counts[side], largest_deficit=self.largest_deficit(side))

    def _try_text(self, scored: Scored, how: HowScored) -> str:
        if scored.kind == "two_points":
            return self._voice.write(fixed(f"summary.two_point_{how.key}"), scored.side, **how.facts)
        named = self._voice.squads[scored.side].kicker
        return self._voice.write(fixed("summary.kick_by" if named else "summary.kick"), scored.side)
