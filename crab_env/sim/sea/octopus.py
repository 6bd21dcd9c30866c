"""The octopus raids the ore pile, unless a crab, the player or a shark scares it off."""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING, Final

from crab_env.sim import den
from crab_env.sim.clock import TICK
from crab_env.sim.crew.crab import Ride
from crab_env.sim.events import Happening
from crab_env.sim.ground import DEPTH_SCALE, FIELD_LEFT
from crab_env.sim.line.field import Nodule, drop_nodule
from crab_env.sim.line.layout import ANNEX_DEPTH
from crab_env.sim.line.piles import Pile
from crab_env.sim.luck import NEVER, Timetable
from crab_env.sim.maths import rounded, toward
from crab_env.sim.money import insurance

if TYPE_CHECKING:
    from crab_env.sim.game import Game

APPROACH: Final = 300.0  # units
SPEED: Final = 45.0  # units a second
GETAWAY: Final = 1.6
STOPS_SHORT: Final = 6.0
PILE_DEPTH: Final = 0.80
SHY_OF: Final = 28.0  # from an awake crab
GRAB_SECONDS: Final = 1.5
ARMFUL: Final = 2  # nodules from a pile
TRIES_AGAIN: Final = 20.0  # seconds, when there is nothing to take


class Raid(Enum):
    COMING = "coming"
    GRABBING = "grabbing"
    LEAVING = "leaving"
    FLEEING = "fleeing"


class Octopus(Timetable):
    def __init__(self) -> None:
        super().__init__(first=90.0, pause=(100.0, 200.0), lasts=NEVER)
        self.raid = Raid.COMING
        self.x = 0.0
        self.depth = 0.0
        self.lair_x = 0.0
        self.target_x = 0.0
        self.target_depth = 0.0
        self.grabs_at = 0.0
        self.loot = Pile()

    @property
    def can_be_shooed(self) -> bool:
        return self.on and self.raid is not Raid.FLEEING


def wake(game: Game) -> None:
    octopus = game.octopus
    now = game.clock.seconds
    if octopus.on or now < octopus.due:
        return
    if not _picks_target(game):
        octopus.put_off(now + TRIES_AGAIN)
        return
    octopus.begin(now)
    octopus.raid = Raid.COMING
    octopus.x = octopus.lair_x = octopus.target_x - APPROACH
    octopus.depth = octopus.target_depth
    game.tally.raids += 1
    game.tell_at(Happening.OCTOPUS, octopus.x, octopus.depth)


def swim(game: Game) -> None:
    octopus = game.octopus
    if octopus.raid is Raid.COMING:
        _creep(game)
    elif octopus.raid is Raid.GRABBING:
        if _is_watched(game):
            flee(game, "crab")
        elif game.clock.seconds >= octopus.grabs_at:
            _grab(game)
    else:
        octopus.x -= SPEED * GETAWAY * TICK
        if octopus.x <= octopus.lair_x:
            _escape(game)


def _fuller_pile(game: Game) -> Pile:
    return game.annex_pile if game.annex_pile.count > game.ore_pile.count else game.ore_pile


def _rightmost_nodule(game: Game) -> Nodule | None:
    rightmost: Nodule | None = None
    for nodule in game.field.nodules:
        if rightmost is None or nodule.x > rightmost.x:
            rightmost = nodule
    return rightmost


def _picks_target(game: Game) -> bool:
    octopus = game.octopus
    pile = _fuller_pile(game)
    if pile.count > 0:
        octopus.target_x = game.layout.ore_pile if pile is game.ore_pile else game.layout.annex_pile
        octopus.target_depth = PILE_DEPTH if pile is game.ore_pile else ANNEX_DEPTH
    else:
        nodule = _rightmost_nodule(game)
        if nodule is None:
            return False
        octopus.target_x, octopus.target_depth = nodule.x, nodule.depth
    return True


def _creep(game: Game) -> None:
    octopus = game.octopus
    if not _picks_target(game):
        octopus.raid = Raid.LEAVING
        return
    x = octopus.target_x - STOPS_SHORT
    octopus.x = toward(octopus.x, x, SPEED * TICK)
    octopus.depth = toward(octopus.depth, octopus.target_depth, SPEED * TICK / DEPTH_SCALE)
    if octopus.x == x:
        octopus.raid = Raid.GRABBING
        octopus.grabs_at = game.clock.seconds + GRAB_SECONDS


def _is_watched(game: Game) -> bool:
    x, depth = game.octopus.x, game.octopus.depth
    for crab in game.crew.crabs:
        if not crab.asleep and crab.distance_to(x, depth) < SHY_OF * game.sea.shyness:
            nearby = crab.ride is None or crab.ride is Ride.TURTLE or crab.ride is Ride.MANTA
            if nearby or game.rules.riders_scare_octopus:
                return True
    return False


def _grab(game: Game) -> None:
    octopus = game.octopus
    pile = _fuller_pile(game)
    nodule = _rightmost_nodule(game)
    if _picks_target(game) and octopus.x != octopus.target_x - STOPS_SHORT:
        octopus.raid = Raid.COMING  # what it came for has gone, or there is better elsewhere
        return
    if pile.count > 0:
        while pile.count > 0 and octopus.loot.count < rounded(ARMFUL * game.sea.armful):
            octopus.loot.add(pile.take_plain_first())
    elif nodule is not None:
        game.field.take(nodule)
        octopus.loot.add(nodule.fine)
    octopus.raid = Raid.LEAVING
    game.tell_at(Happening.OCTOPUS_GRABBED, octopus.x, octopus.depth, float(octopus.loot.count))


def flee(game: Game, scared_by: str) -> None:
    octopus = game.octopus
    luck = game.field.luck
    while octopus.loot.count > 0:
        x = max(FIELD_LEFT, luck.around(octopus.x, 12.0))
        drop_nodule(game, x, luck.around(octopus.depth, 0.04), octopus.loot.take_fine_first())
    octopus.raid = Raid.FLEEING
    game.tell_at(Happening.OCTOPUS_FLED, octopus.x, octopus.depth, name=scared_by)


def shoo(game: Game) -> None:
    game.tally.shoos += 1
    game.den.inspiration = den.AFTER_SHOO
    flee(game, "player")


def _escape(game: Game) -> None:
    octopus = game.octopus
    stolen = octopus.loot.count
    octopus.loot = Pile()
    octopus.end(game.clock.seconds)
    game.tally.nodules_stolen += stolen
    game.tell_at(Happening.OCTOPUS_ESCAPED, octopus.x, octopus.depth, float(stolen))
    insurance.claim(game, insurance.FOR_A_NODULE * stolen)
