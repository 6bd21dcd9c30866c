"""One animal of the food web, and how it swims."""

import math
import random
from typing import Final

from crab_env.render.sealife.species import Species

Point = tuple[float, float]

TURN: Final = 1.7  # of the way to the wanted velocity, a second: hunters turn slowly
ROAM: Final = 260.0  # units between one whim and the next, at most
ARRIVED: Final = 7.0  # units


class Creature:
    def __init__(self, species: Species, number: int, at: Point, luck: random.Random) -> None:
        self.species = species
        self.number = number
        self.x, self.y = at
        self.vx = self.vy = 0.0
        self.goal = at
        self.haste = 1.0  # times its cruising speed
        self.quirk = luck.random()  # sets its place in a shoal
        self.age = 0.0
        self.alive = True
        self.shoal: Creature | None = None  # the unseen leader it keeps station on
        self.prey: Creature | None = None
        self.perched = False
        self.carrying = False  # a gull with a stolen nodule
        self.held = False  # on the fisherman's hook
        # The web's times at which each of these ends, or is next due.
        self.chase_ends = self.hungry_at = self.calm_at = self.breath_at = self.bold_at = 0.0

    @property
    def at(self) -> Point:
        return self.x, self.y

    def distance(self, to: Point) -> float:
        return math.hypot(to[0] - self.x, to[1] - self.y)

    def head_for(self, goal: Point, haste: float = 1.0) -> None:
        self.goal, self.haste, self.perched = goal, haste, False

    def roam(self, luck: random.Random) -> None:
        """Keep station in the shoal, or go on to a new spot at home once this one is reached."""
        if self.shoal is not None:
            turn, reach = self.quirk * 97 + self.age * 0.2, 6 + 24 * self.quirk
            station = (
                self.shoal.x + reach * math.cos(turn),
                self.shoal.y + reach * 0.45 * math.sin(turn),
            )
            self.head_for(
                (station[0] + self.shoal.vx, station[1]),
                min(1.8, self.distance(station) / 30 + 0.7),
            )
        elif self.haste != 1 or self.distance(self.goal) < ARRIVED + self.species.speed / 2:
            left, right = self.species.range
            x = luck.uniform(
                max(left, min(self.x, right) - ROAM), min(right, max(self.x, left) + ROAM)
            )
            self.head_for((x, luck.uniform(*self.species.levels)))

    def flee(self, hunter: "Creature", haste: float) -> None:
        (left, right), (top, bottom) = self.species.range, self.species.levels
        x = self.x + math.copysign(40, self.x - hunter.x)
        y = self.y + math.copysign(14, self.y - hunter.y)
        self.head_for((min(max(x, left), right), min(max(y, top), bottom)), haste)

    def swim(self, dt: float) -> None:
        self.age += dt
        if self.perched or self.held:
            return
        dx, dy = self.goal[0] - self.x, self.goal[1] - self.y
        pace = self.species.speed * self.haste / max(math.hypot(dx, dy), ARRIVED)
        ease = min(1.0, TURN * self.haste * dt)
        self.vx += (dx * pace - self.vx) * ease
        self.vy += (dy * pace - self.vy) * ease
        self.x += self.vx * dt
        self.y += self.vy * dt
