"""A league's hall of fame."""

from typing import Any

from django.http import HttpResponse

from games.display.leagues.players import deeds, honours
from games.models import PlayerCareer
from games.season.history import fame
from games.selectors.leagues.offseason import is_a_dynasty
from games.selectors.leagues.players import hall_contenders, hall_members
from games.selectors.leagues.roster_sources import league_players
from games.views.leagues.visit import Visit, league_page

_CONTENDERS = 10


@league_page
def hall_of_fame(visit: Visit) -> HttpResponse:
    playing = league_players(visit.latest_state)
    must_retire = is_a_dynasty(visit.league)
    page = visit.page_of(hall_members(visit.league, not_yet=playing if must_retire else ()))
    contenders = hall_contenders(visit.league, playing, must_retire=must_retire)[:_CONTENDERS]
    context = {
        "page": page,
        "members": [_plaque(visit, career) | {"playing": career.player in playing} for career in page],
        "contenders": [_plaque(visit, career) for career in contenders],
        "must_retire": must_retire,
        "rules": fame,
    }
    return visit.render("hall.html", "league-hall", context)


def _plaque(visit: Visit, career: PlayerCareer) -> dict[str, Any]:
    first, last = career.stints[0], career.stints[-1]
    return {
        "name": last.name,
        "position": last.position,
        "url": visit.url("league-player", player=career.player, season=last.season),
        "teams": list(dict.fromkeys(stint.nickname for stint in career.stints)),
        "years": first.label if first.season == last.season else f"{first.label} to {last.label}",
        "fame": career.fame,
        "honours": honours(career.stints),
        "weekly_awards": sum(stint.weekly_awards for stint in career.stints),
        "deeds": deeds(career.totals),
    }
