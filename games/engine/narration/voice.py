"""The announcer's voice for one game: it draws wordings, never the same one twice, and fills them in."""

from random import Random

from games.engine.charts import Role
from games.engine.narration.cast import Team
from games.engine.narration.script import phrases
from games.engine.narration.wording import Words, fill

MIDFIELD = 50


class Luck(Random):
    """The draws that make a story. They use `random()` alone, which gives the same run on every Python."""

    def between(self, low: int, high: int) -> int:
        return low + int(self.random() * (high - low + 1))


class Voice:
    """Sides here are the rules' sides, and `side` is whoever a wording's `{team}` stands for."""

    def __init__(self, teams: tuple[Team, Team], luck: Luck) -> None:
        self.teams = teams
        self._luck = luck
        self._phrases = phrases()
        self._used: set[str] = set()
        self._learn_names()

    def _learn_names(self) -> None:
        self._names = [
            self.teams[side].words("team", "") | self.teams[1 - side].words("opp", "opp_") for side in (0, 1)
        ]

    def lose(self, side: int, role: Role) -> None:
        self.teams[side].lose(role)
        self._learn_names()

    def draw(self, wordings: tuple[str, ...]) -> str:
        fresh = [wording for wording in wordings if wording not in self._used] or wordings
        wording = fresh[self._luck.between(0, len(fresh) - 1)]
        self._used.add(wording)
        return wording

    def phrase(self, key: str) -> str:
        return self.draw(self._phrases[key])

    def fill(self, wording: str, side: int, facts: Words) -> str:
        return fill(wording, self._names[side], facts)

    def say(self, key: str, side: int, **facts: str | int) -> str:
        return fill(self.phrase(key), self._names[side], facts)

    def spot(self, side: int, to_go: int) -> str:
        """A place on the field, given in yards from the goal line that this side attacks."""
        if to_go == MIDFIELD:
            return self._phrases["place.midfield"][0]
        owner, line = (1 - side, to_go) if to_go < MIDFIELD else (side, 2 * MIDFIELD - to_go)
        wording = self._phrases["place.yard_line" if line > 0 else "place.end_zone"][0]
        return fill(wording, {}, {"territory": self.teams[owner].territory, "line": line})
