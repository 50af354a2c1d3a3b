"""Naming two versions of one thing apart."""

from itertools import count

from msgspec.structs import replace

from games.archive.comparing import fingerprint, team_fingerprint, unmarked, with_earlier
from games.engine.club import NAME_LIMIT
from games.models import Game, League, Slate, Team
from games.models.game import OCCASION_LIMIT
from games.models.league import LEAGUE_NAME_LIMIT
from games.selectors.archive import team_entry
from hmf.accounts.models import User


class Names:
    """The names that a player has in use. Each method changes a row, and the caller saves it."""

    def __init__(self, owner: User) -> None:
        self._teams = {team.club.title.casefold() for team in owner.teams.all()}
        self._last_number: dict[str, int] = {}
        self._others = {
            *owner.leagues.values_list("name", flat=True),
            *owner.slates.values_list("title", flat=True),
            *owner.games.filter(kind=Game.Kind.SINGLE).values_list("occasion", flat=True),
        }

    def number_a_namesake(self, team: Team) -> bool:
        """Pickers tell a player's teams apart by name, so a namesake becomes "Otters 2". Says whether it was one."""
        given, title = team_entry(team), team.club.title.casefold()
        while team.club.title.casefold() in self._teams:
            number = self._last_number[title] = self._last_number.get(title, 1) + 1
            team.club = replace(team.club, nickname=_with_ending(given.club.nickname, f" {number}", NAME_LIMIT))
        self._teams.add(team.club.title.casefold())
        if team.club == given.club:
            return False
        team.earlier = with_earlier(team.earlier, team_fingerprint(given))
        return True

    def mark_as_copy(self, thing: Game | Slate | League, mark: str) -> str:
        """`mark` says where it came from, in a form that `unmarked` knows. Gives its new name."""
        match thing:
            case Game():
                thing.occasion = self._marked(thing.occasion, mark, OCCASION_LIMIT)
                return f"{thing} ({mark})"
            case Slate():
                thing.title = self._marked(thing.title, mark, OCCASION_LIMIT)
                return thing.title
            case League():
                thing.earlier = with_earlier(thing.earlier, fingerprint(unmarked(thing.name)))
                thing.name = self._marked(thing.name, mark, LEAGUE_NAME_LIMIT)
                return thing.name

    def _marked(self, name: str, mark: str, limit: int) -> str:
        copy, numbers = _with_ending(unmarked(name), f" ({mark})", limit), count(2)
        while copy in self._others:
            copy = _with_ending(unmarked(name), f" ({mark}, {next(numbers)})", limit)
        self._others.add(copy)
        return copy


def _with_ending(name: str, ending: str, limit: int) -> str:
    return (name[: limit - len(ending)] + ending).strip()
