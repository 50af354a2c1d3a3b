"""The rows that every page about players is made of."""

from collections.abc import Sequence
from typing import Any

from games.display.leagues.players import UNNAMED, deeds, shown
from games.season.history.players import Appearance, PlayerSeason
from games.telling.stored.totals import Figure, Totals
from games.views.leagues.visit import Visit


class PlayerRows:
    """Lays the visited season's players out for its templates, with their links."""

    def __init__(self, visit: Visit) -> None:
        self._visit = visit

    def man(self, man: PlayerSeason, figures: Sequence[Figure] = ()) -> dict[str, Any]:
        visit = self._visit
        return {
            "name": man.name or UNNAMED,
            "position": man.position,
            "url": man.player and visit.url("league-player", player=man.player),
            "teams": [visit.teams[club.code] for club in man.clubs],
            "style": visit.teams[man.club.code].style,
            "cells": [self._cell(man, figure) for figure in figures],
        }

    def honoured(self, man: PlayerSeason) -> dict[str, Any]:
        """With what he did, and the reel if that was in one game."""
        link = self._visit.reels[man.games[0].game.fixture] if len(man.games) == 1 else None
        return self.man(man) | {"deeds": deeds(man.totals), "link": link}

    def game(self, appearance: Appearance, figures: Sequence[Figure]) -> dict[str, Any]:
        game, teams = appearance.game, self._visit.teams
        return {
            "game": game,
            "team": teams[game.club.code],
            "opponent": teams[game.opponent.code],
            "star": appearance.line.star,
            "values": values_of(appearance.line.totals, figures),
            "link": self._visit.reels[game.fixture],
        }

    def _cell(self, man: PlayerSeason, figure: Figure) -> tuple[str, str | None]:
        """A longest play leads to its reel."""
        value = getattr(man.totals, figure.key)
        if value and figure.key.startswith("longest"):
            return shown(value), self._visit.reels[man.game_of(figure.key).game.fixture]
        return shown(value), None


def values_of(totals: Totals, figures: Sequence[Figure]) -> list[str]:
    return [shown(getattr(totals, figure.key)) for figure in figures]
