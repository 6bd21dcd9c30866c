"""Copies and fingerprints of a game's state."""

from __future__ import annotations

import hashlib
import struct
from enum import Enum
from typing import Any, Final

from crab_env.sim.parts import Part, Row

# How a game was set up, played and watched is not part of where it stands.
_UNHASHED: Final = ("career", "events", "log", "scenario", "seed")
_ATTRIBUTES: Final[dict[type, list[str]]] = {}


def attributes(part: Part) -> list[str]:
    """The names of a part's attributes, the same compiled or not."""
    kind = type(part)
    names = _ATTRIBUTES.get(kind)
    if names is None:
        names = sorted(getattr(kind, "__mypyc_attrs__", None) or vars(part))
        _ATTRIBUTES[kind] = names
    return names


class _Recipe:
    """Which of a class's attributes hold plain values, and which may lead to other parts."""

    def __init__(self, blank: Part) -> None:
        self.plain: list[str] = []
        self.linked: list[str] = []
        for name in attributes(blank):
            value = getattr(blank, name)
            links = value is None or isinstance(value, (list, Part))
            (self.linked if links else self.plain).append(name)


_RECIPES: Final[dict[type, _Recipe]] = {}


def copy(part: Part, copies: dict[Part, Part], blank: Part | None = None) -> Part:
    """A deep copy of a part, made in `blank` if there is one.

    `copies` holds those already made, since crabs point at each other.
    """
    twin = copies.get(part)
    if twin is not None:
        return twin
    kind = type(part)
    twin = copies[part] = kind() if blank is None else blank
    recipe = _RECIPES.get(kind)
    if recipe is None:
        recipe = _RECIPES[kind] = _Recipe(twin)
    for name in recipe.plain:
        setattr(twin, name, getattr(part, name))
    for name in recipe.linked:
        value = getattr(part, name)
        if isinstance(value, list):
            setattr(twin, name, _copy_list(value, copies))
        elif isinstance(value, Part):
            setattr(twin, name, copy(value, copies, getattr(twin, name)))
        elif value is not None:
            setattr(twin, name, value)
    return twin


def _copy_list(items: list[Any], copies: dict[Part, Part]) -> list[Any]:
    if items and isinstance(items[0], Part):
        return [copy(item, copies) for item in items]
    return items.copy()


def fingerprint(part: Part) -> str:
    """A hash of everything in a part, the same on every platform, compiled or not."""
    pieces: list[bytes] = []
    _spell_out(part, pieces, {})
    return hashlib.sha256(b"".join(pieces)).hexdigest()[:32]


def _spell_out(value: object, pieces: list[bytes], seen: dict[Part, int]) -> None:
    if isinstance(value, (int, float)):
        # Doubles, because a float attribute may hold the int 3 uncompiled and 3.0 compiled.
        # Adding zero turns -0.0 into 0.0.
        pieces.append(struct.pack("<d", float(value) + 0.0))
    elif isinstance(value, Part):
        if value in seen:
            pieces.append(b"@%d;" % seen[value])
            return
        seen[value] = len(seen)
        for name in attributes(value):
            if name not in _UNHASHED:
                _spell_out(getattr(value, name), pieces, seen)
    elif isinstance(value, (list, tuple)):
        pieces.append(b"[%d;" % len(value))
        for item in value:
            _spell_out(item, pieces, seen)
    elif isinstance(value, (Row, Enum)):
        pieces.append(f"{value.name};".encode())
    elif value is None or isinstance(value, str):
        pieces.append(f"{value};".encode())
    else:
        raise TypeError(f"a game's state cannot hold a {type(value).__name__}")
