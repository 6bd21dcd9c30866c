"""The card that changes a command's key."""

from collections.abc import Callable
from functools import partial

import pygame

from crab_env.kit.i18n import _
from crab_env.kit.ui import keys
from crab_env.kit.ui.widgets import Column, Command, Paragraph, Row, Widget, spring
from crab_env.kit.ui.widgets.theme import ALARM, BODY, TITLE
from crab_env.kit.window.app import App
from crab_env.kit.window.dialogs import Dialog, Option, Question, big_button
from crab_env.kit.window.keymap import Keymap


class KeyPrompt(Dialog):
    """Takes the next key for a command. A key that is in use is swapped only if the player says.

    `rebind` is given the keys that change in `edited`, by command.
    """

    wide = 440

    def __init__(
        self,
        app: App,
        edited: Keymap,
        command: Command,
        rebind: Callable[[dict[str, list[str]]], object],
    ) -> None:
        super().__init__(app)
        self.edited, self.command, self._rebind = edited, command, rebind
        self.objection = ""

    def content(self) -> Widget:
        title = _("Press a key for “{action}”").format(action=_(self.edited.titles[self.command]))
        note = Paragraph(self.objection, BODY.inked(ALARM)) if self.objection else None
        cancel = Row(spring(), big_button("close", _("Cancel (Escape)"), self.close))
        return Column(Paragraph(title, TITLE), note, cancel, gap=12)

    def intercept(self, event: pygame.Event) -> bool:
        if event.type != pygame.KEYDOWN or event.key == pygame.K_ESCAPE:
            return False
        key = keys.name(event)
        if key in self.edited.fixed_keys:
            objection = _("{key} is kept for getting around the controls. Press another.")
            self.objection = objection.format(key=keys.label(key))
            self.gui.invalidate()
        elif key:
            self.close()
            self._take(key)
        return True

    def _take(self, key: str) -> None:
        bind = partial(self._rebind, self.edited.rebinding(self.command, key))
        owner = self.edited.owner_of(key)
        if owner is None or owner is self.command:
            bind()
            return
        message = _("It is the key for “{other}”. Swap the two keys?").format(
            other=_(self.edited.titles[owner])
        )
        answers = [Option("close", _("Leave them")), Option("swap", _("Swap"), bind)]
        title = _("{key} is in use").format(key=keys.label(key))
        self.app.push(Question(self.app, title, message, answers))
