"""What lies on the dunes: flags over deposits, and nodules waiting to be hauled."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim.crew.crab import Crab, Task
from crab_env.sim.events import Happening
from crab_env.sim.ground import DUNES, FIELD_LEFT, FIELD_RIGHT, Dune, distance, dune_at
from crab_env.sim.luck import Luck
from crab_env.sim.maths import clamp
from crab_env.sim.money import insurance
from crab_env.sim.parts import Part
from crab_env.sim.roles import HAULER
from crab_env.sim.upgrades import ANNEX, CLAIM, KELP

if TYPE_CHECKING:
    from crab_env.sim.game import Game

OPEN_LEFT: Final = 140.0  # random spots lie between these
KELP_LEFT: Final = 30.0
RIGHT: Final = 530.0
ANNEX_GROUND: Final = [270.0, 416.0, 0.43, 0.57]  # left, right, back, front
FINE_RICHNESS: Final = 0.85
GIFT_FLAG_SIZE: Final = 3  # of a map's or a quake's flags, before the dune's bonus


class Flag(Part):
    """A deposit. A hole in it strikes with a chance of `richness`, `size` times in all."""

    def __init__(self, x: float = 0.0, depth: float = 0.0, richness: float = 0.0, size: int = 0):
        self.x = x
        self.depth = depth
        self.richness = richness
        self.size = size
        self.chest = False
        self.drill: Crab | None = None

    @property
    def fine(self) -> bool:
        return self.richness >= FINE_RICHNESS


class Nodule(Part):
    def __init__(self, x: float = 0.0, depth: float = 0.0, fine: bool = False) -> None:
        self.x = x
        self.depth = depth
        self.fine = fine
        self.hauler: Crab | None = None
        self.guarded = False  # by the eel

    @property
    def free(self) -> bool:
        return self.hauler is None and not self.guarded


class Field(Part):
    def __init__(self) -> None:
        self.luck = Luck()  # for what the sea does to the field
        self.flags: list[Flag] = []
        self.nodules: list[Nodule] = []

    def has_free_nodule(self) -> bool:
        return any(nodule.free for nodule in self.nodules)

    def nearest_free_nodule(self, x: float, depth: float, reach: float) -> Nodule | None:
        nearest: Nodule | None = None
        for nodule in self.nodules:
            if nodule.free:
                away = distance(x, depth, nodule.x, nodule.depth)
                if away < reach:
                    nearest, reach = nodule, away
        return nearest

    def take(self, nodule: Nodule) -> None:
        """Lift a nodule off the sand, from under the claws of whoever claimed it."""
        self.nodules.remove(nodule)
        hauler = nodule.hauler
        if hauler is not None:
            hauler.release_nodule()


def claimed_dune(game: Game, luck: Luck) -> Dune:
    return DUNES[luck.whole(0, game.level(CLAIM))]


def random_spot(game: Game, luck: Luck) -> tuple[float, float]:
    left, right, back, front = ANNEX_GROUND
    while True:
        dune = claimed_dune(game, luck)
        x = luck.between(KELP_LEFT if game.level(KELP) else OPEN_LEFT, RIGHT)
        depth = luck.between(dune.back, dune.front)
        if not (game.level(ANNEX) and left <= x <= right and back <= depth <= front):
            return x, depth


def drop_nodule(game: Game, x: float, depth: float, fine: bool) -> None:
    nodule = Nodule(x, clamp(depth, 0.0, 1.0), fine)
    nodule.guarded = game.eel.guards(nodule.x, nodule.depth)
    game.field.nodules.append(nodule)
    for hauler in game.crew.of(HAULER):  # idle haulers see it before anyone on the backup job
        if hauler.task is Task.DECIDING:
            hauler.interrupt()


def wash_up(game: Game, luck: Luck, count: int, limit: int) -> None:
    """Leave nodules on random spots, while fewer than `limit` lie about."""
    for _ in range(min(count, limit - len(game.field.nodules))):
        x, depth = random_spot(game, luck)
        drop_nodule(game, x, depth, False)
        game.tally.nodules_washed += 1
        game.tell_at(Happening.NODULE_WASHED, x, depth)


def plant_gift_flag(game: Game, x: float, depth: float, richness: float) -> None:
    """A flag that no scout had to find."""
    size = GIFT_FLAG_SIZE + dune_at(depth).size
    game.field.flags.append(Flag(clamp(x, FIELD_LEFT, FIELD_RIGHT), depth, richness, size))


def unworked_flags(game: Game) -> list[Flag]:
    return [flag for flag in game.field.flags if flag.drill is None and not flag.chest]


def bury_flag(game: Game, flag: Flag) -> None:
    game.field.flags.remove(flag)
    game.tally.flags_buried += 1
    game.tell_at(Happening.FLAG_BURIED, flag.x, flag.depth)
    insurance.claim(game, insurance.FOR_A_FLAG)


def maybe_bury_a_flag(game: Game, luck: Luck, chance: float) -> None:
    flags = unworked_flags(game)
    if flags and luck.chance(chance):
        bury_flag(game, flags[luck.index(len(flags))])
