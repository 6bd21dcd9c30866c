"""Who lives in the sea, where, and on what.

The web has its own plane. x is the track's. y is 0 at the surface, negative in the air and
`SEABED` at the back crest; beyond that it runs on over the dunes toward the viewer.
"""

from dataclasses import dataclass
from typing import Final

from crab_env.kit.i18n import N_

SEABED: Final = 100.0
SAND: Final = 150.0  # from the back crest to the front edge

Span = tuple[float, float]
OPEN_SEA: Final = (10.0, 900.0)  # x: up to the basalt
WEEDS: Final = (30.0, 130.0)
ROCKS: Final = (570.0, 890.0)


@dataclass(frozen=True)
class Species:
    name: str
    one: str  # as a sentence names it
    plural: str
    count: int  # the number that births keep it at
    speed: float  # units a second, cruising
    levels: Span  # the y it keeps to
    eats: tuple[str, ...] = ()
    sight: float = 60.0  # units
    hooked: float | None = None  # the chance that the hook holds; None if it ignores bait
    range: Span = OPEN_SEA
    nursery: Span = OPEN_SEA  # x
    shoal: int = 0  # how many swim together; 0 for loners


_SMALL_FRY: Final = ("shrimp", "crawler")
_SHARK_FOOD: Final = ("piranha", "squid", "frog", "snake", "minnow")

SPECIES: Final = {
    kind.name: kind
    for kind in (
        Species(
            "minnow",
            N_("a minnow"),
            N_("Minnows"),
            36,
            17,
            (12, 76),
            hooked=0.0,
            nursery=WEEDS,
            shoal=12,
        ),
        Species(
            "shrimp", N_("a shrimp"), N_("Shrimp"), 14, 6, (84, 110), range=ROCKS, nursery=ROCKS
        ),
        Species("jellyfish", N_("a jellyfish"), N_("Jellyfish"), 8, 3, (12, 58)),
        Species(
            "crawler",
            N_("a crawler"),
            N_("Crawlers"),
            24,
            2,
            (102, 146),
            range=(10, 860),
            nursery=(10, 860),
        ),
        Species(
            "seahorse",
            N_("a seahorse"),
            N_("Seahorses"),
            3,
            5,
            (66, 98),
            _SMALL_FRY,
            40,
            nursery=WEEDS,
        ),
        Species(
            "lobster",
            N_("a lobster"),
            N_("Lobsters"),
            3,
            5,
            (104, 124),
            _SMALL_FRY,
            40,
            range=(550, 860),
            nursery=ROCKS,
        ),
        Species(
            "piranha",
            N_("a piranha"),
            N_("Piranha"),
            5,
            18,
            (24, 78),
            ("minnow",),
            hooked=0.5,
            shoal=5,
        ),
        Species(
            "snake",
            N_("a sea snake"),
            N_("Sea snakes"),
            2,
            15,
            (20, 80),
            ("minnow",),
            hooked=0.3,
            nursery=WEEDS,
        ),
        Species(
            "frog",
            N_("a frog"),
            N_("Frogs"),
            2,
            13,
            (9, 24),
            ("minnow",),
            45,
            hooked=0.3,
            nursery=WEEDS,
        ),
        Species("gull", N_("a gull"), N_("Gulls"), 5, 26, (-26, -12), ("minnow",), 55),
        Species(
            "eel", N_("an eel"), N_("Eels"), 2, 14, (60, 92), ("minnow", "shrimp"), nursery=ROCKS
        ),
        Species(
            "squid", N_("a squid"), N_("Squid"), 2, 16, (28, 84), ("minnow", "shrimp"), hooked=0.4
        ),
        Species(
            "turtle", N_("a turtle"), N_("Turtles"), 2, 9, (14, 70), ("jellyfish",), 80, hooked=0.35
        ),
        Species(
            "shark", N_("a shark"), N_("Sharks"), 1, 20, (30, 80), _SHARK_FOOD, 90, hooked=0.15
        ),
    )
}
