"""Fields and constraints. The rules are in the engine, and the writing is done by services."""

from games.models.game import Game, Scoresheet
from games.models.league import Fixture, League, Season
from games.models.slate import Slate, SlateGame
from games.models.team import Team

__all__ = ["Fixture", "Game", "League", "Scoresheet", "Season", "Slate", "SlateGame", "Team"]
