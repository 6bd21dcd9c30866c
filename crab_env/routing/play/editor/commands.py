"""The editor's commands, with their keys and gamepad controls."""

from dataclasses import replace
from enum import auto
from typing import Final

import pygame

from crab_env.kit.ui.widgets import Command, Nav
from crab_env.kit.window.gamepads import Pad
from crab_env.kit.window.keymap import NAVIGATION, WINDOW, Binding, Keymap


class EditorCommand(Command):
    ERASE = auto()
    TURN = auto()
    PREVIOUS_TOOL = auto()
    NEXT_TOOL = auto()
    UNDO = auto()
    REDO = auto()
    PLAYTEST = auto()
    CHECK = auto()
    SAVE = auto()


KEYMAP: Final = Keymap(
    {
        **NAVIGATION,
        **WINDOW,
        Nav.NEXT: replace(NAVIGATION[Nav.NEXT], pad=None),
        Nav.PREVIOUS: replace(NAVIGATION[Nav.PREVIOUS], pad=None),
        Nav.ACCEPT: replace(NAVIGATION[Nav.ACCEPT], keys=("space", "return", "enter")),
        EditorCommand.ERASE: Binding(("delete", "backspace"), pad=Pad.X, mouse=pygame.BUTTON_RIGHT),
        EditorCommand.TURN: Binding(("r",), pad=Pad.Y),
        EditorCommand.PREVIOUS_TOOL: Binding(("q",), pad=Pad.LEFT_SHOULDER),
        EditorCommand.NEXT_TOOL: Binding(("e",), pad=Pad.RIGHT_SHOULDER),
        EditorCommand.UNDO: Binding(("z",), pad=Pad.LEFT_TRIGGER, repeats=True),
        EditorCommand.REDO: Binding(("y",), pad=Pad.RIGHT_TRIGGER, repeats=True),
        EditorCommand.PLAYTEST: Binding(("p",), pad=Pad.START),
        EditorCommand.CHECK: Binding(("c",), pad=Pad.BACK),
        EditorCommand.SAVE: Binding(("s",)),
    }
)
#: With Ctrl or Cmd, these keys do as they do alone.
SHORTCUTS: Final = {"z": EditorCommand.UNDO, "y": EditorCommand.REDO, "s": EditorCommand.SAVE}
