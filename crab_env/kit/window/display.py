"""The window on the desktop."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame

from crab_env.kit.errors import BadInputError
from crab_env.kit.ui import text
from crab_env.kit.ui.colours import WATER, WHITE
from crab_env.kit.ui.widgets.theme import scale_for

OPENING_SIZE = 1280, 720
SMALLEST_SIZE = 960, 540
LARGEST_SIZE = 7680, 4320
ICON_HEIGHT = 64  # pixels
UNSEEN_DRIVERS = ("offscreen", "dummy")  # what SDL falls back on when there is no display
OWNER_HINTS = {"SDL_WINDOWS_DPI_SCALING": "1"}  # sizes in points, as on macOS and Wayland
GUEST_HINTS = {"SDL_NO_SIGNAL_HANDLERS": "1"}


@contextmanager
def _hinting(**hints: str) -> Iterator[None]:
    """Tell SDL what the user has not. The rest of the process, and its children, never see it."""
    new = {name: value for name, value in hints.items() if name not in os.environ}
    os.environ.update(new)
    try:
        yield
    finally:
        for name in new:
            del os.environ[name]


def has_display(*, guest: bool = False) -> bool:
    """Start SDL's video if a window would be seen. Naming a driver in SDL_VIDEODRIVER says so.

    A `guest` leaves alone what holds for the whole process: its signals, and how Windows scales it.
    """
    named, started = bool(os.environ.get("SDL_VIDEODRIVER")), pygame.display.get_init()
    hints = dict(GUEST_HINTS if guest else OWNER_HINTS)
    if sys.platform == "linux" and not os.environ.get("WAYLAND_DISPLAY"):
        hints["SDL_VIDEODRIVER"] = "x11"  # or SDL tries Wayland too, which prints an error
    try:
        with _hinting(**hints):
            pygame.display.init()
    except pygame.error:
        return False
    seen = named or pygame.display.get_driver() not in UNSEEN_DRIVERS
    if not seen and not started:
        pygame.display.quit()
    return seen


def require_display() -> None:
    if not has_display():
        raise BadInputError("there is no display to open a window on (crab shot needs none)")


def open_window(title: str, size: tuple[int, int] = OPENING_SIZE) -> pygame.Window:
    """A resizable window. It starts no audio: that waits until the sound is turned on."""
    pygame.display.init()
    window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
    window.minimum_size = SMALLEST_SIZE
    window.set_icon(text.emoji("🦀", ICON_HEIGHT))
    draw_title(window)
    window.flip()
    return window


def density(window: pygame.Window) -> float:
    """Pixels to each of the desktop's points: more than 1 on a HiDPI screen."""
    return window.get_surface().width / max(1, window.size[0])


def scale_in(window: pygame.Window, preference: float = 1.0) -> float:
    """Pixels to a unit. Controls look the same size on a HiDPI screen, and are sharper."""
    return scale_for(window.size, preference) * density(window)


def pointer_in(window: pygame.Window, event: pygame.Event) -> tuple[int, int]:
    """The pixel of a mouse event, which SDL gives in points."""
    times = density(window)
    return round(event.pos[0] * times), round(event.pos[1] * times)


def draw_title(window: pygame.Window) -> None:
    """Something to look at while a long game is loaded and the scenery is cut."""
    surface, size = window.get_surface(), round(ICON_HEIGHT * density(window))
    surface.fill(WATER[-1])
    above_a_card = surface.width / 2, surface.height * 0.28
    text.draw(surface, f"🦀 {window.title}", above_a_card, size, WHITE, text.Weight.TITLE, "center")


def set_full_screen(window: pygame.Window, on: bool) -> None:
    """At the desktop's own resolution. A video driver that cannot do it stays as it is."""
    with suppress(pygame.error):
        if on:
            window.set_fullscreen(desktop=True)
        else:
            window.set_windowed()
