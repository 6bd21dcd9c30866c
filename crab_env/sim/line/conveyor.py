"""The ore conveyor, from the field's edge to the ore pile."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim.clock import TICK
from crab_env.sim.line.field import Nodule
from crab_env.sim.line.layout import LINE_DEPTH
from crab_env.sim.parts import Part

if TYPE_CHECKING:
    from crab_env.sim.game import Game

HEAD: Final = 546.0
SHORT_OF_PILE: Final = 10.0
SPEED: Final = 60.0  # units a second
SPACING: Final = 7.0
ROOM: Final = 14  # nodules


class Conveyor(Part):
    def __init__(self) -> None:
        self.nodules: list[Nodule] = []  # the one nearest the pile first

    @property
    def full(self) -> bool:
        count = len(self.nodules)
        return count >= ROOM or (count > 0 and self.nodules[-1].x < HEAD + SPACING)

    def add(self, fine: bool) -> None:
        self.nodules.append(Nodule(HEAD, LINE_DEPTH, fine))


def run(game: Game) -> None:
    nodules = game.conveyor.nodules
    end = game.layout.ore_pile - SHORT_OF_PILE
    limit = end
    for nodule in nodules:
        nodule.x = max(HEAD, min(nodule.x + SPEED * TICK, limit))
        limit = nodule.x - SPACING
    if nodules[0].x >= end and not game.ore_pile.full:
        game.ore_pile.add(nodules.pop(0).fine)
        game.tally.nodules_conveyed += 1
