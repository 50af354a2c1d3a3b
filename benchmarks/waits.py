"""The longest waits, beside release 2.0's in the same run. It takes that release from the repository's history.

Release 2.0 also needs `charset-normalizer` to be installed.
"""

import json
import os
import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from tabulate import tabulate

ROOT = Path(__file__).resolve().parent.parent
RELEASE = "ccca9d1"


def measured(checkout: Path) -> dict[str, float]:
    script, env = ROOT / "benchmarks" / "waits_player.py", os.environ | {"PYTHONPATH": str(checkout)}
    figures: dict[str, float] = json.loads(
        subprocess.check_output([sys.executable, "-P", script], cwd=checkout, env=env)
    )
    return figures


def main() -> None:
    packed = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    with TemporaryDirectory(prefix="hmf-2.0-") as folder, tarfile.open(fileobj=BytesIO(packed)) as files:
        files.extractall(folder, filter="data")
        then = measured(Path(folder))
    rows = [
        (name, f"{then[name]:.3g}", f"{now:.3g}", f"{now / then[name]:.2f}") for name, now in measured(ROOT).items()
    ]
    print(tabulate(rows, ("Work", "2.0", "Now", "Ratio"), "github", disable_numparse=True))


if __name__ == "__main__":
    main()
