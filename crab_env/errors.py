"""The one error for wrong input."""

import reprlib

_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 60


class BadInputError(ValueError):
    """A file, name or number that cannot be used. Its message is one line and names the cause."""


def quoted(value: object) -> str:
    """A user's value for a message: short, and with its control characters spelt out."""
    try:
        return _SHORT.repr(value)
    except ValueError:  # Python refuses to print an integer of thousands of digits
        return "a huge number"
