"""Exact odds, cached in the data folder."""

from pathlib import Path

from django.conf import settings

from games.engine import odds
from games.engine.setup import Setup


def _cache_dir() -> Path:
    return settings.HMF_DATA_DIR / "odds"


def odds_table(setup: Setup, *, wait: bool) -> odds.OddsTable | None:
    """Without `wait`, None while the setup has still to be worked out."""
    return odds.table_for(setup, _cache_dir()) if wait else odds.warm_table(setup, _cache_dir())


def kickoff_chances(setup: Setup) -> odds.Chances:
    return odds.kickoff_chances(setup, _cache_dir())
