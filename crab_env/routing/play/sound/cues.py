"""Which effect goes with which of a board's events."""

from collections.abc import Container, Iterable
from typing import Final

from crab_env.kit.ui.audio import Speaker
from crab_env.routing.sim.events import Event
from crab_env.routing.sim.pieces import GIANT, GOLDEN
from crab_env.routing.sim.terrain import SEATS

CUES: Final = {
    "eaten": "gulp",
    "gull": "squawk",
    "raid": "crumble",
    "lure": "pipe",
    "tide": "sparkle",
    "swept": "wave",
}
#: With six seats these would be a din, so a seat that nobody here is playing makes none.
OWN_CUES: Final = {"placed": "knock", "removed": "pluck", "broken": "snap", "banked": "plink"}
PRIZES: Final = {GIANT: "plonk", GOLDEN: "jackpot"}


def play_cues(
    speaker: Speaker, events: Iterable[Event], seats: Container[int] = range(SEATS)
) -> None:
    """`seats` are those that people here are playing."""
    for event in events:
        if event.kind == "banked" and event.value in PRIZES:
            speaker.play(PRIZES[event.value])
        elif event.kind in CUES:
            speaker.play(CUES[event.kind])
        elif event.kind in OWN_CUES and event.seat in seats:
            speaker.play(OWN_CUES[event.kind])
