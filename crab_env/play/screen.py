"""What the loop asks of a screen, and the dialog: a card over whatever is beneath it."""

from typing import TYPE_CHECKING

import pygame

from crab_env.kit.ui.widgets import Action, Card, Fixed, Gui, Pane, Widget
from crab_env.kit.ui.widgets.theme import DEEP

if TYPE_CHECKING:
    from crab_env.play.app import App

DIALOG_MARGIN = 18  # units
VEIL_ALPHA = 150


class Screen:
    """By default all input goes to its gui."""

    opaque = True  # whether it hides the screens beneath it

    def __init__(self, app: "App", gui: Gui) -> None:
        self.app = app
        self.gui = gui
        gui.on_press = lambda: app.sound.play("click")

    def fit(self, size: tuple[int, int], scale: float) -> None:
        """Called before every frame with the window's size and the controls' scale."""
        self.gui.scale = scale

    def apply_settings(self) -> None:
        """The app's settings or bindings have changed."""
        self.gui.invalidate()

    def intercept(self, event: pygame.Event) -> bool:
        """See a raw event first, for typing. True keeps it from becoming an action."""
        return False

    def perform(self, action: Action) -> None:
        self.gui.perform(action)

    def point(self, at: tuple[int, int]) -> None:
        self.gui.point(at)

    def press(self, at: tuple[int, int]) -> None:
        self.gui.press_at(at)

    def release(self, at: tuple[int, int]) -> None:
        self.gui.release()

    def wheel(self, notches: float) -> None:
        self.gui.wheel(notches)

    def update(self, dt: float) -> None:
        self.gui.update(dt)

    def draw(self, surface: pygame.Surface) -> None:
        self.gui.draw(surface)

    def points_at_something(self) -> bool:
        """Whether a click would do something, so that the pointer can show it."""
        spot = self.gui.spot_at(self.gui.pointer)
        return spot is not None and not spot.refusal and bool(spot.press or spot.drag)

    def is_still(self) -> bool:
        """Whether the loop may slow down until there is input."""
        return True

    def cover(self) -> None:
        """Another screen is going on top."""
        self.gui.release()
        self.gui.point(None)

    def leave(self) -> None:
        """It is being taken off the stack."""


class Dialog(Screen):
    """Subclasses say what is on the card. Escape closes it."""

    opaque = False
    wide: float = 480
    first_focus = ""  # the key of the button that Enter presses when it opens

    def __init__(self, app: "App") -> None:
        super().__init__(app, Gui([Pane(self._card, self._room, "center", every=1.0)]))
        self._veil = pygame.Surface((0, 0))
        self.gui.focus = self.first_focus or None
        self.said: dict[str, str] = {}  # by a button's key, its label since it was pressed

    def content(self) -> Widget:
        raise NotImplementedError

    def close(self) -> None:
        self.app.pop()

    def perform(self, action: Action) -> None:
        if action is Action.BACK:
            self.close()
        else:
            super().perform(action)

    def draw(self, surface: pygame.Surface) -> None:
        if self._veil.size != surface.size:
            self._veil = pygame.Surface(surface.size, pygame.SRCALPHA)
            self._veil.fill((*DEEP, VEIL_ALPHA))
        surface.blit(self._veil)
        super().draw(surface)

    def _card(self) -> Widget:
        return Fixed(Card(self.content(), pad=(26, 22), radius=16), self.wide)

    def _room(self) -> pygame.Rect:
        margin = round(2 * DIALOG_MARGIN * self.gui.scale)
        return self.app.surface.get_rect().inflate(-margin, -margin)
