"""The shape of the main menu's cards: a title, perhaps some tabs, and a page that scrolls."""

from collections.abc import Mapping
from typing import ClassVar, Final

from crab_env.kit.i18n import _
from crab_env.kit.ui.colours import ACCENT
from crab_env.kit.ui.text import Weight
from crab_env.kit.ui.widgets import Column, Command, Grow, Row, Scroll, Tall, Text, Widget, choices
from crab_env.kit.ui.widgets.theme import Style
from crab_env.kit.window.dialogs import Dialog, big_button
from crab_env.routing.play.commands import MenuCommand
from crab_env.routing.play.navigator import Navigator

HEADING: Final = Style(26, ACCENT, Weight.TITLE)
TALL: Final = 600  # units, on every page, so that the tabs stay put
TURNS: Final[dict[Command, int]] = {MenuCommand.PREVIOUS_TAB: -1, MenuCommand.NEXT_TAB: 1}


class MenuCard(Dialog):
    wide, tallest = 820, TALL
    first_focus = "close"
    title: ClassVar[str]
    tabs: ClassVar[Mapping[str, str]] = {}  # titles, by name

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator.app)
        self.navigator, self.settings = navigator, navigator.settings
        self.tab = next(iter(self.tabs), "")

    def page(self) -> Widget:
        raise NotImplementedError

    def turn_to(self, tab: str) -> None:
        self.tab = tab

    def perform(self, command: Command) -> None:
        if command in TURNS and (names := list(self.tabs)):
            self.turn_to(names[(names.index(self.tab) + TURNS[command]) % len(names)])
            self.gui.focus_on(f"tab:{self.tab}")
        else:
            super().perform(command)

    def content(self) -> Widget:
        titles = {name: _(title) for name, title in self.tabs.items()}
        return Column(
            Row(Grow(Text(_(self.title), HEADING)), big_button("close", _("Back"), self.close)),
            choices("tab", titles, self.tab, self.turn_to) if titles else None,
            Tall(Scroll(self.page(), self.tab), TALL),
            gap=10,
        )
