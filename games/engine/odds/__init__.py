"""Exact odds with the book coach on both sides, worked out from the engine's own `step`.

`moves` asks `step` where each position leads, for all leads at once (`leads`) and with Chaos plays cut short
(`laterals`). From there `backward` makes the `table` of one setup, for the course of a game, which `cache` keeps in
memory and `files` on disk. The `outlooks` before kickoff are shipped for every setup: `forward` solves them, with
SciPy, which only a maintainer needs.
"""

from games.engine.odds.cache import forget_tables, table_for, warm_table
from games.engine.odds.outlooks import Outlook, kickoff_outlook
from games.engine.odds.table import Chances, OddsTable
