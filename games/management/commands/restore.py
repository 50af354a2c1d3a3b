from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from games.management.base import HmfCommand
from games.services import links
from hmf import backups, database


class Command(HmfCommand):
    help = "Replace the whole SQLite database with a backup, keeping a copy of it. Stop the site first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="a file made by `hmf backup`")

    def handle(self, *args: Any, **options: Any) -> None:
        database.require_sqlite(
            "Stop the site and restore a dump with: "
            'pg_restore --clean --if-exists --no-owner --single-transaction --dbname="$DATABASE_URL" FILE'
        )
        kept = database.restore(options["file"])
        if kept:
            links.withdraw_again(backups.column_in(kept, "games_withdrawnlink", "link"))
        text = f"Restored from {options['file']}." + (f" What it replaced is kept at {kept}" if kept else "")
        self.report({"file": str(options["file"]), "kept": kept and str(kept)}, text)
