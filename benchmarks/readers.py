"""CPU time to read a season, and to refuse oversized files: `python -m benchmarks.readers games.csv`."""

import argparse
from pathlib import Path
from time import process_time

from games.errors import InputError
from games.season.readers import ROW_LIMIT, SIZE_LIMIT, read_file
from games.season.records import real_years


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="nflverse's games.csv")
    header, row = b"week,away,home\n", b"1,KC,DEN\n"
    for label, data in (
        ("one season of the file", parser.parse_args().file.read_bytes()),
        ("too many bytes", bytes(SIZE_LIMIT + 1)),
        ("too many rows", header + row * (SIZE_LIMIT // len(row) - 2)),
        ("as many rows as are allowed", header + row * (ROW_LIMIT - 1)),
    ):
        start = process_time()
        try:
            outcome = f"{len(read_file(data, season=real_years()[-1]).games)} games"
        except InputError as error:
            outcome = str(error)
        print(f"{label}: {(process_time() - start) * 1000:.0f} ms ({outcome})")


if __name__ == "__main__":
    main()
