from typing import Any

import msgspec
from django.core.management.base import CommandParser

from games.engine.setup import EDGES, SHEETS, Setup
from games.management.base import HmfCommand, table
from games.selectors.odds import kickoff_chances


class Command(HmfCommand):
    help = "Print the exact odds before kickoff, with the book coach on both sides."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--sheet", type=int, choices=SHEETS, required=True)
        parser.add_argument("--edge", choices=EDGES, required=True)
        parser.add_argument("--no-ties", action="store_true", help="repeat overtime until a team wins")
        parser.add_argument("--chaos", action="store_true", help="play the Chaos house rule")

    def handle(self, *args: Any, **options: Any) -> None:
        setup = Setup(options["sheet"], options["edge"], not options["no_ties"], options["chaos"])
        chances = msgspec.structs.asdict(kickoff_chances(setup))
        self.report(chances, table(("Result", "Chance"), [(name, f"{value:.4%}") for name, value in chances.items()]))
