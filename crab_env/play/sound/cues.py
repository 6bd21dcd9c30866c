"""Which effect goes with which of the game's events."""

from collections.abc import Iterable, Iterator
from typing import Final

from crab_env.sim.events import Event, Happening

CUES: Final = {
    Happening.SALE: "coin",
    Happening.PEARL: "chime",
    Happening.CHEST_OPENED: "chime",
    Happening.ACHIEVEMENT: "chime",
    Happening.ORDER_FILLED: "chime",
    Happening.BIT_BROKEN: "crack",
    Happening.LEG_LOST: "crack",
    Happening.RANK: "fanfare",
    Happening.SITE_FINISHED: "fanfare",
    Happening.NEW_SITE: "splash",
    Happening.FESTIVAL: "fanfare",
    Happening.CONTRACT_FILLED: "fanfare",
    Happening.QUAKE: "rumble",
    Happening.STORM: "wind",
}
RIDES_ON_BUBBLES: Final = ("vent", "chimney")


def cues(events: Iterable[Event]) -> Iterator[str]:
    for event in events:
        if event.kind in CUES:
            yield CUES[event.kind]
        elif event.kind is Happening.RIDE_BEGUN and event.name in RIDES_ON_BUBBLES:
            yield "bubbles"
        elif event.kind is Happening.LANDED:
            yield "splash"
