"""The body of a full table of leaders. It has thousands of cells, which a template takes too long over."""

from collections.abc import Iterable
from html import escape
from typing import Any

from django.urls import reverse
from django.utils.safestring import SafeString


def leader_rows(rows: Iterable[tuple[object, dict[str, Any]]]) -> SafeString:
    """Each row is a place, and a player as `views.leagues.players.player_rows` gives him."""
    return SafeString("".join(_row(place, player) for place, player in rows))


def _row(place: object, player: dict[str, Any]) -> str:
    name = _linked(player["name"], player["url"])
    if player["position"]:
        name += f' <small class="position">{escape(player["position"])}</small>'
    under = escape(", ".join(team.name for team in player["teams"]))
    teams = ", ".join(_linked(team.name, team.url) for team in player["teams"])
    cells = [_linked(value, link and reverse("reel", args=[link])) for value, link in player["cells"]]
    return (
        f'<tr><td class="place">{escape(str(place))}</td>'
        f'<th scope="row" class="left">{name} <small class="team-under">{under}</small></th>'
        f'<td class="left">{teams}</td><td>{"</td><td>".join(cells)}</td></tr>'
    )


def _linked(text: str, address: str | None) -> str:
    return f'<a href="{escape(address)}">{escape(text)}</a>' if address else escape(text)
