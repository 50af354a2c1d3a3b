"""Writes the odds that are shipped: every setup's at kickoff, and the whole tables of the Gambler's Game's setups.

Run `make odds` after any change to the rules or the book coach.
"""

from collections.abc import Iterator
from itertools import product
from zipfile import ZIP_DEFLATED, ZIP_LZMA, ZipFile, ZipInfo

import msgspec
import numpy as np
from tqdm import tqdm

from games.engine.odds.backward import solve_table
from games.engine.odds.files import SHIPPED_TABLES
from games.engine.odds.forward import solve_outlooks
from games.engine.odds.outlooks import SHIPPED, name_of
from games.engine.setup import EDGES, OVERTIMES, SHEETS, Edge, Setup

_GRAIN = 2.0**-34  # finer digits are dropped, since they mean nothing and cannot be compressed
_EITHER = (False, True)


def families() -> Iterator[Setup]:
    scoresheets: list[tuple[Edge, tuple[int, int] | None]] = [*((edge, None) for edge in EDGES), ("even", (0, 0))]
    for sheet, (edge, marks), chaos, two_points in product(SHEETS, scoresheets, _EITHER, _EITHER):
        for overtime, ties in product(OVERTIMES, _EITHER):
            yield Setup(sheet, edge, ties, chaos, overtime=overtime, two_points=two_points, marks=marks)


def gamblers_setups() -> list[Setup]:
    return [Setup(sheet, edge, ties=False) for sheet, edge in product(SHEETS, EDGES)]


def main() -> None:
    with ZipFile(SHIPPED, "w") as shipped:
        for family in tqdm(list(families()), unit="setup", disable=None):
            figures = np.round(solve_outlooks(family) / _GRAIN) * _GRAIN
            figures[:, 1] = 1 - figures[:, 0] - figures[:, 2]
            shipped.writestr(ZipInfo(name_of(family)), figures.astype("<f8").tobytes(), ZIP_DEFLATED, 9)
    with ZipFile(SHIPPED_TABLES, "w") as shipped:
        for setup in gamblers_setups():
            shipped.writestr(ZipInfo(name_of(setup)), msgspec.msgpack.encode(solve_table(setup)), ZIP_LZMA)


if __name__ == "__main__":
    main()
