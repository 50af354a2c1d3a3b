"""Every team that a player can pick, real or their own, and finding one by what they type."""

import re
from collections import Counter, defaultdict
from functools import cache

from django.db.models import QuerySet

from games.engine.club import Club
from games.engine.inputs import quoted
from games.errors import InputError
from games.models import Team
from games.nfl.teams import team_seasons
from games.readers.clubs.typed_names import TypedName, words_for
from hmf.accounts.models import User

_SUGGESTIONS = 3
_REAL = " (real)"
_MARK = re.compile(r" \((mine|real)\)$", re.IGNORECASE)


def teams_of(owner: User) -> QuerySet[Team]:
    return Team.objects.filter(owner=owner).order_by("created_at")


def own_teams(owner: User | None) -> dict[str, Team]:
    """By the label that a picker offers. Namesakes, which a guest can bring to an account, are numbered."""
    teams = teams_of(owner) if owner else ()
    labelled, seen = {}, Counter[str]()
    for team in sorted(teams, key=lambda team: team.club.name.casefold()):
        title = team.club.title
        seen[title] += 1
        labelled[f"{title} (mine)" if seen[title] == 1 else f"{title} (mine, {seen[title]})"] = team
    return labelled


def pickable_teams(owner: User | None) -> dict[str, Club]:
    """Teams by their labels: the player's own, then the real ones from the newest.

    A real team whose title the player has used for their own is marked, since that title now means their copy.
    """
    own = {label: team.club for label, team in own_teams(owner).items()}
    copied = {club.title for club in own.values()}
    return own | {title + _REAL if title in copied else title: club for title, club in _real_teams().items()}


def label_of(teams: dict[str, Club], club: Club) -> str:
    """What to show and to type for one of `pickable_teams`. A copy can equal its original, so this goes by identity."""
    return next((label for label, team in teams.items() if team is club), club.title)


def find_team(teams: dict[str, Club], text: str) -> Club:
    """The one team in `pickable_teams` that the text names, as `TypedName` reads it.

    A franchise's name with no year means its latest season. The player's own team comes before a real one of the same
    name, and "(mine)" or "(real)" at the end says which is meant.
    """
    text = " ".join(text.split())
    if text in teams:
        return teams[text]
    name, found = _matches(teams, text)
    if not found:
        raise InputError(f"No team matches {quoted(text)}. Try a year and a name, such as 1985 Bears.")
    mine = {label: club for label, club in found.items() if is_mine(label) and name.has_nickname_of(club)}
    found = mine or found
    choices = {label if is_mine(label) else club.franchise: label for label, club in reversed(found.items())}
    if len(choices) > 1:
        some = ", ".join(sorted(choices.values())[:_SUGGESTIONS])
        raise InputError(f"More than one team matches {quoted(text)}, such as {some}. Add a year or a nickname.")
    return next(iter(found.values()))


def _matches(teams: dict[str, Club], text: str) -> tuple[TypedName, dict[str, Club]]:
    if mark := _MARK.search(text):
        wants_mine = mark[1].casefold() == "mine"
        teams = {label: club for label, club in teams.items() if is_mine(label) == wants_mine}
        text = text[: mark.start()]
    name, real = TypedName(text), _real_teams()
    likely = set().union(*(_real_titles_by_word().get(word, ()) for word in name.words))
    teams = {label: teams[label] for label in teams if label in likely or label not in real}
    whole = {label: club for label, club in teams.items() if name.means(club)}
    return name, whole or {label: club for label, club in teams.items() if name.begins(club)}


def is_mine(label: str) -> bool:
    return label.removesuffix(_REAL) not in _real_teams()


@cache
def _real_teams() -> dict[str, Club]:
    teams = sorted(team_seasons().values(), key=lambda team: (-team.year, team.club.name))
    return {team.club.title: team.club for team in teams}


@cache
def _real_titles_by_word() -> dict[str, list[str]]:
    found = defaultdict(list)
    for title, club in _real_teams().items():
        for word in words_for(club):
            found[word].append(title)
    return dict(found)
