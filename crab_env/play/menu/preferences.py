"""The menu's settings. Each takes effect, and is saved, as it is changed."""

from functools import partial

from crab_env.kit.i18n import N_, _
from crab_env.kit.ui.colours import WHITE
from crab_env.kit.ui.widgets import (
    Box,
    Column,
    Fixed,
    Row,
    Slider,
    Toggle,
    Widget,
    choices,
    heading,
)
from crab_env.kit.window.keymap import WindowCommand
from crab_env.play.menu.page import MenuPage, entry, mascot
from crab_env.sim.roles import ROLES

SCALES = (0.85, 1.0, 1.15, 1.3, 1.5)
VOLUME_STEPS = 20


class SettingsPage(MenuPage):
    title = N_("Settings")

    def content(self) -> Widget:
        app, settings = self.app, self.app.settings
        scales = {scale: f"{scale:.0%}" for scale in SCALES}
        size = choices("ui_scale", scales, settings.ui_scale, partial(self._set, "ui_scale"))
        crew = Row(*(mascot(self.settings, role.name, 30) for role in ROLES), gap=0)
        sound = _("Made on the spot: clicks, coins, storms and the whale.")
        volume = Slider("volume", settings.volume, self._set_volume, _("Volume"))
        return Column(
            heading(_("Display")),
            entry(
                "🔍",
                _("Size of the controls"),
                _("As far as the window has room."),
                _inset(size, 320),
            ),
            entry("🗺", _("Full screen"), self._with_key(), self._switch("full_screen")),
            heading(_("Comfort")),
            entry(
                "🐌",
                _("Reduced motion"),
                _("No shaking, flashes or confetti."),
                self._switch("reduced_motion"),
            ),
            entry(
                "👀",
                _("Colour-vision-safe crabs"),
                _("Shells that are easier to tell apart."),
                crew,
                self._switch("safe_colours"),
            ),
            heading(_("Sound")),
            entry(
                "🔊",
                _("Sound and volume"),
                _("No audio device was found.") if app.sound.failed else sound,
                Fixed(volume, 182),
                self._switch("sound"),
            ),
            gap=6,
        )

    def _with_key(self) -> str:
        key = self.app.keymap.key_labels.get(WindowCommand.FULL_SCREEN)
        return _("{key} does this at any time.").format(key=key) if key else ""

    def _switch(self, name: str) -> Widget:
        return Toggle(name, getattr(self.app.settings, name), partial(self._set, name))

    def _set(self, name: str, value: object) -> None:
        setattr(self.app.settings, name, value)
        self.app.settings_changed()

    def _set_volume(self, volume: float) -> None:
        if (volume := round(volume * VOLUME_STEPS) / VOLUME_STEPS) != self.app.settings.volume:
            self._set("volume", volume)
            self.app.sound.play("coin")


def _inset(strip: Widget, wide: float) -> Widget:
    """A rim, since a strip of choices is the colour of the row it lies on."""
    return Fixed(Box(strip, WHITE, pad=(2, 2), radius=11), wide)
