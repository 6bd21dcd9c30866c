"""What every screen with a beach and people's cursors on it shares."""

from typing import Final

import pygame

from crab_env.kit.ui.widgets import Command, Gui
from crab_env.kit.window.devices import KEYBOARD, MOUSE, Device, Press
from crab_env.kit.window.keymap import Keymap
from crab_env.kit.window.screen import Screen
from crab_env.routing.play.commands import GESTURES
from crab_env.routing.play.cursor import SeatCursor
from crab_env.routing.play.navigator import Navigator
from crab_env.routing.render.beach import Beach

#: The two sets of keys, which count as a device each.
KEYS: Final = {1: KEYBOARD, 2: Device("keyboard", 2)}


class BeachScreen(Screen):
    """Leads keys, gamepads and the mouse to `cursors`. Any other command goes to `perform`.

    A subclass fits and updates the beach.
    """

    def __init__(self, navigator: Navigator, beach: Beach, gui: Gui) -> None:
        super().__init__(navigator.app, gui)
        self.navigator, self.app, self.settings = navigator, navigator.app, navigator.settings
        self.beach = beach
        self.cursors: list[SeatCursor] = []
        self._keymap = self.settings.beach_keymap()

    def cursor_of(self, device: Device) -> SeatCursor | None:
        """Every device moves the first, unless a subclass shares them out."""
        return self.cursors[0] if self.cursors else None

    def devices(self) -> list[Device]:
        return [*self.app.devices.connected, KEYS[2]]

    @property
    def keymap(self) -> Keymap:
        return self._keymap

    def apply_settings(self) -> None:
        super().apply_settings()
        self._keymap, self.beach.look = self.settings.beach_keymap(), self.settings.look

    def receive(self, press: Press) -> None:
        if press.command not in GESTURES:
            self.perform(press.command)
        elif cursor := self._cursor_for(press.device, press.command):
            cursor.perform(GESTURES[press.command][1])

    def _cursor_for(self, device: Device, command: Command) -> SeatCursor | None:
        return self.cursor_of(KEYS[GESTURES[command][0]] if device == KEYBOARD else device)

    def point(self, at: tuple[int, int]) -> None:
        super().point(at)
        if cursor := self.cursor_of(MOUSE):
            cursor.point(None if self.gui.pane_at(at) else self.beach.grid.place(at))

    def press(self, at: tuple[int, int]) -> None:
        if not self.gui.press_at(at) and (cursor := self.cursor_of(MOUSE)):
            cursor.press(self.beach.grid.place(at))

    def release(self, at: tuple[int, int]) -> None:
        super().release(at)
        if cursor := self.cursor_of(MOUSE):
            cursor.release()

    def update_cursors(self, dt: float) -> None:
        devices = self.app.devices
        held = [
            (self._cursor_for(device, command), GESTURES[command][1])
            for device in devices.connected
            for command in devices.held(device)
            if command in GESTURES
        ]
        for cursor in self.cursors:
            cursor.update(
                dt, [gesture for whose, gesture in held if whose is cursor], self.settings
            )
        self.beach.cursors = [cursor.shown() for cursor in self.cursors]

    def draw(self, surface: pygame.Surface) -> None:
        self.beach.draw(surface)
        super().draw(surface)

    def is_still(self) -> bool:
        return False

    def cover(self) -> None:
        super().cover()
        for cursor in self.cursors:
            cursor.point(None)
