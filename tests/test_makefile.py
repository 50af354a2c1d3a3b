import shutil
import subprocess
import sys

from tests.programs import require
from tests.servers import ROOT

# As on Debian without python3-venv: the folder is made, and then pip cannot be put in it.
WITHOUT_VENV = f"""#!/bin/sh
[ "$1" = -m ] || exit 0
"{sys.executable}" "$@" --without-pip
exit 1
"""


def test_make_play_starts_afresh_after_a_try_without_python3_venv(tmp_path):
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    python = tmp_path / "python-without-venv"
    python.write_text(WITHOUT_VENV)
    python.chmod(0o755)

    def make_play(*options):
        return subprocess.run([require("make"), "play", *options], cwd=tmp_path, capture_output=True, text=True)

    assert make_play(f"PYTHON={python}").returncode != 0
    assert (tmp_path / ".venv" / "bin" / "python").exists()
    assert "-m venv --clear .venv" in make_play("--dry-run").stdout
