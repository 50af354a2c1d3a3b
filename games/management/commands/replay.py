import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
from django.core.management.base import CommandParser

from games.engine.record import GameRecord, replay
from games.engine.setup import Edge, Sheet, setup_from
from games.errors import InputError
from games.management.base import HmfCommand, progress, table


class _Line(msgspec.Struct):
    """What every line must have. Any other field of `Setup` may stand beside these."""

    sheet: Sheet
    edge: Edge
    inputs: list[str]


class Command(HmfCommand):
    help = "Replay games from a file with one JSON game on each line."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="a file in the form that docs/rules.md gives, or - for standard input")

    def handle(self, *args: Any, **options: Any) -> None:
        data = sys.stdin.buffer.read() if options["file"] == "-" else Path(options["file"]).read_bytes()
        games = dict(_replay_lines(data))
        if not games:
            raise InputError("The file holds no games.")
        if self.as_json:
            for game in games.values():
                self.report({"scores": game.scores, "final": game.final}, "")
            return
        rows = [
            (number, *game.state.score, len(game.scores), "final" if game.final else "unfinished")
            for number, game in games.items()
        ]
        self.stdout.write(table(("Line", "Favored", "Underdog", "Slots", "Result"), rows))


def _replay_lines(data: bytes) -> Iterator[tuple[int, GameRecord]]:
    try:
        lines = data.decode(json.detect_encoding(data)).splitlines()
    except UnicodeDecodeError as error:
        raise InputError("The file is not UTF-8 text.") from error
    with progress(len(lines), "game") as bar:
        for number, text in enumerate(lines, 1):
            bar.update()
            if not text.strip():
                continue
            try:
                line = msgspec.json.decode(text, type=_Line)
                yield number, replay(setup_from(msgspec.json.decode(text)), line.inputs)
            except (msgspec.DecodeError, RecursionError, InputError) as error:
                raise InputError(f"Line {number}: {error}") from error
