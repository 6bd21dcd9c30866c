"""Spending credits on the line and on research."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crab_env.sim.crew.crusher import staff_annex
from crab_env.sim.line.piles import BAR_ROOM, LEAST_ORE_ROOM, ORE_ROOM
from crab_env.sim.research import Technology, WorkerUpgrade
from crab_env.sim.upgrades import ANNEX, YARD, Upgrade

if TYPE_CHECKING:
    from crab_env.sim.game import Game


def build_price(game: Game, upgrade: Upgrade) -> int:
    """Of its next level in this sea, or 0 if it is fully built."""
    level, costs = game.level(upgrade), game.sea.upgrade_costs[upgrade.index]
    return costs[level] if level < len(costs) else 0


def build(game: Game, upgrade: Upgrade) -> None:
    cost = build_price(game, upgrade)
    game.bank.credits -= cost
    game.tally.on_upgrades += cost
    raise_level(game, upgrade)


def raise_level(game: Game, upgrade: Upgrade) -> None:
    game.levels[upgrade.index] += 1
    if upgrade is YARD:
        size_piles(game)
    elif upgrade is ANNEX:
        staff_annex(game)


def size_piles(game: Game) -> None:
    level = game.level(YARD)
    share = game.sea.pile_room if level == 0 else 1.0
    game.ore_pile.room = game.annex_pile.room = max(LEAST_ORE_ROOM, int(ORE_ROOM[level] * share))
    game.bar_stack.room = max(1, int(BAR_ROOM[level] * share))


def research(game: Game, technology: Technology) -> None:
    cost = game.sea.technology_costs[technology.index]
    game.bank.credits -= cost
    game.tally.on_research += cost
    game.technologies.append(technology)


def equip(game: Game, gear: WorkerUpgrade) -> None:
    cost = game.sea.gear_costs[gear.index]
    game.bank.credits -= cost
    game.tally.on_research += cost
    game.equipped |= gear.bit
