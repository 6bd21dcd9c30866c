"""What the loop asks of a screen, and what a screen may ask of the loop."""

from typing import Protocol

import pygame

from crab_env.kit.ui.audio import Speaker
from crab_env.kit.ui.widgets import Command, Gui
from crab_env.kit.window.devices import Plug, Press
from crab_env.kit.window.keymap import Keymap


class Host(Protocol):
    """The little of the `App` that every screen needs."""

    keymap: Keymap
    sound: Speaker


class Screen:
    """By default all input goes to its gui."""

    opaque = True  # whether it hides the screens beneath it

    def __init__(self, host: Host, gui: Gui) -> None:
        self._host = host
        self.gui = gui
        gui.on_press = lambda: host.sound.play("click")

    @property
    def keymap(self) -> Keymap:
        """What the controls mean while it is on top."""
        return self._host.keymap

    def fit(self, size: tuple[int, int], scale: float) -> None:
        """Called before every frame with the window's size and the controls' scale."""
        self.gui.scale = scale

    def apply_settings(self) -> None:
        """The app's settings or keys have changed."""
        self.gui.invalidate()

    def intercept(self, event: pygame.Event) -> bool:
        """See a raw event first. True keeps it from becoming a command."""
        return False

    def receive(self, press: Press) -> None:
        """A command with its device. Override this to tell players apart, and else `perform`."""
        self.perform(press.command)

    def plug(self, change: Plug) -> None:
        """A gamepad has come or gone. Every screen on the stack is told."""
        self.gui.invalidate()

    def perform(self, command: Command) -> None:
        self.gui.perform(command)

    def point(self, at: tuple[int, int]) -> None:
        self.gui.point(at)

    def press(self, at: tuple[int, int]) -> None:
        self.gui.press_at(at)

    def release(self, at: tuple[int, int]) -> None:
        self.gui.release()

    def wheel(self, notches: float) -> None:
        self.gui.wheel(notches)

    def update(self, dt: float) -> None:
        self.gui.update(dt)

    def draw(self, surface: pygame.Surface) -> None:
        self.gui.draw(surface)

    def points_at_something(self) -> bool:
        """Whether a click would do something, so that the pointer can show it."""
        spot = self.gui.spot_at(self.gui.pointer)
        return spot is not None and not spot.refusal and bool(spot.press or spot.drag)

    def is_still(self) -> bool:
        """Whether the loop may slow down until there is input."""
        return True

    def cover(self) -> None:
        """Another screen is going on top."""
        self.gui.release()
        self.gui.point(None)
        self.gui.blur()

    def leave(self) -> None:
        """It is being taken off the stack."""
        self.gui.blur()
