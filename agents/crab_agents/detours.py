"""Short departures from a policy's play, which agents that fork try out and follow."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from crab_agents.protocol import VERB_NUMBERS, Agent
from crab_env.observation import Mask, Observation

LONGEST_STEPS = 30
BUYING = ("build:", "research:", "equip:")
SPENDING = (*BUYING, "hire:", "apprentice:", "retire:", "insure")
USUAL_VERBS = (*BUYING, "trade:", "contract:accept", "reserve:0", "shift:all_hands")
BROAD_VERBS = ("hire:", "apprentice:", "shift:")
# One at a time, most moves only lengthen some other walk.
SHORT_WALKS = ("move:stockpile:6", "move:bar_stack:5", "move:ore_pile:0", "move:crushing_yard:1")


class Detour(NamedTuple):
    """Verbs to take in turn, and the starts of the verbs that the policy may not take meanwhile."""

    verbs: tuple[str, ...] = ()
    bans: tuple[str, ...] = ()

    @property
    def spends(self) -> bool:
        return any(verb.startswith(SPENDING) for verb in self.verbs)


SAVE_UP = Detour(bans=SPENDING)


def usual_detours(mask: Mask) -> Iterator[Detour]:
    """Those that might earn money sooner."""
    if moves := tuple(verb for verb in SHORT_WALKS if mask[VERB_NUMBERS[verb]]):
        yield Detour(moves)
    yield from _single_verbs(USUAL_VERBS, mask)


def broad_detours(mask: Mask) -> Iterator[Detour]:
    """For a goal that the policy knows nothing about."""
    yield SAVE_UP
    yield from _single_verbs(BROAD_VERBS, mask)


def _single_verbs(starts: tuple[str, ...], mask: Mask) -> Iterator[Detour]:
    for verb, allowed in zip(VERB_NUMBERS, mask, strict=False):
        if allowed and verb.startswith(starts):
            yield Detour((verb,), ("shift:",) if verb.startswith("shift:") else ())


class Route:
    """A policy, taking some detours first."""

    def __init__(self, policy: Agent, detours: Sequence[Detour] = ()) -> None:
        self._policy = policy
        self._bans = [ban for detour in detours for ban in detour.bans]
        self._queues = [list(detour.verbs) for detour in detours]
        self.steps = 0

    def act(self, observation: Observation, mask: Mask) -> int:
        verb, mask = self.steer(mask)
        return self._policy.act(observation, mask) if verb is None else verb

    def steer(self, mask: Mask) -> tuple[int | None, Mask]:
        """Begin a step: a detour's verb if one is due, and what is left to the policy otherwise."""
        self.steps += 1
        if self.steps > LONGEST_STEPS:
            return None, mask
        bans = set(self._bans)
        for queue in filter(None, self._queues):
            if mask[VERB_NUMBERS[queue[0]]]:
                return VERB_NUMBERS[queue.pop(0)], mask
            if queue[0].startswith(SPENDING):
                bans.update(SPENDING)  # it is saving up
        return None, mask & _not_banned(frozenset(bans))[: len(mask)]


@cache
def _not_banned(bans: frozenset[str]) -> Mask:
    return np.array([not verb.startswith(tuple(bans)) for verb in VERB_NUMBERS])
