"""Hashes that chain a game's inputs into its states, so that a replay cannot be changed unseen."""

import hashlib
from bisect import bisect_left
from collections.abc import Sequence
from operator import itemgetter
from typing import Annotated, Any

import msgspec

# A link only says where a replay went wrong, so it is kept short. The seal says whether.
LINK_DIGITS = 4
SEAL_DIGITS = 20

Link = Annotated[str, msgspec.Meta(pattern=rf"^[0-9a-f]{{{LINK_DIGITS}}}\Z")]
Seal = Annotated[str, msgspec.Meta(pattern=rf"^[0-9a-f]{{{SEAL_DIGITS}}}\Z")]


class HashChain:
    """Each link hashes the link before it, the inputs since then and the state they led to.

    `start` is whatever fixes how the game began. Each of `inputs` begins with its tick, and they
    are in order. Both are data that JSON can hold.
    """

    def __init__(self, start: Sequence[object], inputs: Sequence[Sequence[Any]]) -> None:
        self._inputs = inputs
        self._linked = 0  # inputs
        self._last = ""
        self._add(*start)

    def link(self, tick: int, state_hash: str) -> str:
        """The next link, for the game as it stood before the inputs at this tick."""
        first = self._linked
        self._linked = bisect_left(self._inputs, tick, key=itemgetter(0))
        return self._add(self._inputs[first : self._linked], state_hash)[:LINK_DIGITS]

    def seal(self, state_hash: str) -> str:
        """The last link, for the game at its end."""
        return self._add(self._inputs[self._linked :], state_hash)[:SEAL_DIGITS]

    def _add(self, *things: object) -> str:
        spelt = msgspec.json.encode([self._last, *things], order="sorted")
        self._last = hashlib.sha256(spelt).hexdigest()
        return self._last
