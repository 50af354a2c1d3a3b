"""The flags by which a season is played: its rules and its seed."""

from random import Random

from django.core.management.base import CommandParser

from games.season.plan import BY_THE_BOOK, TRUE_TO_LIFE
from games.services import writing


def add_rules_flag(parser: CommandParser) -> None:
    """It gives the option `rules`."""
    parser.add_argument(
        "--true-to-life",
        dest="rules",
        action="store_const",
        const=TRUE_TO_LIFE,
        default=BY_THE_BOOK,
        help="use the matchup scoresheet and the rules of that year",
    )


def dice(seed: int | None) -> Random:
    return Random(str(writing.server_dice().getrandbits(256) if seed is None else seed))


def add_move_flag(parser: CommandParser) -> None:
    help_text = "move a player to a team before the first game; it may be repeated"
    parser.add_argument("--move", nargs=2, action="append", default=[], metavar=("NAME", "TEAM"), help=help_text)
