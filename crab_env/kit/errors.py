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


def one_line(text: str) -> str:
    """Anyone's text made safe for a terminal: one line, with its control characters spelt out."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in " ".join(text.split()))
