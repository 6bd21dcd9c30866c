"""Pictures of a game for the env's render modes."""

from functools import partial

import numpy as np
import pygame
from numpy.typing import NDArray

from crab_env.kit.i18n import _
from crab_env.kit.window.display import (
    OPENING_SIZE,
    pointer_in,
    scale_in,
)
from crab_env.kit.window.guest import open_for_env
from crab_env.kit.window.pictures import rgb_array
from crab_env.render.frame import TITLE, Frame
from crab_env.render.panels.hud import Hud, SheetPage
from crab_env.sim import Game

FRAME_RATE = 60
HUMAN_SPEED = 4  # ticks a frame
UNAVAILABLE = ("sound", "help", "menu", "copy_summary")


class Viewer:
    """Draws into a window, or if `window` is false into arrays, which needs no display."""

    def __init__(self, window: bool, size: tuple[int, int] = OPENING_SIZE) -> None:
        self._size = size
        self._window = open_for_env(TITLE, size) if window else None
        self._clock = pygame.Clock()
        self._frame: Frame | None = None
        self._seen_seconds = 0.0

    def frame(self, game: Game) -> NDArray[np.uint8]:
        """The game as rows of RGB pixels."""
        frame = self._follow(game)
        frame.settle()

        def draw(surface: pygame.Surface) -> None:
            frame.fit(surface.size)
            frame.draw(surface)

        return rgb_array(self._size, draw)

    def show(self, game: Game) -> None:
        """Draw one frame in the window. Its tabs can be clicked; closing it ends the drawing."""
        if self._window is None:
            return
        events = self._window.events()
        if (window := self._window.window()) is None:
            return
        frame, surface = self._follow(game), window.get_surface()
        frame.fit(surface.size, scale_in(window))
        for event in events:
            _browse(frame, window, event)
        frame.fit(surface.size, scale_in(window))  # a click may have changed the layout
        frame.draw(surface)
        frame.gui.draw_attention(surface)
        window.flip()

    def play(self, game: Game, ticks: int) -> None:
        """Advance the game by exactly these ticks, a few each frame."""
        while ticks > 0 and self._window is not None and not self._window.closed:
            hud = self._follow(game).hud if self._frame is None else self._frame.hud
            step = 0 if hud.clock.paused else min(ticks, hud.clock.speed)
            game.advance(step)
            ticks -= step
            self.show(game)
            self._clock.tick(FRAME_RATE)
        game.advance(ticks)

    def close(self) -> None:
        if self._window is not None:
            self._window.close()
        self._window = self._frame = None

    def _follow(self, game: Game) -> Frame:
        """The frame for this game, brought up to its clock."""
        if self._frame is None or self._frame.hud.game is not game:
            self._frame, self._seen_seconds = Frame(game), game.clock.seconds
            hud = self._frame.hud
            hud.unavailable = UNAVAILABLE
            hud.perform = partial(_perform, hud)
            if self._window is None:
                hud.big_field = False
            else:
                hud.clock.speed = HUMAN_SPEED
        self._frame.hud.player = _("An agent")
        self._frame.update((game.clock.seconds - self._seen_seconds) / self._frame.hud.clock.speed)
        self._seen_seconds = game.clock.seconds
        return self._frame


def _perform(hud: Hud, command: str) -> None:
    if command == "pause":
        hud.clock.paused = not hud.clock.paused
    elif command.startswith("speed_"):
        hud.clock.speed, hud.clock.paused = hud.clock.speeds[int(command[-1]) - 1], False
    elif command == "trader":
        hud.turn_to(SheetPage.DEALS)
    elif command == "sea":
        hud.turn_to(SheetPage.SEA)


def _browse(frame: Frame, window: pygame.Window, event: pygame.Event) -> None:
    if event.type == pygame.MOUSEMOTION:
        frame.gui.point(pointer_in(window, event))
    elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
        frame.gui.press_at(pointer_in(window, event))
    elif event.type == pygame.MOUSEBUTTONUP:
        frame.gui.release()
    elif event.type == pygame.MOUSEWHEEL:
        frame.turn_wheel(event.y)
        frame.scroll_field(event.x)
