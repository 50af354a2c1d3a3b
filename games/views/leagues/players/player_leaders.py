"""A season's leading players and teams, as short lists and as full tables."""

from typing import Any

from django.http import HttpResponse

from games.display.leagues.navigation import Tab
from games.display.leagues.players import (
    HEADLINE_FIGURES,
    TABLES,
    YARDS,
    LeaderTable,
    leading,
    places,
    ranked,
    shown,
    whole_games,
)
from games.display.leagues.team_tables import UNITS, leading_teams, team_table
from games.season.history.players import Appearance, PlayerSeason, by_player, games_that_count
from games.telling.stored.names import surname
from games.telling.stored.totals import FIGURES
from games.views.leagues.players.player_rows import PlayerRows
from games.views.leagues.players.roster_pages import roster_notices
from games.views.leagues.visit import Visit, league_page

_GAMES_FOR_A_PACE = 4


@league_page
def leaders(visit: Visit) -> HttpResponse:
    """A short list for each figure, or with `?table=` one table in full."""
    query, appearances = visit.request.GET, visit.state.appearances
    playoff_games = [each for each in appearances if not each.counts]
    kept = {"games": "playoffs"} if playoff_games and query.get("games") == "playoffs" else {}
    games = playoff_games if kept else games_that_count(appearances)
    chosen = {"table": query["table"]} if query.get("table") in TABLES else {}
    context: dict[str, Any] = {
        "tables": table_menu(visit, chosen.get("table", ""), **kept),
        "any_figures": bool(games),
        "playoffs": bool(kept),
    }
    if playoff_games:
        context["other_games_url"] = visit.url("league-players", **chosen, **({} if kept else {"games": "playoffs"}))
    if chosen:
        context |= _full_table(visit, TABLES[chosen["table"]], games, chosen | kept)
    else:
        context["short_lists"] = short_lists(visit, games, **kept) + ([] if kept else team_lists(visit))
    return visit.render("players.html", "league-players", context | roster_notices(visit))


@league_page
def team_figures(visit: Visit) -> HttpResponse:
    units = {unit: team_table(visit.state, visit.teams, unit) for unit in UNITS}
    return visit.render("team_figures.html", "league-players", {"units": units, "tables": table_menu(visit, "teams")})


def table_menu(visit: Visit, current: str, **kept: str) -> list[Tab]:
    tables = [Tab("Top five", visit.url("league-players", **kept), not current)]
    for key, table in TABLES.items():
        tables.append(Tab(table.name, visit.url("league-players", table=key, **kept), key == current))
    return [*tables, Tab("Teams", visit.url("league-leaders"), current == "teams")]


def short_lists(visit: Visit, games: list[Appearance], /, **query: str) -> list[dict[str, Any]]:
    """The yearbook shows them too. Empty until a named player has done something."""
    rows, men, played, lists = PlayerRows(visit), by_player(games), whole_games(games), []
    for key, table in HEADLINE_FIGURES.items():
        best = []
        for man in leading(men, key, played):
            pace = 0 if query or key not in YARDS else _pace(visit, man, key, played[man.club.code])
            best.append(rows.man(man, [FIGURES[key]]) | {"pace": pace and shown(pace)})
        if best:
            url = visit.url("league-players", table=table, sort=key, **query)
            lists.append({"title": FIGURES[key].title, "url": url, "rows": best})
    return lists


def team_lists(visit: Visit) -> list[dict[str, Any]]:
    lists = []
    for unit in UNITS:
        heading, best = leading_teams(visit.state, unit)
        rows = []
        for each in best:
            team = visit.teams[each.team]
            rows.append(
                {"name": team.name, "url": team.url, "style": team.style, "cells": [(each.figures[heading], "")]}
            )
        if rows:
            title = f"{unit.title()}: {heading.lower()} a game"
            lists.append({"title": title, "url": visit.url("league-leaders"), "rows": rows})
    return lists


def _pace(visit: Visit, man: PlayerSeason, key: str, played: int) -> int:
    """What his yards would come to by the end of the season, once that means something. Otherwise 0."""
    left = sum(fixture.involves(man.club.code) and not fixture.playoff for fixture in visit.state.unplayed)
    if not left or played < _GAMES_FOR_A_PACE:
        return 0
    so_far: int = getattr(man.totals, key)
    return round(so_far * (played + left) / played)


def _full_table(visit: Visit, table: LeaderTable, games: list[Appearance], kept: dict[str, str]) -> dict[str, Any]:
    """Figures sort from the most and words from A, unless `order` is "reverse"."""
    query, rows = visit.request.GET, PlayerRows(visit)
    everyone = by_player(games)
    figures = table.figures(everyone)
    if not figures:
        return {"table": table}
    men = [man for man in everyone if any(getattr(man.totals, figure.key) for figure in figures)]
    headings = {"name": "Player", "team": "Team"} | {figure.key: figure.heading for figure in figures}
    sort = query["sort"] if query.get("sort") in headings else figures[0].key
    reverse, rank_by = query.get("order") == "reverse", sort if sort in table.keys else figures[0].key
    listed = ranked(men, rank_by, whole_games(games))
    placed = list(zip(places([getattr(man.totals, rank_by) for man in listed]), listed, strict=True))
    if sort == "name":
        placed.sort(key=lambda entry: (not entry[1].player, surname(entry[1].name).casefold()))
    elif sort == "team":
        placed.sort(key=lambda entry: visit.teams[entry[1].club.code].name.casefold())
    if reverse:
        placed.reverse()
    return {
        "table": table,
        "columns": _columns(visit, headings, sort, kept, reverse=reverse),
        "rows": [(place, rows.man(man, figures)) for place, man in placed],
        "minimum": FIGURES[rank_by].minimum,
    }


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
