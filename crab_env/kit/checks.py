"""Checks on values that people type. Each returns the clean value, or says what is wrong.

`where` names the field. Letter case, spaces and hyphens in names do not matter, and 3.0 is 3.
"""

from __future__ import annotations

import difflib
import re
import unicodedata
from collections.abc import Collection, Mapping
from numbers import Real
from typing import Any

from crab_env.kit.errors import BadInputError, quoted
from crab_env.kit.i18n import at, phrase

LISTED_CHOICES = 20  # a longer list of choices would bury the message


def spelling(text: str) -> str:
    """A name as the game spells it, even if it was typed in full-width letters."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", text).strip().lower())


def name(value: object, choices: Collection[str], where: str) -> str:
    if not isinstance(value, str):
        raise BadInputError(at(where, phrase("expected a name, not {value}", value=quoted(value))))
    clean = spelling(value)
    if clean in choices:
        return clean
    near = difflib.get_close_matches(clean[:100], choices, n=1)
    if near:
        advice = phrase("did you mean {name}?", name=repr(near[0]))
    else:
        more = "..." if len(choices) > LISTED_CHOICES else ""
        advice = phrase(
            "choose from {names}", names=", ".join(list(choices)[:LISTED_CHOICES]) + more
        )
    raise BadInputError(
        at(where, phrase("unknown name {name}; {advice}", name=quoted(value), advice=advice))
    )


def names(value: object, choices: Collection[str], where: str) -> tuple[str, ...]:
    if not isinstance(value, list | tuple):
        raise BadInputError(
            at(where, phrase("expected a list of names, not {value}", value=quoted(value)))
        )
    clean: list[str] = []
    for item in value:
        clean.append(name(item, choices, where))
        if clean.count(clean[-1]) > 1:
            raise BadInputError(at(where, phrase("{name} is given twice", name=repr(clean[-1]))))
    return tuple(clean)


def table(value: object, keys: Collection[str], where: str) -> dict[str, Any]:
    if not isinstance(value, Mapping):
        raise BadInputError(
            at(where, phrase("expected names and values, not {value}", value=quoted(value)))
        )
    return dict(zip(names(list(value), keys, where), value.values(), strict=True))


def number(value: Any, low: float, high: float, where: str) -> float:
    if not _is_within(value, low, high):
        raise BadInputError(
            at(
                where,
                phrase(
                    "expected a number from {low:,} to {high:,}, not {value}",
                    low=low,
                    high=high,
                    value=quoted(value),
                ),
            )
        )
    return float(value)


def whole(value: Any, low: int, high: int, where: str) -> int:
    if not _is_within(value, low, high) or value != int(value):
        raise BadInputError(
            at(
                where,
                phrase(
                    "expected a whole number from {low:,} to {high:,}, not {value}",
                    low=low,
                    high=high,
                    value=quoted(value),
                ),
            )
        )
    return int(value)


def _is_within(value: Any, low: float, high: float) -> bool:
    is_number = isinstance(value, Real) and not isinstance(value, bool)
    return is_number and bool(low <= value <= high)


def switch(value: object, where: str) -> bool:
    if not isinstance(value, bool):
        raise BadInputError(
            at(where, phrase("expected true or false, not {value}", value=quoted(value)))
        )
    return value


def picture_size(value: object, where: str) -> tuple[int, int]:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise BadInputError(f"{where}: expected (width, height) in pixels, not {quoted(value)}")
    return (
        whole(value[0], 16, 7680, f"the width in {where}"),
        whole(value[1], 16, 4320, f"the height in {where}"),
    )
