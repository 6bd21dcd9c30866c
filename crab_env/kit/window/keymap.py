"""Which key, button or stick asks for which command."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import auto

import pygame

from crab_env.kit.i18n import N_
from crab_env.kit.ui.keys import label, names
from crab_env.kit.ui.widgets import Command, Nav
from crab_env.kit.window.gamepads import Pad


@dataclass(frozen=True)
class Binding:
    """A command's controls. A player may change its keys only if it has a `title` to list it by."""

    keys: tuple[str, ...] = ()  # as `kit.ui.keys` names them; tooltips mention the first
    title: str = ""
    pad: Pad | None = None
    mouse: int | None = None  # a button; the left one is the pointer's
    repeats: bool = False  # while it is held


class WindowCommand(Command):
    """What the loop does itself, on any screen whose keymap has it."""

    FULL_SCREEN = auto()


NAVIGATION: dict[Command, Binding] = {
    Nav.NEXT: Binding(("tab",), pad=Pad.RIGHT_TRIGGER, repeats=True),
    Nav.PREVIOUS: Binding(pad=Pad.LEFT_TRIGGER, repeats=True),  # and Shift with NEXT's key
    Nav.UP: Binding(("up",), pad=Pad.UP, repeats=True),
    Nav.DOWN: Binding(("down",), pad=Pad.DOWN, repeats=True),
    Nav.LEFT: Binding(("left",), pad=Pad.LEFT, repeats=True),
    Nav.RIGHT: Binding(("right",), pad=Pad.RIGHT, repeats=True),
    Nav.PAGE_UP: Binding(("page up",), pad=Pad.RIGHT_STICK_UP, repeats=True),
    Nav.PAGE_DOWN: Binding(("page down",), pad=Pad.RIGHT_STICK_DOWN, repeats=True),
    Nav.ACCEPT: Binding(("return", "enter"), pad=Pad.A),
    Nav.BACK: Binding(("escape",), pad=Pad.B),
}
WINDOW: dict[Command, Binding] = {WindowCommand.FULL_SCREEN: Binding(("f11",), N_("Full screen"))}


@dataclass(frozen=True)
class Keymap:
    bindings: Mapping[Command, Binding]

    @property
    def titles(self) -> dict[Command, str]:
        """The commands whose keys a player may change, in the order declared."""
        return {command: each.title for command, each in self.bindings.items() if each.title}

    @property
    def fixed_keys(self) -> set[str]:
        """Whatever else is changed, these still lead back to the settings."""
        return {key for each in self.bindings.values() if not each.title for key in each.keys}

    @property
    def key_labels(self) -> dict[str, str]:
        """Each command's first key, as it is written on screen."""
        return {name: label(each.keys[0]) for name, each in self.bindings.items() if each.keys}

    def for_key(self, event: pygame.Event) -> Command | None:
        command = next(filter(None, map(self.owner_of, names(event))), None)
        shifted = getattr(event, "mod", 0) & pygame.KMOD_SHIFT
        return Nav.PREVIOUS if command is Nav.NEXT and shifted else command

    def for_pad(self, control: Pad) -> Command | None:
        return next((name for name, each in self.bindings.items() if each.pad is control), None)

    def for_mouse(self, button: int) -> Command | None:
        return next((name for name, each in self.bindings.items() if each.mouse == button), None)

    def owner_of(self, key: str) -> Command | None:
        return next((name for name, each in self.bindings.items() if key in each.keys), None)

    def with_keys(self, changes: Mapping[str, Sequence[str]]) -> "Keymap":
        """With a player's changes. Raises `ValueError` if those conflict."""
        changed = {name: [key.strip().lower() for key in keys] for name, keys in changes.items()}
        taken = [key for keys in changed.values() for key in keys]
        if not self.titles.keys() >= changed.keys() or self.fixed_keys.intersection(taken):
            raise ValueError("the keys for getting around the controls cannot be changed")
        if len(set(taken)) < len(taken) or "" in taken:
            raise ValueError("a key is empty, or is given to two actions")
        bindings = {}
        for command, usual in self.bindings.items():
            keys = changed.get(command, [key for key in usual.keys if key not in taken])
            bindings[command] = replace(usual, keys=tuple(keys))
        return Keymap(bindings)

    def rebinding(self, command: Command, key: str) -> dict[str, list[str]]:
        """The changes that give a command a key. Whatever had that key gets the command's own."""
        owner = self.owner_of(key)
        if owner is None or owner is command:
            return {command.value: [key]}
        kept = [other for other in self.bindings[owner].keys if other != key]
        return {command.value: [key], owner.value: [*kept, *self.bindings[command].keys[:1]]}
