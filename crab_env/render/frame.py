"""The whole picture: the field, with the top bar, the sheet, cards and toasts laid over it."""

import time
from collections.abc import Callable, Sequence
from functools import partial

import pygame

from crab_env.kit.match import RealTime
from crab_env.kit.ui.toasts import WIDEST, Toasts
from crab_env.kit.ui.widgets import Card, Gui, Hot, Pane, Pen, Widget
from crab_env.kit.ui.widgets.theme import scale_for
from crab_env.render.camera import Camera
from crab_env.render.companion import Companion
from crab_env.render.field import FieldView
from crab_env.render.panels import crab_card, sheet, top_bar
from crab_env.render.panels.arrange_page import pondered_move
from crab_env.render.panels.counsel import Counsel
from crab_env.render.panels.hud import ZOOMS, Hud
from crab_env.render.panels.minimap import minimap
from crab_env.render.panels.news import notice_of
from crab_env.render.panels.tickets import tickets
from crab_env.render.panels.verb_words import verb_title
from crab_env.sim import Game
from crab_env.sim.clock import TICKS_PER_SECOND
from crab_env.sim.events import Event, Happening

TITLE = "Crabminer"  # of its window
MARGIN = 8  # units between things
NOTCH = 70  # units that the field scrolls at a time
GUIDE_WIDTH = 372  # units
ONE_TOAST = 110  # units, the height of a wordy one
STRIP = 58  # units, the height of the companion's strip
CORNER_STAGE = 104  # units, its width when it sits in the corner
ROOMY_HEIGHT = 690  # units; a lower window has no room for the strip under the sheet
BUSY_DRAW = 0.011  # seconds; after a longer one, the diagnosis waits for another frame
MOST_UNCONSULTED = 2  # draws in a row, so that a slow machine has a coach too


class Frame:
    """Call `fit`, `update` and `draw`. It listens to its game, and never changes it."""

    def __init__(self, game: Game, clock: RealTime | None = None) -> None:
        clock = clock or RealTime(TICKS_PER_SECOND)
        self.hud = hud = Hud(game, FieldView(game.seed), clock, Counsel(game))
        self.toasts = Toasts()
        self.companion = Companion(game.seed)
        #: A card beside the sheet, for whoever runs the frame: the tutorial, or an agent's verbs.
        self.guide: Callable[[], Widget | None] = lambda: None
        #: A card in the far corner, while no crab's card is there: a rival's field.
        self.aside: Callable[[], Widget | None] = lambda: None
        #: A card at the foot of the field, where nothing pushes it about: a replay's controls.
        self.footer: Callable[[], Widget | None] = lambda: None
        self._size = 0, 0
        self._layout = hud.big_field, hud.zoom
        self._tickets = Pane(partial(tickets, hud), self.open_water)
        self._guide = Pane(lambda: self.guide(), self._guide_room, every=0.5)
        self._card = Pane(self._corner_card, self._corner_room, "topright")
        self._sheet = Pane(partial(sheet.sheet, hud), self._sheet_room, every=0.5)
        self._strip = Pane(self._strip_card, self._strip_room, "fill", every=1.0)
        self._bar = Pane(partial(top_bar.top_bar, hud), self._bar_room, "fill", every=0.2)
        self._map = Pane(partial(minimap, hud), self._map_room, "bottomright")
        self._mapped_scroll = 0
        self._pens: list[Pen] = []  # with which the costly panes were last painted
        self._unconsulted = 0  # draws
        self._achieved: set[str] = set()  # an expedition wins each anew at every site
        self._turned = 0.0  # notches of the wheel that have not yet made a step of zoom
        footer = Pane(lambda: self.footer(), self._footer_room, "bottomright")
        cards = self._tickets, self._guide, self._card, footer
        self.gui = Gui([self._sheet, *cards, self._bar, self._strip, self._map])
        game.listen()

    def fit(self, size: tuple[int, int], scale: float | None = None) -> None:
        """Lay things out for a picture of this size. It costs nothing if nothing has changed."""
        hud, scale = self.hud, scale or scale_for(size)
        layout = hud.big_field, hud.zoom
        if (size, scale, layout) == (self._size, self.gui.scale, self._layout):
            return
        before = hud.camera
        self._size, self.gui.scale, self._layout = size, scale, layout
        viewport, inset = self._under_bar(), self._px(sheet.WIDTH + MARGIN)
        if not hud.big_field:
            viewport, inset = _right_of(viewport, self._px(sheet.WIDTH)), 0
        hud.camera = Camera(viewport, fit=not hud.zoom, inset=inset, magnify=ZOOMS[hud.zoom])
        if before.max_scroll > before.min_scroll and before.viewport.width > 1:
            hud.camera.look_at(before.centre_x)
        self._sheet.anchor = "topleft" if hud.big_field else "fill"
        self.gui.invalidate()

    def update(self, dt: float) -> tuple[list[Event], list[str]]:
        """Let `dt` real seconds pass. Returns the game's events, and the food web's bites."""
        hud, view = self.hud, self.hud.view
        events = hud.game.listen()
        if any(event.kind is Happening.NEW_SITE for event in events):
            events = [event for event in events if event.tick >= hud.game.clock.site_began]
            hud.held = None
            self.toasts.clear()
            self.gui.invalidate()
        if hud.selected not in hud.game.crew.crabs:
            hud.selected = None
        hud.counsel.update(dt)
        self._ponder()
        view.arranging, view.held, view.pondered = hud.arranging, hud.held, hud.pondered
        view.reduced_motion = hud.style.reduced_motion
        view.crew.selected = hud.selected
        view.crew.style = self.companion.style = hud.style
        bites = view.update(hud.game, events, 0.0 if hud.clock.paused else dt)
        self.companion.bottleneck = hud.counsel.ledger.bottleneck
        self.companion.update(hud.game, events, dt, paused=hud.clock.paused)
        self._announce(events)
        self.toasts.update(dt)
        self.gui.update(dt)
        return events, bites

    def _ponder(self) -> None:
        hud, gui, move = self.hud, self.gui, ""
        if hud.arranging:
            pointed = gui.spot_at(gui.pointer)
            move = pondered_move(hud, pointed.key if pointed else gui.focus)
        if move != hud.pondered:
            hud.pondered = move
            self._sheet.invalidate()

    def settle(self) -> None:
        """Bring the coach, the Ledger and the previews up to date at once, for a still picture."""
        sheet.sheet(self.hud)  # which asks for its previews
        self.hud.counsel.settle(self.hud.game)
        self.gui.invalidate()

    def consult(self) -> None:
        """Give the diagnosis its share of a frame. Nobody pays for it who does not draw."""
        counsel = self.hud.counsel
        counsel.work(self.hud.game)
        if counsel.changed:  # all at once, so that no two panes disagree
            counsel.changed = False
            for pane in (self._sheet, self._bar, self._tickets):
                pane.invalidate()

    def _announce(self, events: Sequence[Event]) -> None:
        for event in events:
            if event.kind is Happening.ACHIEVEMENT:
                if event.name in self._achieved:
                    continue
                self._achieved.add(event.name)
            if notice := notice_of(event):
                self.toasts.show(notice)
            elif self.hud.player and event.kind is Happening.VERB:
                verb = self.hud.game.rules.input(event.name)
                if verb in self.hud.game.rules.verbs:
                    self.companion.act_out(verb.name, verb_title(verb.name))

    def draw(self, surface: pygame.Surface) -> None:
        if self._mapped_scroll != self.hud.camera.scroll:
            self._mapped_scroll = self.hud.camera.scroll
            self._map.invalidate()
        began = time.perf_counter()
        self.hud.view.hurried = repainted = self._repaint()
        if self.hud.big_field:  # less a margin, for the sheet's corners and a quake's shaking
            self.hud.camera.hidden = self._inside(self._sheet.rect)
        self.hud.view.draw(surface, self.hud.camera)
        self.gui.draw(surface)
        self.companion.draw(surface, self._strip.rect)
        self.toasts.draw(surface, self._toast_room(), self.gui.scale, self.hud.style.reduced_motion)
        self._unconsulted += 1
        busy = repainted or time.perf_counter() - began > BUSY_DRAW
        if not busy or self._unconsulted > MOST_UNCONSULTED:
            self._unconsulted = 0
            self.consult()

    def _repaint(self) -> bool:
        """Whether a costly pane is new since the last draw. The pointer may have had it rebuilt."""
        costly = self._sheet, self._bar
        for pane in costly:
            pane.refresh(self.gui.scale)
        before, self._pens = self._pens, [pane.pen for pane in costly]
        return before != self._pens

    def zoom_field(self, steps: int, pixel: tuple[int, int] | None = None) -> None:
        """Zoom in, or out, keeping whatever is under a pixel there."""
        hud, before = self.hud, self.hud.camera
        hud.zoom = min(max(0, hud.zoom + steps), len(ZOOMS) - 1)
        self.fit(self._size, self.gui.scale)
        if pixel is not None:
            hud.camera.look_at(before.place(pixel)[0], pixel[0])

    def turn_wheel(self, notches: float) -> None:
        """Scroll the panel under the pointer, or else zoom. A trackpad's small turns add up."""
        if not self.gui.wheel(notches):
            self._turned = notches + self._turned * (self._turned * notches > 0)
            if abs(self._turned) >= 1:
                self.zoom_field(1 if notches > 0 else -1, self.gui.pointer)
                self._turned = 0.0

    def scroll_field(self, notches: float) -> None:
        self.hud.camera.scroll_by(notches * self._px(NOTCH))

    def _corner_card(self) -> Widget | None:
        return crab_card.crab_card(self.hud) or self.aside()

    def _strip_card(self) -> Widget:
        docked = self._strip_under_sheet() and not self.hud.big_field
        return Hot(Card(Widget(), radius=0 if docked else 12), "companion", self.companion.meaning)

    # Where everything goes, in pixels.

    def _px(self, units: float) -> int:
        return round(units * self.gui.scale)

    def _inside(self, rect: pygame.Rect) -> pygame.Rect:
        return rect.inflate(-2 * self._px(MARGIN), -2 * self._px(MARGIN))

    def _bar_room(self) -> pygame.Rect:
        return pygame.Rect(0, 0, self._size[0], self._px(top_bar.HEIGHT))

    def _under_bar(self) -> pygame.Rect:
        return _below(pygame.Rect((0, 0), self._size), self._bar_room(), 0)

    def _strip_under_sheet(self) -> bool:
        return self._size[1] >= self._px(ROOMY_HEIGHT)

    def _sheet_room(self) -> pygame.Rect:
        room = self._inside(self._under_bar()) if self.hud.big_field else self._under_bar()
        room.width = self._px(sheet.WIDTH)
        if self._strip_under_sheet():
            room.height -= self._px(STRIP + MARGIN)
        return room

    def _strip_room(self) -> pygame.Rect:
        water = self.open_water()
        strip = pygame.Rect(0, 0, self._px(sheet.WIDTH), self._px(STRIP))
        if not self._strip_under_sheet():
            return strip.move_to(width=self._px(CORNER_STAGE), bottomright=water.bottomright)
        if self.hud.big_field:
            return strip.move_to(left=self._px(MARGIN), bottom=water.bottom)
        return _below(self._under_bar(), self._sheet_room(), 0).move_to(width=strip.width)

    def _map_room(self) -> pygame.Rect:
        room = self.open_water()
        if not self._strip_under_sheet():
            room.width -= self._px(CORNER_STAGE + MARGIN)
        return room

    def open_water(self) -> pygame.Rect:
        return self._inside(_right_of(self._under_bar(), self._sheet_room().right))

    def _under_tickets(self) -> pygame.Rect:
        return _below(self.open_water(), self._tickets.rect, self._px(MARGIN))

    def _corner_room(self) -> pygame.Rect:
        room = self._under_tickets()
        return (
            _right_of(room, self._guide.rect.right + self._px(MARGIN)) if self._guide.rect else room
        )

    def _toast_room(self) -> pygame.Rect:
        """In the water, clear of the work: beside the guide, unless the corner's card is there."""
        room = self._corner_room()
        if self._guide.rect and (self._card.rect or room.width < self._px(WIDEST)):
            room = _below(self._under_tickets(), self._guide.rect, self._px(MARGIN))
        return room.move_to(
            height=max(self._px(ONE_TOAST), round(self.hud.camera.crest_y) - room.top)
        )

    def _footer_room(self) -> pygame.Rect:
        """Over the lava rather than the diggers, and above whatever else is in that corner."""
        room = self.open_water()
        tops = [p.rect.top for p in (self._map, self._strip) if p.rect.colliderect(room)]
        return room.move_to(height=min(tops) - self._px(MARGIN) - room.top) if tops else room

    def _guide_room(self) -> pygame.Rect:
        return self._under_tickets().move_to(width=self._px(GUIDE_WIDTH))


def _right_of(rect: pygame.Rect, x: int) -> pygame.Rect:
    return pygame.Rect(x, rect.top, rect.right - x, rect.height)


def _below(rect: pygame.Rect, other: pygame.Rect, gap: int) -> pygame.Rect:
    top = other.bottom + gap if other else rect.top
    return pygame.Rect(rect.left, top, rect.width, rect.bottom - top)
