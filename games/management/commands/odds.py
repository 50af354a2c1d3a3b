from typing import Any

from django.core.management.base import CommandParser

from games.engine.odds import kickoff_outlook
from games.engine.setup import EDGES, MOST_MARKS, OVERTIMES, SHEETS, setup_from
from games.errors import InputError
from games.management.base import HmfCommand, table


class Command(HmfCommand):
    help = "Print the exact odds before kickoff, with the book coach on both sides."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--sheet", type=int, choices=SHEETS, required=True)
        parser.add_argument("--edge", choices=EDGES, help="needed unless there are marks, when it is even")
        parser.add_argument("--no-ties", dest="ties", action="store_false", help="repeat overtime until a team wins")
        parser.add_argument("--chaos", action="store_true", help="play the Chaos house rule")
        parser.add_argument(
            "--overtime", choices=OVERTIMES, default="sudden", metavar="KIND", help="%(choices)s (default %(default)s)"
        )
        parser.add_argument("--no-two-points", dest="two_points", action="store_false", help="every try is a kick")
        parser.add_argument(
            "--marks",
            type=int,
            nargs=2,
            metavar=("HOME", "AWAY"),
            help=f"play the matchup scoresheet, with -{MOST_MARKS} to {MOST_MARKS} marks each; home counts as favored",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        if not options["edge"] and not options["marks"]:
            raise InputError("Give --edge for the printed scoresheet, or --marks for the matchup scoresheet.")
        setup = setup_from(options | {"edge": options["edge"] or "even"})
        away, home, tie = kickoff_outlook(setup).chances
        favored, underdog = setup.seated((away, home))
        chances = {"favored": favored, "underdog": underdog, "tie": tie}
        self.report(chances, table(("Result", "Chance"), [(name, f"{value:.4%}") for name, value in chances.items()]))
