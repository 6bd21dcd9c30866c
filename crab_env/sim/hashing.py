"""The hash of a game's state, over the fields that its rules declare."""

from __future__ import annotations

import hashlib
import struct
from enum import Enum
from typing import Final

from crab_env.sim.parts import Entry, Part

Fields = dict[str, tuple[str, ...]]  # by class: the attributes that are hashed, in order

# What no version hashes. A test holds that every other attribute is hashed by some version.
UNHASHED: Final = {
    # How a game was set up, played and watched is not part of where it stands.
    # Its `levels` grow with the table of upgrades, so they are hashed as `upgrade_levels`.
    # The goal and the offers follow from the scenario and the key, and the sea from `strengths`.
    "Game": "career events goal levels log rules scenario sea seed timesheet",
    "Expedition": "offers",
    "Timesheet": "earlier last_minute page pages seconds",
}


def fields(*declarations: dict[str, str]) -> Fields:
    """Join declarations of names with spaces between them. Later ones add to the earlier."""
    joined: Fields = {}
    for declaration in declarations:
        for kind, names in declaration.items():
            joined[kind] = (*joined.get(kind, ()), *names.split())
    return joined


def state_hash(part: Part, hashed: Fields) -> str:
    """The same on every platform, compiled or not."""
    pieces: list[bytes] = []
    _spell_out(part, hashed, pieces, {})
    return hashlib.sha256(b"".join(pieces)).hexdigest()[:32]


def _spell_out(value: object, hashed: Fields, pieces: list[bytes], seen: dict[Part, int]) -> None:
    if isinstance(value, (int, float)):
        # Doubles, because a float attribute may hold the int 3 uncompiled and 3.0 compiled.
        # Adding zero turns -0.0 into 0.0.
        pieces.append(struct.pack("<d", float(value) + 0.0))
    elif isinstance(value, Part):
        if value in seen:
            pieces.append(b"@%d;" % seen[value])
            return
        seen[value] = len(seen)
        for name in hashed[type(value).__name__]:
            _spell_out(getattr(value, name), hashed, pieces, seen)
    elif isinstance(value, (list, tuple)):
        pieces.append(b"[%d;" % len(value))
        for item in value:
            _spell_out(item, hashed, pieces, seen)
    elif isinstance(value, Entry):
        pieces.append(f"{value.name};".encode())
    elif isinstance(value, Enum):
        pieces.append(f"{value.value.upper()};".encode())  # its value outlasts a rename
    elif value is None or isinstance(value, str):
        pieces.append(f"{value};".encode())
    else:
        raise TypeError(f"a game's state cannot hold a {type(value).__name__}")
