"""An upgrade's second half: once the tables are ready, working out what an earlier release did not keep."""

from games.services.gambler import fill_in_pars
from games.services.leagues.rebuild import rebuild_after_migrating
from games.services.transfer.staging import clear_killed_import
from hmf import database


def bring_up_to_date() -> None:
    """It catches up even with nothing to migrate, since the last start may have been cut short between the two."""
    with database.schema_lock():
        database.migrate()
        catch_up()


def catch_up() -> None:
    clear_killed_import()
    rebuild_after_migrating()
    fill_in_pars()
