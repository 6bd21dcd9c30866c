"""The main menu, beside a beach where bots are playing."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

import pygame

from crab_env.kit.i18n import _
from crab_env.kit.ui import keys
from crab_env.kit.ui.artwork import Artwork
from crab_env.kit.ui.colours import BRASS, WARNING, lighter
from crab_env.kit.ui.toasts import Notice
from crab_env.kit.ui.widgets import (
    Box,
    Button,
    Card,
    Column,
    Command,
    Fixed,
    Grow,
    Gui,
    Hot,
    Nav,
    Pane,
    Paragraph,
    Row,
    Scroll,
    Text,
    Widget,
    grid,
    spring,
    theme,
)
from crab_env.kit.ui.widgets.theme import SMALL, TITLE, WASH
from crab_env.kit.updates import version_notice
from crab_env.kit.window.devices import KEYBOARD, Press
from crab_env.kit.window.dialogs import Option, Question
from crab_env.kit.window.screen import Screen
from crab_env.routing.levels import arenas
from crab_env.routing.match import Round
from crab_env.routing.play.menu.library import LibraryCard
from crab_env.routing.play.menu.records import RecordsCard
from crab_env.routing.play.navigator import Navigator
from crab_env.routing.play.playback import real_time
from crab_env.routing.play.profile.sitting import Sitting, put_down
from crab_env.routing.players import bot, play
from crab_env.routing.render import words
from crab_env.routing.render.art import building, creatures, ground
from crab_env.routing.render.beach import Beach
from crab_env.routing.render.effects import lettering
from crab_env.routing.render.frame import WINDOW_TITLE
from crab_env.routing.render.pictures import icon
from crab_env.routing.sim import Board
from crab_env.routing.sim.pieces import GOLDEN
from crab_env.routing.sim.state import SURGE

# Units.
WIDE: Final = 380
MARGIN: Final = 18
LOGO: Final = 104

MOST_LISTED: Final = 6  # of the games that were put down
HEAD_START: Final = 450  # ticks, so that the beach is busy from the first frame


class Way(NamedTuple):
    """One of the menu's big entries."""

    key: str
    picture: Artwork
    title: str
    about: str
    go: Callable[[], object]


class Home(Screen):
    def __init__(self, navigator: Navigator) -> None:
        self._pane = Pane(self._menu, self._room, "midleft", every=1.0)
        super().__init__(navigator.app, Gui([self._pane]))
        self.navigator, self.app, self.settings = navigator, navigator.app, navigator.settings
        self._device = KEYBOARD  # the last one used
        self._clock, self._seed = real_time(), 0
        self.beach = Beach(self._next_board(), self.settings.look)
        self._put_down, notices = put_down(MOST_LISTED)
        for notice in notices:
            navigator.toasts.show(Notice("⚠", notice))
        self._read_best()
        self.gui.focus = self.ways()[0].key

    def _read_best(self) -> None:
        with self.navigator.lifetime() as life:
            self._daily = life.daily
        self._covered = False

    def ways(self) -> list[Way]:
        navigator, colour = self.navigator, self.settings.look.seat
        today = arenas.today()
        daily = _("Today's beach is the same for everyone.")
        if (best := self._daily.get(str(today))) is not None:
            daily = _("Your best today: {score}.").format(score=best)
        ways = [
            Way(
                "puzzles",
                building.signpost(0, colour(0), 1, False, None),
                _("Puzzles"),
                _("Bring every crab home."),
                navigator.open_campaign,
            ),
            Way(
                "challenges",
                creatures.walking_gull(0),
                _("Challenges"),
                _("Eight puzzles against the clock."),
                partial(navigator.open_campaign, challenges=True),
            ),
            Way(
                "versus",
                building.castle(1, colour(1), 2, 0),
                _("Versus"),
                _("Two to six, with friends or bots."),
                lambda: navigator.open_versus(self._device),
            ),
            Way(
                "daily",
                creatures.crab(GOLDEN, 0),
                _("Daily arena"),
                daily,
                lambda: navigator.play(Sitting.daily(today)),
            ),
            Way(
                "lan",
                building.castle(3, colour(3), 3, 0),
                _("Play together"),
                _("With others on your network."),
                navigator.open_lan,
            ),
            Way(
                "editor",
                ground.bucket(colour(1)),
                _("Editor"),
                _("Make a beach of your own."),
                navigator.open_editor,
            ),
        ]
        if self._put_down:
            post = building.signpost(2, colour(2), 1, False, None)
            about = " · ".join(_describe(self._put_down[0]))
            ways.insert(0, Way("continue", post, _("Continue"), about, self._pick_up))
        return ways

    def _pick_up(self) -> None:
        options = []
        for number, sitting in enumerate(self._put_down):
            name, state = _describe(sitting)
            options.append(
                Option(f"game:{number}", name, partial(self.navigator.play, sitting), state)
            )
        if options[1:]:
            message, back = _("The latest is first."), [Option("close", _("Back"))]
            self.app.push(Question(self.app, _("Which game?"), message, back, options))
        else:
            options[0].choose()

    def _menu(self) -> Widget:
        navigator, app = self.navigator, self.app
        others: list[tuple[str, str, Callable[[], object]]] = [
            ("help", _("How to play"), navigator.open_help),
            ("replays", _("Replays"), lambda: app.push(LibraryCard(navigator))),
            ("records", _("Trophies"), lambda: app.push(RecordsCard(navigator))),
            ("settings", _("Settings"), navigator.open_settings),
            ("sound", _("🔊 Sound") if app.sound.on else _("🔇 Sound"), self._switch_sound),
            ("title", _("Both games"), navigator.to_title)
            if navigator.to_title
            else ("quit", _("Quit"), app.quit),
        ]
        buttons: list[Widget] = [Button(*other, theme.QUIET, tall=30) for other in others]
        ways = Scroll(Column(*map(_entry, self.ways()), gap=5), "ways")
        foot = Column(grid(buttons, 3), Row(spring(), version_notice(app), spring()), gap=6)
        return Fixed(Card(Column(ways, foot, gap=10), radius=16), WIDE)

    def _switch_sound(self) -> None:
        self.settings.sound = not self.settings.sound
        self.app.settings_changed()

    def _room(self) -> pygame.Rect:
        margin = round(MARGIN * self.gui.scale)
        return self.app.surface.get_rect().inflate(-2 * margin, -2 * margin)

    def _next_board(self) -> Board:
        self._seed += 1
        board = Board(
            arenas.arena("lagoon" if self._seed % 2 else "middle", 4, self._seed), paced=True
        )
        self._bots = [bot("fierce", board, seat) for seat in range(board.seats)]
        self._round = Round(board)
        play(self._round, self._bots, HEAD_START)
        return board

    def receive(self, press: Press) -> None:
        self._device = press.device
        super().receive(press)

    def press(self, at: tuple[int, int]) -> None:
        self._device = KEYBOARD
        super().press(at)

    def perform(self, command: Command) -> None:
        if command is Nav.BACK and self.navigator.to_title:
            self.navigator.to_title()
        else:
            super().perform(command)

    def intercept(self, event: pygame.Event) -> bool:
        if pasting := keys.shortcut(event) == "v":
            self.navigator.paste()
        return pasting

    def apply_settings(self) -> None:
        super().apply_settings()
        self.beach.look = self.settings.look
        self._play_music()

    def _play_music(self) -> None:
        self.app.sound.loop("calypso" if self.settings.music else None)

    def fit(self, size: tuple[int, int], scale: float) -> None:
        super().fit(size, scale)
        left, top = round((WIDE + MARGIN) * scale), round(LOGO * scale)
        self.beach.fit(size, pygame.Rect(left, top, size[0] - left, size[1] - top))

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._covered:
            self._read_best()
        self._play_music()
        board, speed = self.beach.board, int(not self.settings.reduced_motion)
        events = board.listen()
        play(self._round, self._bots, self._clock.ticks_due(dt * speed))
        self.beach.update(dt, events, speed)
        events.clear()
        if board.length - board.ticks <= SURGE:
            self.beach.show(self._next_board())

    def draw(self, surface: pygame.Surface) -> None:
        self.beach.draw(surface)
        scale = self.gui.scale
        logo = lettering(_(WINDOW_TITLE), round(68 * scale), WARNING)
        logo.draw(surface, (self.beach.grid.rect.centerx, 0.55 * LOGO * scale))
        super().draw(surface)

    def is_still(self) -> bool:
        return self.settings.reduced_motion

    def cover(self) -> None:
        super().cover()
        self._covered = True


def _entry(way: Way) -> Widget:
    lines = Column(Text(way.title, TITLE), Paragraph(way.about, SMALL), gap=-3)
    fill = lighter(BRASS, 0.6) if way.key == "continue" else WASH
    row = Box(Row(icon(way.picture, 52), Grow(lines), gap=10), fill, (8, 5), 10)
    return Hot(row, way.key, press=way.go)


def _describe(sitting: Sitting) -> tuple[str, str]:
    """Its beach, and how far it has got."""
    level, ticks = sitting.level(), sitting.replay.ticks if sitting.replay else 0
    left = _("{time} left").format(time=words.clock((level.round or ticks) - ticks))
    return words.map_name(level.name), left
