"""A tour is a generator that plays through the real loop, and yields a name at each screen."""

import os
from contextlib import ExitStack
from dataclasses import dataclass
from unittest import mock

from crab_agents.seating import seat_at
from crab_env.kit import i18n
from crab_env.kit.net.addresses import CONFINED
from crab_env.kit.window.app import App
from tests.routing.play.driver import Driver
from tests.tours import crabminer, proofreading, routing

SMALLEST = 960, 540
TOURS = {
    "panels": crabminer.panels,
    "menus": crabminer.menus,
    "contests": crabminer.contests,
    "editor": crabminer.editor,
    "lan": crabminer.lan,
    "routing": routing.menus,
    "beaches": routing.beaches,
}


@dataclass
class Stop:
    player: Driver
    name: str

    @property
    def repeats(self):
        """A name such as "puzzle #7" is a screen that has been seen, with other words on it."""
        return "#" in self.name

    def read(self):
        reading = proofreading.read(self.player.top.gui, self.player.app.surface.get_rect())
        if self.name == "docked":
            reading.faults += proofreading.jokes_cut_short()
        return reading

    def photograph(self):
        App.draw(self.player.app)
        return self.player.app.surface.copy()


def tour(name, language, home):
    """Each `Stop`, from the title screen of the smallest window."""
    quiet = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", CONFINED: "1"}
    with ExitStack() as held:
        held.enter_context(mock.patch.dict(os.environ, quiet, CRAB_HOME=str(home)))
        held.enter_context(mock.patch("crab_env.kit.window.progress.AT_ONCE", 600))
        held.enter_context(mock.patch("crab_env.kit.net.referee.COUNTDOWN", 0.0))
        held.enter_context(mock.patch("crab_env.kit.window.app.settle_memory"))
        held.enter_context(i18n.speaking(None))
        player = Driver(title=True, size=SMALLEST)
        held.callback(player.quit)
        player.games.miner.seating = seat_at
        player.app.choose_language(language)
        for stop in TOURS[name](player):
            yield Stop(player, stop)
