from typing import Any

from django.core.management.base import CommandParser
from tabulate import tabulate

from games.management.base import HmfCommand
from games.management.schedule_files import add_table_flags, open_file, warn_of_reading
from games.readers.players.roster_columns import ROSTERS
from games.readers.players.rosters import read_roster
from games.season.players.roster_lines import lines_of, trial_roster


class Command(HmfCommand):
    help = "Show how a roster would be read. Nothing is saved."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="one team's players, as CSV, TSV, xlsx or a line for each")
        add_table_flags(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        table = open_file(options["file"], options, ROSTERS)
        reading = read_roster(table)
        warn_of_reading(table, reading.warnings, reading.skipped)
        roster = trial_roster(reading.lines)
        players = []
        for player in roster:
            roles = {share.role: {"plays": share.plays, "scores": share.scores} for share in player.shares}
            players.append({"name": player.name, "position": player.position, "roles": roles})
        rows = [(line.role, line.name, line.position, line.plays, line.scores) for line in lines_of(roster)]
        self.report(
            players, tabulate(rows, headers=("Role", "Name", "Position", "Plays", "Scores"), disable_numparse=True)
        )
