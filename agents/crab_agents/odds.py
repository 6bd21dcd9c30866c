"""The odds that a new policy gives each verb.

Even odds retire the crew and shuffle the plots in every game, which leaves nothing to learn from.
These say only that waiting is usual, that buying is worth a try, and that undoing things is rare.
They hold no build order: every hire has the same odds, and so has every upgrade.
"""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

_ODDS = {
    "wait": 10.0,
    **dict.fromkeys(["build", "research", "equip", "shoo", "overclock", "contract:accept"], 1.0),
    **dict.fromkeys(["hire", "trade"], 0.3),
    **dict.fromkeys(["perk", "sail"], 10.0),
    "apprentice": 0.1,
    **dict.fromkeys(["shift", "insure", "insure:off", "overclock:off", "contract:decline"], 0.02),
    **dict.fromkeys(["reserve", "move", "night_scouts"], 0.005),
    **dict.fromkeys(["fine_reserve", "post", "custom", "retire"], 0.002),
}


def starting_logits(verb_names: Iterable[str]) -> NDArray[np.float32]:
    """The log of each verb's odds, for the bias of a new policy's last layer."""
    odds = [_ODDS.get(name) or _ODDS[name.partition(":")[0]] for name in verb_names]
    return np.log(odds).astype(np.float32)
