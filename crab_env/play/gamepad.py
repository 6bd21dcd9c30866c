"""Gamepads: their buttons and sticks ask for the same actions as keys do."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from crab_env.kit.ui.widgets import Action

BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Action.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Action.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Action.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Action.RIGHT,
    pygame.CONTROLLER_BUTTON_A: Action.ACCEPT,
    pygame.CONTROLLER_BUTTON_B: Action.BACK,
    pygame.CONTROLLER_BUTTON_X: Action.SHOO,
    pygame.CONTROLLER_BUTTON_Y: Action.OVERCLOCK,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Action.PREVIOUS_TAB,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Action.NEXT_TAB,
    pygame.CONTROLLER_BUTTON_BACK: Action.PAUSE,
    pygame.CONTROLLER_BUTTON_START: Action.MENU,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: Action.HINT,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: Action.GLANCE,
}
# By axis and direction.
AXES = {
    (pygame.CONTROLLER_AXIS_LEFTX, -1): Action.LEFT,
    (pygame.CONTROLLER_AXIS_LEFTX, 1): Action.RIGHT,
    (pygame.CONTROLLER_AXIS_LEFTY, -1): Action.UP,
    (pygame.CONTROLLER_AXIS_LEFTY, 1): Action.DOWN,
    (pygame.CONTROLLER_AXIS_RIGHTX, -1): Action.SCROLL_LEFT,
    (pygame.CONTROLLER_AXIS_RIGHTX, 1): Action.SCROLL_RIGHT,
    (pygame.CONTROLLER_AXIS_RIGHTY, -1): Action.PAGE_UP,
    (pygame.CONTROLLER_AXIS_RIGHTY, 1): Action.PAGE_DOWN,
    (pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1): Action.PREVIOUS,
    (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1): Action.NEXT,
}
# Out of 32,767. The gap between the two keeps a trembling stick from pressing twice.
PUSHED, LET_GO = 19_000, 12_000


class Gamepads:
    """Every pad that is plugged in, now or later, acts as one."""

    def __init__(self) -> None:
        self._open: list[controller.Controller] = []  # a pad is heard only while it is held open
        self._down: dict[tuple[int, int] | int, Action] = {}  # by axis and direction, or button
        with suppress(pygame.error):  # the game plays on without them
            controller.init()

    @property
    def names(self) -> list[str]:
        return [pad.name for pad in self._open]

    @property
    def held(self) -> list[Action]:
        """The latest is last."""
        return list(self._down.values())

    def hear(self, event: pygame.Event) -> Action | None:
        """The action that an event starts, if any."""
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error):
                    self._open.append(controller.Controller(event.device_index))
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open = [pad for pad in self._open if pad.attached()]
                self._down.clear()
            case pygame.WINDOWFOCUSLOST:
                self._down.clear()
            case pygame.CONTROLLERBUTTONDOWN if event.button in BUTTONS:
                return self._down.setdefault(event.button, BUTTONS[event.button])
            case pygame.CONTROLLERBUTTONUP:
                self._down.pop(event.button, None)
            case pygame.CONTROLLERAXISMOTION:
                return self._tilt(event.axis, event.value)
        return None

    def _tilt(self, axis: int, value: int) -> Action | None:
        for direction in (-1, 1):
            if value * direction < LET_GO:
                self._down.pop((axis, direction), None)
        way = axis, 1 if value > 0 else -1
        if abs(value) < PUSHED or way not in AXES or way in self._down:
            return None
        return self._down.setdefault(way, AXES[way])
