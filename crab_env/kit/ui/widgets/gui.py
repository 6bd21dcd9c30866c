"""The panes of one screen, and the pointer and focus that travel over them."""

import math
from collections.abc import Callable, Iterator, Sequence

import pygame

from crab_env.kit.ui.colours import BRASS, WHITE
from crab_env.kit.ui.widgets import focus
from crab_env.kit.ui.widgets.commands import Command, Nav
from crab_env.kit.ui.widgets.pane import Pane
from crab_env.kit.ui.widgets.pen import Spot, plate
from crab_env.kit.ui.widgets.text_input import Editor, TextInput
from crab_env.kit.ui.widgets.theme import AQUA, FOCUS
from crab_env.kit.ui.widgets.tooltip import draw_tooltip

TOOLTIP_DELAY = 0.35  # seconds
DOUBLE_CLICK = 0.4  # seconds
WHEEL_STEP = 48  # units
PAGE_STEP = 240  # units
REVEAL_MARGIN = 44  # units kept in view around the focus, enough for its heading
BEACON_RATE = 5.0  # radians a second


class Gui:
    """Panes are drawn, and visited by the focus, in the order given."""

    def __init__(self, panes: Sequence[Pane]) -> None:
        self.panes = list(panes)
        self.scale = 1.0
        self.density = 1.0  # pixels to a point of the desktop
        self.focus: str | None = None  # the key of the spot with the focus
        self.pointer: tuple[int, int] | None = None  # None while the keyboard is in use
        self.beacons: Sequence[str] = ()  # the first of these that is in view is made to glow
        self.on_press: Callable[[], object] = lambda: None
        self._dragged: str | None = None
        self._last_place = 0  # the focus's place in the order, for when its spot goes away
        self._dwell = 0.0
        self._clock = 0.0
        self._text_input = TextInput()
        self._last_click = (-1, -1), 0.0  # where and when, in a text field

    def invalidate(self) -> None:
        """Something has changed: rebuild every pane before it is next used."""
        for pane in self.panes:
            pane.invalidate()

    def update(self, dt: float) -> None:
        """Let time pass. At most one pane a frame falls due, to spread the work."""
        self._clock += dt
        self._dwell += dt
        for pane in self.panes:
            pane.age += dt
        oldest = max(self.panes, key=lambda pane: pane.age - pane.every)
        if oldest.age >= oldest.every:
            oldest.invalidate()

    def current_panes(self) -> list[Pane]:
        for pane in self.panes:
            pane.refresh(self.scale)
        return self.panes

    def spots(self) -> Iterator[Spot]:
        return (spot for pane in self.current_panes() for spot in pane.pen.spots)

    def spot(self, key: str | None) -> Spot | None:
        return None if key is None else next((s for s in self.spots() if s.key == key), None)

    def pane_at(self, point: tuple[int, int]) -> Pane | None:
        return next((pane for pane in reversed(self.current_panes()) if pane.covers(point)), None)

    def spot_at(self, point: tuple[int, int] | None) -> Spot | None:
        if point is None or (pane := self.pane_at(point)) is None:
            return None
        return next((s for s in reversed(pane.pen.spots) if s.visible.collidepoint(point)), None)

    def point(self, at: tuple[int, int] | None) -> None:
        before, after = self.spot_at(self.pointer), self.spot_at(at)
        if before is not after:
            self._dwell = 0.0
        self.pointer = at
        if at is not None and (dragged := self.spot(self._dragged)) and dragged.drag:
            box = dragged.rect
            dragged.drag((at[0] - box.x) / box.width, (at[1] - box.y) / box.height)
            self.invalidate()

    def press_at(self, at: tuple[int, int]) -> bool:
        """Press the pointer's button. False if there is nothing there but the field."""
        self.focus = None
        covered, spot = self.pane_at(at) is not None, self.spot_at(at)
        self._dragged = spot.key if spot and spot.drag else None
        if spot and spot.editor:
            where, when = self._last_click
            double = math.dist(at, where) < 4 * self.scale and self._clock - when < DOUBLE_CLICK
            spot.editor.click(at[0], double=double)
            self.focus, self.pointer, self._last_click = spot.key, at, (at, self._clock)
            self._dragged = None if double else spot.key
            self.invalidate()
            return True
        self.point(at)
        if spot:
            self._press(spot)
        return covered

    def type(self, event: pygame.Event) -> bool:
        """Offer a raw event to the text field with the focus. True if it was taken."""
        if event.type not in (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING):
            return False
        if (editor := self._follow_typing()) is None:
            return False
        leaving = event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE
        if leaving and not editor.buffer.composing:
            self.focus = None
        elif not editor.handle(event):
            return False
        self._dwell = 0.0
        self.invalidate()
        return True

    def blur(self) -> None:
        """Let go of the keyboard until this is next drawn on top."""
        if self._text_input.follow(None):
            self.invalidate()

    def _follow_typing(self) -> Editor | None:
        spot = self.spot(self.focus)
        editor = spot.editor if spot else None
        if self._text_input.follow(editor, self.density):
            self.invalidate()
        return editor

    def release(self) -> None:
        self._dragged = None

    def wheel(self, notches: float) -> bool:
        """Scroll what is under the pointer. False if that is the field."""
        pane = self.pane_at(self.pointer) if self.pointer else None
        if pane:
            pane.scroll(-notches * WHEEL_STEP * self.scale)
        return pane is not None

    def perform(self, command: Command) -> bool:
        """Move or use the focus. False if the command means nothing here."""
        current = self._focused()
        if command in (Nav.NEXT, Nav.PREVIOUS):
            step = 1 if command is Nav.NEXT else -1
            self._move_focus(focus.in_turn(self._stops(), current, step))
        elif command in (Nav.PAGE_UP, Nav.PAGE_DOWN):
            for pane in self.current_panes():
                pane.scroll((PAGE_STEP if command is Nav.PAGE_DOWN else -PAGE_STEP) * self.scale)
        elif current is None:
            return command in (Nav.UP, Nav.DOWN) and self.perform(Nav.NEXT)
        elif command in focus.DIRECTIONS:
            self._steer(current, focus.DIRECTIONS[command])
        elif command is Nav.ACCEPT:
            self._press(current)
        else:
            return False
        return True

    def focus_on(self, key: str) -> None:
        self.invalidate()
        self._move_focus(self.spot(key))

    def reveal(self, key: str) -> None:
        """Scroll a spot into view."""
        spot = self.spot(key)
        if spot and spot.scrolling:
            window = spot.scrolling.window
            wanted = spot.rect.inflate(0, 2 * REVEAL_MARGIN * self.scale)
            if spot.scrolling.move(wanted.y - wanted.clamp(window).y):
                self.invalidate()

    def _stops(self) -> list[Spot]:
        return [spot for spot in self.spots() if spot.focusable]

    def _focused(self) -> Spot | None:
        """The spot with the focus. If it has gone, the focus passes to the one in its place."""
        spot = self.spot(self.focus)
        if spot is None and self.focus is not None and (stops := self._stops()):
            spot = stops[min(self._last_place, len(stops) - 1)]
            self.focus = spot.key
        return spot

    def _move_focus(self, spot: Spot | None) -> None:
        if spot is not None:
            self.focus, self.pointer, self._dwell = spot.key, None, 0.0
            self._last_place = self._stops().index(spot)
            self.reveal(spot.key)

    def _steer(self, current: Spot, direction: tuple[int, int]) -> None:
        if current.nudge and direction[0]:
            current.nudge(direction[0])
            self.invalidate()
            return
        area, stops = current.scrolling, self._stops()
        if area and direction[1]:
            if spot := focus.towards([s for s in stops if s.scrolling is area], current, direction):
                self._move_focus(spot)
                return
            # Past the last control there may still be text to read.
            if area.move(direction[1] * PAGE_STEP * self.scale / 2):
                self.invalidate()
                return
        self._move_focus(focus.towards([s for s in stops if s.visible], current, direction))

    def _press(self, spot: Spot) -> None:
        if spot.refusal:  # which may have lifted since its pane was built
            self.invalidate()
            spot = self.spot(spot.key) or spot
        if spot.press and not spot.refusal:
            self._dwell = -2 * TOOLTIP_DELAY
            self.on_press()
            spot.press()
            self.invalidate()
        else:
            self._dwell = TOOLTIP_DELAY

    def draw(self, surface: pygame.Surface) -> None:
        for pane in self.current_panes():
            pane.draw(surface)

    def draw_attention(self, surface: pygame.Surface) -> None:
        """Draw the hover, the beacon, the focus ring and the tooltip, over everything else."""
        self._follow_typing()
        hovered, focused = self.spot_at(self.pointer), self._focused()
        if hovered and hovered.press and not (hovered.refusal or hovered.editor):
            self._outline(surface, hovered, (*AQUA, 56), grow=0, ring=0)
        beacons = (self.spot(key) for key in self.beacons)
        if beacon := next((spot for spot in beacons if spot and spot.visible), None):
            swell = round(2 + math.sin(self._clock * BEACON_RATE) * 1.5)
            self._outline(surface, beacon, (*BRASS, 110), grow=3 + swell, ring=3 + swell)
            self._outline(surface, beacon, (*BRASS, 255), grow=3, ring=3)
        if focused:
            self._outline(surface, focused, (*WHITE, 255), grow=4, ring=4)
            self._outline(surface, focused, (*FOCUS, 255), grow=3, ring=2.5)
        told = hovered if self.pointer else focused
        if told and told.visible and (told.tip or told.refusal) and self._dwell >= TOOLTIP_DELAY:
            about = told.visible
            if told.scrolling:  # clear of the panel, so that it hides no other row
                about = about.union(told.scrolling.window.move_to(y=about.y, height=about.height))
            beside = told.scrolling is not None
            draw_tooltip(surface, about, told.tip, told.refusal, self.scale, beside)

    def _outline(
        self,
        surface: pygame.Surface,
        spot: Spot,
        colour: tuple[int, int, int, int],
        grow: float,
        ring: float,
    ) -> None:
        margin = round(grow * self.scale)
        rect = spot.rect.inflate(2 * margin, 2 * margin)
        shape = plate(rect.size, round(7 * self.scale) + margin, colour, round(ring * self.scale))
        shown = rect.clip(spot.scrolling.window.inflate(0, 2 * margin)) if spot.scrolling else rect
        surface.blit(shape, shown, shown.move(-rect.x, -rect.y))
