"""What a man is called each time that he comes up in one game."""

from collections import Counter
from functools import lru_cache

from games.telling.calls.cast import OPPONENT, TEAM, TeamNames
from games.telling.facts.credits import Man
from games.telling.script.wording import Name, Wording
from games.telling.stored.names import starts_with_particle, surname
from games.telling.stored.roster import Roster

_EITHER_TEAM = TEAM | OPPONENT
# The parts that could be either team's, each with the placeholders that name its own.
NEEDS_A_TEAM = {
    prefix + part: own
    for part in ("sacker", "picker", "returner", "punter", "coach")
    for prefix, own in (("", TEAM), ("opp_", OPPONENT))
}


@lru_cache(maxsize=512)
def _namesakes(roster: Roster) -> Counter[str]:
    """How many men have each surname, and each whole name."""
    return Counter(name.casefold() for player in roster for name in {player.name, surname(player.name)})


class Mentions:
    """Sides here are the rules' sides."""

    def __init__(self, teams: tuple[TeamNames, TeamNames], rosters: tuple[Roster, Roster]) -> None:
        self._teams = teams
        self._namesakes = [_namesakes(roster) for roster in rosters]
        self._short_names: dict[Man, str] = {}
        self._introduced: set[Man] = set()

    def start_afresh(self) -> None:
        """Everybody has his full name once more."""
        self._introduced.clear()

    def spoken(self, man: Man, part: str, parsed: Wording) -> str:
        """His full name the first time, and with his team wherever a listener could not tell whose man he is."""
        name, team = self.short_name(man), self._teams[man.side]
        first_time = man not in self._introduced
        if first_time:
            self._introduced.add(man)
        if len(name) > len(man.player.name):  # it has been told apart from a namesake's
            return name
        if first_time:
            name = Name(man.player.name)
        if part not in NEEDS_A_TEAM:
            return name
        no_team = _EITHER_TEAM.isdisjoint(parsed.placeholders)
        job = part.removeprefix("opp_")
        if job == "coach" and not first_time:
            return name
        if job in ("coach", "punter"):
            if no_team:
                return Name(f"{team.city} {job} {name}")
            return f"coach {name}" if job == "coach" else name
        if no_team and (first_time or "spot" not in parsed.placeholders):
            return f"{team.article}{team.possessive} {name}"
        if first_time and f"{{{part}}}'s" not in parsed.text and NEEDS_A_TEAM[part].isdisjoint(parsed.placeholders):
            return f"{team.article}{team.possessive} {name}"
        return name

    def short_name(self, man: Man) -> str:
        """His surname, or as much more as tells him from the others in this game."""
        name = self._short_names.get(man)
        if name is None:
            name = self._short_names[man] = self._told_apart(man)
        return name

    def _told_apart(self, man: Man) -> str:
        name, own, theirs = man.player.name, self._namesakes[man.side], self._namesakes[1 - man.side]
        last = surname(name)
        if own[last.casefold()] + theirs[last.casefold()] == 1:
            return last if starts_with_particle(last) else Name(last)
        if own[name.casefold()] > 1 and name != last and man.player.position:
            return Name(f"{name} ({man.player.position})")
        if theirs[name.casefold()]:
            team = self._teams[man.side]
            return f"{team.article}{team.possessive} {name}"
        return Name(name)
