from typing import Any

from django.core.management.base import CommandParser
from msgspec.structs import asdict

from games.display.game.chances import percent
from games.management.base import HmfCommand, progress, table
from games.management.seasons import add_move_flag, add_rules_flag, dice
from games.nfl.plans import real_plan
from games.nfl.what_if import with_moves
from games.selectors.leagues.odds import game_odds
from games.services.leagues.forecast import SEASONS


class Command(HmfCommand):
    help = "Print each team's chances in a real season, from exact game odds and many simulated endings."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("year", type=int)
        parser.add_argument("--seasons", type=int, default=SEASONS, metavar="N", help="how many (default %(default)s)")
        parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same forecast")
        add_rules_flag(parser)
        add_move_flag(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        from games.season.forecast import forecast  # NumPy would slow `hmf --help`

        rng, seasons, rules = dice(options["seed"]), options["seasons"], options["rules"]
        plan = with_moves(real_plan(options["year"], rng), options["move"])
        odds, seed = game_odds(plan.clubs, rules), rng.getrandbits(64)
        layout = rules.layout(plan.layout, plan.year)
        with progress(seasons, "season") as bar:
            outlooks = forecast(layout, plan.matchups, odds=odds, seasons=seasons, seed=seed, progress=bar.update)
        outlooks.sort(key=lambda team: (-team.title, -team.playoffs, -team.wins))
        rows = [
            (
                team.team,
                f"{team.wins:.1f}",
                *(percent(p, 1) for p in (team.playoffs, team.division, team.bye, team.title)),
            )
            for team in outlooks
        ]
        headers = ("Team", "Wins", "Playoffs", "Division", "Bye", "Title")
        self.report([asdict(team) for team in outlooks], table(headers, rows))
