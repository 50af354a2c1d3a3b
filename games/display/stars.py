"""A player's age and worth, as pages show them."""

from dataclasses import dataclass

from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.season.players.worth import JOBS, STARS, age_of, job_of, stars_for, worth_of
from games.telling.stored.roster import Player, Role


@dataclass(frozen=True)
class Rated:
    id: str
    name: str
    position: str
    age: int | None  # a coach has none
    worth: str
    url: str = ""


def rated(player: Player, url: str = "") -> Rated:
    job = job_of(player)
    age = None if job == "coach" else age_of(player)
    return Rated(player.id, player.name, player.position, age, in_stars(worth_of(player), job), url)


def in_stars(worth: float, job: Role, figure: str = "") -> SafeString:
    """With the figure beside them. Empty for a job that is worth nothing."""
    if job not in JOBS:
        return SafeString("")
    stars = stars_for(worth, job)
    return format_html(
        '<span class="stars" role="img" aria-label="{} of {} stars">{}<i>{}</i></span> {}',
        stars,
        STARS,
        "★" * stars,
        "☆" * (STARS - stars),
        figure or f"{worth:.1f}",
    )
