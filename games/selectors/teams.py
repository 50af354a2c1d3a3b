"""Every team that a player can pick, real or their own, and finding one by what they type."""

import re
from collections import Counter
from functools import cache

from games.engine.club import Club
from games.engine.inputs import quoted
from games.errors import InputError
from games.models import Team
from games.season.records import team_seasons
from hmf.accounts.models import User

_SUGGESTIONS = 3


def own_teams(owner: User | None) -> dict[str, Team]:
    """By the label that a picker offers. Namesakes, which a guest can bring to an account, are numbered."""
    teams = Team.objects.filter(owner=owner).order_by("created_at") if owner else ()
    labelled, seen = {}, Counter[str]()
    for team in sorted(teams, key=lambda team: team.club.name.casefold()):
        title = team.club.title
        seen[title] += 1
        labelled[f"{title} (mine)" if seen[title] == 1 else f"{title} (mine, {seen[title]})"] = team
    return labelled


def pickable_teams(owner: User | None) -> dict[str, Club]:
    """Teams by their labels: the player's own, then the real ones from the newest."""
    return {label: team.club for label, team in own_teams(owner).items()} | _real_teams()


def find_team(teams: dict[str, Club], text: str) -> Club:
    """The one team in `pickable_teams` that the text names: "1985 Bears", "chicago '85", "1985-CHI".

    A franchise's name with no year means its latest season.
    """
    text = " ".join(text.split())
    if text in teams:
        return teams[text]
    words = _words(text)
    whole = {label: club for label, club in teams.items() if words and _terms(label, club).issuperset(words)}
    found = whole or {
        label: club
        for label, club in teams.items()
        if words and all(any(term.startswith(word) for term in _terms(label, club)) for word in words)
    }
    if not found:
        raise InputError(f"No team matches {quoted(text)}. Try a year and a name, such as 1985 Bears.")
    mine = [club for label, club in found.items() if label not in _real_teams()]
    if len(mine) == 1 and (len(found) == 1 or _words(mine[0].nickname) == words or _words(mine[0].name) == words):
        return mine[0]
    franchises = {club.franchise or label: label for label, club in reversed(found.items())}
    if len(franchises) > 1:
        some = ", ".join(sorted(franchises.values())[:_SUGGESTIONS])
        raise InputError(f"More than one team matches {quoted(text)}, such as {some}. Add a year or a nickname.")
    return next(club for label, club in found.items() if label in _real_teams() or len(mine) == len(found))


@cache
def _real_teams() -> dict[str, Club]:
    teams = sorted(team_seasons().values(), key=lambda team: (-team.year, team.club.name))
    return {team.club.title: team.club for team in teams}


def _words(text: str) -> list[str]:
    return [word for word in re.split(r"[\s.,'’()-]+", text.casefold()) if word and word != "the"]


def _terms(label: str, club: Club) -> frozenset[str]:
    return _real_terms(label) if label in _real_teams() else _terms_of(label, club)


@cache
def _real_terms(label: str) -> frozenset[str]:
    return _terms_of(label, _real_teams()[label])


def _terms_of(label: str, club: Club) -> frozenset[str]:
    return frozenset([*_words(label), club.code.casefold(), str(club.season or "")[-2:]])
