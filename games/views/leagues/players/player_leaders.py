"""A season's leading players, as short lists and as full tables."""

from typing import Any

from django.http import HttpResponse

from games.display.leagues.navigation import Tab
from games.display.leagues.players import HEADLINE_FIGURES, TABLES, LeaderTable, leading, places, ranked
from games.season.history.players import PlayerSeason, by_player, games_that_count
from games.telling.stored.names import surname
from games.telling.stored.totals import FIGURES
from games.views.leagues.players.player_rows import PlayerRows
from games.views.leagues.players.roster_pages import roster_notices
from games.views.leagues.visit import Visit, league_page


@league_page
def leaders(visit: Visit) -> HttpResponse:
    """A short list for each figure, or with `?table=` one table in full."""
    query = visit.request.GET
    playoff_games = [each for each in visit.state.appearances if not each.counts]
    kept = {"games": "playoffs"} if playoff_games and query.get("games") == "playoffs" else {}
    men = by_player(playoff_games if kept else games_that_count(visit.state.appearances))
    chosen = {"table": query["table"]} if query.get("table") in TABLES else {}
    tables = [Tab("Top five", visit.url("league-players", **kept), not chosen)]
    for key, table in TABLES.items():
        tables.append(Tab(table.name, visit.url("league-players", table=key, **kept), key == chosen.get("table")))
    context: dict[str, Any] = {"tables": tables, "any_figures": bool(men), "playoffs": bool(kept)}
    if playoff_games:
        context["other_games_url"] = visit.url("league-players", **chosen, **({} if kept else {"games": "playoffs"}))
    if chosen:
        context |= _full_table(visit, TABLES[chosen["table"]], men, chosen | kept)
    else:
        context["short_lists"] = short_lists(visit, men, **kept)
    return visit.render("players.html", "league-players", context | roster_notices(visit))


def short_lists(visit: Visit, men: list[PlayerSeason], **query: str) -> list[dict[str, Any]]:
    """The yearbook shows them too. Empty until a named man has done something."""
    rows, lists = PlayerRows(visit), []
    for key, table in HEADLINE_FIGURES.items():
        if best := leading(men, key):
            url = visit.url("league-players", table=table, sort=key, **query)
            lists.append({"figure": FIGURES[key], "url": url, "rows": [rows.man(man, [FIGURES[key]]) for man in best]})
    return lists


def _full_table(visit: Visit, table: LeaderTable, men: list[PlayerSeason], kept: dict[str, str]) -> dict[str, Any]:
    """Figures sort from the most and words from A, unless `order` is "reverse"."""
    query, rows = visit.request.GET, PlayerRows(visit)
    headings = {"name": "Player", "team": "Team"} | {figure.key: figure.heading for figure in table.figures}
    sort = query["sort"] if query.get("sort") in headings else table.keys[0]
    reverse, rank_by = query.get("order") == "reverse", sort if sort in table.keys else table.keys[0]
    listed = ranked(filter(table.lists, men), rank_by)
    placed = list(zip(places([getattr(man.totals, rank_by) for man in listed]), listed, strict=True))
    if sort == "name":
        placed.sort(key=lambda entry: (not entry[1].player, surname(entry[1].name).casefold()))
    elif sort == "team":
        placed.sort(key=lambda entry: visit.teams[entry[1].club.code].name.casefold())
    if reverse:
        placed.reverse()
    lines = [(place, rows.man(man, table.figures)) for place, man in placed]
    return {"table": table, "columns": _columns(visit, headings, sort, kept, reverse=reverse), "rows": lines}


def _columns(
    visit: Visit, headings: dict[str, str], sort: str, kept: dict[str, str], *, reverse: bool
) -> list[dict[str, Any]]:
    """Each heading leads to the table sorted by it, or to the reverse if it already is."""
    columns = []
    for key, heading in headings.items():
        order = {"order": "reverse"} if key == sort and not reverse else {}
        columns.append(
            {
                "heading": heading,
                "title": FIGURES[key].title if key in FIGURES else "",
                "url": visit.url("league-players", **kept, sort=key, **order),
                "sorted": key == sort and ("descending" if (key in FIGURES) != reverse else "ascending"),
            }
        )
    return columns
