"""The editor: a sheet of fields over a preview of the start."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Final

import pygame

from crab_env.kit.editing.screen import BINDINGS, Editor, EditorCommand
from crab_env.kit.i18n import _, language
from crab_env.kit.incremental import Computation
from crab_env.kit.ui.toasts import Notice, Toasts
from crab_env.kit.ui.widgets import (
    Button,
    Card,
    Column,
    Command,
    Gui,
    Nav,
    Pane,
    Scroll,
    Widget,
    heading,
    theme,
)
from crab_env.kit.window.gamepads import Pad
from crab_env.kit.window.keymap import Keymap
from crab_env.kit.window.progress import wait_for
from crab_env.play.editor import panels
from crab_env.play.editor.draft import FRESH, Draft, KeptDraft
from crab_env.play.editor.filing import OpenCard, SaveCard
from crab_env.play.editor.form import Form
from crab_env.play.editor.looks import PAGES
from crab_env.play.editor.playtest import Playtest, ProofPlayer
from crab_env.play.editor.preview import Preview
from crab_env.play.editor.proving import Proofs
from crab_env.play.editor.typed import Typed
from crab_env.play.navigator import Navigator
from crab_env.play.rivals import VerifiedGame, checking
from crab_env.render.panels.workday_page import timeline
from crab_env.replays import Replay, codes
from crab_env.scenarios.challenges import Challenge
from crab_env.scenarios.fields import FIELDS

KEYMAP: Final = Keymap(
    BINDINGS | {EditorCommand.SAVE: replace(BINDINGS[EditorCommand.SAVE], pad=Pad.X)}
)
BAR, TABS, SHEET, GAP = 52, 42, 460, 8  # units


class ScenarioEditor(Editor):
    def __init__(self, navigator: Navigator) -> None:
        self._brief = Pane(self._brief_card, self._water, every=60)
        self._proof = Pane(self._proof_card, self._water, "topright", every=60)
        panes = [
            Pane(self._bar, partial(self._band, 0, BAR), "fill", every=60),
            Pane(self._tabs, partial(self._band, BAR, TABS), "fill", every=60),
            Pane(self._sheet, self._sheet_room, "fill", every=60),
            self._brief,
            self._proof,
        ]
        kept = KeptDraft.load()
        super().__init__(navigator.app, Gui(panes), Toasts(), kept)
        self.navigator, self._draft = navigator, kept[0].draft()
        self.page = next(iter(PAGES))
        self.typed, self.proofs = Typed(), Proofs()
        self.preview = Preview(self.draft.work if self.draft.can_start() else FRESH)
        self._faults: dict[str, str] = {}
        self._followed: tuple[Challenge, str] | None = None  # the work, and the language
        self._focus: str | None = None
        self._follow_draft()

    @property
    def draft(self) -> Draft:
        return self._draft

    @property
    def keymap(self) -> Keymap:
        return KEYMAP

    @property
    def faults(self) -> dict[str, str]:
        return self._faults | self.typed.faults

    # What the buttons do.

    def actions(self) -> dict[Command, Callable[[], object]]:
        return super().actions() | {Nav.BACK: self.open_menu}

    def open_menu(self) -> None:
        self.navigator.open_menu("challenges")

    def turn_to(self, page: str) -> None:
        self.page = page

    def step_tool(self, by: int) -> None:
        pages = list(PAGES)
        self.turn_to(pages[(pages.index(self.page) + by) % len(pages)])
        self.gui.focus_on(f"page:{self.page}")

    def check(self) -> None:
        if self.proofs.search:
            self.proofs.stop()
        elif self._is_sound():
            self.proofs.start(self.navigator.seating, self.draft.work)

    def playtest(self) -> None:
        if self._is_sound():
            won = partial(self.proofs.add, self.draft.work)
            self.app.push(Playtest(self.navigator, self._named(), won))

    def save(self) -> None:
        if self._is_sound():
            self.app.push(SaveCard(self.app, self.draft, self.toasts))

    def share(self) -> None:
        if self._is_sound():
            self.copy_code(partial(codes.encode, self._named()))

    def open(self) -> None:
        self.app.push(OpenCard(self.app, self.draft, self._take))

    def _take(self, draft: Draft) -> None:
        self._draft, self.typed, self._followed = draft, Typed(), None
        self._follow_draft()

    def _watch(self, win: Replay) -> None:
        def show(run: VerifiedGame) -> None:
            self.app.push(ProofPlayer(self.navigator, run))

        wait_for(self.app, _("Checking the replay"), Computation(checking(win)), show)

    def _named(self) -> Challenge:
        return replace(self.draft.work, title=self.draft.work.title or _(SaveCard.usual_name))

    def _is_sound(self) -> bool:
        """If it is not, the player is taken to the first fault."""
        self._follow_draft()
        for where, fault in self.faults.items():
            self.turn_to(_page_of(where))
            self.gui.focus_on(f"{where}:fault")
            self.toasts.show(Notice("⚠", _("Put this right first"), fault))
            return False
        return True

    # Time.

    def _follow_draft(self) -> None:
        if self.typed.follow(self.draft):
            self.gui.invalidate()
        if self._followed != (now := (self.draft.work, language())):
            self._followed, self._faults = now, self.draft.faults()
            if self.draft.can_start():
                self.preview.show(self.draft.work)
            self.keep_soon()
            self.gui.invalidate()

    def update(self, dt: float) -> None:
        self._follow_draft()
        self._follow_focus()
        self._proof.every = 0.2 if self.proofs.search else 60
        was_searching = self.proofs.search is not None
        if self.proofs.follow(self.draft.work):
            self.app.sound.play("chime" if self.proofs.wins(self.draft.work) else "click")
        if was_searching and not self.proofs.search:
            self._proof.invalidate()
        self.preview.update(dt, self.navigator.settings.style)
        self.toasts.update(dt)
        super().update(dt)

    def _follow_focus(self) -> None:
        """A number is typed over, where a text is added to."""
        if (key := self.gui.focus) != self._focus:
            self._focus = key
            if key in self.typed.buffers and key not in ("title", "lesson"):
                self.typed.buffers[key].select_all()
                self.gui.invalidate()

    def is_still(self) -> bool:
        busy = self.toasts.notices or not self.preview.hud.view.settled
        return self.navigator.settings.reduced_motion and not busy

    def cover(self) -> None:
        self._follow_draft()
        super().cover()
        self.gui.invalidate()

    def leave(self) -> None:
        self._follow_draft()
        self.proofs.stop()
        super().leave()

    # Showing.

    def fit(self, size: tuple[int, int], scale: float) -> None:
        super().fit(size, scale)
        self.preview.fit(self._under_tabs(), self._px(SHEET + GAP))

    def draw(self, surface: pygame.Surface) -> None:
        self.preview.draw(surface)
        super().draw(surface)
        room = self._water().move_to(top=self._brief.rect.bottom + self._px(GAP))
        self.toasts.draw(surface, room, self.gui.scale, self.navigator.settings.reduced_motion)

    def _px(self, units: float) -> int:
        return round(units * self.gui.scale)

    def _band(self, top: int, tall: int) -> pygame.Rect:
        y = self._px(top)
        return pygame.Rect(0, y, self.app.surface.width, self._px(top + tall) - y)

    def _under_tabs(self) -> pygame.Rect:
        (width, height), top = self.app.surface.size, self._px(BAR + TABS)
        return pygame.Rect(0, top, width, height - top)

    def _sheet_room(self) -> pygame.Rect:
        margin = 2 * self._px(GAP)
        return self._under_tabs().inflate(-margin, -margin).move_to(width=self._px(SHEET))

    def _water(self) -> pygame.Rect:
        sheet, gap = self._sheet_room(), self._px(GAP)
        left = sheet.right + gap
        return sheet.move_to(left=left, width=self.app.surface.width - left - gap)

    def _bar(self) -> Widget:
        menu = Button("menu", _("Menu"), self.open_menu, theme.DARK, self.key_tip(Nav.BACK))
        return self.bar(menu, self.draft.work.title or _("Your challenge"))

    def _tabs(self) -> Widget:
        keys = self.keymap.key_labels
        tip = _("{previous} and {next} turn the pages.").format(
            previous=keys[EditorCommand.PREVIOUS_TOOL], next=keys[EditorCommand.NEXT_TOOL]
        )
        return panels.tabs(self.page, set(map(_page_of, self.faults)), self.turn_to, tip)

    def _sheet(self) -> Widget:
        form = Form(self.draft, self.typed.buffers, self.faults, self.navigator.settings.style)
        rows = form.page(self.page)
        if self.page == "workday":
            rows += [heading(_("On duty")), timeline(self.preview.hud)]
        return Card(Scroll(Column(*rows, gap=6), self.page))

    def _brief_card(self) -> Widget:
        return panels.brief(self.draft, self._faults.values())

    def _proof_card(self) -> Widget:
        tip = self.key_tip(EditorCommand.CHECK)
        return panels.proof(self.draft, self.proofs, self.check, self._watch, tip)


def _page_of(where: str) -> str:
    return FIELDS[where.partition(".")[0]].page
