"""The window's loop: it turns events into actions for the top of a stack of screens."""

import gc
import signal
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import pygame

from crab_env.kit.incremental import Computation
from crab_env.kit.ui.audio import Speaker
from crab_env.kit.ui.widgets import Action
from crab_env.kit.ui.widgets.theme import scale_for
from crab_env.kit.window.display import OPENING_SIZE, open_window, set_full_screen
from crab_env.play.gamepad import Gamepads
from crab_env.play.keys import action_for, bindings_with
from crab_env.play.profile.settings import Settings
from crab_env.play.rivals import Seating, nobody
from crab_env.play.screen import Screen
from crab_env.play.sound import EFFECTS

FRAME_RATE = 60
IDLE_FRAME = 250  # milliseconds between frames while nothing moves
STAY_AWAKE = 0.6  # seconds at the full rate after any input, for tooltips and scrolling
LONGEST_FRAME = 0.3  # seconds; after a longer stall the game carries on rather than catches up
REPEAT_AFTER, REPEAT_EVERY = 0.35, 0.07  # seconds
TASK_SLICE = 0.003  # seconds a frame for work in the background
POINTERS = {False: pygame.SYSTEM_CURSOR_ARROW, True: pygame.SYSTEM_CURSOR_HAND}
REPEATING = (
    *(Action.NEXT, Action.PREVIOUS, Action.PAGE_UP, Action.PAGE_DOWN),
    *(Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT),
)


def settle_memory() -> None:
    """Keep the collector from walking all that has been imported, which costs several frames."""
    gc.collect()
    gc.freeze()


class App:
    """Only the top screen gets input and time, so a dialog pauses the game beneath it."""

    def __init__(
        self, settings: Settings, size: tuple[int, int] = OPENING_SIZE, seating: Seating = nobody
    ) -> None:
        self.settings = settings
        self.seating = seating
        self.open_menu: Callable[[], object] = lambda: None  # a `Lobby` supplies it
        self.tasks: list[Computation[Any]] = []  # worked on between frames, in turn
        self.window = open_window(size)
        self.sound = Speaker(EFFECTS)
        self.gamepads = Gamepads()
        self.screens: list[Screen] = []
        self._keys_down: dict[int, Action] = {}
        self._quiet = 0.0  # seconds since the last input
        self._until_repeat = 0.0
        self._hand = False
        self._full_screen = False
        self._apply_settings()

    @property
    def held(self) -> list[Action]:
        """What the keys, buttons and sticks that are down ask for."""
        return [*self._keys_down.values(), *self.gamepads.held]

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    @property
    def scale(self) -> float:
        return scale_for(self.surface.size, self.settings.ui_scale)

    def settings_changed(self) -> None:
        self._apply_settings()
        self.settings.sound = self.sound.on
        self.settings.save()

    def _apply_settings(self) -> None:
        settings = self.settings
        self.bindings = bindings_with(settings.keys)
        self.sound.volume = settings.volume
        if not settings.sound:
            self.sound.turn_off()
        elif not self.sound.on:
            self.sound.turn_on()
        if settings.full_screen != self._full_screen:
            self._full_screen = settings.full_screen
            set_full_screen(self.window, settings.full_screen)
        for screen in self.screens:
            screen.apply_settings()

    def push(self, screen: Screen) -> None:
        if self.screens:
            self.screens[-1].cover()
        self.screens.append(screen)
        screen.fit(self.surface.size, self.scale)

    def pop(self) -> None:
        self.screens.pop().leave()

    def quit(self) -> None:
        while self.screens:
            self.pop()

    def replace(self, screen: Screen) -> None:
        """Leave every screen for this one."""
        self.quit()
        self.push(screen)

    def run(self) -> None:
        """Until the last screen has gone."""
        clock = pygame.Clock()
        # Ctrl+C must not land in the middle of a tick, where a game cannot be saved.
        usual = signal.signal(
            signal.SIGINT, lambda *_: pygame.event.post(pygame.Event(pygame.QUIT))
        )
        try:
            self.frame(0.0, [])
            settle_memory()
            while self.screens:
                events = pygame.event.get()
                busy = events or self.tasks or self._quiet <= STAY_AWAKE
                if not busy and self.screens[-1].is_still():
                    events = [pygame.event.wait(IDLE_FRAME)]
                self.frame(min(clock.tick(FRAME_RATE) / 1000, LONGEST_FRAME), events)
        finally:
            signal.signal(signal.SIGINT, usual)
            gc.unfreeze()
            self.sound.turn_off()
            self.window.destroy()

    def frame(self, dt: float, events: list[pygame.Event]) -> None:
        """One turn of the loop: take the events, let `dt` seconds pass, and draw."""
        self._quiet += dt
        self._fit()
        for event in events:
            if self.screens:
                self._handle(event, self.screens[-1])
        if self.screens:
            self._repeat(dt)
            self._work()
            self.screens[-1].update(dt)
        self._fit()
        self.draw()

    def perform(self, action: Action) -> None:
        """Do what a key, or any other device, asks."""
        self._quiet = 0.0
        if action is Action.FULL_SCREEN:
            self.settings.full_screen = not self.settings.full_screen
            self.settings_changed()
        else:
            self.screens[-1].perform(action)

    def _work(self) -> None:
        if self.tasks:
            self.tasks[0].work(TASK_SLICE)
            if self.tasks[0].done:
                del self.tasks[0]
                self.screens[-1].gui.invalidate()

    def _fit(self) -> None:
        for screen in self.screens:
            screen.fit(self.surface.size, self.scale)

    def _handle(self, event: pygame.Event, screen: Screen) -> None:
        if event.type != pygame.NOEVENT:
            self._quiet = 0.0
        if screen.intercept(event):
            return
        if pushed := self.gamepads.hear(event):
            self._until_repeat = REPEAT_AFTER
            self.perform(pushed)
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.KEYDOWN if action := action_for(event, self.bindings):
                self._keys_down[event.key], self._until_repeat = action, REPEAT_AFTER
                self.perform(action)
            case pygame.KEYUP:
                self._keys_down.pop(event.key, None)
            case pygame.WINDOWFOCUSLOST:
                self._keys_down.clear()
            case pygame.WINDOWLEAVE:
                screen.gui.point(None)
            case pygame.MOUSEMOTION:
                screen.point(event.pos)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                screen.press(event.pos)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                screen.release(event.pos)
            case pygame.MOUSEWHEEL:
                screen.wheel(event.y - event.x)

    def _repeat(self, dt: float) -> None:
        if self.held:
            self._quiet = 0.0
            self._until_repeat -= dt
            action = self.held[-1]
            if self._until_repeat <= 0 and action in REPEATING:
                self._until_repeat = REPEAT_EVERY
                self.perform(action)

    def draw(self) -> None:
        if not self.screens:
            return
        bottom = max((i for i, screen in enumerate(self.screens) if screen.opaque), default=0)
        self.screens[bottom].draw(self.surface)
        if self.screens[-1] is not self.screens[bottom]:  # a card hides any cards under it
            self.screens[-1].draw(self.surface)
        self.screens[-1].gui.draw_attention(self.surface)
        self.window.flip()
        self._show_hand(self.screens[-1].points_at_something())

    def _show_hand(self, hand: bool) -> None:
        if hand != self._hand:
            self._hand = hand
            with suppress(pygame.error):  # some video drivers have no pointers to choose from
                pygame.mouse.set_cursor(POINTERS[hand])
