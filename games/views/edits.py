"""Refuses an edit from a page that is out of date. Put parts/edit.html in the form, and save through an `Edit`."""

from collections.abc import Callable
from functools import partial

from django.http import QueryDict

from games.archive.comparing import fingerprint
from games.services.edits import Row, StaleEditError, unchanged


class Edit:
    """A form's hold on the `part` of a row that it would overwrite. Changes to the rest of the row do not matter."""

    def __init__(self, data: QueryDict | None, row: Row, part: Callable[[Row], object]) -> None:
        self.was_sent = data is not None
        self.shown = (data or QueryDict()).get("shown") or fingerprint(part(row))
        self.is_stale = False
        self._unchanged = partial(unchanged, row, part)

    def save(self, write: Callable[[], object]) -> bool:
        """If this is false, show the form again as it was sent. It says why, and sending it once more overwrites."""
        try:
            with self._unchanged(self.shown):
                write()
        except StaleEditError as error:
            self.is_stale, self.shown = True, error.now
        return not self.is_stale
