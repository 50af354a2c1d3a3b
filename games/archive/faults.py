"""The ways in which an export is refused."""

from collections.abc import Iterator
from contextlib import contextmanager

from games.errors import InputError


class DamagedError(InputError):
    def __init__(self, cause: str) -> None:
        super().__init__(f"The file is damaged, so nothing was imported. {cause}")


class NewerError(InputError):
    def __init__(self, what: str, found: int, known: int) -> None:
        super().__init__(
            f"The file was made by a newer version of Highlight Maker Football ({what} {found}; this site reads up to "
            f"{known}), so nothing was imported. Update this site first."
        )


def require(sound: object, fault: str) -> None:
    if not sound:
        raise InputError(fault)


@contextmanager
def blaming(place: str) -> Iterator[None]:
    """Say where in the file a failed check was."""
    try:
        yield
    except (DamagedError, NewerError):
        raise
    except InputError as error:
        raise DamagedError(f"{place}: {error}") from error
