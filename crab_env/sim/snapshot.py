"""Fingerprints of a game's state."""

from __future__ import annotations

import hashlib
import struct
from enum import Enum
from typing import Final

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
