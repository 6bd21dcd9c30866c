"""The moray eel comes out of its crack and makes passing carriers drop their load."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim.crew.claws import scatter_load
from crab_env.sim.crew.crab import Activity, Task
from crab_env.sim.events import Happening
from crab_env.sim.ground import distance
from crab_env.sim.luck import Timetable

if TYPE_CHECKING:
    from crab_env.sim.game import Game

X: Final = 400.0
DEPTH: Final = 0.84
REACH: Final = 34.0
FIRST_BITE: Final = 1.0  # seconds after coming out
BITE_EVERY: Final = 4.0
BITTEN_MOOD: Final = -0.1


class Eel(Timetable):
    def __init__(self) -> None:
        super().__init__(first=330.0, pause=(180.0, 300.0), lasts=60.0)
        self.next_bite = 0.0
        self.reach = REACH

    def guards(self, x: float, depth: float) -> bool:
        return self.on and distance(x, depth, X, DEPTH) < self.reach


def wake(game: Game) -> None:
    now = game.clock.seconds
    if game.eel.begins(now):
        game.eel.next_bite = now + FIRST_BITE
        _come_or_go(game, Happening.EEL)
    elif game.eel.ends(now):
        _come_or_go(game, Happening.EEL_GONE)


def shoo(game: Game) -> None:
    game.tally.shoos += 1
    game.eel.end(game.clock.seconds)
    _come_or_go(game, Happening.EEL_GONE)


def _come_or_go(game: Game, which: Happening) -> None:
    for nodule in game.field.nodules:
        nodule.guarded = game.eel.guards(nodule.x, nodule.depth)
    game.tell_at(which, X, DEPTH)


def snap(game: Game) -> None:
    eel = game.eel
    if game.clock.seconds < eel.next_bite:
        return
    for crab in game.crew.crabs:
        if crab.nodules.count == 0 or not eel.guards(crab.x, crab.depth):
            continue
        if crab.activity is Activity.WALKING and crab.task is not Task.HELPING:
            eel.next_bite = game.clock.seconds + BITE_EVERY
            game.tally.eel_dropped += crab.nodules.count
            game.tell(Happening.EEL_BITE, crab, float(crab.nodules.count))
            scatter_load(game, crab)
            crab.feel(BITTEN_MOOD)
            crab.interrupt()
            return
