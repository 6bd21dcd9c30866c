"""The signs by which each condition is known, in one table, and what they add up to in a sea."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from typing import Final, NamedTuple

from crab_env.kit.ui.artwork import Artwork
from crab_env.kit.ui.colours import WHITE, Colour, mix, rgb
from crab_env.render import inks
from crab_env.render.field.art import bits, ground, landmarks, plants, strewn
from crab_env.render.palette import INGOT
from crab_env.sim.conditions import Sea

GARDEN: Final = (565.0, 880.0)  # x: nobody mines behind the plots
LANDMARK_DEPTH: Final = 0.29
BOLD, FAINT = 0.82, 0.3  # how far the leading condition, and each other, pulls a colour to its own


class Ground(Enum):
    """Where things are strewn: from and to in x, then in depth. What stands keeps off the work."""

    SKYLINE = (-400, 880, -0.02, 0.02)
    DEEP = (0, 870, 0.1, 0.6)
    FRONT = (0, 840, 0.72, 0.97)
    FORE = (-400, 850, 1.0, 1.025)
    FOREST = (10, 130, 0.1, 0.95)


class Strewn(NamedTuple):
    pictures: tuple[Artwork, ...]
    ground: Ground
    many: int  # at strength 1
    size: float = 1.0


class Drift(NamedTuple):
    """Things adrift in the water. Speeds are units a second, to the right and down."""

    picture: Artwork
    many: int  # in view, at strength 1
    velocity: tuple[float, float]
    size: float = 1.0


@dataclass(frozen=True)
class Sign:
    landmark: Artwork
    sand: str  # the colours that it pulls them toward, if any
    water: str
    strewn: tuple[Strewn, ...] = ()
    drifts: tuple[Drift, ...] = ()


def _lying(*pictures: Artwork, count: int = 10, size: float = 1.0) -> tuple[Strewn, ...]:
    return Strewn(pictures, Ground.DEEP, count, size), Strewn(pictures, Ground.FRONT, count, size)


def _standing(*pictures: Artwork, count: int = 14, size: float = 1.0) -> tuple[Strewn, ...]:
    return (
        Strewn(pictures, Ground.SKYLINE, count, 2.1 * size),
        Strewn(pictures, Ground.FORE, count, 0.9 * size),
    )


_KELP: Final = tuple(plants.kelp(kind, bend) for kind in range(3) for bend in (-4, 5))

# fmt: off
SIGNS: Final = {
    "hard_rock": Sign(landmarks.hard_rock(), "9aa3ad", "3d6f8f",
        _standing(strewn.slab(), count=20)),
    "cool_lava": Sign(landmarks.cool_lava(), "9c93a8", "4a6f9e",
        drifts=(Drift(bits.speck(rgb("c9c3d1")), 40, (-7, 6), 0.8),)),
    "tough_nodules": Sign(landmarks.tough_nodules(), "b79c9a", "",
        _standing(strewn.spiked_nodule())),
    "murky_water": Sign(landmarks.murky_water(), "a5a36c", "5c7a34",
        drifts=(Drift(strewn.haze(strewn.SILT), 6, (5, 0), 1.3),)),
    "heavy_sand": Sign(landmarks.heavy_sand(), "94704c", "", _lying(strewn.mire(), count=8)),
    "barren_front": Sign(landmarks.barren_front(), "", "", (
        Strewn((strewn.fishbone(), ground.hole(), ground.hole()), Ground.FRONT, 26, 0.9),
        Strewn((bits.sparkle(INGOT),), Ground.DEEP, 36))),
    "rich_kelp": Sign(landmarks.rich_kelp(), "b7c284", "13936c", (
        Strewn(_KELP, Ground.SKYLINE, 40, 1.6),
        Strewn((bits.sparkle(INGOT),), Ground.FOREST, 24, 1.2))),
    "treasure_coast": Sign(landmarks.treasure_coast(), "f3cd68", "12b5bd", (
        Strewn((strewn.coins(),), Ground.DEEP, 20), Strewn((strewn.coins(),), Ground.FORE, 16))),
    "fine_craze": Sign(landmarks.fine_craze(), "e2c3e0", "7767cf",
        _standing(strewn.crystals(inks.VIOLET), strewn.crystals(inks.PINK)),
        (Drift(bits.sparkle(INGOT), 18, (0, -5)),)),
    "brittle_bits": Sign(landmarks.brittle_bits(), "bdb9ab", "", _standing(strewn.snapped_bit())),
    "sharp_coral": Sign(landmarks.sharp_coral(), "f0b2a6", "2a9fc4",
        _standing(strewn.thorns(0), strewn.thorns(1), count=20)),
    "cold_water": Sign(landmarks.cold_water(), "d2e8ff", "5fb2dc",
        _standing(strewn.crystals(strewn.ICE), count=10),
        (Drift(bits.speck(WHITE), 60, (3, 11), 1.1),)),
    "weak_engine": Sign(landmarks.weak_engine(), "c79e76", "4f7f80",
        _standing(strewn.scrap(), count=10)),
    "long_nights": Sign(landmarks.long_nights(), "9d9cc9", "2c338f", _standing(strewn.glowcaps()),
        (Drift(bits.speck(strewn.GLOW), 24, (2, -3), 0.8),)),
    "gritty_water": Sign(landmarks.gritty_water(), "e0a060", "a08548", _standing(strewn.hoodoo()),
        (Drift(strewn.streak(rgb("f6d9a0")), 34, (70, 3)),)),
    "storm_season": Sign(landmarks.storm_season(), "a9a89c", "3a5866",
        _lying(strewn.driftwood(), count=5)),
    "octopus_colony": Sign(landmarks.octopus_colony(), "cdaab6", "6f4596",
        _standing(strewn.octopus_pot(), count=11)),
    "eel_nest": Sign(landmarks.eel_nest(), "c6c77e", "2b8c7c"),
    "quake_belt": Sign(landmarks.quake_belt(), "c98663", "6d5a70",
        _lying(*map(strewn.fissure, range(3)), count=6)),
    "busy_shipping": Sign(landmarks.busy_shipping(), "", "1a64ad",
        (Strewn(tuple(map(strewn.container, inks.PARTY)), Ground.SKYLINE, 12, 1.6),)),
    "wild_market": Sign(landmarks.wild_market(), "", "", drifts=(
        Drift(strewn.arrow(True), 6, (3, -16), 0.8), Drift(strewn.arrow(False), 6, (3, 16), 0.8))),
    "trade_route": Sign(landmarks.trade_route(), "ebc08a", "",
        (Strewn(tuple(map(strewn.stall, inks.PARTY)), Ground.SKYLINE, 10, 1.8),)),
    "sonar_blackout": Sign(landmarks.sonar_blackout(), "", "1c3446",
        drifts=(Drift(strewn.lost_ping(), 7, (-6, 1)),)),
    "cramped_den": Sign(landmarks.cramped_den(), "", "",
        _standing(plants.boulders(inks.STONE), count=16, size=1.25)),
    "labour_shortage": Sign(landmarks.labour_shortage(), "", "",
        _standing(strewn.hard_hat(), count=11)),
    "salvage_sale": Sign(landmarks.salvage_sale(), "", "",
        _standing(strewn.barrel(), strewn.barrel(), strewn.scrap())),
}
# fmt: on


class Seascape:
    def __init__(self, sea: Sea) -> None:
        self.sea = sea
        self._strengths = sea.conditions
        #: Each condition's sign and strength, the strongest last.
        self.signs = [
            (SIGNS[name], strength)
            for name, strength in sorted(self._strengths.items(), key=lambda pair: pair[1])
        ]
        left, right = GARDEN
        #: The x of each condition's landmark.
        self.landmarks = {
            name: left - 10 + (right - left) * (place + 0.5) / len(self.signs)
            for place, name in enumerate(self._strengths)
        }

    def strength(self, condition: str) -> float:
        return self._strengths.get(condition, 0.0)

    def sand(self, usual: Colour, shade: float = 0.0) -> Colour:
        """What becomes of a colour of the home sea's sand, which is `shade` darker than most."""
        return _pulled(usual, [(sign.sand, strength) for sign, strength in self.signs], shade)

    def water(self, usual: Colour, shade: float = 0.0) -> Colour:
        """The same for its water. A `shade` below 0 is lighter."""
        return _pulled(usual, [(sign.water, strength) for sign, strength in self.signs], shade)

    def strewn(self, where: Ground) -> Iterator[Strewn]:
        for sign, strength in self.signs:
            for things in sign.strewn:
                if things.ground is where:
                    yield things._replace(many=round(things.many * strength))


def _pulled(colour: Colour, pulls: list[tuple[str, float]], shade: float) -> Colour:
    """The strongest leads, since five equal parts would make every sea the same mud."""
    pulls = [(code, strength) for code, strength in pulls if code]
    for place, (code, strength) in enumerate(pulls, 1):
        tint = mix(rgb(code), (0, 0, 0) if shade > 0 else WHITE, abs(shade))
        colour = mix(colour, tint, (BOLD if place == len(pulls) else FAINT) * strength**0.4)
    return colour


@lru_cache(maxsize=8)
def seascape_of(sea: Sea) -> Seascape:
    return Seascape(sea)
