"""The one error for wrong input."""

import re
import reprlib

_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 60
# Python calls these unprintable, but they are spelling: the joiners of emoji and of Persian, a
# regional flag's tags, and emoji newer than its tables.
_SPELLING = re.compile(
    "(\U0001f3f4[\U000e0061-\U000e007a]{1,6}\U000e007f|[\u200c\u200d\U0001f000-\U0001faff])"
)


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
    parts = _SPELLING.split(" ".join(text.split()))
    parts[::2] = ["".join(c if c.isprintable() else repr(c)[1:-1] for c in p) for p in parts[::2]]
    return "".join(parts)
