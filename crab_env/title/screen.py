"""The choice of a game."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Final

import pygame

from crab_env.kit.i18n import N_, _
from crab_env.kit.ui.colours import ACCENT, WARNING
from crab_env.kit.ui.widgets import (
    Button,
    Card,
    Column,
    Fixed,
    Gui,
    Hot,
    Pane,
    Paragraph,
    Tall,
    Text,
    Widget,
    theme,
)
from crab_env.kit.ui.widgets.theme import HERO, LABEL, Style
from crab_env.kit.updates import version_notice
from crab_env.kit.window.app import App
from crab_env.kit.window.screen import Screen
from crab_env.render.crabs import CrabStyle
from crab_env.routing.render.effects import lettering
from crab_env.title.scene import Scene

#: From left to right, as in the scene: a name, a line about it, and its colour.
GAMES: Final = {
    "crabminer": (
        N_("Crabminer"),
        N_("Hire a crew of crabs, mine the sea floor and build a little city."),
        ACCENT,
    ),
    "routing": (
        N_("Crab Routing"),
        N_("Point crabs home and gulls away. Puzzles for one, and versus for up to six."),
        WARNING,
    ),
}
# Units.
CARD: Final = 420, 100
MARGIN: Final = 26


class TitleScreen(Screen):
    """`ways` leads into each of the `GAMES`, and the focus starts on `first`."""

    def __init__(
        self, app: App, style: CrabStyle, ways: Mapping[str, Callable[[], object]], first: str
    ) -> None:
        cards = [
            Pane(partial(_card, name, ways[name]), partial(self._half, side), "midbottom", 60)
            for side, name in enumerate(GAMES)
        ]
        quit_pane = Pane(self._quit, partial(self._half, 1), "topright", 60)
        version = Pane(self._version, partial(self._half, 0), every=60)
        super().__init__(app, Gui([*cards, quit_pane, version]))
        self.app, self.scene, self.gui.focus = app, Scene(style), first
        self._seconds = 0.0

    def _half(self, side: int) -> pygame.Rect:
        (width, height), margin = self.app.surface.size, round(2 * MARGIN * self.gui.scale)
        return pygame.Rect(side * width // 2, 0, width // 2, height).inflate(-margin, -margin)

    def _version(self) -> Widget:
        return version_notice(self.app, LABEL.inked(ACCENT))

    def _quit(self) -> Widget:
        return Button("quit", _("Quit"), self.app.quit, theme.QUIET)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._seconds += 0 if self.is_still() else dt

    def is_still(self) -> bool:
        return self.app.settings.reduced_motion

    def draw(self, surface: pygame.Surface) -> None:
        self.scene.draw(surface, self._seconds)
        heading = lettering(_("Where shall we play?"), round(56 * self.gui.scale), ACCENT)
        heading.draw(surface, (surface.width / 2, surface.height * 0.11))
        super().draw(surface)


def _card(name: str, go: Callable[[], object]) -> Widget:
    title, about, colour = GAMES[name]
    lines = Column(
        Text(_(title), HERO.inked(colour), "center"),
        Paragraph(_(about), Style(15), "center"),
        gap=2,
    )
    return Fixed(Hot(Card(Tall(lines, CARD[1]), pad=(28, 12)), name, press=go), CARD[0])
