"""The errors that are shown to a player."""


class InputError(ValueError):
    """Something a person asked for cannot be done. The message names the cause, in words fit to show them."""


class StaleVersionError(InputError):
    """The action was meant for an earlier moment: a double click, or a second tab."""

    def __init__(self) -> None:
        super().__init__("Play had already moved on, so nothing was done. This is where it stands now.")
