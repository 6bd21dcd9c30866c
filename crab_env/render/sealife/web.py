"""The food web's rules: hunting, fleeing, births, and its two bites out of the game.

The web never reads or changes a game. It is told what is in sight, and reports its bites.
"""

import itertools
import random
from dataclasses import dataclass
from typing import Final

from crab_env.kit.i18n import N_
from crab_env.render.sealife.creature import Creature, Point
from crab_env.render.sealife.fisherman import Fisherman
from crab_env.render.sealife.report import LabReport
from crab_env.render.sealife.species import SPECIES, Species
from crab_env.sim.sea.bites import GULL, SHARK

# Seconds.
THINK_EVERY: Final = 0.25
CHASE: Final = (12.0, 15.0)
FULL: Final = (20.0, 40.0)
SULK: Final = 5.0  # after a chase that failed
BIRTH: Final = (4.0, 12.0)
FRIGHT: Final = 1.2
BREATH: Final = (25.0, 45.0)
RESCUE_EVERY: Final = 90.0  # for each shark
THEFT_EVERY: Final = (70.0, 140.0)
FOLLOW: Final = 2.0  # a gull trails its crab before it snatches

# Units.
BITE: Final = 7.0
TOO_CLOSE: Final = 24.0
GULL_DIVE: Final = 26.0  # below the surface
SHARK_NOTICES: Final = 60.0  # along the track
SHARK_SCARES: Final = 40.0
GULL_TRAILS: Final = 45.0
GULL_NOTICES: Final = 220.0  # along the track

# Times a species' cruising speed.
CHASING: Final = 2.0
FLEEING: Final = 1.7
SWOOPING: Final = 3.4


@dataclass(frozen=True)
class Sightings:
    """What the web can see of the game, as points in its own plane."""

    octopus: Point | None = None
    carrier: Point | None = None  # a crab with nodules, in a gull's reach
    perches: tuple[Point, ...] = ()


class FoodWeb:
    def __init__(self, seed: int = 0) -> None:
        self._luck = luck = random.Random(seed)
        self._report = LabReport()
        self._numbers = itertools.count()
        self.time = 0.0
        self.wide = False  # a wide screen has room for a second shark
        self.fisherman = Fisherman(luck, self._report, self._remove)
        self.kinds: dict[str, list[Creature]] = {name: [] for name in SPECIES}
        self._leaders: list[Creature] = []
        self._births: list[tuple[float, Species]] = []
        self._think_at = 0.0
        self._theft_at = luck.uniform(*THEFT_EVERY)
        self._thief: Creature | None = None
        self._followed = 0.0
        for species in SPECIES.values():
            shoals = species.count // species.shoal if species.shoal else 0
            self._leaders += [self._new(species, species.range) for _shoal in range(shoals)]
            for _each in range(species.count):
                creature = self._add(species, species.range)
                creature.age, creature.hungry_at = 10.0, luck.uniform(0, FULL[1])
                if creature.shoal is not None:
                    creature.x, creature.y = creature.shoal.at
                    creature.roam(luck)
                    creature.x, creature.y = creature.goal

    def target(self, species: Species) -> int:
        return species.count + (self.wide and species.name == "shark")

    def report(self) -> LabReport:
        return self._report

    def update(self, dt: float, seen: Sightings) -> list[str]:
        """Live on for `dt` seconds, at most about half of one. Returns its bites, as inputs."""
        self.time += dt
        self.fisherman.update(dt, self.kinds["jellyfish"])
        for group in (self._leaders, *self.kinds.values()):
            for creature in group:
                creature.swim(dt)
        if self.time < self._think_at:
            return []
        self._think_at = self.time + THINK_EVERY
        self._give_birth()
        for leader in self._leaders:
            leader.roam(self._luck)
        for creature in [creature for group in self.kinds.values() for creature in group]:
            if creature.alive and not creature.held and self.time >= creature.calm_at:
                self._decide(creature, seen)
        return self._rescue(seen) + self._steal(seen, max(dt, THINK_EVERY))

    def _decide(self, creature: Creature, seen: Sightings) -> None:
        name = creature.species.name
        creature.carrying &= self.time < creature.hungry_at
        if self.time >= creature.hungry_at and (self._take_bait(creature) or self._hunt(creature)):
            return
        if name == "snake" and self.time >= creature.breath_at:
            creature.head_for((creature.x + creature.vx, -1), 1.2)
            if creature.y < 4:
                creature.breath_at = self.time + self._luck.uniform(*BREATH)
        elif not (name == "gull" and self._perch(creature, seen)):
            creature.roam(self._luck)

    def _take_bait(self, fish: Creature) -> bool:
        bait, species = self.fisherman.bait, fish.species
        if bait is None or species.hooked is None:
            return False
        # Minnows only nibble at what they bump into, or nothing bigger would get a turn.
        if fish.distance(bait) > (species.sight * 2 if species.eats else BITE):
            return False
        fish.head_for(bait, CHASING)
        if fish.distance(bait) < BITE:
            self._fill(fish)
            self.fisherman.bitten_by(fish)
        return True

    def _hunt(self, hunter: Creature) -> bool:
        if not hunter.species.eats:
            return False
        if hunter.prey is None or not self._can_catch(hunter, hunter.prey):
            hunter.prey = self._nearest_prey(hunter)
            hunter.chase_ends = self.time + self._luck.uniform(*CHASE)
        prey = hunter.prey
        if prey is None:
            return False
        if self.time > hunter.chase_ends:
            hunter.prey, hunter.hungry_at = None, self.time + SULK
            return False
        hunter.head_for((prey.x + prey.vx / 2, prey.y + prey.vy / 2), CHASING)
        self._scatter(hunter, prey.species)
        if hunter.distance(prey.at) < BITE:
            self._report.meals[hunter.species.name, prey.species.name] += 1
            self._report.observe(
                # Translators: both are nouns such as "a shark", which cannot change their endings.
                N_("{hunter} ate {prey}."),
                hunter=hunter.species,
                prey=prey.species,
            )
            self._fill(hunter)
            self._remove(prey)
        return True

    def _nearest_prey(self, hunter: Creature) -> Creature | None:
        sight = hunter.species.sight
        near = [
            prey
            for name in hunter.species.eats
            for prey in self.kinds[name]
            if abs(prey.x - hunter.x) < sight
            and hunter.distance(prey.at) < sight
            and self._can_catch(hunter, prey)
        ]
        return min(near, key=lambda prey: hunter.distance(prey.at), default=None)

    @staticmethod
    def _can_catch(hunter: Creature, prey: Creature) -> bool:
        top, bottom = hunter.species.levels
        deepest = GULL_DIVE if bottom < 0 else bottom + TOO_CLOSE
        return prey.alive and not prey.held and top - TOO_CLOSE / 2 < prey.y < deepest

    def _scatter(self, hunter: Creature, species: Species) -> None:
        for prey in self.kinds[species.name]:
            if abs(prey.x - hunter.x) < TOO_CLOSE and hunter.distance(prey.at) < TOO_CLOSE:
                prey.flee(hunter, FLEEING)
                prey.calm_at = self.time + FRIGHT

    def _fill(self, hunter: Creature) -> None:
        hunter.prey, hunter.hungry_at = None, self.time + self._luck.uniform(*FULL)

    def _perch(self, gull: Creature, seen: Sightings) -> bool:
        """A gull that has eaten rests on its own spot on a ship, if that ship is in."""
        turn = self.kinds["gull"].index(gull)
        if self.time >= gull.hungry_at or turn >= len(seen.perches):
            gull.haste *= 1 + gull.perched  # so that it picks somewhere new to go
            gull.perched = False
            return False
        gull.head_for(seen.perches[turn])
        if gull.distance(gull.goal) < BITE:
            gull.x, gull.y = gull.goal
            gull.perched, gull.carrying = True, False
        return True

    def _rescue(self, seen: Sightings) -> list[str]:
        for shark in self.kinds["shark"]:
            if seen.octopus is None or shark.held or self.time < shark.bold_at:
                continue
            if shark.distance(seen.octopus) < SHARK_SCARES:
                shark.bold_at = self.time + RESCUE_EVERY
                self._report.observe(N_("A shark chased the octopus away."))
                return [SHARK]
            if abs(shark.x - seen.octopus[0]) < SHARK_NOTICES:
                shark.head_for(seen.octopus, SWOOPING)
        return []

    def _steal(self, seen: Sightings, dt: float) -> list[str]:
        if seen.carrier is None or self.time < self._theft_at:
            self._thief, self._followed = None, 0.0
            return []
        x = seen.carrier[0]
        gull = self._thief or min(self.kinds["gull"], key=lambda gull: abs(gull.x - x))
        if abs(gull.x - x) > GULL_NOTICES:
            return []
        self._thief = gull
        gull.head_for(seen.carrier, SWOOPING)
        self._followed += dt * (gull.distance(seen.carrier) < GULL_TRAILS)
        if self._followed < FOLLOW:
            return []
        self._theft_at = self.time + self._luck.uniform(*THEFT_EVERY)
        gull.carrying = True
        self._fill(gull)
        self._report.observe(N_("A gull stole a nodule from a crab on the back dune."))
        return [GULL]

    def _remove(self, creature: Creature) -> None:
        creature.alive = False
        kin = self.kinds[creature.species.name]
        kin.remove(creature)
        self._report.counts[creature.species.name] -= 1
        if not kin:  # the last of a kind is replaced at once, so that none dies out
            self._bear(creature.species)

    def _give_birth(self) -> None:
        for birth in [birth for birth in self._births if birth[0] <= self.time]:
            self._births.remove(birth)
            if len(self.kinds[birth[1].name]) < self.target(birth[1]):
                self._bear(birth[1])
        for name, species in SPECIES.items():
            expected = len(self.kinds[name]) + sum(due is species for _time, due in self._births)
            if expected < self.target(species):
                self._births.append((self.time + self._luck.uniform(*BIRTH), species))
        if len(self.kinds["shark"]) > self.target(SPECIES["shark"]):
            self._remove(next(shark for shark in self.kinds["shark"] if not shark.held))

    def _bear(self, species: Species) -> None:
        self._add(species, species.nursery)
        self._report.births[species.name] += 1

    def _add(self, species: Species, among: tuple[float, float]) -> Creature:
        creature = self._new(species, among)
        kin = self.kinds[species.name]
        leaders = [leader for leader in self._leaders if leader.species is species]
        creature.shoal = min(
            leaders, key=lambda lead: sum(k.shoal is lead for k in kin), default=None
        )
        kin.append(creature)
        self._report.counts[species.name] += 1
        return creature

    def _new(self, species: Species, among: tuple[float, float]) -> Creature:
        at = self._luck.uniform(*among), self._luck.uniform(*species.levels)
        return Creature(species, next(self._numbers), at, self._luck)
