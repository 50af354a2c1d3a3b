"""The announcer's voice for one game: it draws wordings, never the same one twice, and fills them in."""

from functools import cache
from random import Random

from games.engine.chaos import FIELD
from games.engine.charts import Role
from games.engine.narration.cast import Team
from games.engine.narration.script import fixed, phrases
from games.engine.narration.wording import Words, parse, sentences

# Who is named, as (whether it is the opponent, what they are called).
_NAMED = {
    **dict.fromkeys(("team", "team_s", "name"), (False, "nickname")),
    **dict.fromkeys(("opp", "opp_s", "opp_name"), (True, "nickname")),
    "k": (False, "kicker"),
}
Mentions = frozenset[tuple[int, str]]


@cache
def _mentions(wording: str, side: int) -> tuple[Mentions, Mentions, Mentions]:
    """Who is named in a wording's first sentence, in its last, and anywhere in it."""
    parts = sentences(wording)
    first, last, whole = (
        frozenset((side ^ _NAMED[name][0], _NAMED[name][1]) for name in parse(part).placeholders & _NAMED.keys())
        for part in (parts[0], parts[-1], wording)
    )
    return first, last, whole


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
        self._just_named: Mentions = frozenset()
        self._learn_names()

    def _learn_names(self) -> None:
        teams = self.teams
        self._words = [teams[side].words("team", "") | teams[1 - side].words("opp", "opp_") for side in (0, 1)]

    def lose(self, side: int, role: Role) -> None:
        self.teams[side].lose(role)
        self._learn_names()

    def draw(self, wordings: tuple[str, ...], side: int | None = None) -> str:
        """An unused wording. Given a side, it is one that does not echo the name just said, if there is one."""
        cut = int(self._luck.random() * len(wordings))
        choice = ""
        for wording in wordings[cut:] + wordings[:cut]:
            if wording in self._used:
                continue
            if side is None or self._just_named.isdisjoint(_mentions(wording, side)[0]):
                choice = wording
                break
            choice = choice or wording
        self._used.add(choice := choice or wordings[cut])
        return choice

    def phrase(self, key: str) -> str:
        return self.draw(self._phrases[key])

    def say(self, key: str, side: int, **facts: str | int) -> str:
        return self.read(self.draw(self._phrases[key], side), side, facts)

    def read(self, wording: str, side: int, facts: Words) -> str:
        """Fill a wording in. `{spot}` is made from the fact `to_go`, the yards that `side` has to go."""
        parsed = parse(wording)
        _, self._just_named, named = _mentions(wording, side)
        if "spot" in parsed.placeholders:
            facts = {**facts, "spot": self._spot(side, int(facts["to_go"]), named)}
        return parsed.fill(self._words[side], facts)

    def write(self, wording: str, side: int, **facts: str | int) -> str:
        """Fill in words that are shown beside the call and not spoken."""
        return parse(wording).fill(self._words[side], facts)

    def _spot(self, side: int, to_go: int, named: Mentions) -> str:
        if 2 * to_go == FIELD:
            return fixed("place.midfield")
        owner, line = (1 - side, to_go) if 2 * to_go < FIELD else (side, FIELD - to_go)
        team = self.teams[owner]
        territory = team.territory or (team.city if (owner, "nickname") in named else team.name)
        wording = fixed("place.yard_line" if line else "place.end_zone")
        return self.write(wording, side, territory=territory, line=line)
