"""What the announcer calls the teams and their players."""

import re

from msgspec import Struct
from msgspec.structs import replace

from games.engine.charts import Role
from games.engine.club import Club, short_names
from games.engine.narration.script import phrases
from games.engine.narration.wording import Name

ROLES: tuple[Role, ...] = ("qb", "rb", "wr", "k")

_ARTICLE = re.compile(r"\Athe\s+(?=\S)", re.IGNORECASE)


class Team(Struct, kw_only=True):
    name: str  # "Bears"
    title: str  # "Chicago Bears"
    city: str  # "Chicago", before a noun
    territory: str = ""  # before a yard line, where neither the name nor the city will do
    starters: dict[Role, str] = {}  # the named players who are still in the game
    injuries: tuple[Role, ...] = ()

    def lose(self, role: Role) -> None:
        self.starters.pop(role, None)
        self.injuries += (role,)

    def player(self, role: Role) -> str:
        if role in self.starters:
            return Name(self.starters[role])
        depth = phrases()[f"player.{role}"]
        return depth[min(self.injuries.count(role), len(depth) - 1)]

    @property
    def possessive(self) -> str:
        return f"{self.name}'" if self.name.endswith(("s", "S")) else f"{self.name}'s"

    def words(self, own: str, prefix: str) -> dict[str, str]:
        """Its placeholders, as "team" with no prefix or as "opp" with the prefix "opp_"."""
        return {
            own: f"the {self.name}",
            f"{own}_s": f"the {self.possessive}",
            f"{prefix}name": Name(self.name),
            f"{prefix}title": f"the {self.title}",
            f"{prefix}city": Name(self.city),
            **{prefix + role: self.player(role) for role in ROLES},
        }


def teams(away: Club, home: Club) -> tuple[Team, Team]:
    away, home = _without_articles(away), _without_articles(home)
    away_name, home_name = short_names(away, home)
    return _team(away, away_name, home), _team(home, home_name, away)


def unnamed_teams() -> tuple[Team, Team]:
    offense, defense = (
        Team(name=name, title=name, city=name, territory=f"{name}'s") for name in phrases()["player.unnamed_teams"]
    )
    return offense, defense


def _without_articles(club: Club) -> Club:
    """The wordings bring their own "the"."""
    return replace(club, nickname=_ARTICLE.sub("", club.nickname), city=_ARTICLE.sub("", club.city))


def _team(club: Club, name: str, other: Club) -> Team:
    own_city = club.city and club.city.casefold() != other.city.casefold()
    players = (club.quarterback, club.running_back, club.receiver, club.kicker)
    full_name = club.name if club.season == other.season else club.title
    return Team(
        name=name,
        title=full_name if name == club.nickname else name,
        city=club.city if own_city else name,
        starters={role: player for role, player in zip(ROLES, players, strict=True) if player},
    )
