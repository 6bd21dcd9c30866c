"""The den: its room, its decorations and its pets."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim.events import Happening
from crab_env.sim.luck import Luck
from crab_env.sim.parts import Part
from crab_env.sim.upgrades import DEN, KELP

if TYPE_CHECKING:
    from crab_env.sim.crew.crab import Crab
    from crab_env.sim.game import Game

ROOM: Final = [10, 14, 18, 24, 30, 36]  # crabs, by level
CRAFT_SECONDS: Final = 300.0  # settled crab-seconds for one decoration

CRAFTS: Final = [
    "shell_garland",
    "sea_glass_mosaic",
    "pebble_cairn",
    "kelp_wreath",
    "coral_sculpture",
    "sand_castle",
    "nodule_totem",
]
KELP_CRAFTS: Final = ["kelp_garland", "kelp_hammock", "kelp_lantern"]
CONTRACT_PRIZES: Final = ["brass_bell", "golden_anchor", "contract_plaque", "ships_wheel"]

# The piece that each big moment inspires.
AFTER_RANK: Final = "trophy"
AFTER_PEARL: Final = "pearl_lamp"
AFTER_SHOO: Final = "ink_painting"
AFTER_STORM: Final = "driftwood_sculpture"
AFTER_ORDER: Final = "ship_in_a_bottle"
AFTER_SURGE: Final = "lava_lamp"
LANTERNS: Final = "festival_lanterns"
CAKE_STAND: Final = "cake_stand"

DECORATIONS: Final = [
    *CRAFTS,
    *KELP_CRAFTS,
    *CONTRACT_PRIZES,
    *(AFTER_RANK, AFTER_PEARL, AFTER_SHOO, AFTER_STORM, AFTER_ORDER, AFTER_SURGE),
    *(LANTERNS, CAKE_STAND),
]
TRADED_PETS: Final = ["starfish", "sea_snail"]  # in the order the trader sells them
PETS: Final = ["sea_slug", "baby_octopus", *TRADED_PETS]


class Den(Part):
    def __init__(self) -> None:
        self.luck = Luck()  # for names and crafts, so that they move nothing else
        self.decorations: list[str] = []
        self.pets: list[str] = []
        self.settled_seconds = 0.0
        self.inspiration = ""  # the piece that the latest big moment calls for

    @property
    def decorated(self) -> float:
        """How many decorations there are, for the rules that scale with them."""
        return float(len(self.decorations))


def room(game: Game) -> int:
    return ROOM[game.level(DEN)]


def decoration_room(game: Game) -> int:
    return 4 + 2 * game.level(DEN)


def craft(game: Game) -> None:
    """Turn the crew's standing about into a decoration, once there has been enough of it."""
    den = game.den
    if len(den.decorations) >= decoration_room(game):
        den.settled_seconds = 0.0
    elif den.settled_seconds >= CRAFT_SECONDS:
        den.settled_seconds -= CRAFT_SECONDS
        crafts = CRAFTS + KELP_CRAFTS if game.level(KELP) else CRAFTS
        crafts = [piece for piece in crafts if piece not in den.decorations] or crafts
        piece = den.inspiration or crafts[den.luck.index(len(crafts))]
        den.inspiration = ""
        den.decorations.append(piece)
        game.tell(Happening.DECORATION, _maker(game), name=piece)


def _maker(game: Game) -> Crab | None:
    """The settled crab nearest the den."""
    maker: Crab | None = None
    door = game.layout.den
    for crab in game.crew.crabs:
        if crab.settled and (maker is None or abs(crab.x - door) < abs(maker.x - door)):
            maker = crab
    return maker


def award(game: Game, piece: str) -> None:
    """Give the den a one-off piece, however full it is."""
    if piece not in game.den.decorations:
        game.den.decorations.append(piece)
        game.tell(Happening.DECORATION, name=piece)


def award_contract_prize(game: Game) -> None:
    for piece in CONTRACT_PRIZES:
        if piece not in game.den.decorations:
            award(game, piece)
            return


def adopt(game: Game, pet: str) -> None:
    game.den.pets.append(pet)
    game.tell(Happening.PET, name=pet)


def pet_for_sale(game: Game) -> str | None:
    for pet in TRADED_PETS:
        if pet not in game.den.pets:
            return pet
    return None
