"""Crab Routing's commands, with their usual keys and gamepad controls."""

from enum import auto
from typing import Final, Literal, NamedTuple

import pygame

from crab_env.kit.i18n import N_
from crab_env.kit.ui.widgets import Command
from crab_env.kit.window.gamepads import Pad
from crab_env.kit.window.keymap import NAVIGATION, Binding, Keymap, WindowCommand


class MenuCommand(Command):
    """In menus, and while watching."""

    MENU = auto()
    PAUSE = auto()
    PREVIOUS_TAB = auto()
    NEXT_TAB = auto()


class BeachCommand(Command):
    """While playing. The number is that of a set of keys; a gamepad's are all its own seat's."""

    MENU = auto()
    RUN = auto()
    CLEAR = auto()
    HINT = auto()

    UP_1 = auto()
    RIGHT_1 = auto()
    DOWN_1 = auto()
    LEFT_1 = auto()
    PLANT_UP_1 = auto()
    PLANT_RIGHT_1 = auto()
    PLANT_DOWN_1 = auto()
    PLANT_LEFT_1 = auto()
    TURN_1 = auto()
    REMOVE_1 = auto()

    UP_2 = auto()
    RIGHT_2 = auto()
    DOWN_2 = auto()
    LEFT_2 = auto()
    PLANT_UP_2 = auto()
    PLANT_RIGHT_2 = auto()
    PLANT_DOWN_2 = auto()
    PLANT_LEFT_2 = auto()
    TURN_2 = auto()
    REMOVE_2 = auto()


class Gesture(NamedTuple):
    """What a command does with a seat's cursor."""

    kind: Literal["move", "plant", "turn", "remove"]
    heading: int = 0


#: By a command's name without its number.
_GESTURES: Final = {
    "up": (Gesture("move", 0), N_("Move up")),
    "left": (Gesture("move", 3), N_("Move left")),
    "down": (Gesture("move", 2), N_("Move down")),
    "right": (Gesture("move", 1), N_("Move right")),
    "plant_up": (Gesture("plant", 0), N_("Point up")),
    "plant_left": (Gesture("plant", 3), N_("Point left")),
    "plant_down": (Gesture("plant", 2), N_("Point down")),
    "plant_right": (Gesture("plant", 1), N_("Point right")),
    "turn": (Gesture("turn"), N_("Plant, then turn")),
    "remove": (Gesture("remove"), N_("Pull up")),
}
#: By its number, each set's commands in that order.
KEY_SETS: Final = {n: [BeachCommand(f"{name}_{n}") for name in _GESTURES] for n in (1, 2)}
#: Each command's set, and what it does.
GESTURES: Final[dict[Command, tuple[int, Gesture]]] = {
    command: (number, gesture)
    for number, commands in KEY_SETS.items()
    for command, (gesture, _) in zip(commands, _GESTURES.values(), strict=True)
}

_KEYS: Final = {1: [*"wasdtfgheq"], 2: [*"ijkl", "up", "left", "down", "right", "o", "u"]}
_PADS: Final[dict[Command, Pad]] = {
    BeachCommand.UP_1: Pad.UP,
    BeachCommand.LEFT_1: Pad.LEFT,
    BeachCommand.DOWN_1: Pad.DOWN,
    BeachCommand.RIGHT_1: Pad.RIGHT,
    BeachCommand.PLANT_UP_1: Pad.Y,
    BeachCommand.PLANT_LEFT_1: Pad.X,
    BeachCommand.PLANT_DOWN_1: Pad.A,
    BeachCommand.PLANT_RIGHT_1: Pad.B,
    BeachCommand.TURN_1: Pad.RIGHT_SHOULDER,
    BeachCommand.REMOVE_1: Pad.LEFT_SHOULDER,
    BeachCommand.PLANT_UP_2: Pad.RIGHT_STICK_UP,
    BeachCommand.PLANT_LEFT_2: Pad.RIGHT_STICK_LEFT,
    BeachCommand.PLANT_DOWN_2: Pad.RIGHT_STICK_DOWN,
    BeachCommand.PLANT_RIGHT_2: Pad.RIGHT_STICK_RIGHT,
}
_FULL_SCREEN: Final[dict[Command, Binding]] = {WindowCommand.FULL_SCREEN: Binding(("f11",))}

MENU_KEYMAP: Final = Keymap(
    {
        **NAVIGATION,
        **_FULL_SCREEN,
        MenuCommand.MENU: Binding(("f10",), pad=Pad.START),
        MenuCommand.PAUSE: Binding(("space",), pad=Pad.X),
        MenuCommand.PREVIOUS_TAB: Binding(("[",), pad=Pad.LEFT_SHOULDER),
        MenuCommand.NEXT_TAB: Binding(("]",), pad=Pad.RIGHT_SHOULDER),
    }
)
BEACH_KEYMAP: Final = Keymap(
    {
        **_FULL_SCREEN,
        BeachCommand.MENU: Binding(("escape", "f10"), pad=Pad.START),
        BeachCommand.RUN: Binding(("space", "return"), N_("Run or stop"), Pad.RIGHT_TRIGGER),
        BeachCommand.CLEAR: Binding(("backspace",), N_("Pull up every post"), Pad.LEFT_TRIGGER),
        BeachCommand.HINT: Binding(("f1", "?"), N_("Hint"), Pad.BACK),
        **{
            command: Binding(
                (key,),
                title,
                _PADS.get(command),
                pygame.BUTTON_RIGHT if command is BeachCommand.REMOVE_1 else None,
            )
            for number, commands in KEY_SETS.items()
            for command, key, (_, title) in zip(
                commands, _KEYS[number], _GESTURES.values(), strict=True
            )
        },
    }
)

#: Changes to the keys, so that each set lies under one hand: one key plants a post and turns it.
ONE_HAND: Final = {
    command.value: [key] if key else []
    for number, keys in [
        (1, [*"wasd", "", "", "", "", "e", "q"]),
        (2, ["up", "left", "down", "right", "", "", "", "", ".", ","]),
    ]
    for command, key in zip(KEY_SETS[number], keys, strict=True)
}
