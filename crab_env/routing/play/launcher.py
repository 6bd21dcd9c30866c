"""The ways into a game. The command line and the menus all go through here."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

import msgspec
import pygame

from crab_env.kit.errors import BadInputError
from crab_env.kit.i18n import _, translated
from crab_env.kit.incremental import Computation
from crab_env.kit.lobby.entrance import Entrance
from crab_env.kit.ui.colours import BRASS
from crab_env.kit.ui.toasts import Notice, Toasts
from crab_env.kit.window.app import App
from crab_env.kit.window.devices import DEAD_ZONE, KEYBOARD, Device
from crab_env.kit.window.dialogs import Option, Question, explain
from crab_env.kit.window.progress import wait_for
from crab_env.kit.window.sharing import pasted_text
from crab_env.routing.levels import arenas
from crab_env.routing.levels.level import Level
from crab_env.routing.match import Round
from crab_env.routing.play.editor.screen import EditorScreen
from crab_env.routing.play.lan.side import RoutingSide
from crab_env.routing.play.menu.guide import Guide
from crab_env.routing.play.menu.home import Home
from crab_env.routing.play.menu.preferences import SettingsCard
from crab_env.routing.play.menu.seating import Seating
from crab_env.routing.play.profile import library, shelf
from crab_env.routing.play.profile.achievements import earned
from crab_env.routing.play.profile.lifetime import Lifetime
from crab_env.routing.play.profile.settings import Settings
from crab_env.routing.play.profile.setup import Setup
from crab_env.routing.play.profile.sitting import OWN_MAP, Sitting, is_playable, set_aside
from crab_env.routing.play.puzzles.map import CampaignMap
from crab_env.routing.play.puzzles.screen import PuzzleScreen
from crab_env.routing.play.versus.screen import Versus
from crab_env.routing.play.watching import ReplayScreen
from crab_env.routing.render.frame import BAR, GAP
from crab_env.routing.replays import Replay, decode
from crab_env.routing.sim import Board


class Launcher:
    """The `Navigator`, and the `Service` that shows the toasts. `app` has these `settings`."""

    def __init__(
        self, app: App, settings: Settings, to_title: Callable[[], object] | None = None
    ) -> None:
        self.app, self.settings, self.to_title = app, settings, to_title
        self.toasts = Toasts()
        app.services.append(self)
        app.overlays.append(self._draw_toasts)

    @property
    def busy(self) -> bool:
        return bool(self.toasts.notices)

    def update(self, dt: float) -> None:
        self.toasts.update(dt)
        self.app.devices.dead_zone = self.settings.dead_zone

    def close(self) -> None:
        self.app.overlays.remove(self._draw_toasts)
        self.app.devices.dead_zone = DEAD_ZONE

    def _draw_toasts(self, surface: pygame.Surface) -> None:
        scale, room = self.app.scale, surface.get_rect()
        room.move_ip(-round(GAP * scale), round((BAR + GAP) * scale))
        self.toasts.draw(surface, room, scale, self.settings.reduced_motion, at_right=True)

    def warn(self, notice: str) -> None:
        if notice:
            self.toasts.show(Notice("⚠", notice))

    @contextmanager
    def lifetime(self) -> Iterator[Lifetime]:
        life, notice = Lifetime.load()
        self.warn(notice)
        before, had = msgspec.json.encode(life), earned(life.figures)
        yield life
        if msgspec.json.encode(life) != before and not life.save():
            self.warn(_("Your statistics could not be saved."))
        for each in earned(life.figures):
            if each not in had:
                self.toasts.show(Notice(each.icon, _(each.title), _(each.description), BRASS))

    def shared(self) -> None:
        with self.lifetime() as life:
            life.add({"codes": 1})

    def home(self) -> None:
        self.app.quit()  # first, so that the menu finds what was put down
        self.app.push(Home(self))

    def open_settings(self) -> None:
        self.app.push(SettingsCard(self))

    def open_help(self) -> None:
        self.app.push(Guide(self))

    def own_maps(self) -> list[Level]:
        return [level for level in shelf.saved_levels() if level.kind == "arena"]

    def open_campaign(self, challenges: bool = False) -> None:
        self.app.push(CampaignMap(self, challenges))

    def open_editor(self) -> None:
        self.app.push(EditorScreen(self))

    def open_versus(self, opener: Device, level: Level | None = None) -> None:
        """With a `level`, on that map, though it is not among the player's own."""
        setup, notice = Setup.load()
        self.warn(notice)
        maps = self.own_maps()
        if level:
            maps = [*(each for each in maps if each.name != level.name), level]
            setup.map = OWN_MAP + level.name
            while setup.seats[2:] and not arenas.has_room(level, len(setup.seats)):
                setup.seats.pop()
        self.app.push(Seating(self, setup, maps, opener))

    def lan_side(self) -> RoutingSide:
        return RoutingSide(self, self.own_maps())

    def open_lan(self) -> None:
        self.app.push(Entrance(self.lan_side()))

    def play(self, sitting: Sitting) -> None:
        replay = sitting.replay
        try:
            played = replay.verify() if replay else Round(Board(sitting.level(), paced=True))
        except BadInputError as error:
            self.warn(set_aside(sitting.path, error))
            self.home()
        else:
            self.app.replace(Versus(self, sitting, played))

    def again(self, sitting: Sitting) -> None:
        setup, first = sitting.setup, Level.parse(sitting.levels[0])
        own = [each for each in self.own_maps() if each.name != first.name]
        if setup.map.startswith(OWN_MAP):
            own.append(first)
        self.play(Sitting.daily(sitting.day) if sitting.day else Sitting.versus(setup, own))

    def _check(self, replay: Replay, then: Callable[[Round], object]) -> None:
        checking, failure = Computation(replay.verifying()), _("That round cannot be used")
        wait_for(self.app, _("Checking the replay"), checking, then, failure)

    def watch(self, replay: Replay) -> None:
        self._check(replay, lambda _: self.app.push(ReplayScreen(self, replay)))

    def paste(self) -> None:
        self._read_code(pasted_text)

    def open_code(self, code: str) -> None:
        self._read_code(lambda: code)

    def _read_code(self, read: Callable[[], str]) -> None:
        """A code that is refused changes nothing."""
        try:
            shared = decode(read())
        except BadInputError as error:
            explain(self.app, _("That code cannot be used"), translated(error))
        else:
            self.open_shared(shared)

    def open_shared(self, shared: Level | Replay) -> None:
        if isinstance(shared, Replay):
            self._check(shared, partial(self._adopt, shared))
        elif shared.kind == "puzzle":
            self._open_puzzle(shared)
        elif arenas.has_room(shared, 2):
            self.open_versus(KEYBOARD, shared)
        else:
            explain(self.app, _("That level cannot be played"), _("It has no castles for two."))

    def _open_puzzle(self, level: Level) -> None:
        try:
            self.app.push(PuzzleScreen(self, shelf.fitting(level)))
        except BadInputError as error:
            explain(self.app, _("That level cannot be played"), translated(error))

    def _adopt(self, replay: Replay, played: Round) -> None:
        with suppress(OSError):  # it can still be watched
            library.keep_shared(replay)
        if played.over or not is_playable(Level.parse(replay.level)):
            self.watch(replay)
            return
        answers = [
            Option("watch", _("Watch"), partial(self.watch, replay)),
            Option("play on", _("Play on"), partial(self.play, Sitting.carrying_on(replay))),
        ]
        message = _("Watch it so far, or play on from the first seat, against bots.")
        self.app.push(Question(self.app, _("This round is not over"), message, answers))
