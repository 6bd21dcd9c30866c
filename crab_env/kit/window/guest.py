"""A window in someone else's program, which may use pygame too."""

import warnings
from collections import deque
from typing import ClassVar
from weakref import WeakSet

import pygame

from crab_env.kit.errors import BadInputError
from crab_env.kit.window.display import SMALLEST_SIZE, has_display, open_window

POINTER = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL
# pygame puts one of these, which names no window, before the window's event that it stands for.
ECHOES = pygame.ACTIVEEVENT, pygame.VIDEOEXPOSE, pygame.VIDEORESIZE
MOST_UNREAD = 256  # events kept for a window that is not being drawn


class GuestWindow:
    """It takes only its own events, and opens again if other code shuts pygame down."""

    _open: ClassVar[WeakSet["GuestWindow"]] = WeakSet()
    # Freeing one of these would destroy whatever window SDL has since put at its address.
    _lost: ClassVar[list[pygame.Window]] = []

    def __init__(self, title: str, size: tuple[int, int]) -> None:
        self.closed = False
        self._title, self._size = title, size
        self._window: pygame.Window | None = None
        self._id = 0
        self._unread = deque[pygame.Event](maxlen=MOST_UNREAD)
        self._quit_waiting = False
        self.window()

    def window(self) -> pygame.Window | None:
        """None once it is closed, or if there is no display."""
        self._forget_lost_windows()
        if self._window is None and not self.closed:
            self.closed = not has_display(guest=True)
            if not self.closed:
                self._window = open_window(self._title, self._size)
                self._id, self._quit_waiting = self._window.id, pygame.event.peek(pygame.QUIT)
                self._open.add(self)
                pygame.register_quit(self._before_quit)
        return self._window

    def events(self) -> list[pygame.Event]:
        """What has come for this window. The program's own events stay queued, in their order."""
        if self.window() is not None:
            self._share_out(pygame.event.get())
        events = list(self._unread)
        self._unread.clear()
        return events

    def close(self) -> None:
        self.closed = True
        self._destroy()

    def __del__(self) -> None:
        self._forget_if_lost()

    def _destroy(self) -> None:
        self._forget_if_lost()
        if self._window is not None:
            self._window.destroy()
        self._window = None
        self._open.discard(self)

    def _forget_if_lost(self) -> None:
        """`pygame.display.quit` destroys every window, and tells nobody."""
        if self._window is None:
            return
        try:
            lost = (self._window.id, self._window.title) != (self._id, self._title)
        except pygame.error:
            lost = True
        if lost:
            self._lost.append(self._window)
            self._window = None
            self._open.discard(self)

    @classmethod
    def _forget_lost_windows(cls) -> None:
        for guest in list(cls._open):
            guest._forget_if_lost()

    @classmethod
    def _before_quit(cls) -> None:
        for guest in list(cls._open):
            guest._destroy()

    def _share_out(self, events: list[pygame.Event]) -> None:
        owners = [self._owner(event) for event in events]
        quit_waiting = False
        for place, (event, owner) in enumerate(zip(events, owners, strict=True)):
            if event.type in ECHOES and any(owners[place + 1 : place + 2]):
                continue
            if event.type == pygame.QUIT:
                if place and owners[place - 1] and events[place - 1].type == pygame.WINDOWCLOSE:
                    continue  # SDL adds it when the last window is closed
                quit_waiting = True
            if owner is None:
                pygame.event.post(event)
            elif event.type == pygame.WINDOWCLOSE:
                owner.close()
            else:
                owner._unread.append(event)
        if quit_waiting and not self._quit_waiting:  # such as Cmd+Q; the program hears of it too
            self.close()
        self._quit_waiting = quit_waiting

    def _owner(self, event: pygame.Event) -> "GuestWindow | None":
        window = getattr(event, "window", None)
        if window is None:  # it is for the window of `set_mode`, if there is one
            return self if event.type in POINTER and not pygame.display.get_surface() else None
        return next((guest for guest in self._open if guest._window is window), None)


def open_for_env(title: str, size: tuple[int, int]) -> GuestWindow:
    if size[0] < SMALLEST_SIZE[0] or size[1] < SMALLEST_SIZE[1]:
        raise BadInputError(f"render_size: a window is at least {SMALLEST_SIZE}, not {size}")
    window = GuestWindow(title, size)
    if window.closed:
        warnings.warn(
            'render_mode="human" has no display to open a window on, so the game runs unseen; '
            '"rgb_array" needs none',
            stacklevel=2,
        )
    return window
