"""Exact odds, cached in the data folder. A request that waits for them gives up its turn, so no roll waits too."""

from pathlib import Path
from threading import Lock

from django.conf import settings

from games.engine import odds
from games.engine.setup import Setup
from hmf import work
from hmf.serving.pool import waiting

_SECONDS_TO_SOLVE = 1  # about, and in a thread of its own
_solving = Lock()


def _cache_dir() -> Path:
    return settings.HMF_DATA_DIR / "odds"


def odds_table(setup: Setup, *, wait: bool) -> odds.OddsTable | None:
    """Without `wait`, None while the setup has still to be worked out."""
    table = odds.warm_table(setup, _cache_dir())
    if table or not wait:
        return table
    with work.one_at_a_time(_solving), waiting():
        if table := odds.warm_table(setup, _cache_dir()):  # the request before this one wanted it too
            return table
        work.add(_SECONDS_TO_SOLVE)
        return odds.table_for(setup, _cache_dir())
