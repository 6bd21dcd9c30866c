"""What every editor does: undo, save, open, share, check and playtest, and never lose a draft."""

from collections.abc import Callable
from dataclasses import replace
from enum import auto
from functools import partial
from typing import Any, Final

import pygame

from crab_env.kit.editing.draft import Draft
from crab_env.kit.i18n import _
from crab_env.kit.storage.home_file import HomeFile
from crab_env.kit.ui import keys
from crab_env.kit.ui.toasts import Notice, Toasts
from crab_env.kit.ui.widgets import Button, Command, Fixed, Gui, Nav, Widget, theme
from crab_env.kit.ui.widgets.rows import bar
from crab_env.kit.window.app import App
from crab_env.kit.window.dialogs import explain
from crab_env.kit.window.gamepads import Pad
from crab_env.kit.window.keymap import NAVIGATION, WINDOW, Binding
from crab_env.kit.window.screen import Screen
from crab_env.kit.window.sharing import copy_code

KEEP_AFTER: Final = 3.0  # seconds from a change until the draft is on disk


class EditorCommand(Command):
    PREVIOUS_TOOL = auto()
    NEXT_TOOL = auto()
    UNDO = auto()
    REDO = auto()
    PLAYTEST = auto()
    CHECK = auto()
    SAVE = auto()


BINDINGS: Final[dict[Command, Binding]] = {
    **NAVIGATION,
    **WINDOW,
    Nav.NEXT: replace(NAVIGATION[Nav.NEXT], pad=None),
    Nav.PREVIOUS: replace(NAVIGATION[Nav.PREVIOUS], pad=None),
    Nav.ACCEPT: replace(NAVIGATION[Nav.ACCEPT], keys=("space", "return", "enter")),
    EditorCommand.PREVIOUS_TOOL: Binding(("q",), pad=Pad.LEFT_SHOULDER),
    EditorCommand.NEXT_TOOL: Binding(("e",), pad=Pad.RIGHT_SHOULDER),
    EditorCommand.UNDO: Binding(("z",), pad=Pad.LEFT_TRIGGER, repeats=True),
    EditorCommand.REDO: Binding(("y",), pad=Pad.RIGHT_TRIGGER, repeats=True),
    EditorCommand.PLAYTEST: Binding(("p",), pad=Pad.START),
    EditorCommand.CHECK: Binding(("c",), pad=Pad.BACK),
    EditorCommand.SAVE: Binding(("s",)),
}
#: With Ctrl or Cmd, these keys do as they do alone.
SHORTCUTS: Final = {"z": EditorCommand.UNDO, "y": EditorCommand.REDO, "s": EditorCommand.SAVE}


class Editor(Screen):
    """`kept` is the draft's file as it was loaded, with any notice about that."""

    def __init__(self, app: App, gui: Gui, toasts: Toasts, kept: tuple[HomeFile, str]) -> None:
        super().__init__(app, gui)
        self.app, self.toasts = app, toasts
        self._kept, trouble = kept
        self._keep_in: float | None = None
        if trouble:
            self.complain(trouble)

    # What a game's editor supplies.

    @property
    def draft(self) -> Draft[Any]:
        raise NotImplementedError

    def step_tool(self, by: int) -> None:
        raise NotImplementedError

    def check(self) -> None:
        """Start to look for a way to win, or stop."""
        raise NotImplementedError

    def playtest(self) -> None:
        raise NotImplementedError

    def save(self) -> None:
        raise NotImplementedError

    def open(self) -> None:
        raise NotImplementedError

    def share(self) -> None:
        raise NotImplementedError

    # What it is given.

    def actions(self) -> dict[Command, Callable[[], object]]:
        return {
            EditorCommand.PREVIOUS_TOOL: partial(self.step_tool, -1),
            EditorCommand.NEXT_TOOL: partial(self.step_tool, 1),
            EditorCommand.UNDO: self.draft.undo,
            EditorCommand.REDO: self.draft.redo,
            EditorCommand.PLAYTEST: self.playtest,
            EditorCommand.CHECK: self.check,
            EditorCommand.SAVE: self.save,
        }

    def perform(self, command: Command) -> None:
        if action := self.actions().get(command):
            action()
            self.gui.invalidate()
        else:
            super().perform(command)

    def intercept(self, event: pygame.Event) -> bool:
        command = SHORTCUTS.get(keys.shortcut(event))
        if command is EditorCommand.UNDO and event.mod & pygame.KMOD_SHIFT:
            command = EditorCommand.REDO
        if command:
            self.perform(command)
        return command is not None

    def complain(self, trouble: str) -> None:
        self.toasts.show(Notice("⚠", trouble))

    def copy_code(self, code: Callable[[], str]) -> bool:
        if trouble := copy_code(code):
            explain(self.app, _("There is no code"), trouble)
        else:
            advice = _("Send it to a friend, who can paste it into the game.")
            self.toasts.show(Notice("🎁", _("Its code is copied"), advice))
        return not trouble

    def key_tip(self, command: Command) -> str:
        return _("Key: {key}").format(key=self.keymap.key_labels[command])

    def bar(self, back: Widget, name: str) -> Widget:
        draft = self.draft

        def button(command: EditorCommand, label: str, refusal: str = "") -> Button:
            tip, press = self.key_tip(command), partial(self.perform, command)
            return Button(command, label, press, theme.DARK, tip, refusal, theme.DARK_UNAVAILABLE)

        play = button(EditorCommand.PLAYTEST, _("▶ Playtest"))
        play.tone, play.tall, play.size = theme.GOLD, 38, 15
        return bar(
            back,
            name,
            _("Not saved yet") if draft.unsaved or not draft.saved else _("Saved"),
            button(EditorCommand.UNDO, _("Undo"), "" if draft.undos else _("Nothing to undo.")),
            button(EditorCommand.REDO, _("Redo"), "" if draft.redos else _("Nothing to redo.")),
            Fixed(Widget(), 8),
            Button("open", _("New or open"), self.open, theme.DARK),
            button(EditorCommand.SAVE, _("Save")),
            Button("share", _("Copy code"), self.share, theme.DARK),
            Fixed(Widget(), 8),
            play,
        )

    def keep_soon(self) -> None:
        self._keep_in = self._keep_in or KEEP_AFTER

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._keep_in is not None:
            self._keep_in -= dt
            if self._keep_in <= 0:
                self._keep()

    def _keep(self) -> None:
        self._keep_in, kept = None, self.draft.kept()
        if kept != self._kept and not kept.save():
            self.complain(_("Your draft could not be kept."))
        else:
            self._kept = kept

    def cover(self) -> None:
        super().cover()
        self._keep()

    def leave(self) -> None:
        super().leave()
        self._keep()
