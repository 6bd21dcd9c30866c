"""The best fixed list: a player that never reads the observation, to show what feedback is worth.

It counts its steps to know the hour, and the mask tells it when it can pay for the next thing.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import cycle
from typing import Annotated

import msgspec
from msgspec import Meta

from crab_agents.expert import WORKING_BUILDINGS, purchases
from crab_agents.playbook import PURCHASES
from crab_agents.protocol import USUAL_STEP_SECONDS, VERB_NUMBERS, Context
from crab_agents.sea_playbook import ROLE_NAMES, Book
from crab_env.kit import checks
from crab_env.observation import Mask, Observation
from crab_env.sim.clock import TICKS_PER_DAY, TICKS_PER_SECOND
from crab_env.sim.expedition import PERKS
from crab_env.sim.workday import Hours

STEPS_A_DAY = TICKS_PER_DAY // TICKS_PER_SECOND // USUAL_STEP_SECONDS


class FixedPlan(Book, frozen=True, tag="shopping_list"):
    build_order: list[str]  # an upgrade appears once a level; technologies come as needed
    hires: Annotated[list[str], Meta(min_length=1)]  # in turn, whenever the den has room
    patience: Annotated[float, Meta(ge=10, le=150)]  # steps; then it buys from further down
    overclock_every: Annotated[float, Meta(ge=1, le=30)]  # steps

    def checked(self) -> FixedPlan:
        return msgspec.structs.replace(
            super().checked(),
            build_order=[checks.name(verb, PURCHASES, "build_order") for verb in self.build_order],
            hires=[checks.name(role, ROLE_NAMES, "hires") for role in self.hires],
        )


class ShoppingList:
    def __init__(self, plan: FixedPlan) -> None:
        self.book = plan
        self._begin_game()

    def reset(self, context: Context) -> None:
        self._begin_game()

    def _begin_game(self) -> None:
        self._brought: list[str] = []  # the research that perks have saved
        self._begin_site()
        self._chores.append("night_scouts:off")
        for setting, wanted in self.book.night.items():
            change = wanted - getattr(Hours(), setting)
            self._chores += [f"custom:{setting}:{'up' if change > 0 else 'down'}"] * abs(change)

    def _begin_site(self) -> None:
        book = self.book
        self._steps = self._waited = 0
        self._chores = [f"move:{name}:{book.layout.index(name)}" for name in WORKING_BUILDINGS]
        self._chores += ["reserve:0", f"post:{round(book.post)}"]
        wanted = dict.fromkeys(purchases(book.build_order))
        self._to_buy = [verb for verb, *_ in wanted if verb not in self._brought]
        self._hires = cycle(f"hire:{role}" for role in book.hires)
        self._next_hire = next(self._hires)

    def act(self, observation: Observation, mask: Mask) -> int:
        allowed = (
            v for v in self._wishes() if VERB_NUMBERS[v] < len(mask) and mask[VERB_NUMBERS[v]]
        )
        verb = next(allowed, "wait")
        self._tick_off(verb)
        return VERB_NUMBERS[verb]

    def _wishes(self) -> Iterator[str]:
        yield from (f"perk:{perk}" for perk in (*self.book.perks, *PERKS))
        yield "sail:0"
        step = self._steps % STEPS_A_DAY
        if step == STEPS_A_DAY // 2 - 1:
            yield "shift:custom"
        elif step == STEPS_A_DAY - 1 or self._steps == 0:
            yield "shift:all_hands"
        yield "shoo:eel"
        if self._steps % round(self.book.overclock_every) == 0:
            yield "overclock"
        yield self._next_hire
        yield from self._to_buy[: 1 if self._waited < self.book.patience else None]
        yield from self._chores
        yield "shoo:octopus"
        yield from (f"trade:{good}" for good in self.book.trades)
        yield "contract:accept"

    def _tick_off(self, verb: str) -> None:
        self._steps += 1
        self._waited = 0 if self._to_buy[:1] == [verb] else self._waited + 1
        if verb in self._chores:
            self._chores.remove(verb)
        elif verb in self._to_buy:
            self._to_buy.remove(verb)
        elif verb == self._next_hire:
            self._next_hire = next(self._hires)
        elif verb.startswith("perk:technology:"):
            self._brought.append(verb.replace("perk:technology", "research"))
        elif verb.startswith("sail:"):
            self._begin_site()
