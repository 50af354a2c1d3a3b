import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
from django.core.management.base import CommandParser

from games.engine.play import Replay, replay
from games.engine.setup import Edge, Setup, Sheet
from games.errors import InputError
from games.management.base import HmfCommand, progress, table


class _Line(msgspec.Struct):
    sheet: Sheet
    edge: Edge
    inputs: list[str]
    ties: bool = True
    chaos: bool = False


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


def _replay_lines(data: bytes) -> Iterator[tuple[int, Replay]]:
    try:
        lines = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig").splitlines()
    except UnicodeDecodeError as error:
        raise InputError("The file is not UTF-8 text.") from error
    with progress(len(lines), "game") as bar:
        for number, text in enumerate(lines, 1):
            bar.update()
            if not text.strip():
                continue
            try:
                line = msgspec.json.decode(text, type=_Line)
                yield number, replay(Setup(line.sheet, line.edge, line.ties, line.chaos), line.inputs)
            except (msgspec.DecodeError, RecursionError, InputError) as error:
                raise InputError(f"Line {number}: {error}") from error
