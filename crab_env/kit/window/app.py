"""The window's loop: it turns events into commands for the top of a stack of screens."""

import gc
import signal
from collections.abc import Callable, Mapping
from contextlib import suppress

import pygame

from crab_env.kit import i18n
from crab_env.kit.ui import keys
from crab_env.kit.ui.audio import Recipe, Speaker, click
from crab_env.kit.window.devices import Devices, Press
from crab_env.kit.window.display import (
    OPENING_SIZE,
    density,
    draw_title,
    open_window,
    pointer_in,
    scale_in,
    set_full_screen,
)
from crab_env.kit.window.keymap import WindowCommand
from crab_env.kit.window.screen import Screen
from crab_env.kit.window.services import Background, Service
from crab_env.kit.window.settings import WindowSettings

FRAME_RATE = 60
IDLE_FRAME = 250  # milliseconds between frames while nothing moves
STAY_AWAKE = 0.6  # seconds at the full rate after any input, for tooltips and scrolling
LONGEST_FRAME = 0.3  # seconds; after a longer stall the game carries on rather than catches up
LEAVING_A_FIELD = pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE
POINTERS = {False: pygame.SYSTEM_CURSOR_ARROW, True: pygame.SYSTEM_CURSOR_HAND}


def settle_memory() -> None:
    """Keep the collector from walking all that has been imported, which costs several frames."""
    gc.collect()
    gc.freeze()


class App:
    """Only the top screen gets input and time, so a dialog pauses the game beneath it.

    What must go on regardless is put among the `services`.
    """

    def __init__(
        self,
        title: str,
        settings: WindowSettings,
        effects: Mapping[str, Recipe] | None = None,
        size: tuple[int, int] = OPENING_SIZE,
    ) -> None:
        self.settings = settings
        self.keymap = settings.keymap()
        self.window = open_window(title, size)
        self.sound = Speaker({"click": click, **(effects or {})})
        self.devices = Devices()
        self.screens: list[Screen] = []
        self.background = Background(self._invalidate)
        self.services: list[Service] = [self.background]
        self.overlays: list[Callable[[pygame.Surface], object]] = []  # drawn over every screen
        self.settings_watchers: list[Callable[[], object]] = []  # told of each change
        self._quiet = 0.0  # seconds since the last input
        self._spent_key: int | None = None  # that left a text field, and is still down
        self._hand = False
        self._full_screen = False
        self._language = ""
        self._apply_settings()

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    @property
    def scale(self) -> float:
        return scale_in(self.window, self.settings.ui_scale)

    def turn_to_game(
        self, title: str, settings: WindowSettings, effects: Mapping[str, Recipe]
    ) -> None:
        """Leave every screen, and give the window to another game."""
        self.quit()
        self.window.title, self.settings, self.keymap = title, settings, settings.keymap()
        self.sound.turn_off()
        self.sound = Speaker({"click": click, **effects})
        self._apply_settings()

    def settings_changed(self) -> None:
        self.keymap = self.settings.keymap()
        self._apply_settings()
        self.settings.sound = self.sound.on
        self.settings.save()
        for watcher in self.settings_watchers:
            watcher()

    def choose_language(self, code: str) -> None:
        self.settings.language, self._language = code, ""
        self.settings_changed()

    def _apply_settings(self) -> None:
        settings = self.settings
        if settings.language != self._language:  # so the command line's lasts until one is chosen
            self._language = settings.language
            i18n.set_language(settings.language)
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
                if not events and self._is_idle():
                    events = [pygame.event.wait(IDLE_FRAME)]
                self.frame(min(clock.tick(FRAME_RATE) / 1000, LONGEST_FRAME), events)
        finally:
            signal.signal(signal.SIGINT, usual)
            gc.unfreeze()
            for service in self.services:
                service.close()
            self.sound.turn_off()
            self.window.destroy()

    def frame(self, dt: float, events: list[pygame.Event]) -> None:
        """One turn of the loop: take the events, let `dt` seconds pass, and draw."""
        self._quiet += dt
        self._fit()
        for event in events:
            if self.screens:
                self._handle(event, self.screens[-1])
        self._repeat(dt)
        for service in tuple(self.services):  # one may remove itself
            service.update(dt)
        if self.screens:
            self.screens[-1].update(dt)
        self._fit()
        self.draw()

    def send(self, press: Press) -> None:
        """Do what a device asks."""
        if press.command is WindowCommand.FULL_SCREEN:
            self.settings.full_screen = not self.settings.full_screen
            self.settings_changed()
        elif self.screens:
            self.screens[-1].receive(press)

    def _is_idle(self) -> bool:
        busy = self._quiet <= STAY_AWAKE or any(service.busy for service in self.services)
        return not busy and self.screens[-1].is_still()

    def _invalidate(self) -> None:
        for screen in self.screens[-1:]:
            screen.gui.invalidate()

    def _fit(self) -> None:
        for screen in self.screens:
            screen.gui.density = density(self.window)
            screen.fit(self.surface.size, self.scale)

    def _handle(self, event: pygame.Event, screen: Screen) -> None:
        if event.type != pygame.NOEVENT:
            self._quiet = 0.0
        if self._type(event, screen) or screen.intercept(event):
            return
        for each in self.devices.translate(event, screen.keymap):
            if isinstance(each, Press):
                self.send(each)
            else:
                for told in tuple(self.screens):
                    told.plug(each)
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.WINDOWLEAVE:
                screen.gui.point(None)
            case pygame.MOUSEMOTION:
                screen.point(pointer_in(self.window, event))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                screen.press(pointer_in(self.window, event))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                screen.release(pointer_in(self.window, event))
            case pygame.MOUSEWHEEL:
                screen.wheel(event.y - event.x)
            case pygame.TEXTEDITING if keys.is_spelling(event.text):
                pygame.key.stop_text_input()  # no field wants it, and it would eat every shortcut

    def _type(self, event: pygame.Event, screen: Screen) -> bool:
        """Keys repeat in a text field, but a held Return must not also answer what it brings up."""
        down = event.key if event.type == pygame.KEYDOWN else None
        if event.type == pygame.KEYUP and event.key == self._spent_key:
            self._spent_key = None
        elif down is not None and down == self._spent_key:
            return True
        taken = screen.gui.type(event)
        if taken and down in LEAVING_A_FIELD:
            self._spent_key = down
        return taken

    def _repeat(self, dt: float) -> None:
        if self.devices.held():
            self._quiet = 0.0
        for press in self.devices.repeats(dt):
            self.send(press)

    def draw(self) -> None:
        if not self.screens:
            return
        bottom = max((i for i, screen in enumerate(self.screens) if screen.opaque), default=0)
        if self.screens[bottom].opaque:
            self.screens[bottom].draw(self.surface)
        else:
            draw_title(self.window)
        if not self.screens[-1].opaque:  # a card hides any cards under it
            self.screens[-1].draw(self.surface)
        for overlay in self.overlays:
            overlay(self.surface)
        self.screens[-1].gui.draw_attention(self.surface)
        self.window.flip()
        self._show_hand(self.screens[-1].points_at_something())

    def _show_hand(self, hand: bool) -> None:
        if hand != self._hand:
            self._hand = hand
            with suppress(pygame.error):  # some video drivers have no pointers to choose from
                pygame.mouse.set_cursor(POINTERS[hand])
