"""Exact odds with the book coach on both sides, worked out from the engine's own `step`.

`moves` asks `step` where each position leads, for all leads at once (`leads`) and with Chaos plays cut short
(`laterals`). `solver` works back from the end of the game to a `table`, which `cache` keeps in memory and `files`
keeps on disk. Only solving imports NumPy.
"""

from games.engine.odds.cache import forget_tables, kickoff_chances, kickoff_outlook, table_for, warm_table
from games.engine.odds.table import Chances, OddsTable, Outlook

__all__ = [
    "Chances",
    "OddsTable",
    "Outlook",
    "forget_tables",
    "kickoff_chances",
    "kickoff_outlook",
    "table_for",
    "warm_table",
]
