"""Gamepads: which are plugged in, the number of each, and the names of their controls."""

from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto

import pygame
from pygame._sdl2 import controller


class Pad(Enum):
    """A control on a gamepad. The D-pad and the left stick are the same four."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    A = auto()
    B = auto()
    X = auto()
    Y = auto()
    BACK = auto()
    START = auto()
    LEFT_SHOULDER = auto()
    RIGHT_SHOULDER = auto()
    LEFT_TRIGGER = auto()
    RIGHT_TRIGGER = auto()
    LEFT_STICK_PRESS = auto()
    RIGHT_STICK_PRESS = auto()
    RIGHT_STICK_UP = auto()
    RIGHT_STICK_DOWN = auto()
    RIGHT_STICK_LEFT = auto()
    RIGHT_STICK_RIGHT = auto()


BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Pad.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Pad.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Pad.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Pad.RIGHT,
    pygame.CONTROLLER_BUTTON_A: Pad.A,
    pygame.CONTROLLER_BUTTON_B: Pad.B,
    pygame.CONTROLLER_BUTTON_X: Pad.X,
    pygame.CONTROLLER_BUTTON_Y: Pad.Y,
    pygame.CONTROLLER_BUTTON_BACK: Pad.BACK,
    pygame.CONTROLLER_BUTTON_START: Pad.START,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Pad.LEFT_SHOULDER,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Pad.RIGHT_SHOULDER,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: Pad.LEFT_STICK_PRESS,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: Pad.RIGHT_STICK_PRESS,
}
# By axis and direction.
AXES = {
    (pygame.CONTROLLER_AXIS_LEFTX, -1): Pad.LEFT,
    (pygame.CONTROLLER_AXIS_LEFTX, 1): Pad.RIGHT,
    (pygame.CONTROLLER_AXIS_LEFTY, -1): Pad.UP,
    (pygame.CONTROLLER_AXIS_LEFTY, 1): Pad.DOWN,
    (pygame.CONTROLLER_AXIS_RIGHTX, -1): Pad.RIGHT_STICK_LEFT,
    (pygame.CONTROLLER_AXIS_RIGHTX, 1): Pad.RIGHT_STICK_RIGHT,
    (pygame.CONTROLLER_AXIS_RIGHTY, -1): Pad.RIGHT_STICK_UP,
    (pygame.CONTROLLER_AXIS_RIGHTY, 1): Pad.RIGHT_STICK_DOWN,
    (pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1): Pad.LEFT_TRIGGER,
    (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1): Pad.RIGHT_TRIGGER,
}


@dataclass
class Gamepad:
    number: int  # from 1
    name: str = ""
    model: str = ""  # SDL's GUID, which pads of one make share
    handle: controller.Controller | None = None  # a pad is heard only while it is held open


class Gamepads:
    """SDL gives a pad a new id each time it is plugged in. Here it gets its old number back."""

    def __init__(self) -> None:
        self.plugged: dict[int, Gamepad] = {}  # by SDL's instance id
        self._unplugged: list[Gamepad] = []  # the latest is last
        with suppress(pygame.error):  # the game plays on without them
            controller.init()

    @property
    def names(self) -> list[str]:
        return [pad.name for pad in self.plugged.values() if pad.name]

    def open(self, index: int) -> Gamepad | None:
        """The pad that SDL has found, unless it is open already or has gone again."""
        try:
            handle = controller.Controller(index)
            joystick = handle.as_joystick()
        except pygame.error:
            return None
        if joystick.get_instance_id() in self.plugged:
            return None
        pad = self.add(joystick.get_instance_id(), joystick.get_guid())
        pad.name, pad.handle = handle.name, handle
        return pad

    def add(self, instance_id: int, model: str = "") -> Gamepad:
        pad = next((gone for gone in reversed(self._unplugged) if gone.model == model), None)
        if pad is None:
            pad = Gamepad(len(self.plugged) + len(self._unplugged) + 1, model=model)
        else:
            self._unplugged.remove(pad)
        self.plugged[instance_id] = pad
        return pad

    def remove(self, instance_id: int) -> Gamepad | None:
        pad = self.plugged.pop(instance_id, None)
        if pad is not None:
            pad.handle = None
            self._unplugged.append(pad)
        return pad
