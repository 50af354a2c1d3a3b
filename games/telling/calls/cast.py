"""What the announcer calls the teams, and the men who have no name."""

import re
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from games.engine.club import Club, short_names
from games.telling.script.script import phrases
from games.telling.script.wording import Name
from games.telling.stored.names import is_singular
from games.words import is_a_place

# The placeholders that name each team.
TEAM = frozenset({"team", "team_s", "name", "city", "title"})
OPPONENT = frozenset({"opp", "opp_s", "opp_name", "opp_city", "opp_title"})
_ARTICLE = re.compile(r"\Athe\s+(?=\S)", re.IGNORECASE)


class TeamNames(Struct, frozen=True, kw_only=True, cache_hash=True):
    name: str  # "Bears"
    title: str  # "Chicago Bears"
    city: str  # "Chicago", before a noun
    territory: str = ""  # before a yard line, where neither the name nor the city will do
    singular: bool = False
    article: str = "the "  # none for "Ohio State"

    @property
    def possessive(self) -> str:
        return f"{self.name}'" if self.name.endswith(("s", "S")) else f"{self.name}'s"


@lru_cache(maxsize=512)
def team_words(team: TeamNames, own: str, prefix: str) -> dict[str, str]:
    """A team's placeholders, as "team" with no prefix or as "opp" with the prefix "opp_"."""
    words = {
        own: team.article + team.name,
        f"{own}_s": team.article + team.possessive,
        f"{prefix}name": Name(team.name),
        f"{prefix}title": team.article + team.title,
        f"{prefix}city": Name(team.city),
    }
    for key, (first, *_) in phrases().items():
        if key.startswith("unnamed."):
            words[prefix + key.removeprefix("unnamed.")] = first.replace("{city}", team.city)
    return words


def teams(away: Club, home: Club, edition: int) -> tuple[TeamNames, TeamNames]:
    away, home = _without_articles(away), _without_articles(home)
    away_name, home_name = short_names(away, home)
    return _team(away, away_name, home, edition), _team(home, home_name, away, edition)


def unnamed_teams() -> tuple[TeamNames, TeamNames]:
    offense, defense = (
        TeamNames(name=name, title=name, city=name, territory=f"{name}'s") for name in phrases()["place.unnamed_teams"]
    )
    return offense, defense


def _without_articles(club: Club) -> Club:
    """The wordings bring their own "the"."""
    return replace(club, nickname=_ARTICLE.sub("", club.nickname), city=_ARTICLE.sub("", club.city))


def _team(club: Club, name: str, other: Club, edition: int) -> TeamNames:
    has_no_nickname = is_a_place(name) and not club.city and edition >= 3
    own_city = club.city and club.city.casefold() != other.city.casefold()
    full_name = club.name if club.season == other.season else club.title
    return TeamNames(
        name=name,
        title=full_name if name == club.nickname else name,
        city=club.city if own_city else name,
        singular=has_no_nickname or is_singular(club.nickname),
        article="" if has_no_nickname else "the ",
    )
