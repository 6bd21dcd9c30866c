"""Which trigger each of the game's events sets off, and for whom."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from crab_env.render.crabs.habits import part_for
from crab_env.sim import Game
from crab_env.sim.crew.crab import Crab
from crab_env.sim.events import Event, Happening
from crab_env.sim.money.riser import LONGEST_STREAK

REPLY: Final = 0.7  # seconds between a request and its answer


class Cue(NamedTuple):
    trigger: str
    crab: Crab | None = None  # if None, it is for onlookers:
    onlookers: int = 0  # so many crabs,
    near: float | None = None  # the nearest to this x, or else any
    delay: float = 0.0  # before anything is said


# For the crab it happened to.
_OWN: Final = {
    Happening.HIRED: "hired",
    Happening.GRADUATED: "graduated",
    Happening.STAR: "star",
    Happening.FLAG_PLANTED: "flag",
    Happening.EMPTY_SCAN: "empty scan",
    Happening.STRIKE: "strike",
    Happening.DRY_HOLE: "dry hole",
    Happening.PEARL: "pearl",
    Happening.CHEST_OPENED: "chest",
    Happening.NODULE_STACKED: "stacked",
    Happening.BAR_PRESSED: "bar",
    Happening.PLATE_DELIVERED: "bar",
    Happening.INGOT_STOCKED: "ingot",
    Happening.BIT_BROKEN: "bit broke",
    Happening.CELL_WORN: "cell wore out",
    Happening.LEG_LOST: "leg lost",
    Happening.REPAIRED: "fixed a friend",
    Happening.LEG_FITTED: "fixed a friend",
    Happening.FELL_ASLEEP: "bedtime",
    Happening.WOKE: "woke",
    Happening.FRESH: "fresh morning",
    Happening.LANDED: "landed",
    Happening.DECORATION: "decoration",
    Happening.EEL_BITE: "eel bite",
    Happening.GULL_THEFT: "gull",
}
# For so many onlookers: the nearest, if it happened somewhere.
_SEEN: Final = {
    Happening.HIRED: ("new crewmate", 2),
    Happening.RETIRED: ("crab left", 3),
    Happening.RANK: ("rank-up", 8),
    Happening.FESTIVAL: ("rank-up", 8),
    Happening.ACHIEVEMENT: ("achievement", 6),
    Happening.ORDER_POSTED: ("order", 3),
    Happening.ORDER_FILLED: ("order filled", 10),
    Happening.CONTRACT_FILLED: ("order filled", 14),
    Happening.ORDER_MISSED: ("order lost", 4),
    Happening.ORDER_LOST: ("order lost", 4),
    Happening.CONTRACT_FAILED: ("order lost", 6),
    Happening.NODULE_WASHED: ("high tide", 1),
    Happening.STORM: ("storm", 8),
    Happening.SURGE: ("surge", 4),
    Happening.QUAKE: ("quake", 36),
    Happening.OCTOPUS_FLED: ("octopus shooed", 2),
    Happening.OCTOPUS_GRABBED: ("robbed", 2),
    Happening.SHOP_OPEN: ("trader", 3),
}
# By the first word of a verb, or by a headline.
_NAMED: Final = {
    "move": "building moved",
    "build": "upgrade",
    "equip": "upgrade",
    "trade": "upgrade",
    "research": "research",
    "shift": "new workday",
    "overclock": "overclock",
    "boom": "price rise",
    "glut": "price fall",
}


def cues_for(game: Game, event: Event) -> Iterator[Cue]:
    kind, crab = event.kind, event.crab
    if crab and kind in _OWN:
        yield Cue(_OWN[kind], crab)
    if kind in _SEEN:
        trigger, onlookers = _SEEN[kind]
        yield Cue(trigger, None, onlookers, event.x or None)
    if crab and event.other:
        yield from _exchange(kind, crab, event.other)
    elif kind is Happening.RIDE_BEGUN:
        yield Cue("vent ride" if event.name in ("vent", "chimney") else "lift", crab)
    elif kind is Happening.SALE:
        milestone = game.riser.streak in (
            LONGEST_STREAK // 4,
            LONGEST_STREAK // 2,
            LONGEST_STREAK - 1,
        )
        yield Cue(
            "flow streak" if milestone else "sale", None, 1 + milestone, game.layout.collector
        )
    elif kind in (Happening.VERB, Happening.NEWS):
        word, _, argument = event.name.partition(":")
        if word in _NAMED and argument != "off":
            yield Cue(_NAMED[word], None, 4)


def _exchange(kind: Happening, crab: Crab, other: Crab) -> Iterator[Cue]:
    """Requests and replies."""
    match kind:
        case Happening.CLIENT_CLAIMED:
            yield Cue("bringing a charge" if other.flat else "topping up", crab, delay=REPLY)
        case Happening.CHARGED:
            yield Cue("charged", other)
        case Happening.PATIENT_CLAIMED:
            yield Cue(f"{part_for(crab, other)} promised", crab, delay=REPLY)
        case Happening.REPAIRED | Happening.LEG_FITTED:
            yield Cue(f"{part_for(crab, other)} fitted", other)
        case Happening.DANCE_BEGUN:
            yield Cue("asked to dance", crab)
            yield Cue("agreed to dance", other, delay=REPLY)
