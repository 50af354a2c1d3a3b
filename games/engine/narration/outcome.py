"""How a finished game was won: the facts that its headline and recap share."""

from msgspec import Struct

from games.engine.narration.clock import TWO_MINUTES
from games.engine.narration.ledger import Ledger, ScoringPlay
from games.engine.narration.moment import ONE_SCORE, Moment, lead_of
from games.engine.narration.standing import ROUT
from games.engine.narration.wording import score_facts
from games.engine.scoresheet import OVERTIME
from games.engine.setup import UNDERDOG

_COMEBACK = 10
_SHOOTOUT = 27  # the loser's points
_GRIND = 16  # both teams' points
_STAR_TURN = 3  # one player's touchdowns or field goals


class Outcome(Struct, frozen=True, kw_only=True):
    last: Moment
    ledger: Ledger
    winner: int  # either side, in a tie
    margin: int
    deficit: int  # the most that the winner trailed by
    decider: ScoringPlay | None  # it put the winner ahead for good; in a tie, the last score

    @property
    def facts(self) -> dict[str, str | int]:
        return score_facts(self.ledger.score) | {"deficit": self.deficit}

    @property
    def held_off(self) -> bool:
        """The loser was within one score, and had the game's last chance."""
        last = self.last
        scored_on = bool(last.scores) and last.scores[-1].side == self.winner
        return 0 < self.margin <= ONE_SCORE and last.before.side != self.winner and not scored_on

    @property
    def star(self) -> tuple[str, str, int] | None:
        """The role, name and count of the winner's best player, if one had a big day."""
        for (side, role, player), count in self.ledger.stars.most_common():
            if side == self.winner and count >= _STAR_TURN:
                return role, player, count
        return None

    @property
    def kind(self) -> str:
        """The most newsworthy thing about the result."""
        decider, score = self.decider, self.ledger.score
        if not self.margin or not decider:
            return "tie" if decider else "scoreless"
        edge = self.last.after.setup.edge if self.winner == UNDERDOG else "even"
        late = decider.period == 4 and decider.clock <= TWO_MINUTES
        kinds = {
            "overtime": decider.period >= OVERTIME,
            "walk_off": late and not decider.clock,
            "comeback": self.deficit >= _COMEBACK,
            "shock": edge == "heavy",
            "shutout": not min(score),
            "late": late,
            "rout": self.margin >= ROUT,
            "upset": edge == "favored",
            "shootout": min(score) >= _SHOOTOUT,
            "held_off": self.held_off,
            "grind": sum(score) <= _GRIND,
            "close": self.margin <= 4,
            "comfortable": self.margin > ONE_SCORE,
        }
        return next((kind for kind, holds in kinds.items() if holds), "win")


def outcome_of(last: Moment, ledger: Ledger) -> Outcome:
    score = ledger.score
    winner = int(score[1] > score[0])
    return Outcome(
        last=last,
        ledger=ledger,
        winner=winner,
        margin=lead_of(winner, score),
        deficit=ledger.largest_deficit(winner),
        decider=next(
            (play for play in reversed(ledger.plays) if score[0] == score[1] or lead_of(winner, play.before) <= 0), None
        ),
    )
