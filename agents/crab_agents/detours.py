"""Short departures from the expert's play, which the planner tries out and follows."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from crab_agents.expert import TECHNOLOGY_OF, Expert, Seen
from crab_agents.protocol import VERB_NUMBERS
from crab_env import VERB_NAMES
from crab_env.observation import Mask, Observation

LONGEST_STEPS = 15
BUYING = ("build:", "research:", "equip:")
SPENDING = (*BUYING, "hire:", "apprentice:", "retire:", "insure")
PURCHASES_AHEAD = 7  # how far down the expert's shopping list to look
BROAD_VERBS = (*BUYING, "apprentice:", "shift:", "trade:")


class Detour(NamedTuple):
    """Verbs to take in turn, each as soon as it is allowed, and verbs the expert may not take."""

    verbs: tuple[str, ...] = ()
    bans: tuple[str, ...] = ()  # the starts of names
    steps: int = LONGEST_STEPS  # for which the bans hold


NAP = Detour(("shift:eight_hour",), ("shift:", "overclock"), steps=4)
NO_NAP = Detour(bans=("shift:eight_hour",))
SAVE_OVERCLOCK = Detour(bans=("overclock",))
HOLD_FINE = Detour(("fine_reserve:12",), ("fine_reserve:",))
HOLD_PLAIN = Detour(("reserve:12",), ("reserve:",))
SAVE_UP = Detour(bans=SPENDING)


def usual_detours(expert: Expert, seen: Seen) -> Iterator[Detour]:
    """Those that might hasten Crab Tycoon from here."""
    yield from (NAP, SAVE_OVERCLOCK, HOLD_FINE, HOLD_PLAIN)
    if seen["hours_since_dawn"] > 10:
        yield NO_NAP
    purchases = dict.fromkeys(expert.shopping_list(seen))
    buyable = (verb for verb in purchases if not _needs_research(verb, seen))
    yield from (Detour((verb,)) for verb in islice(buyable, 1, PURCHASES_AHEAD))
    need = expert.needs(seen)
    idlest = expert.idlest(seen, need)
    for role in need:
        if not seen["den_full"]:
            yield Detour((f"hire:{role}",))
        elif idlest and role != idlest:
            yield Detour((f"retire:{idlest}", f"hire:{role}"))


def broad_detours(mask: Mask) -> Iterator[Detour]:
    """For a goal that the expert knows nothing about."""
    yield SAVE_UP
    for verb in VERB_NAMES:
        if verb.startswith(BROAD_VERBS) and mask[VERB_NUMBERS[verb]]:
            yield Detour((verb,), ("shift:",) if verb.startswith("shift:") else ())


def _needs_research(verb: str, seen: Seen) -> bool:
    technology = TECHNOLOGY_OF.get(verb.partition(":")[2])
    return technology is not None and not seen[f"researched:{technology}"]


class Route:
    """The expert, taking some detours first."""

    def __init__(self, expert: Expert, detours: Sequence[Detour] = ()) -> None:
        self._expert = expert
        self._detours = detours
        self._queues = [list(detour.verbs) for detour in detours]
        self.steps = 0

    def act(self, observation: Observation, mask: Mask) -> int:
        self.steps += 1
        if self.steps > LONGEST_STEPS:
            return self._expert.act(observation, mask)
        bans = [ban for way in self._detours if self.steps <= way.steps for ban in way.bans]
        for queue in filter(None, self._queues):
            if mask[VERB_NUMBERS[queue[0]]]:
                return VERB_NUMBERS[queue.pop(0)]
            if queue[0].startswith(SPENDING):
                bans += SPENDING  # it is saving up
        return self._expert.act(observation, mask & _not_banned(frozenset(bans)))


@cache
def _not_banned(bans: frozenset[str]) -> Mask:
    return np.array([not verb.startswith(tuple(bans)) for verb in VERB_NAMES])
