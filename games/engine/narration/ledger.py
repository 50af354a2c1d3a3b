"""The scorer's book: scoring plays, the line score and each team's tallies. Sides are the rules' sides."""

from collections import Counter

from msgspec import Struct

from games.engine.charts import Play, Role, Row
from games.engine.events import TRIES, Scored, ScoreKind
from games.engine.narration.moment import Moment, lead_of
from games.engine.narration.script import fixed
from games.engine.narration.voice import Voice
from games.engine.narration.wording import capitalised, parse
from games.engine.story import Tally

_TOUCHDOWN_TALLY: dict[Play, str] = {
    "pass": "passing_touchdowns",
    "run": "rushing_touchdowns",
    "interception": "defensive_touchdowns",
    "fumble": "defensive_touchdowns",
    "punt_return": "return_touchdowns",
    "kick_return": "return_touchdowns",
    "blocked_kick": "return_touchdowns",
}
_CARRIERS: dict[Play, tuple[Role, ...]] = {"pass": ("wr", "rb"), "run": ("rb", "wr", "qb")}


class Deed(Struct, frozen=True):
    """A play as it was told."""

    play: Play
    yards: int = 0
    summary: str = ""  # its own line for the scoring summary, which names no player
    carrier: Role | None = None


def told(row: Row, wording: str, yards: int) -> Deed:
    """The ball carrier is whoever the call named, so that the summary and the call agree."""
    prefix, named = "opp_" if row.effect.defense else "", parse(wording).placeholders
    carrier = next((role for role in _CARRIERS.get(row.play, ()) if prefix + role in named), None)
    return Deed(row.play, yards, row.summary, carrier)


def by_laterals(play: Play, yards: int = 0) -> Deed:
    return Deed(play, yards, fixed(f"summary.laterals_{play}"))


class ScoringPlay(Struct, kw_only=True):
    side: int
    kind: ScoreKind
    text: str  # "34-yard pass from Montana to Rice"
    period: int
    clock: int
    before: tuple[int, int]
    after: tuple[int, int]  # with the try
    won_by_try: ScoreKind | None = None  # the try, if it was what took the lead


class Ledger:
    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self.score = (0, 0)
        self.plays: list[ScoringPlay] = []
        self.periods: list[list[int]] = []
        self.counts: tuple[Counter[str], Counter[str]] = (Counter(), Counter())
        self.stars: Counter[tuple[int, Role, str]] = Counter()  # touchdowns thrown or scored, and field goals, by name

    def enter(self, moment: Moment) -> None:
        """Count what a moment did, apart from its points."""
        side, row = moment.before.side, moment.row
        if moment.before.period > len(self.periods):
            self.periods.append([0, 0])
        for stat in row.team_stats:
            self.counts[side][f"{stat}s"] += 1
        for stat in row.opponent_stats:
            self.counts[1 - side][f"{stat}s"] += 1
        if moment.fumbled_kickoff:
            self.counts[side]["takeaways"] += 1

    def add(self, scored: Scored, deed: Deed, clock: int) -> str:
        """Count a score, and give its line for the scoring summary. A try's goes on the end of its touchdown's."""
        side, before = scored.side, self.score
        self.score = (before[0], before[1] + scored.points) if side else (before[0] + scored.points, before[1])
        self.periods[-1][side] += scored.points
        if scored.kind in TRIES:
            self.plays[-1].after = self.score
            if lead_of(side, before) <= 0 < lead_of(side, self.score):
                self.plays[-1].won_by_try = scored.kind
            return self._try_text(scored, deed)
        if scored.kind != "safety":
            self.counts[side][_TOUCHDOWN_TALLY[deed.play] if scored.kind == "touchdown" else "field_goals"] += 1
        text = self._text(scored, deed)
        period = len(self.periods)
        self.plays.append(
            ScoringPlay(
                side=side, kind=scored.kind, text=text, period=period, clock=clock, before=before, after=self.score
            )
        )
        return capitalised(text)

    def largest_deficit(self, side: int) -> int:
        return max([0, *(-lead_of(side, play.after) for play in self.plays)])

    def tally(self, side: int) -> Tally:
        return Tally(**self.counts[side], largest_deficit=self.largest_deficit(side))

    def _try_text(self, scored: Scored, deed: Deed) -> str:
        if scored.kind == "two_points":
            return fixed(f"summary.two_point_{deed.play}")
        named = "k" in self._voice.teams[scored.side].starters
        return self._voice.write(fixed("summary.named_kick" if named else "summary.kick"), scored.side)

    def _text(self, scored: Scored, deed: Deed) -> str:
        voice, side = self._voice, scored.side
        wording = deed.summary or fixed(f"summary.{deed.play}")
        text = voice.write(wording, side, yards=deed.yards)
        if deed.summary:
            return text
        for link, role in _credits(deed):
            if player := voice.teams[side].starters.get(role):
                self.stars[side, role, player] += (role == "qb") == (link == "from")
                text += voice.write(fixed(f"summary.{link}"), side, player=player)
        return text


def _credits(deed: Deed) -> list[tuple[str, Role]]:
    """Who made a scoring play, each with the word that introduces them."""
    if deed.play == "field_goal":
        return [("by", "k")]
    passer: list[tuple[str, Role]] = [("from", "qb")] if deed.play == "pass" else []
    return [*passer, ("to" if passer else "by", deed.carrier)] if deed.carrier else passer
