# ruff: noqa: N999 (Django names a command after its module)
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from games.archive.format import KINDS
from games.errors import InputError
from games.management.base import HmfCommand, progress, table
from games.services.transfer.archive import check_export, import_export
from hmf.accounts.identity import local_player


class Command(HmfCommand):
    help = "Add what an export holds to the local player's things."
    uses_database = True

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="a file from `hmf export` or the site, or its .gz")

    def handle(self, *args: Any, **options: Any) -> None:
        source: Path = options["file"]
        with source.open("rb") as file, progress(2 * source.stat().st_size, "B") as bar:
            if not file.seekable():
                raise InputError("An export is read twice, so it must be a file and not a pipe.")
            bar.unit_scale = True
            export = check_export(file, bar.update)
            done = import_export(owner=local_player(), export=export)
        data: dict[str, Any] = {"new_links": done.new_links}
        for name in ("added", "updated", "already_here", "kept_both"):
            data[name] = {kind: getattr(done, name)[kind] for kind in KINDS.values()}
        rows = [(kind, done.added[kind], done.updated[kind], done.already_here[kind]) for kind in KINDS.values()]
        text = table(("", "Added", "Brought up to date", "Already here"), rows)
        self.report(data, "\n\n".join([text, *done.remarks]))
