"""The editor. Keys and a gamepad are on the beach while no button has the focus."""

from collections.abc import Callable
from functools import partial
from typing import Final

import pygame

from crab_env.kit.editing.screen import Editor, EditorCommand
from crab_env.kit.i18n import _
from crab_env.kit.incremental import Computation
from crab_env.kit.ui.widgets import (
    Button,
    Card,
    Column,
    Command,
    Fixed,
    Gui,
    Nav,
    Pane,
    Scroll,
    Widget,
    theme,
)
from crab_env.kit.ui.widgets.focus import DIRECTIONS
from crab_env.kit.window.devices import Press
from crab_env.kit.window.keymap import Keymap
from crab_env.routing.play.editor.checking import Verdict, checking, lack
from crab_env.routing.play.editor.commands import KEYMAP, BrushCommand
from crab_env.routing.play.editor.draft import Draft, KeptDraft
from crab_env.routing.play.editor.easel import Easel
from crab_env.routing.play.editor.filing import OpenCard, SaveCard
from crab_env.routing.play.editor.painting import TOOLS
from crab_env.routing.play.editor.palette import draw_ghosts, palette
from crab_env.routing.play.editor.panels import reminder, verdict_card
from crab_env.routing.play.editor.playtest import ArenaTest, PuzzleTest
from crab_env.routing.play.editor.rules_card import RulesCard
from crab_env.routing.play.navigator import Navigator
from crab_env.routing.play.rooms import Rooms
from crab_env.routing.render.beach import Beach, Cursor
from crab_env.routing.render.frame import SIDE
from crab_env.routing.replays import level_code
from crab_env.routing.sim import Board
from crab_env.routing.sim.terrain import HEADINGS

SOLVER_SLICE: Final = 0.005  # seconds a frame
REMINDER: Final = 18  # units more of shore at the foot, so that it hides no tile


class EditorScreen(Editor):
    def __init__(self, navigator: Navigator) -> None:
        self.rooms = rooms = Rooms()
        self._verdict_pane = Pane(self._verdict_card, rooms.side, "bottomleft", every=0.2)
        panes = [
            Pane(self._bar, rooms.bar, "fill", every=60),
            Pane(self._tools, partial(rooms.above, self._verdict_pane), every=60),
            self._verdict_pane,
            Pane(lambda: reminder(*self._reminded), rooms.foot, "midbottom", every=60),
        ]
        kept = KeptDraft.load()
        super().__init__(navigator.app, Gui(panes), navigator.toasts, kept)
        self.navigator = navigator
        self.easel = Easel(kept[0].draft(), self.complain)
        self.beach = Beach(Board(self.draft.level), navigator.settings.look)
        self.solver: Computation[Verdict] | None = None
        self.verdict: Verdict | None = None
        self._device, self._reminded = "mouse", ("mouse", True)
        self._held: Command | None = None  # that began this stroke, unless the left button did

    @property
    def draft(self) -> Draft:
        return self.easel.draft

    @property
    def keymap(self) -> Keymap:
        return KEYMAP

    # What the buttons do.

    def check(self) -> None:
        self.solver = None if self.solver else Computation(checking(self.draft.level))
        self.verdict = None

    def playtest(self) -> None:
        level = self.draft.level
        if missing := lack(level):
            self.complain(missing)
        elif level.kind == "arena":
            self.app.push(ArenaTest(self.navigator, level))
        else:
            self.app.push(PuzzleTest(self.navigator, self.draft))

    def share(self) -> None:
        level = self.draft.level
        named = level.replace(name=level.name or _("My beach"))
        if self.copy_code(partial(level_code, named)):
            self.navigator.shared()

    def save(self) -> None:
        self.app.push(SaveCard(self.navigator, self.draft))

    def open(self) -> None:
        self.app.push(OpenCard(self.navigator, self.draft, partial(setattr, self.easel, "draft")))

    def step_tool(self, by: int) -> None:
        brush = self.easel.brush
        brush.tool = TOOLS[(TOOLS.index(brush.tool) + by) % len(TOOLS)]

    def _turn(self) -> None:
        self.easel.brush.heading = (self.easel.brush.heading + 1) % len(HEADINGS)

    # Input.

    def receive(self, press: Press) -> None:
        mouse_there = self.gui.pointer is not None and self._is_on_board(self.gui.pointer)
        if press.device.kind != "mouse" or mouse_there:
            self._device = press.device.kind
            self.perform(press.command)

    def actions(self) -> dict[Command, Callable[[], object]]:
        return super().actions() | {Nav.BACK: self._switch_sides, BrushCommand.TURN: self._turn}

    def perform(self, command: Command) -> None:
        easel, on_board = self.easel, self.gui.focus is None
        if command in self.actions():
            easel.painting = False
            super().perform(command)
        elif on_board and command in DIRECTIONS:
            self._end_stroke_if_let_go()
            easel.step(*DIRECTIONS[command])
        elif on_board and command in (Nav.ACCEPT, BrushCommand.ERASE):
            self._held = command
            easel.begin(erasing=command is BrushCommand.ERASE)
        else:
            super().perform(command)

    def _switch_sides(self) -> None:
        if self.gui.focus is None:
            self.gui.focus_on(f"tool:{self.easel.brush.tool}")
        else:
            self.gui.focus = None

    def _end_stroke_if_let_go(self) -> None:
        if self._held and self._held not in self.app.devices.held():
            self._held, self.easel.painting = None, False

    def _is_on_board(self, at: tuple[int, int]) -> bool:
        return self.beach.grid.rect.collidepoint(at) and not self.gui.pane_at(at)

    def point(self, at: tuple[int, int]) -> None:
        super().point(at)
        self._device = "mouse"
        self._end_stroke_if_let_go()
        if self._is_on_board(at):
            self.gui.focus = None
            self.easel.point(self.beach.grid.place(at))

    def press(self, at: tuple[int, int]) -> None:
        self._held, self.easel.painting = None, False
        if not self.gui.press_at(at) and self._is_on_board(at):
            self.easel.point(self.beach.grid.place(at))
            self.easel.begin()

    def release(self, at: tuple[int, int]) -> None:
        super().release(at)
        self.easel.painting = False

    def wheel(self, notches: float) -> None:
        if not self.gui.wheel(notches) and notches:
            self.perform(EditorCommand.PREVIOUS_TOOL if notches > 0 else EditorCommand.NEXT_TOOL)

    # Time.

    def fit(self, size: tuple[int, int], scale: float) -> None:
        super().fit(size, scale)
        self.rooms.size, self.rooms.scale = size, scale
        self._follow_draft()
        room = self.rooms.beach()
        self.beach.fit(size, room.move_to(height=room.height - round(REMINDER * scale)))

    def _follow_draft(self) -> None:
        level, shown = self.draft.level, self.beach.board.level
        if level is shown:
            return
        if level.replace(name=shown.name, solution=shown.solution) != shown:
            self.solver = self.verdict = None
        self.easel.keep_on_board()
        self.beach.show(Board(level))
        self.keep_soon()
        self.gui.invalidate()

    def update(self, dt: float) -> None:
        self._follow_draft()
        self._end_stroke_if_let_go()
        if self.solver:
            self._work(self.solver)
        if self._reminded != (now := (self._device, self.gui.focus is None)):
            self._reminded = now
            self.gui.invalidate()
        posts = self.draft.level.solution
        self.beach.planned = [Cursor(0, x, y, HEADINGS.index(way)) for x, y, way in posts]
        self.beach.cursors = [Cursor(0, self.easel.x, self.easel.y)] * self._is_aiming()
        self.beach.update(dt, speed=0)
        super().update(dt)

    def _work(self, solver: Computation[Verdict]) -> None:
        solver.work(SOLVER_SLICE)
        if solver.done:
            self.solver, self.verdict = None, solver.result or Verdict(False, solver.error)
            self.app.sound.play("sparkle" if self.verdict.sound else "lost")
            self.gui.invalidate()
            if self.verdict.solution:
                self.draft.solved_by(self.verdict.solution)
                with self.navigator.lifetime() as lifetime:
                    lifetime.add({"levels_proved": 1})

    def apply_settings(self) -> None:
        super().apply_settings()
        self.beach.look = self.navigator.settings.look

    def is_still(self) -> bool:
        return False

    def cover(self) -> None:
        super().cover()
        self.easel.painting = False

    # Showing.

    def _is_aiming(self) -> bool:
        if self._device == "mouse":
            return self.gui.pointer is not None and self._is_on_board(self.gui.pointer)
        return self.gui.focus is None

    def draw(self, surface: pygame.Surface) -> None:
        self.beach.draw(surface)
        if self._is_aiming() and not self.easel.painting:
            draw_ghosts(surface, self.beach, self.easel.brush, self.easel.x, self.easel.y)
        super().draw(surface)

    def _bar(self) -> Widget:
        back = Button("back", _("Back"), self.app.pop, theme.DARK)
        return self.bar(back, self.draft.level.name or _("Your level"))

    def _tools(self) -> Widget:
        def open_rules() -> None:
            self.app.push(RulesCard(self.app, self.draft))

        body = Column(
            Button("rules", _("Size and rules"), open_rules, theme.QUIET),
            palette(self.easel.brush, self.draft.level, self.beach.look),
        )
        return Fixed(Card(Scroll(body, "tools"), pad=(12, 10)), SIDE)

    def _verdict_card(self) -> Widget:
        return verdict_card(self.verdict, self.solver.share if self.solver else None, self.check)
