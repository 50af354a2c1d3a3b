"""Exact odds, cached in the data folder. A request that waits for them gives up its turn, so no roll waits too."""

from pathlib import Path

from django.conf import settings

from games.engine import odds
from games.engine.setup import Setup
from hmf.serving.pool import waiting


def _cache_dir() -> Path:
    return settings.HMF_DATA_DIR / "odds"


def odds_table(setup: Setup, *, wait: bool) -> odds.OddsTable | None:
    """Without `wait`, None while the setup has still to be worked out."""
    table = odds.warm_table(setup, _cache_dir())
    if table or not wait:
        return table
    with waiting():
        return odds.table_for(setup, _cache_dir())


def kickoff_outlook(setup: Setup, *, wait: bool) -> odds.Outlook | None:
    outlook = odds.warm_outlook(setup, _cache_dir())
    if outlook or not wait:
        return outlook
    with waiting():
        return odds.kickoff_outlook(setup, _cache_dir())


def kickoff_chances(setup: Setup) -> odds.Chances:
    outlook = kickoff_outlook(setup, wait=True)
    assert outlook
    return outlook.chances
