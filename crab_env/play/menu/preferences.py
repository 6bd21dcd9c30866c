"""The menu's settings."""

from crab_env.kit.i18n import N_, _
from crab_env.kit.ui.widgets import Column, Row, Widget
from crab_env.kit.window.preferences import Preferences
from crab_env.play.menu.page import MenuPage, mascot
from crab_env.sim.roles import ROLES


class SettingsPage(MenuPage):
    title = N_("Settings")

    def content(self) -> Widget:
        rows = Preferences(self.app, "coin")
        crew = Row(*(mascot(self.settings, role.name, 30) for role in ROLES), gap=0)
        shells = _("Shells that are easier to tell apart.")
        return Column(
            *rows.display(),
            *rows.comfort(_("Colour-vision-safe crabs"), shells, crew),
            *rows.sound(_("Made on the spot: clicks, coins, storms and the whale.")),
            *rows.updates(),
            gap=6,
        )
