"""Prints the tables of docs/figures.md. Each benchmark has a process of its own, and none touches your own games."""

import argparse
import subprocess
import sys
from pathlib import Path

# In the order of the page, each with the files that it reads from the folder of real figures.
BENCHMARKS: dict[str, tuple[str, ...]] = {
    "realism": ("games.csv", "fivethirtyeight_games.csv"),
    "venues": ("games.csv",),
    "box_scores": (".",),
    "dynasty": (),
    "gambler": (),
    "decision_costs": (),
    "telling": (),
    "show": (),
    "waits": (),
    "engine": (),
    "roll": (),
    "odds": (),
    "league": (),
    "long_season": (),
    "readers": ("games.csv",),
    "archive": (),
    "load": (),
    "friends": (),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"all by default: {', '.join(BENCHMARKS)}")
    parser.add_argument("--real", type=Path, metavar="FOLDER", help="of real schedules and figures")
    options = parser.parse_args()
    if unknown := set(options.names) - set(BENCHMARKS):
        parser.error(f"There is no benchmark called {min(unknown)}.")
    for name in options.names or BENCHMARKS:
        print(f"\n## {name}\n", flush=True)
        if BENCHMARKS[name] and not options.real:
            print("Left out, since it needs --real.")
            continue
        files = [options.real / file for file in BENCHMARKS[name]]
        subprocess.run([sys.executable, "-m", f"benchmarks.{name}", *files], check=True)


if __name__ == "__main__":
    main()
