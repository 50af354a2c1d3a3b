"""How a finished game was won: the facts that its headline and recap share. Sides are the rules' sides."""

from collections.abc import Sequence

from msgspec import Struct

from games.engine.matchup import billing
from games.engine.scoresheet import OVERTIME
from games.engine.setup import Setup
from games.telling.calls.ledger import Ledger, ScoringPlay
from games.telling.calls.news import News
from games.telling.calls.standing import ROUT
from games.telling.calls.voice import Fact
from games.telling.facts.clock import TWO_MINUTES
from games.telling.facts.credits import Man
from games.telling.facts.moment import Moment, lead_of, leader_in
from games.telling.recap.turning import Turn
from games.telling.script.wording import score_facts
from games.telling.stored.figures import Figures

COMEBACK = 10
_BIG_DAY, _BIG_PASSING_DAY = 150, 350  # yards
_SHOOTOUT = 27  # the loser's points
_GRIND = 16  # both teams' points


class Ground(Struct, frozen=True):
    way: str
    yards: int
    touchdowns: int
    big_day: int  # the yards that make a headline


class Star(Struct, frozen=True):
    """The player of the game."""

    man: Man
    figures: Figures

    @property
    def best(self) -> tuple[str, int]:
        """What he did most worth telling, and how many times."""
        figures = self.figures
        if figures.passing_touchdowns and figures.touchdowns:
            return "both_ways", figures.passing_touchdowns + figures.touchdowns
        counts = {
            "threw": figures.passing_touchdowns,
            "caught": figures.receiving_touchdowns,
            "ran": figures.rushing_touchdowns,
            "scored": figures.touchdowns,
            "kicked": figures.field_goals,
            "picked": figures.interceptions,
            "sacked": figures.sacks,
        }
        return max(counts.items(), key=lambda count: count[1])

    @property
    def ground(self) -> Ground | None:
        """The way in which he gained most, if it makes a day worth telling."""
        figures = self.figures
        ways = (
            Ground("passed", figures.passing_yards, figures.passing_touchdowns, _BIG_PASSING_DAY),
            Ground("rushed", figures.rushing_yards, figures.rushing_touchdowns, _BIG_DAY),
            Ground("received", figures.receiving_yards, figures.receiving_touchdowns, _BIG_DAY),
        )
        best = max(ways, key=lambda way: way.yards / way.big_day)
        return best if 3 * best.yards >= best.big_day else None


class Outcome(Struct, frozen=True, kw_only=True):
    last: Moment
    ledger: Ledger
    turns: Sequence[Turn]
    star: Star | None
    news: Sequence[News]  # what it settled, and the milestones reached
    records: News | None
    winner: int  # either side, in a tie
    margin: int
    deficit: int  # the most that the winner trailed by
    decider: ScoringPlay | None  # it put the winner ahead for good; in a tie, the last score

    @property
    def facts(self) -> dict[str, Fact]:
        return {**score_facts(self.ledger.score), "deficit": self.deficit}

    @property
    def one_score(self) -> int:
        return self.last.before.setup.one_score

    @property
    def held_off(self) -> bool:
        """The loser had the game's last chance, and was within one score when it came."""
        play = self.turns[-1].play
        if play and (play.side == self.winner or lead_of(self.winner, play.before) > self.one_score):
            return False
        return 0 < self.margin <= self.one_score and self.last.before.side != self.winner

    @property
    def kind(self) -> str:
        """The most newsworthy thing about the result."""
        decider, score = self.decider, self.ledger.score
        if not self.margin or not decider:
            return "tie" if decider else "scoreless"
        against = _edge_against(self.last.after.setup, self.winner)
        late = decider.period == 4 and decider.clock <= TWO_MINUTES
        kinds = {
            "overtime_comeback": self.deficit >= COMEBACK and decider.period >= OVERTIME,
            "comeback": self.deficit >= COMEBACK,
            "overtime": decider.period >= OVERTIME,
            "walk_off_kick": late and not decider.clock and decider.kind == "field_goal",
            "walk_off": late and not decider.clock,
            "shock": against == "heavy",
            "shutout": not min(score),
            "late": late,
            "rout": self.margin >= ROUT,
            "upset": against == "favored",
            "shootout": min(score) >= _SHOOTOUT,
            "held_off": self.held_off,
            "grind": sum(score) <= _GRIND,
            "close": self.margin <= 4,
            "comfortable": self.margin > self.one_score,
        }
        return next((kind for kind, holds in kinds.items() if holds), "win")


def _edge_against(setup: Setup, side: int) -> str:
    edge, favorite = billing(setup)
    return "even" if favorite == setup.seat(side) else edge


def deciding_play(ledger: Ledger) -> ScoringPlay | None:
    score = ledger.score
    winner = leader_in(score)
    for play in reversed(ledger.plays):
        if score[0] == score[1] or lead_of(winner, play.before) <= 0:
            return play
    return None
