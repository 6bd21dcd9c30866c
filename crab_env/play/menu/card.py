"""The menu's card: its heading, its tabs, and whichever page is open."""

import pygame

from crab_env.kit.i18n import _
from crab_env.kit.ui import keys
from crab_env.kit.ui.colours import ACCENT
from crab_env.kit.ui.widgets import (
    Box,
    Column,
    Command,
    Grow,
    Meter,
    Nav,
    Row,
    Scroll,
    Tall,
    Text,
    Widget,
    choices,
    theme,
)
from crab_env.kit.ui.widgets.theme import HERO, TITLE
from crab_env.kit.updates import version_notice
from crab_env.kit.window.dialogs import big_button
from crab_env.kit.window.progress import SLICE
from crab_env.play.commands import GameCommand
from crab_env.play.menu.contests import ChallengesPage, DailyPage, RacePage
from crab_env.play.menu.controls import ControlsPage
from crab_env.play.menu.library import LibraryPage
from crab_env.play.menu.page import MenuPage, TabbedDialog, mascot
from crab_env.play.menu.play_page import PlayPage
from crab_env.play.menu.preferences import SettingsPage
from crab_env.play.menu.statistics import StatisticsPage
from crab_env.play.navigator import Navigator

PAGES: dict[str, type[MenuPage]] = {
    "play": PlayPage,
    "daily": DailyPage,
    "race": RacePage,
    "challenges": ChallengesPage,
    "replays": LibraryPage,
    "statistics": StatisticsPage,
    "settings": SettingsPage,
    "controls": ControlsPage,
}
TALL = 610  # units, on every page, so that the tabs stay put
TURNS: dict[Command, int] = {GameCommand.PREVIOUS_TAB: -1, GameCommand.NEXT_TAB: 1}


class Menu(TabbedDialog):
    wide, tallest = 820, TALL
    first_focus = "close"

    def __init__(self, navigator: Navigator, page: str) -> None:
        super().__init__(navigator)
        self.turn_to(page)

    def turn_to(self, name: str) -> None:
        self.name, self.page = name, PAGES[name](self)

    def perform(self, command: Command) -> None:
        if command in TURNS:
            names = list(PAGES)
            self.turn_to(names[(names.index(self.name) + TURNS[command]) % len(names)])
            self.gui.focus_on(f"menu:{self.name}")
        else:
            super().perform(Nav.BACK if command is GameCommand.MENU else command)

    def intercept(self, event: pygame.Event) -> bool:
        if keys.shortcut(event) == "v":
            self.navigator.paste()
            return True
        return False

    def content(self) -> Widget:
        to_title = self.navigator.to_title
        head = Row(
            mascot(self.settings, "drill", 48),
            Text(_("Crabminer"), HERO.inked(ACCENT)),
            Grow(version_notice(self.app)),
            big_button("title", _("Both games"), to_title) if to_title else None,
            big_button("quit", _("Quit"), self.app.quit),
            big_button("close", _("Continue"), self.close, theme.PRIMARY),
        )
        titles = {name: _(page.title) for name, page in PAGES.items()}
        tabs = choices("menu", titles, self.name, self.turn_to)
        return Column(head, tabs, Tall(Scroll(self._body(), self.name), TALL), gap=12)

    def _body(self) -> Widget:
        if self.page.reading is None:
            return self.page.content()
        meter = Meter(self.page.reading.share, tall=8)
        return Box(Column(Text(_("Reading your files"), TITLE), meter, gap=14), pad=(160, 120))

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.page.reading is not None:
            self.page.read_on(SLICE)
            self.gui.invalidate()

    def is_still(self) -> bool:
        return self.page.reading is None
