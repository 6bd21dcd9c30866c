"""A player made of posted events, at the real loop of `crab routing play`."""

import pygame

from crab_env.routing.play.puzzles.cards import WinCard
from crab_env.routing.play.versus.cards import Result
from crab_env.title.opening import Games
from tests.play import driver

BUTTONS = {
    name: getattr(pygame, f"CONTROLLER_BUTTON_{button}")
    for name, button in {
        **{way: f"DPAD_{way.upper()}" for way in ("up", "down", "left", "right")},
        **{name: name.upper() for name in ("a", "b", "x", "y", "start", "back")},
        "l": "LEFTSHOULDER",
        "r": "RIGHTSHOULDER",
    }.items()
}


class Driver(driver.Driver):
    """Drawing is slow, so it is off unless asked for."""

    def __init__(self, *, title=False, drawing=False, size=(1280, 720)):
        self.games = Games(size=size)
        self.app = self.games.app
        if not drawing:
            self.app.draw = lambda: None
        self.games.title() if title else self.games.open_routing().home()
        self._open = True
        pygame.event.clear()
        self.frame(0)

    @property
    def launcher(self):
        return self.games.routing

    @property
    def board(self):
        """The topmost screen's that has one."""
        return next(each for each in self.app.screens[::-1] if hasattr(each, "beach")).beach.board

    @property
    def toasts(self):
        return [notice.title for notice in self.launcher.toasts.notices]

    @property
    def figures(self):
        with self.launcher.lifetime() as life:
            return life.figures

    def pad(self, number, *names):
        """Press buttons on a gamepad, which the first of them plugs in."""
        for name in names:
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                if self.app.screens:
                    self.post(kind, instance_id=100 + number, button=BUTTONS[name])

    def trigger(self, number, side):
        axis = getattr(pygame, f"CONTROLLER_AXIS_TRIGGER{side.upper()}")
        for value in (32_767, 0):
            self.post(pygame.CONTROLLERAXISMOTION, instance_id=100 + number, axis=axis, value=value)

    def pixel(self, x, y):
        return tuple(map(round, self.top.beach.grid.centre(x, y)))

    def plant(self, x, y, heading):
        """With a click on that side of the tile."""
        dx, dy = {"U": (0, -1), "R": (1, 0), "D": (0, 1), "L": (-1, 0)}[heading]
        self.click_at(self.pixel(x + 0.3 * dx, y + 0.3 * dy))

    def wait_for(self, card):
        self.wait_until(lambda: isinstance(self.top, card), 70)

    def win(self, posts):
        """Plant these in a puzzle, and let the crabs go."""
        for post in posts:
            self.plant(*post)
        self.click("run")
        self.wait_for(WinCard)

    def unplug(self, number):
        self.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=100 + number)

    def start_round(self, *dials):
        """From the main menu to the end of the countdown."""
        self.click("versus", *dials, "start")
        self.wait_until(lambda: self.board.ticks)

    def finish_round(self):
        """Without most of the frames between."""
        self.top.match.advance(self.board.length)
        self.wait_until(lambda: isinstance(self.top, Result))

    def quit(self):
        if self._open:
            self._open = False
            pygame.event.post(pygame.Event(pygame.QUIT))
            self.app.run()
            self.games.miner.close()
            pygame.event.clear()
