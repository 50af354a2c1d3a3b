"""The one kind of error that is shown to a player."""


class InputError(ValueError):
    """Something a person asked for cannot be done. The message names the cause, in words fit to show them."""
