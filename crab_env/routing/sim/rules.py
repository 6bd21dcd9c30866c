"""What a version of the rules fixes, and the hash of a board's state."""

from __future__ import annotations

import hashlib
import struct
from typing import Final

Fields = dict[str, list[str]]  # by class: the attributes that are hashed, in order


class Rules:
    def __init__(self, version: int, hashed: dict[str, str]) -> None:
        self.version: Final = version
        self.hashed: Final[Fields] = {kind: names.split() for kind, names in hashed.items()}


RULES_1: Final = Rules(
    1,
    {
        "Board": "ticks luck tiles crabs gulls posts scores cursors cursor_ticks lure lure_seat "
        "cooldown mania mania_ticks tempo tempo_ticks spawned gulls_seen banked goldens eaten "
        "raids lures tides verdict",
        "Luck": "high low",
        "Crab": "id x y heading hand progress kind",
        "Gull": "id x y heading hand progress flying timer drawn",
        "Post": "seat x y heading placed worn",
    },
)
RULES: Final = {1: RULES_1}
RULES_VERSION: Final = 1  # that of a new board

# What no version hashes. A test holds that every other attribute is hashed.
UNHASHED: Final = {
    # How it was set up, and who is looking.
    "Board": "level seed paced rules terrain width height seats cap evicts raids_on tides_on "
    "crab_cap gull_period length deadline goal goal_crabs listener crossings",
    "Crab": "dx dy pace",
    "Gull": "dx dy pace",
}


def state_hash(board: object, hashed: Fields) -> str:
    """The same on every platform, compiled or not."""
    numbers: list[object] = []
    _spell_out(board, hashed, numbers)
    return hashlib.sha256(struct.pack(f"<{len(numbers)}q", *numbers)).hexdigest()[:32]


def _spell_out(value: object, hashed: Fields, numbers: list[object]) -> None:
    if isinstance(value, int):
        numbers.append(value)
    elif isinstance(value, list):
        numbers.append(len(value))
        for item in value:
            _spell_out(item, hashed, numbers)
    else:
        for name in hashed[type(value).__name__]:
            _spell_out(getattr(value, name), hashed, numbers)
