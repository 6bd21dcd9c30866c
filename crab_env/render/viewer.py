"""Pictures of a game for the env's render modes."""

from functools import partial

import numpy as np
import pygame
from numpy.typing import NDArray

from crab_env.kit.i18n import _
from crab_env.kit.window.display import OPENING_SIZE, open_window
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
        self._window = open_window(TITLE, size) if window else None
        self._clock = pygame.Clock()
        self._frame: Frame | None = None
        self._seen_seconds = 0.0

    def frame(self, game: Game) -> NDArray[np.uint8]:
        """The game as rows of RGB pixels."""
        frame = self._follow(game)
        frame.gui.invalidate()
        surface = pygame.Surface(self._size, depth=32)
        frame.fit(self._size)
        frame.draw(surface)
        pixels = np.frombuffer(pygame.image.tobytes(surface, "RGB"), np.uint8)
        return pixels.reshape(surface.height, surface.width, 3).copy()

    def show(self, game: Game) -> None:
        """Draw one frame in the window. Its tabs can be clicked; closing it ends the drawing."""
        if self._window is None:
            return
        frame = self._follow(game)
        frame.fit(self._window.get_surface().size)
        for event in pygame.event.get():
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.close()
                return
            _browse(frame, event)
        surface = self._window.get_surface()
        frame.fit(surface.size)
        frame.draw(surface)
        frame.gui.draw_attention(surface)
        self._window.flip()

    def play(self, game: Game, ticks: int) -> None:
        """Advance the game by exactly these ticks, a few each frame."""
        while ticks > 0 and self._window is not None:
            hud = self._follow(game).hud if self._frame is None else self._frame.hud
            step = 0 if hud.clock.paused else min(ticks, hud.clock.speed)
            game.advance(step)
            ticks -= step
            self.show(game)
            self._clock.tick(FRAME_RATE)
        game.advance(ticks)

    def close(self) -> None:
        if self._window is not None:
            self._window.destroy()
        self._window = self._frame = None

    def _follow(self, game: Game) -> Frame:
        """The frame for this game, brought up to its clock."""
        if self._frame is None or self._frame.hud.game is not game:
            self._frame, self._seen_seconds = Frame(game), game.clock.seconds
            hud = self._frame.hud
            hud.unavailable = UNAVAILABLE
            hud.perform = partial(_perform, hud)
            if self._window is None:
                hud.big_field = False  # an array cannot be scrolled, so show the whole field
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


def _browse(frame: Frame, event: pygame.Event) -> None:
    if event.type == pygame.MOUSEMOTION:
        frame.gui.point(event.pos)
    elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
        frame.gui.press_at(event.pos)
    elif event.type == pygame.MOUSEBUTTONUP:
        frame.gui.release()
    elif event.type == pygame.MOUSEWHEEL and not frame.gui.wheel(event.y):
        frame.scroll_field(event.x - event.y)
