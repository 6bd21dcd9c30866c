"""The editor. Keys and a gamepad are on the beach while no button has the focus."""

from collections.abc import Callable
from functools import partial
from typing import Final

import pygame

from crab_env.kit.i18n import _
from crab_env.kit.incremental import Computation
from crab_env.kit.ui import keys
from crab_env.kit.ui.toasts import Notice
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
from crab_env.kit.window.dialogs import explain
from crab_env.kit.window.keymap import Keymap
from crab_env.kit.window.screen import Screen
from crab_env.kit.window.sharing import copy_code
from crab_env.routing.play.editor.checking import Verdict, checking, lack
from crab_env.routing.play.editor.commands import KEYMAP, SHORTCUTS, EditorCommand
from crab_env.routing.play.editor.draft import Draft, KeptDraft
from crab_env.routing.play.editor.easel import Easel
from crab_env.routing.play.editor.filing import OpenCard, SaveCard
from crab_env.routing.play.editor.painting import TOOLS
from crab_env.routing.play.editor.palette import draw_ghosts, palette
from crab_env.routing.play.editor.panels import reminder, verdict_card
from crab_env.routing.play.editor.playtest import ArenaTest, PuzzleTest
from crab_env.routing.play.editor.rules_card import RulesCard
from crab_env.routing.play.navigator import Navigator
from crab_env.routing.play.rooms import Rooms, bar
from crab_env.routing.render.beach import Beach, Cursor
from crab_env.routing.render.frame import SIDE
from crab_env.routing.replays import level_code
from crab_env.routing.sim import Board
from crab_env.routing.sim.terrain import HEADINGS

SOLVER_SLICE: Final = 0.005  # seconds a frame
REMINDER: Final = 18  # units more of shore at the foot, so that it hides no tile
KEEP_AFTER: Final = 3.0  # seconds from a change until the draft is on disk


class EditorScreen(Screen):
    def __init__(self, navigator: Navigator) -> None:
        self.rooms = rooms = Rooms()
        self._verdict_pane = Pane(self._verdict_card, rooms.side, "bottomleft", every=0.2)
        panes = [
            Pane(self._bar, rooms.bar, "fill", every=60),
            Pane(self._tools, partial(rooms.above, self._verdict_pane), every=60),
            self._verdict_pane,
            Pane(lambda: reminder(*self._reminded), rooms.foot, "midbottom", every=60),
        ]
        super().__init__(navigator.app, Gui(panes))
        self.navigator, self.app = navigator, navigator.app
        self._kept, trouble = KeptDraft.load()
        if trouble:
            self._complain(trouble)
        self.easel = Easel(self._kept.draft(), self._complain)
        self.beach = Beach(Board(self.draft.level), navigator.settings.look)
        self.solver: Computation[Verdict] | None = None
        self.verdict: Verdict | None = None
        self._device, self._reminded = "mouse", ("mouse", True)
        self._held: Command | None = None  # that began this stroke, unless the left button did
        self._keep_in: float | None = None

    @property
    def draft(self) -> Draft:
        return self.easel.draft

    @property
    def keymap(self) -> Keymap:
        return KEYMAP

    def _complain(self, trouble: str) -> None:
        self.navigator.toasts.show(Notice("⚠", trouble))

    # What the buttons do.

    def check(self) -> None:
        """Set the solver to work, or stop it."""
        self.solver = None if self.solver else Computation(checking(self.draft.level))
        self.verdict = None

    def playtest(self) -> None:
        level = self.draft.level
        if missing := lack(level):
            self._complain(missing)
        elif level.kind == "arena":
            self.app.push(ArenaTest(self.navigator, level))
        else:
            self.app.push(PuzzleTest(self.navigator, self.draft))

    def share(self) -> None:
        level = self.draft.level
        named = level.replace(name=level.name or _("My beach"))
        if trouble := copy_code(partial(level_code, named)):
            explain(self.app, _("There is no code"), trouble)
            return
        advice = _("Send it to a friend, who can paste it into the game.")
        self.navigator.toasts.show(Notice("🎁", _("The level's code is copied"), advice))
        self.navigator.shared()

    def _open(self) -> None:
        self.app.push(OpenCard(self.navigator, self.draft, partial(setattr, self.easel, "draft")))

    def _step_tool(self, by: int) -> None:
        brush = self.easel.brush
        brush.tool = TOOLS[(TOOLS.index(brush.tool) + by) % len(TOOLS)]

    def _turn(self) -> None:
        self.easel.brush.heading = (self.easel.brush.heading + 1) % len(HEADINGS)

    # Input.

    def intercept(self, event: pygame.Event) -> bool:
        command = SHORTCUTS.get(keys.shortcut(event))
        if command is EditorCommand.UNDO and event.mod & pygame.KMOD_SHIFT:
            command = EditorCommand.REDO
        if command:
            self.perform(command)
        return command is not None

    def receive(self, press: Press) -> None:
        mouse_there = self.gui.pointer is not None and self._is_on_board(self.gui.pointer)
        if press.device.kind != "mouse" or mouse_there:
            self._device = press.device.kind
            self.perform(press.command)

    def perform(self, command: Command) -> None:
        easel = self.easel
        actions: dict[Command, Callable[[], object]] = {
            Nav.BACK: self._switch_sides,
            EditorCommand.TURN: self._turn,
            EditorCommand.PREVIOUS_TOOL: partial(self._step_tool, -1),
            EditorCommand.NEXT_TOOL: partial(self._step_tool, 1),
            EditorCommand.UNDO: self.draft.undo,
            EditorCommand.REDO: self.draft.redo,
            EditorCommand.PLAYTEST: self.playtest,
            EditorCommand.CHECK: self.check,
            EditorCommand.SAVE: lambda: self.app.push(SaveCard(self.navigator, self.draft)),
        }
        on_board = self.gui.focus is None
        if command in actions:
            easel.painting = False
            actions[command]()
            self.gui.invalidate()
        elif on_board and command in DIRECTIONS:
            self._end_stroke_if_let_go()
            easel.step(*DIRECTIONS[command])
        elif on_board and command in (Nav.ACCEPT, EditorCommand.ERASE):
            self._held = command
            easel.begin(erasing=command is EditorCommand.ERASE)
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
        self._keep_in = self._keep_in or KEEP_AFTER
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
        if self._keep_in is not None:
            self._keep_in -= dt
            if self._keep_in <= 0:
                self._keep()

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

    def _keep(self) -> None:
        self._keep_in, kept = None, self.draft.kept()
        if kept != self._kept and not kept.save():
            self._complain(_("Your draft could not be kept."))
        else:
            self._kept = kept

    def apply_settings(self) -> None:
        super().apply_settings()
        self.beach.look = self.navigator.settings.look

    def is_still(self) -> bool:
        return False

    def cover(self) -> None:
        super().cover()
        self.easel.painting = False
        self._keep()

    def leave(self) -> None:
        super().leave()
        self._keep()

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
        draft = self.draft

        def button(command: EditorCommand, label: str, refusal: str = "") -> Button:
            tip = _("Key: {key}").format(key=KEYMAP.key_labels[command])
            press = partial(self.perform, command)
            return Button(command, label, press, theme.DARK, tip, refusal, theme.DARK_UNAVAILABLE)

        play = button(EditorCommand.PLAYTEST, _("▶ Playtest"))
        play.tone, play.tall, play.size = theme.GOLD, 38, 15
        return bar(
            Button("back", _("Back"), self.app.pop, theme.DARK),
            draft.level.name or _("Your level"),
            _("Not saved yet") if draft.unsaved or not draft.saved else _("Saved"),
            button(EditorCommand.UNDO, _("Undo"), "" if draft.undos else _("Nothing to undo.")),
            button(EditorCommand.REDO, _("Redo"), "" if draft.redos else _("Nothing to redo.")),
            Fixed(Widget(), 8),
            Button("open", _("New or open"), self._open, theme.DARK),
            button(EditorCommand.SAVE, _("Save")),
            Button("share", _("Copy code"), self.share, theme.DARK),
            Fixed(Widget(), 8),
            play,
        )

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
