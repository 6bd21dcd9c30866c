"""The editor's commands, with their keys and gamepad controls."""

from enum import auto
from typing import Final

import pygame

from crab_env.kit.editing.screen import BINDINGS
from crab_env.kit.ui.widgets import Command
from crab_env.kit.window.gamepads import Pad
from crab_env.kit.window.keymap import Binding, Keymap


class BrushCommand(Command):
    ERASE = auto()
    TURN = auto()


KEYMAP: Final = Keymap(
    {
        **BINDINGS,
        BrushCommand.ERASE: Binding(("delete", "backspace"), pad=Pad.X, mouse=pygame.BUTTON_RIGHT),
        BrushCommand.TURN: Binding(("r",), pad=Pad.Y),
    }
)
