"""The cards over a puzzle: its menu, and the one that says it is solved."""

from collections.abc import Callable, Sequence
from functools import partial

from crab_env.kit.i18n import _
from crab_env.kit.ui.widgets import (
    Column,
    Command,
    Grow,
    Meter,
    Paragraph,
    Row,
    Text,
    Toggle,
    Widget,
    choices,
    spring,
    theme,
)
from crab_env.kit.ui.widgets.theme import BODY, HERO, SMALL, TITLE
from crab_env.kit.window.dialogs import Dialog, Option, big_button
from crab_env.routing.play.commands import MenuCommand
from crab_env.routing.play.navigator import Navigator
from crab_env.routing.play.playback import SPEEDS
from crab_env.routing.render.art import building, creatures
from crab_env.routing.render.pictures import icon


def puzzle_dials(navigator: Navigator) -> Widget:
    settings = navigator.settings

    def change(name: str, value: object) -> None:
        setattr(settings, name, value)
        navigator.app.settings_changed()

    tip = _("Shows where everyone will walk. Green arrows lead home.")
    footprints = Toggle("footprints", settings.footprints, partial(change, "footprints"), tip)
    labels = {speed: f"{speed}×" for speed in SPEEDS}
    speeds = choices("speed", labels, settings.puzzle_speed, partial(change, "puzzle_speed"))
    return Column(
        Row(Grow(Paragraph(_("Footprints"))), footprints),
        Row(Text(_("Speed")), Grow(speeds)),
        gap=6,
    )


class PuzzleMenu(Dialog):
    wide = 340
    first_focus = "resume"

    def __init__(self, navigator: Navigator, title: str, way_back: str) -> None:
        super().__init__(navigator.app)
        self.navigator, self.title, self.way_back = navigator, title, way_back

    def content(self) -> Widget:
        return Column(
            Paragraph(self.title, TITLE),
            big_button("resume", _("Carry on"), self.close, theme.PRIMARY),
            puzzle_dials(self.navigator),
            big_button("help", _("How to play"), self.navigator.open_help),
            big_button("settings", _("Settings"), self.navigator.open_settings),
            big_button("leave", self.way_back, self._leave),
            gap=10,
        )

    def perform(self, command: Command) -> None:
        if command is MenuCommand.MENU:
            self.close()
        else:
            super().perform(command)

    def _leave(self) -> None:
        self.close()
        self.app.pop()


class WinCard(Dialog):
    """The first of its `ways` on is the one that Enter takes."""

    wide = 440

    def __init__(
        self,
        navigator: Navigator,
        title: str,
        message: str,
        share: float | None,
        ways: Sequence[Option],
    ) -> None:
        self.first_focus = ways[0].key
        super().__init__(navigator.app)
        self.look = navigator.settings.look
        self.title, self.message, self.share, self.ways = title, message, share, ways

    def content(self) -> Widget:
        castle = icon(building.castle(0, self.look.seat(0), 3, 0), 110)
        left, right = (icon(creatures.crab(0, 1), 70, mirrored=side) for side in (True, False))
        buttons = [
            big_button(way.key, way.label, partial(self._go, way.choose), tone)
            for way, tone in zip(self.ways, [theme.GOLD, theme.QUIET, theme.QUIET], strict=False)
        ]
        return Column(
            Row(spring(), left, castle, right, spring(), gap=0),
            Paragraph(self.title, HERO, "center"),
            Paragraph(self.message, BODY.inked(SMALL.colour), "center"),
            None if self.share is None else Meter(self.share, theme.GREEN.face, tall=8),
            Row(*map(Grow, reversed(buttons))),
            gap=12,
        )

    def _go(self, way: Callable[[], object]) -> None:
        self.close()
        way()
