"""A session on screen: time passes, and commands and clicks become verbs."""

from collections.abc import Callable
from functools import partial

import pygame

from crab_env.kit.i18n import _
from crab_env.kit.ui import clipboard
from crab_env.kit.ui.artwork import Artwork
from crab_env.kit.ui.toasts import Notice
from crab_env.kit.ui.widgets import Command, Nav
from crab_env.kit.window.devices import Press
from crab_env.kit.window.screen import Screen
from crab_env.play.commands import GameCommand
from crab_env.play.debrief import DebriefCard, Debriefer
from crab_env.play.field_input import FieldInput
from crab_env.play.introduction import Introduction
from crab_env.play.navigator import Navigator
from crab_env.play.profile.best_times import BestTimes
from crab_env.play.session import Session
from crab_env.play.sound import cues
from crab_env.play.voyage import SeaCard, Voyage
from crab_env.render.field.art import icons
from crab_env.render.frame import Frame
from crab_env.render.panels import words
from crab_env.render.panels.hud import SheetPage, Tab
from crab_env.sim import Game
from crab_env.sim.expedition import PERKS
from crab_env.sim.roles import ROLES

SCROLL_SPEED = 11  # notches a second, while a key is held
STICK_ZOOM: dict[Command, Command] = {
    Nav.PAGE_UP: GameCommand.ZOOM_IN,
    Nav.PAGE_DOWN: GameCommand.ZOOM_OUT,
}


class GameScreen(Screen):
    """Subclasses add what makes a kind of game: saving, a tutorial, an ending."""

    def __init__(self, navigator: Navigator, session: Session) -> None:
        self.navigator, self.app, self.settings = navigator, navigator.app, navigator.settings
        self.session = session
        self.game = session.game
        self.frame = Frame(session.game, session.clock)
        super().__init__(self.app, self.frame.gui)
        self.hud = hud = self.frame.hud
        hud.player, hud.act = session.player, self.act
        hud.perform = lambda name: self.perform(GameCommand(name))
        hud.view.bites_allowed = session.bites
        self.field = FieldInput(hud)
        self._page_before_arranging = hud.page
        self._focus_on_tab: dict[Tab, str] = {}
        self._debriefer: Debriefer | None = None
        self._waiting = False  # paused only until the player's first verb
        self._offered_at = 0  # the last site of an expedition at which the next was offered
        self.commands: dict[Command, Callable[[], object]] = {
            GameCommand.PAUSE: self._toggle_pause,
            GameCommand.SPEED_1: partial(self._set_speed, 0),
            GameCommand.SPEED_2: partial(self._set_speed, 1),
            GameCommand.SPEED_3: partial(self._set_speed, 2),
            GameCommand.COACH: hud.follow_coach,
            GameCommand.DEBRIEF: self.show_debrief,
            GameCommand.OVERCLOCK: self._toggle_overclock,
            GameCommand.SHOO: self._shoo,
            GameCommand.TRADER: self._show_trader,
            GameCommand.CONTRACT: partial(self.act, "contract:accept"),
            GameCommand.ARRANGE: self._toggle_arranging,
            GameCommand.COPY_SUMMARY: self.copy_summary,
            GameCommand.NEW_SITE: self.offer_new_site,
            **{GameCommand(f"hire_{r.name}"): partial(self.act, f"hire:{r.name}") for r in ROLES},
            GameCommand.SEA: self.show_sea,
            GameCommand.ZOOM_IN: partial(self.frame.zoom_field, 1),
            GameCommand.ZOOM_OUT: partial(self.frame.zoom_field, -1),
            GameCommand.BIG_FIELD: self._toggle_big_field,
            GameCommand.SOUND: self._toggle_sound,
            GameCommand.PREVIOUS_TAB: partial(self._turn_tab, -1),
            GameCommand.NEXT_TAB: partial(self._turn_tab, 1),
            GameCommand.HELP: lambda: self.app.push(Introduction(navigator)),
            GameCommand.MENU: navigator.open_menu,
            Nav.BACK: self._back,
        }
        self.apply_settings()

    def apply_settings(self) -> None:
        """Show the game as the settings and the keymap say."""
        self.hud.big_field, self.hud.style = self.settings.big_field, self.settings.style
        self.hud.keys = self.app.keymap.key_labels
        self.hud.sound_on, self.hud.sound_failed = self.app.sound.on, self.app.sound.failed
        self.frame.update(0.0)  # so that the crew is there, and up to date, under a card
        super().apply_settings()

    def act(self, verb: str) -> None:
        """Take a verb, or say why not."""
        if refusal := _("Time is up") if self.session.over else self.hud.refusal(verb):
            self.notify("✋", refusal)
        else:
            site = self.game.site
            self.session.act(verb)
            if self.game.site != site:  # only in a site's first hour does a workday change at once
                self.frame.update(0.0)  # which clears the last site's toasts
                self.wait_for_player()
            elif self._waiting:
                self._toggle_pause()
            self.gui.invalidate()

    def wait_for_player(self) -> None:
        """Hold the clock until they take a verb, or start it themselves."""
        self.session.clock.paused = self._waiting = True
        detail = self.hud.with_key(
            _("It starts with your first move, or when you unpause"), "pause"
        )
        self.notify(icons.compass(), _("The clock is waiting for you"), detail)

    def notify(self, icon: str | Artwork, title: str, detail: str = "") -> None:
        self.frame.toasts.show(Notice(icon, title, detail))

    @property
    def ended(self) -> bool:
        return self.game.won_at is not None or self.session.over

    def debriefer(self) -> Debriefer | None:
        """Of the game on screen, once it has ended."""
        if not self.ended:
            return None
        if self._debriefer is None or self._debriefer.game is not self.game:
            self._debriefer = Debriefer(self.game, self.retry)
        return self._debriefer

    def retry(self, game: Game, minute_hashes: list[str]) -> None:
        """Play on from an earlier moment, as practice."""
        self.navigator.take_over(game, minute_hashes)

    def show_debrief(self) -> None:
        if debriefer := self.debriefer():
            self.app.push(DebriefCard(self.app, debriefer, self.hud.style))

    def show_sea(self) -> None:
        self.app.push(SeaCard(self.navigator, self.game))

    def offer_new_site(self) -> None:
        game, trip = self.game, self.game.expedition
        if not trip.offers:
            self.notify("✋", _("Dig sites are for free play"))
            return
        perks = [perk for perk in PERKS if game.refusal(f"perk:{perk}") is None]
        self.app.push(Voyage(self.navigator, game, perks or [trip.perk], trip.offers, self._sail))

    def _sail(self, perk: str, sea: int) -> None:
        if not self.game.expedition.perk:
            self.act(f"perk:{perk}")
        self.act(f"sail:{sea}")

    def show_best(self, kind: str) -> None:
        """Keep in view the best time of a kind of game, under these rules or else earlier ones."""
        self.hud.best_ticks, self.hud.best_is_old = BestTimes.load()[0].latest(
            kind, self.game.rules
        )

    def enter_best(self, kind: str, ticks: int) -> None:
        self.hud.best_ticks = BestTimes.enter(self.game.rules.key(kind), ticks)
        self.hud.best_is_old = False

    def copy_summary(self) -> bool:
        if not clipboard.copy(words.run_summary(self.game)):
            self.notify("📋", _("There is no clipboard to copy to"))
            return False
        self.notify("📋", _("Run summary copied"))
        return True

    # What the loop calls.

    def fit(self, size: tuple[int, int], scale: float) -> None:
        self.frame.fit(size, scale)

    def receive(self, press: Press) -> None:
        """With no control in focus, the right stick zooms rather than scrolling the panel."""
        if press.device.kind != "gamepad" or press.command not in STICK_ZOOM or self.gui.focus:
            super().receive(press)
        elif not press.repeat:
            self.perform(STICK_ZOOM[press.command])

    def perform(self, command: Command) -> None:
        if not self.gui.perform(command) and command in self.commands:
            self.commands[command]()
            self.gui.invalidate()

    def point(self, at: tuple[int, int]) -> None:
        super().point(at)
        self.field.point(at)

    def press(self, at: tuple[int, int]) -> None:
        if not self.gui.press_at(at) and self.field.press(at):
            self.gui.on_press()
            self.gui.invalidate()

    def release(self, at: tuple[int, int]) -> None:
        super().release(at)
        self.field.release(at)

    def wheel(self, notches: float) -> None:
        self.frame.turn_wheel(notches)

    def cover(self) -> None:
        super().cover()
        self.gui.invalidate()  # it stands still under a card, so it must be up to date
        self.field.let_go()
        self.field.hover(None, 0.0)

    def update(self, dt: float) -> None:
        self.session.update(dt)
        events, bites = self.frame.update(dt)
        for bite in bites:
            self.session.act(bite)
        for effect in (*cues(events), *self.hud.view.sounds):
            self.app.sound.play(effect)
        self.frame.scroll_field(self._scroll_keys() * SCROLL_SPEED * dt)
        pointer = self.gui.pointer
        self.field.hover(pointer if pointer and not self.gui.pane_at(pointer) else None, dt)
        self._save_settings()
        self.hud.warning, self.hud.debriefs = self.warning(), self.ended
        if self.game.expedition.offers and self._offered_at != self.game.site:
            self._offered_at = self.game.site
            if not self.hud.player:
                self.offer_new_site()  # at once, since the clock runs until it is on screen

    def warning(self) -> str:
        """What must stay in sight, if anything."""
        return _("Time is up") if self.session.over else ""

    def draw(self, surface: pygame.Surface) -> None:
        self.frame.draw(surface)
        self.field.draw_note(surface, self.gui.scale)

    def points_at_something(self) -> bool:
        hover = self.hud.view.hover
        fixed = (
            hover is not None
            and hover.kind in ("building", "post", "sight")
            and not self.hud.arranging
        )
        return super().points_at_something() or (hover is not None and not fixed)

    def is_still(self) -> bool:
        stopped = self.session.clock.paused or self.session.over
        busy = self.frame.toasts.notices or self.hud.counsel.is_busy(self.game)
        return stopped and self.hud.view.settled and not busy

    def _scroll_keys(self) -> int:
        held = self.app.devices.held()
        arrows = held if self.gui.focus is None else []
        right = GameCommand.SCROLL_RIGHT in held or Nav.RIGHT in arrows
        left = GameCommand.SCROLL_LEFT in held or Nav.LEFT in arrows
        return right - left

    def _save_settings(self) -> None:
        settings, hud = self.settings, self.hud
        if (settings.big_field, settings.style) != (hud.big_field, hud.style):
            settings.big_field = hud.big_field
            settings.marks, settings.talk_in_words = hud.style.marks, hud.style.words
            settings.save()

    # The commands.

    def _toggle_pause(self) -> None:
        self.session.clock.paused, self._waiting = not self.session.clock.paused, False

    def _set_speed(self, place: int) -> None:
        clock = self.session.clock
        clock.speed, clock.paused, self._waiting = clock.speeds[place], False, False

    def _toggle_overclock(self) -> None:
        self.act("overclock:off" if self.game.overclock.on else "overclock")

    def _shoo(self) -> None:
        only_eel = self.game.eel.on and not self.game.octopus.can_be_shooed
        self.act("shoo:eel" if only_eel else "shoo:octopus")

    def _show_trader(self) -> None:
        self.hud.turn_to(SheetPage.DEALS)
        if self.gui.pointer is None or self.gui.focus is not None or self.app.devices.held():
            for good in self.game.trader.offers[:1]:
                self.gui.focus_on(f"trade:{good.name}")

    def _toggle_arranging(self) -> None:
        if self.hud.arranging:
            self.hud.turn_to(self._page_before_arranging)
        else:
            self._page_before_arranging = self.hud.page
            self.hud.turn_to(SheetPage.ARRANGE)

    def _toggle_big_field(self) -> None:
        self.hud.big_field = not self.hud.big_field

    def _toggle_sound(self) -> None:
        wanted = self.settings.sound = not self.app.sound.on
        self.app.settings_changed()
        if wanted and not self.app.sound.on:
            self.notify("🔇", _("No audio device was found"))

    def _turn_tab(self, step: int) -> None:
        """The focus goes back to where it last was on that tab, or else to the tab itself."""
        tabs, gui = list(Tab), self.gui
        left = self.hud.tab
        self.hud.open_tab(tabs[(tabs.index(left) + step) % len(tabs)])
        if gui.focus is not None:
            self._focus_on_tab[left] = gui.focus
            gui.invalidate()
            last = self._focus_on_tab.get(self.hud.tab)
            gui.focus_on(last if last and gui.spot(last) else f"tab:{self.hud.tab}")

    def _back(self) -> None:
        """Let go of one thing: the building in hand, the card, arrange mode or the focus."""
        hud = self.hud
        if hud.held:
            hud.held = None
        elif hud.selected:
            hud.selected = None
        elif hud.arranging:
            self._toggle_arranging()
        elif self.gui.focus is not None:
            self.gui.focus = None
        else:
            self.perform(GameCommand.MENU)
