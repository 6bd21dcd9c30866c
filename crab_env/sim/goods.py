"""What the trader sells and chests hold, and the store where some of it waits to be used."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim import den
from crab_env.sim.crew.mornings import freshen
from crab_env.sim.crew.vitals import cell_room
from crab_env.sim.line.field import plant_gift_flag, random_spot
from crab_env.sim.line.power import ENGINE_STORE
from crab_env.sim.parts import Entry, Part
from crab_env.sim.purposes import MAPS
from crab_env.sim.roles import ENERGY, REPAIR, Role

if TYPE_CHECKING:
    from crab_env.sim.game import Game

SPARES: Final = 2
MAP_FLAGS: Final = 3
CAKE_MOOD: Final = 0.2


class Good(Entry):
    def __init__(self, name: str, title: str, effect: str, bars: int = 0, ingots: int = 0) -> None:
        super().__init__("good", name, title)
        self.effect = effect
        self.bars = bars  # its price
        self.ingots = ingots


BITS: Final = Good("bits", "Spare bits", "Two repairs with no trip to the forge.", bars=1)
LEGS: Final = Good("legs", "Spare legs", "Two legs with no trip to the forge.", bars=1)
MAP: Final = Good("map", "Treasure map", "Plants three rich flags.", ingots=2)
CELLS: Final = Good("cells", "Crate of cells", "Fills the engine and every energy bot.", ingots=1)
GEAR: Final = Good("gear", "Gold gear", "The morning bonus for the whole crew, now.", bars=3)
SHELL: Final = Good("shell", "Lucky shell", "A pearl on the next rich strike.", bars=4)
PET: Final = Good("pet", "A pet", "Company for the den.", ingots=2)
CAKE: Final = Good("cake", "Festival cake", "A slice for every crab, and its stand.", ingots=1)
EVERYDAY_GOODS: Final = [BITS, LEGS, MAP, CELLS, GEAR, SHELL]
GOODS: Final = [*EVERYDAY_GOODS, PET, CAKE]


class Stores(Part):
    def __init__(self) -> None:
        self.spare_bits = 0
        self.spare_legs = 0
        self.lucky_shells = 0

    def take_spare(self, fixer: Role) -> bool:
        """Hand a fixer its kind of spare, and say whether there was one."""
        if fixer is REPAIR and self.spare_bits > 0:
            self.spare_bits -= 1
        elif fixer is not REPAIR and self.spare_legs > 0:
            self.spare_legs -= 1
        else:
            return False
        return True


def receive(game: Game, good: Good) -> None:
    if good is BITS:
        game.stores.spare_bits += SPARES
    elif good is LEGS:
        game.stores.spare_legs += SPARES
    elif good is SHELL:
        game.stores.lucky_shells += 1
    elif good is MAP:
        for _ in range(MAP_FLAGS):
            x, depth = random_spot(game, game.luck[MAPS])
            plant_gift_flag(game, x, depth, game.luck[MAPS].between(0.85, 0.95))
    elif good is CELLS:
        game.engine.charges = ENGINE_STORE
        for crab in game.crew.of(ENERGY):
            crab.charges = cell_room(game)
    elif good is GEAR:
        for crab in game.crew.crabs:
            freshen(game, crab)
    elif good is CAKE:
        for crab in game.crew.crabs:
            crab.feel(CAKE_MOOD)
        den.award(game, den.CAKE_STAND)
    else:
        pet = den.pet_for_sale(game)
        if pet is not None:
            den.adopt(game, pet)
