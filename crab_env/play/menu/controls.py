"""The menu's page of keys, which can be changed, and of what a gamepad's buttons do."""

from crab_env.kit.i18n import N_, _
from crab_env.kit.ui.widgets import (
    Box,
    Button,
    Column,
    Command,
    Fixed,
    Grow,
    Paragraph,
    Row,
    Text,
    Widget,
    grid,
    heading,
    theme,
)
from crab_env.kit.ui.widgets.theme import LABEL, SMALL, WASH
from crab_env.kit.window.key_prompt import KeyPrompt
from crab_env.play.menu.page import MenuPage

PAD = {
    N_("D-pad, left stick"): N_("Choose a control"),
    N_("Triggers"): N_("Visit each in turn"),
    N_("Right stick"): N_("Scroll, zoom"),
    N_("A, B"): N_("Press, back"),
    N_("X, Y"): N_("Shoo, overclock"),
    N_("Shoulders"): N_("Tabs"),
    N_("Start, Back"): N_("Menu, pause"),
    N_("Left stick press"): N_("Hint"),
    N_("Right stick press"): N_("Glance at a rival"),
}
ACROSS = 3


class ControlsPage(MenuPage):
    title = N_("Controls")

    def content(self) -> Widget:
        labels = self.app.keymap.key_labels
        keys = [self._key(command, labels.get(command, "–")) for command in self.app.keymap.titles]
        pad = [
            Row(Fixed(Text(_(control), LABEL), 126), Grow(Text(_(meaning), SMALL)), gap=4)
            for control, meaning in PAD.items()
        ]
        unchanged = "" if self.app.settings.keys else _("These are the usual keys.")
        reset = Button("reset keys", _("Usual keys"), self._reset, theme.QUIET, refusal=unchanged)
        fixed = _("Tab and the arrows choose a control, Return presses it and Escape goes back.")
        return Column(
            heading(_("Keys"), _("press one to change it")),
            grid(keys, ACROSS, gap=4),
            Row(Grow(Paragraph(fixed, SMALL)), reset),
            heading(
                _("Gamepad"), ", ".join(self.app.devices.gamepads.names) or _("none plugged in")
            ),
            grid(pad, ACROSS, gap=2),
            gap=6,
        )

    def _key(self, command: Command, label: str) -> Widget:
        def ask() -> None:
            self.app.push(KeyPrompt(self.app, self.app.keymap, command, self._rebind))

        button = Button(f"key:{command}", label, ask, theme.DARK, wide=72, tall=26)
        return Box(Row(Grow(Text(_(self.app.keymap.titles[command]))), button), WASH, pad=(9, 4))

    def _rebind(self, changes: dict[str, list[str]]) -> None:
        self.app.settings.keys |= changes
        self.app.settings_changed()

    def _reset(self) -> None:
        self.app.settings.keys = {}
        self.app.settings_changed()
