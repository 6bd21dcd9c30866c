"""The window on the desktop."""

import os
import sys
from contextlib import suppress

import pygame

from crab_env.kit.ui import text
from crab_env.kit.ui.colours import WATER, WHITE

OPENING_SIZE = 1280, 720
SMALLEST_SIZE = 960, 540
LARGEST_SIZE = 7680, 4320
ICON_HEIGHT = 64  # pixels
UNSEEN_DRIVERS = ("offscreen", "dummy")  # what SDL falls back on when there is no display


def has_display() -> bool:
    """Whether a window would be seen. Naming a driver in SDL_VIDEODRIVER counts as yes."""
    named = bool(os.environ.get("SDL_VIDEODRIVER"))
    if sys.platform == "linux" and not named and not os.environ.get("WAYLAND_DISPLAY"):
        os.environ["SDL_VIDEODRIVER"] = "x11"  # or SDL tries Wayland too, which prints an error
    try:
        pygame.display.init()
    except pygame.error:
        return False
    return named or pygame.display.get_driver() not in UNSEEN_DRIVERS


def open_window(title: str, size: tuple[int, int] = OPENING_SIZE) -> pygame.Window:
    """A resizable window. It starts no audio: that waits until the sound is turned on."""
    pygame.display.init()
    window = pygame.Window(title, size, resizable=True)
    window.minimum_size = SMALLEST_SIZE
    window.set_icon(text.emoji("🦀", ICON_HEIGHT))
    _draw_title(window.get_surface(), title)
    window.flip()
    return window


def _draw_title(surface: pygame.Surface, title: str) -> None:
    """Something to look at while a long game is loaded and the scenery is cut."""
    surface.fill(WATER[-1])
    centre = surface.get_rect().center
    text.draw(surface, f"🦀 {title}", centre, ICON_HEIGHT, WHITE, text.Weight.TITLE, "center")


def set_full_screen(window: pygame.Window, on: bool) -> None:
    """At the desktop's own resolution. A video driver that cannot do it stays as it is."""
    with suppress(pygame.error):
        if on:
            window.set_fullscreen(desktop=True)
        else:
            window.set_windowed()
