"""Writing a file so that nobody ever finds a part of it."""

import os
import tempfile
from collections.abc import Iterable
from pathlib import Path


def save_whole(chunks: Iterable[bytes], target: Path) -> None:
    """An earlier file is replaced only by a whole one."""
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".hmf-") as folder:
        draft = Path(folder) / target.name
        with draft.open("wb") as file:
            file.writelines(chunks)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
