"""The rows of the settings that every game has. Each takes effect, and is saved, as it changes."""

from functools import partial

from crab_env.kit import i18n
from crab_env.kit.i18n import _, percent
from crab_env.kit.ui.widgets import (
    Button,
    Fixed,
    Slider,
    Toggle,
    Widget,
    choices,
    entry,
    heading,
    inset,
)
from crab_env.kit.ui.widgets.theme import scale_for
from crab_env.kit.window.app import App
from crab_env.kit.window.keymap import WindowCommand
from crab_env.kit.window.languages import GLOBE, LanguageList

SCALES = (0.85, 1.0, 1.15, 1.3, 1.5)
VOLUME_STEPS = 20


class Preferences:
    """`sample` is the effect that is played to try the volume."""

    def __init__(self, app: App, sample: str) -> None:
        self._app, self._sample = app, sample

    def display(self) -> list[Widget]:
        room = scale_for(self._app.window.size, SCALES[-1]) / scale_for(self._app.window.size)
        scales = {scale: percent(scale) for scale in SCALES if scale <= room + 0.01}
        chosen = min(self._app.settings.ui_scale, max(scales))
        more = _("A larger window has room for larger ones.") if len(scales) < len(SCALES) else ""
        size = inset(choices("ui_scale", scales, chosen, partial(self.set, "ui_scale")), 320)
        key = self._app.keymap.key_labels.get(WindowCommand.FULL_SCREEN)
        with_key = _("{key} does this at any time.").format(key=key) if key else ""
        language = Button("language", i18n.NAMES[i18n.language()], self._offer_languages, wide=120)
        return [
            heading(_("Display")),
            entry(GLOBE, _("Language"), "", language),
            entry("🔍", _("Size of the controls"), more, size),
            entry("🗺", _("Full screen"), with_key, self.switch("full_screen")),
        ]

    def comfort(self, colours: str, about: str, preview: Widget) -> list[Widget]:
        """The arguments are those of the row for the safe palette."""
        still = _("No shaking, flashes or confetti.")
        return [
            heading(_("Comfort")),
            entry("🐌", _("Reduced motion"), still, self.switch("reduced_motion")),
            entry("👀", colours, about, preview, self.switch("safe_colours")),
        ]

    def sound(self, about: str) -> list[Widget]:
        about = _("No audio device was found.") if self._app.sound.failed else about
        volume = Slider("volume", self._app.settings.volume, self._set_volume, _("Volume"))
        return [
            heading(_("Sound")),
            entry("🔊", _("Sound and volume"), about, Fixed(volume, 182), self.switch("sound")),
        ]

    def updates(self) -> list[Widget]:
        about = _("Once at each start, if the game was installed from GitHub or given a feed.")
        switch = self.switch("check_for_updates")
        return [heading(_("Updates")), entry("📦", _("Look for a newer version"), about, switch)]

    def switch(self, name: str) -> Widget:
        return Toggle(name, getattr(self._app.settings, name), partial(self.set, name))

    def set(self, name: str, value: object) -> None:
        setattr(self._app.settings, name, value)
        self._app.settings_changed()

    def _offer_languages(self) -> None:
        self._app.push(LanguageList(self._app, i18n.language()))

    def _set_volume(self, volume: float) -> None:
        if (volume := round(volume * VOLUME_STEPS) / VOLUME_STEPS) != self._app.settings.volume:
            self.set("volume", volume)
            self._app.sound.play(self._sample)
