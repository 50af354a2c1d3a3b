from typing import Any

from django.core.management.base import CommandParser

from games.management.base import HmfCommand
from hmf import database, server


class Command(HmfCommand):
    help = "Serve the site, and open it in a browser."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="address to listen on (beyond loopback: set HMF_URL)")
        parser.add_argument("--port", type=int, help="default: 8000, or the next free one")
        parser.add_argument("--workers", type=int, default=1, help="number of processes (default: 1)")
        parser.add_argument("--no-browser", action="store_true", help="do not open a browser")

    def handle(self, *args: Any, **options: Any) -> None:
        plan = server.plan(host=options["host"], port=options["port"], workers=options["workers"])
        with database.serving():
            database.migrate()
            self.report({"url": plan.url}, f"Highlight Maker Football is at {plan.url} (Ctrl+C stops it)")
            self.stdout.flush()
            server.run(plan, open_browser=not options["no_browser"])
