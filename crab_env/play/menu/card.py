"""The menu's card: its heading, its tabs, and whichever page is open."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame

from crab_env.kit.i18n import _
from crab_env.kit.ui.colours import ACCENT
from crab_env.kit.ui.widgets import (
    Action,
    Column,
    Grow,
    Row,
    Scroll,
    Tall,
    Text,
    Widget,
    choices,
    theme,
)
from crab_env.kit.ui.widgets.theme import HERO
from crab_env.play.dialogs import big_button
from crab_env.play.menu.contests import ChallengesPage, DailyPage, RacePage
from crab_env.play.menu.controls import ControlsPage
from crab_env.play.menu.library import LibraryPage
from crab_env.play.menu.page import Page, mascot
from crab_env.play.menu.play_page import PlayPage
from crab_env.play.menu.preferences import SettingsPage
from crab_env.play.menu.statistics import StatisticsPage
from crab_env.play.screen import Dialog

if TYPE_CHECKING:
    from crab_env.play.lobby import Lobby

PAGES: dict[str, type[Page]] = {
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
TURNS = {Action.PREVIOUS_TAB: -1, Action.NEXT_TAB: 1}


class Menu(Dialog):
    wide = 820
    first_focus = "close"

    def __init__(self, lobby: Lobby, page: str) -> None:
        super().__init__(lobby.app)
        self.lobby = lobby
        self.turn_to(page)

    def turn_to(self, name: str) -> None:
        self.name, self.page = name, PAGES[name](self)

    def perform(self, action: Action) -> None:
        if action in TURNS:
            names = list(PAGES)
            self.turn_to(names[(names.index(self.name) + TURNS[action]) % len(names)])
            self.gui.focus_on(f"menu:{self.name}")
        else:
            super().perform(Action.BACK if action is Action.MENU else action)

    def intercept(self, event: pygame.Event) -> bool:
        pasting = event.type == pygame.KEYDOWN and event.key == pygame.K_v
        if pasting and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            self.lobby.paste()
            return True
        return False

    def content(self) -> Widget:
        head = Row(
            mascot(self.app, "drill", 48),
            Grow(Text(_("Crabminer"), HERO.inked(ACCENT))),
            big_button("quit", _("Quit"), self.app.quit),
            big_button("close", _("Continue"), self.close, theme.PRIMARY),
        )
        titles = {name: _(page.title) for name, page in PAGES.items()}
        tabs = choices("menu", titles, self.name, self.turn_to)
        return Column(head, tabs, Tall(Scroll(self.page.content(), self.name), TALL), gap=12)

    def _room(self) -> pygame.Rect:
        room = super()._room()
        return room.inflate(0, min(0, round(TALL * self.gui.scale) - room.height))
