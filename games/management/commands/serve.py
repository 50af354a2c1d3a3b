import sys
from typing import Any

from django.core.management.base import CommandParser

from games.management.base import HmfCommand
from games.management.upgrading import bring_up_to_date
from hmf import database
from hmf.accounts import device_keys
from hmf.serving import network, server

_WHERE = "Highlight Maker Football is at {url} (Ctrl+C stops it)"


class Command(HmfCommand):
    help = "Serve the site, and open it in a browser."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--network", action="store_true", help="open the site to your home network")
        parser.add_argument("--host", help="address to listen on (beyond loopback: --network or HMF_URL)")
        parser.add_argument("--port", type=int, help="default: 8000, or the next free one")
        parser.add_argument("--workers", type=int, default=1, help="number of processes (default: 1)")
        parser.add_argument("--no-browser", action="store_true", help="do not open a browser")

    def handle(self, *args: Any, **options: Any) -> None:
        on_network = options["network"]
        plan = server.plan(
            host=options["host"], port=options["port"], workers=options["workers"], on_network=on_network
        )
        with database.serving():
            bring_up_to_date()
            first_page = self._open_to_network(plan) if on_network else self._announce(plan)
            self.stdout.flush()
            server.run(plan, browse_to=None if options["no_browser"] else first_page)

    def _announce(self, plan: server.ServingPlan) -> str:
        self.report({"url": plan.url}, _WHERE.format(url=plan.url))
        return plan.url

    def _open_to_network(self, plan: server.ServingPlan) -> str:
        network.open_to_guests(plan.url)
        link = plan.url + device_keys.new_link()
        parts = [
            _WHERE.format(url=plan.url),
            network.qr_text(plan.url, encoding=sys.stdout.encoding),
            "Anyone on your home network can open that address and play as a guest.\n"
            "The connection is unencrypted, so use it only on a network that you trust.",
            f"To play your own games, open this link on this computer. It works once, so keep it to yourself:\n{link}",
        ]
        addresses = network.home_addresses()
        if plan.host in addresses and len(addresses) > 1:
            parts.append(f"If a phone cannot connect, pick another address with --host: {', '.join(addresses)}")
        self.report({"url": plan.url, "sign_in": link}, "\n\n".join(parts))
        return link
