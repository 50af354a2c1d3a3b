"""Writes the kickoff odds of every setup. Run `make kickoff-odds` after any change to the rules or the book coach."""

from collections.abc import Iterator
from itertools import product
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import numpy as np
from tqdm import tqdm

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


def main() -> None:
    with ZipFile(SHIPPED, "w") as shipped:
        for family in tqdm(list(families()), unit="setup", disable=None):
            figures = np.round(solve_outlooks(family) / _GRAIN) * _GRAIN
            figures[:, 1] = 1 - figures[:, 0] - figures[:, 2]
            shipped.writestr(ZipInfo(name_of(family)), figures.astype("<f8").tobytes(), ZIP_DEFLATED, 9)


if __name__ == "__main__":
    main()
