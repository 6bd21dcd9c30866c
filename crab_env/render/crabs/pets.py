"""The den's pets: they wander, follow, sleep by the porch and paddle in the tide pool."""

import math
import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Final, NamedTuple

from crab_env.kit.ui.paint import Canvas, Point, Sprite, SpriteCache
from crab_env.render.crabs.pet_art import PET_ART, PET_BOUNDS
from crab_env.render.crabs.rig import Rig

PORCH_DEPTH: Final = 0.79
YARD: Final = 42.0  # how far from the den a pet wanders
PADDLING_WATER: Final = 0.7  # how full the pool has to be
FOLLOWS_WITHIN: Final = 20.0  # of the den's door
FOLLOWS_UP_TO: Final = 90.0  # from the den
VISITS_FROM: Final = 17.0  # beside an idle crab
PETTED_SECONDS: Final = 2.5
DEPTH_UNITS: Final = 300.0  # the track's units to a whole depth
SPEEDS: Final = {"sea_slug": 9.0, "baby_octopus": 16.0, "starfish": 8.0, "sea_snail": 6.0}
HURRY: Final = 3.0  # times its speed, after a crab or toward the pool or bed
WIGGLE_FRAMES: Final = 8

_sprites = SpriteCache(3_000_000)


class Pool(NamedTuple):
    x: float
    depth: float
    radius: float
    water: float  # 0 when dry, 1 when full

    def wets(self, x: float, depth: float) -> bool:
        return self.water > 0.3 and abs(x - self.x) < self.radius and abs(depth - self.depth) < 0.05


class Pastime(Enum):
    WANDERING = auto()
    FOLLOWING = auto()
    SLEEPING = auto()
    PADDLING = auto()
    PETTED = auto()


@dataclass
class Pet:
    kind: str
    x: float
    depth: float
    goal: Point
    pastime: Pastime = Pastime.WANDERING
    patience: float = 0.0  # seconds at rest before it picks somewhere else to be
    facing: int = 1
    clock: float = 0.0
    moving: bool = False

    def be_petted(self) -> None:
        self.pastime, self.patience = Pastime.PETTED, PETTED_SECONDS
        self.goal = self.x, self.depth

    def sprites(self, rig: Rig, size: float) -> list[Sprite]:
        """Its shadow, itself, and any snores or splashes."""
        asleep = self.pastime is Pastime.SLEEPING and not self.moving
        frame = int(self.clock * (12 if self.moving else 4)) % WIGGLE_FRAMES
        key = self.kind, frame, asleep, self.facing, rig.scale * size
        sprites = [rig.shadow(size * 0.6), _sprites.get(key, lambda: _picture(*key))]
        if not self.moving and (effect := _EFFECTS.get(self.pastime)):
            sprites.append(Rig(rig.scale * 0.55).effect(effect, self.clock))
        return sprites


_EFFECTS: Final = {Pastime.SLEEPING: "snores", Pastime.PADDLING: "splash", Pastime.PETTED: "hearts"}


class Pets:
    def __init__(self, rng: random.Random) -> None:
        self.all: list[Pet] = []
        self._rng = rng

    def keep(self, kinds: Iterable[str], den_x: float) -> None:
        """Have exactly these pets. A new one comes out of the den's door."""
        known, door = {pet.kind: pet for pet in self.all}, (den_x, PORCH_DEPTH)
        self.all = [known.get(kind) or Pet(kind, *door, goal=door) for kind in kinds]

    def update(
        self,
        dt: float,
        den_x: float,
        night: bool,
        pool: Pool | None,
        walkers: Sequence[Point],
        idlers: Sequence[Point],
    ) -> None:
        for index, pet in enumerate(self.all):
            pet.clock += dt
            pet.patience -= 0 if pet.moving else dt
            if pet.pastime is Pastime.PETTED and pet.patience > 0:
                pass
            elif night:
                pet.pastime, pet.goal = Pastime.SLEEPING, (den_x - 26 + 13 * index, PORCH_DEPTH)
            elif pool and pool.water >= PADDLING_WATER:
                own_corner = pool.x + pool.radius * (index - 1.5) / 2, pool.depth
                self._potter(pet, Pastime.PADDLING, own_corner, 3.0, 0.015)
            elif crab := _someone_to_follow(pet, den_x, walkers):
                pet.pastime, pet.goal = Pastime.FOLLOWING, (crab[0] - 16 * pet.facing, crab[1])
            elif pet.patience <= 0 and (crab := self._someone_to_visit(den_x, idlers)):
                beside = crab[0] + math.copysign(VISITS_FROM, pet.x - crab[0])
                self._potter(pet, Pastime.WANDERING, (beside, crab[1]), 2.0, 0.01)
            else:
                self._potter(pet, Pastime.WANDERING, (den_x - 8, 0.87), YARD, 0.08)
            _travel(pet, dt)

    def _someone_to_visit(self, den_x: float, idlers: Sequence[Point]) -> Point | None:
        """A crab standing about near the den, with no pet beside it or on the way."""
        for x, depth in idlers:
            lonely = all(abs(pet.goal[0] - x) > 1.5 * VISITS_FROM for pet in self.all)
            if lonely and abs(x - den_x) < YARD and depth > 0.7:
                return x, depth
        return None

    def _potter(self, pet: Pet, pastime: Pastime, about: Point, wide: float, deep: float) -> None:
        if pet.pastime is not pastime or pet.patience <= 0:
            spread = self._rng.uniform
            pet.goal = about[0] + spread(-wide, wide), about[1] + spread(-deep, deep)
            pet.pastime, pet.patience = pastime, spread(2, 6)


def _someone_to_follow(pet: Pet, den_x: float, walkers: Sequence[Point]) -> Point | None:
    """The baby octopus jets after a crab that passes the door, until it is too far from home."""
    if pet.kind != "baby_octopus" or abs(pet.x - den_x) > FOLLOWS_UP_TO:
        return None
    near = pet.x if pet.pastime is Pastime.FOLLOWING else den_x
    reach = FOLLOWS_WITHIN * (2.5 if pet.pastime is Pastime.FOLLOWING else 1)
    passing = (crab for crab in walkers if abs(crab[0] - near) < reach and crab[1] > 0.7)
    return min(passing, key=lambda crab: abs(crab[0] - near), default=None)


def _travel(pet: Pet, dt: float) -> None:
    across, deeper = pet.goal[0] - pet.x, pet.goal[1] - pet.depth
    distance = math.hypot(across, deeper * DEPTH_UNITS)
    pet.moving = distance > 1
    if pet.moving:
        strolling = pet.pastime is Pastime.WANDERING and distance < 2 * YARD
        share = min(1.0, SPEEDS[pet.kind] * (1 if strolling else HURRY) * dt / distance)
        pet.x += across * share
        pet.depth += deeper * share
        if abs(across) > 2:
            pet.facing = 1 if across > 0 else -1


def _picture(kind: str, frame: int, asleep: bool, facing: int, scale: float) -> Sprite:
    canvas = Canvas(*PET_BOUNDS, scale)
    with canvas.placed(scale=(facing, 1)):
        PET_ART[kind](canvas, math.sin(math.tau * frame / WIGGLE_FRAMES), asleep)
    return canvas.sprite()
