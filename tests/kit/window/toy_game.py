"""The least game that the kit can run: each device hops a counter of its own."""

from collections import Counter
from enum import auto

import pygame

from crab_env.kit.ui.text_buffer import TextBuffer
from crab_env.kit.ui.widgets import Command, Gui, Pane, Text, TextField
from crab_env.kit.window.dialogs import Dialog
from crab_env.kit.window.gamepads import Pad
from crab_env.kit.window.keymap import NAVIGATION, WINDOW, Binding, Keymap
from crab_env.kit.window.screen import Screen
from crab_env.kit.window.settings import WindowSettings


class Move(Command):
    HOP = auto()


HOP = Binding(("h",), "Hop", Pad.X, pygame.BUTTON_RIGHT, repeats=True)


class ToySettings(WindowSettings, kw_only=True):
    file_name = "toy.json"
    usual_keymap = Keymap({**NAVIGATION, **WINDOW, Move.HOP: HOP})


class Hopping(Screen):
    def __init__(self, app):
        self.hops, self.plugs, self.seconds = Counter(), [], 0.0
        pane = Pane(lambda: Text(f"{self.hops.total()} hops"), lambda: app.surface.get_rect())
        super().__init__(app, Gui([pane]))

    def receive(self, press):
        self.hops[press.device] += press.command is Move.HOP

    def plug(self, change):
        self.plugs.append((change.device.number, change.connected))

    def update(self, dt):
        self.seconds += dt


class Naming(Dialog):
    first_focus = "name"

    def __init__(self, app):
        super().__init__(app)
        self.name = TextBuffer("", 40)

    def content(self):
        return TextField("name", self.name)
