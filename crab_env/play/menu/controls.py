"""The menu's page of keys, which can be changed, and of what a gamepad's buttons do."""

from functools import partial

import pygame

from crab_env.kit.i18n import N_, _
from crab_env.kit.ui.widgets import (
    Action,
    Box,
    Button,
    Column,
    Fixed,
    Grow,
    Paragraph,
    Row,
    Text,
    Widget,
    heading,
    spring,
    theme,
)
from crab_env.kit.ui.widgets.theme import ALARM, BODY, LABEL, SMALL, TITLE, WASH
from crab_env.play.app import App
from crab_env.play.dialogs import Option, Question, big_button
from crab_env.play.keys import FIXED_KEYS, MEANINGS, key_labels, owner_of, rebound
from crab_env.play.menu.page import Page, grid
from crab_env.play.screen import Dialog

PAD = {
    N_("D-pad, left stick"): N_("Choose a control"),
    N_("Triggers"): N_("Visit each in turn"),
    N_("Right stick"): N_("Scroll"),
    N_("A, B"): N_("Press, back"),
    N_("X, Y"): N_("Shoo, overclock"),
    N_("Shoulders"): N_("Tabs"),
    N_("Start, Back"): N_("Menu, pause"),
    N_("Left stick press"): N_("Hint"),
    N_("Right stick press"): N_("Glance at a rival"),
}
MODIFIERS = (*range(pygame.K_LCTRL, pygame.K_RGUI + 1), pygame.K_MODE, pygame.K_CAPSLOCK)
ACROSS = 3


class ControlsPage(Page):
    title = N_("Controls")

    def content(self) -> Widget:
        labels = key_labels(self.app.bindings)
        keys = [self._key(action, labels.get(action, "–")) for action in MEANINGS]
        pad = [
            Row(Fixed(Text(_(control), LABEL), 112), Grow(Text(_(meaning), SMALL)), gap=4)
            for control, meaning in PAD.items()
        ]
        unchanged = "" if self.app.settings.keys else _("These are the usual keys.")
        reset = Button("reset keys", _("Usual keys"), self._reset, theme.QUIET, refusal=unchanged)
        fixed = _("Tab and the arrows choose a control, Return presses it and Escape goes back.")
        return Column(
            heading(_("Keys"), _("press one to change it")),
            grid(keys, ACROSS, gap=4),
            Row(Grow(Text(fixed, SMALL)), reset),
            heading(_("Gamepad"), ", ".join(self.app.gamepads.names) or _("none plugged in")),
            grid(pad, ACROSS, gap=2),
            gap=6,
        )

    def _key(self, action: Action, label: str) -> Widget:
        def ask() -> None:
            self.app.push(KeyPrompt(self.app, action))

        button = Button(f"key:{action}", label, ask, theme.DARK, wide=72, tall=26)
        return Box(Row(Grow(Text(_(MEANINGS[action]))), button), WASH, pad=(9, 4))

    def _reset(self) -> None:
        self.app.settings.keys = {}
        self.app.settings_changed()


class KeyPrompt(Dialog):
    """Takes the next key for an action. A key that is in use is swapped only if the player says."""

    wide = 440

    def __init__(self, app: App, action: Action) -> None:
        super().__init__(app)
        self.action = action
        self.objection = ""

    def content(self) -> Widget:
        title = _("Press a key for “{action}”").format(action=_(MEANINGS[self.action]))
        note = Paragraph(self.objection, BODY.inked(ALARM)) if self.objection else None
        cancel = Row(spring(), big_button("close", _("Cancel (Escape)"), self.close))
        return Column(Paragraph(title, TITLE), note, cancel, gap=12)

    def intercept(self, event: pygame.Event) -> bool:
        if event.type != pygame.KEYDOWN or event.key == pygame.K_ESCAPE:
            return False
        key = pygame.key.name(event.key)
        if key in FIXED_KEYS:
            objection = _("{key} is kept for getting around the controls. Press another.")
            self.objection = objection.format(key=key.title())
            self.gui.invalidate()
        elif key and event.key not in MODIFIERS:
            self.close()
            self._take(key)
        return True

    def _take(self, key: str) -> None:
        owner = owner_of(key, self.app.bindings)
        if owner is None or owner is self.action:
            self._bind(key)
            return
        message = _("It is the key for “{other}”. Swap the two keys?").format(
            other=_(MEANINGS[owner])
        )
        answers = [
            Option("close", _("Leave them")),
            Option("swap", _("Swap"), partial(self._bind, key)),
        ]
        title = _("{key} is in use").format(key=key.title())
        self.app.push(Question(self.app, title, message, answers))

    def _bind(self, key: str) -> None:
        self.app.settings.keys |= rebound(self.app.bindings, self.action, key)
        self.app.settings_changed()
