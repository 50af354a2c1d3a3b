"""The field on a game's page, and the colours and names that any field is painted with."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import msgspec
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from games.display.game.board import BoardTeam
from games.display.show.choreography import before_the_snap
from games.display.show.film import Film, film_of, filmed
from games.display.show.stage import END_LINE
from games.display.show.uniforms import stadium_colours, uniforms
from games.engine.year_rules import rules_of
from games.telling.stored.story import Beat, Person

SPONSOR = "HIGHLIGHT MAKER FOOTBALL"  # on the stadium's wall


def field(
    beat: Beat | None, away: BoardTeam, home: BoardTeam, people: Sequence[Person] = (), spot: int | None = None
) -> SafeString:
    """The away team defends the left end. The call says in words what is drawn here.

    With no beat, the teams are lined up at `spot`, or the field is empty.
    """
    film = film_of(beat, tuple(people)) if beat else waiting(spot, rules_of(home.club.season).posts)
    data = json.dumps({"look": look(away, home), "film": msgspec.to_builtins(film)}, separators=(",", ":"))
    return format_html(
        '<div class="field needs-script" aria-hidden="true" data-play=\'{}\'></div>',
        mark_safe(escape(data).replace("&quot;", '"')),  # in single quotes, JSON's many double ones can stay short
    )


@lru_cache(maxsize=128)
def waiting(spot: int | None, posts: int = END_LINE) -> Film:
    return filmed(before_the_snap(spot, posts))


def look(away: BoardTeam, home: BoardTeam) -> dict[str, Any]:
    return {
        "words": (away.name.upper(), home.name.upper(), SPONSOR),
        "colours": dict(stadium_colours(away.club, home.club)),
        "uniforms": [each._asdict() | {"colours": dict(each.colours)} for each in uniforms(away.club, home.club)],
    }
