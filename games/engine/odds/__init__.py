"""Exact odds with the book coach on both sides, worked out from the engine's own `step`.

`moves` asks `step` where each position leads, for all leads at once (`leads`) and with Chaos plays cut short
(`laterals`). From there `backward` makes the `table` of one setup, for the course of a game, and `forward` makes the
`outlooks` before kickoff, for every pair of marks at once. `cache` keeps both in memory, and `files` on disk. Only
solving imports NumPy and SciPy.
"""

from games.engine.odds.cache import forget_tables, kickoff_outlook, table_for, warm_outlook, warm_table
from games.engine.odds.outlooks import Outlook
from games.engine.odds.table import Chances, OddsTable
