"""Saving a level, and opening one. Neither loses another without asking."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Final

from crab_env.kit.errors import BadInputError
from crab_env.kit.i18n import _
from crab_env.kit.ui.toasts import Notice
from crab_env.kit.ui.widgets import (
    Box,
    Button,
    Column,
    Grow,
    Paragraph,
    Row,
    Scroll,
    Text,
    TextBuffer,
    TextField,
    Widget,
    spring,
    theme,
)
from crab_env.kit.ui.widgets.theme import SMALL, STRONG, TITLE
from crab_env.kit.window.dialogs import Dialog, Option, Question, big_button, explain
from crab_env.kit.window.sharing import pasted_text
from crab_env.routing import replays
from crab_env.routing.levels.level import Level
from crab_env.routing.play.editor.checking import lack
from crab_env.routing.play.editor.draft import Draft
from crab_env.routing.play.editor.painting import WIDTHS
from crab_env.routing.play.navigator import Navigator
from crab_env.routing.play.profile import shelf
from crab_env.routing.render.pictures import thumbnail

LONGEST_NAME: Final = 40  # characters


class SaveCard(Dialog):
    """It offers a name that is free, so a gamepad can save with no typing."""

    wide = 420

    def __init__(self, navigator: Navigator, draft: Draft) -> None:
        super().__init__(navigator.app)
        self.navigator, self.draft = navigator, draft
        name = draft.level.name or shelf.unused_name(_("My beach"))
        self.name = TextBuffer(name, max(LONGEST_NAME, len(name)))
        self.name.move_to(0, select=True)
        self._opening = True

    def update(self, dt: float) -> None:
        if self._opening:  # any sooner, and the key that opened it would be typed over the name
            self._opening = False
            self.gui.focus_on("name")
        super().update(dt)

    def content(self) -> Widget:
        save = big_button("save", _("Save"), lambda: self._save_as(self.name.text), theme.PRIMARY)
        save.refusal = "" if self.name.text.strip() else _("Give it a name first.")
        return Column(
            Text(_("Save your level"), TITLE),
            TextField("name", self.name, _("Its name"), self._save_as, tall=34),
            Row(spring(), big_button("close", _("Cancel"), self.close), save),
            gap=12,
        )

    def _save_as(self, typed: str) -> None:
        if not (name := " ".join(typed.split())):
            return
        other = shelf.namesake(name)
        # A namesake that differs from what was opened is another level, or was changed elsewhere.
        if other is None or other.level == self.draft.saved:
            self._write(name, other.path if other else None)
            return
        answers = [
            Option("both", _("Keep both"), partial(self._write, shelf.unused_name(name), None)),
            Option("rename", _("Choose another name")),
            Option("replace", _("Replace it"), partial(self._write, name, other.path)),
        ]
        message = _("You already have a level called “{name}”.").format(name=name)
        self.app.push(Question(self.app, _("That name is taken"), message, answers))

    def _write(self, name: str, over: Path | None) -> None:
        level = self.draft.level.replace(name=name)
        try:
            shelf.save(level, over)
        except OSError as error:
            explain(self.app, _("It could not be saved"), error.strerror or str(error))
            return
        self.draft.level = self.draft.saved = level
        self.close()
        where = _("It is at the end of the campaign.")
        if level.kind == "arena":
            where = _("It is among the maps of versus.")
        title = _("Saved “{name}”").format(name=name)
        self.navigator.toasts.show(Notice("✅", title, lack(level) or where))
        with self.navigator.lifetime() as lifetime:
            lifetime.add({"levels_saved": 1})


class OpenCard(Dialog):
    """Gives `take` a new draft: a bare one, a saved level, or one from a code."""

    wide = 560
    first_focus = "close"

    def __init__(self, navigator: Navigator, draft: Draft, take: Callable[[Draft], object]) -> None:
        super().__init__(navigator.app)
        self.navigator, self.draft, self._take = navigator, draft, take
        self.shelved = shelf.shelved()

    def content(self) -> Widget:
        rows = [self._row(number, each) for number, each in enumerate(self.shelved)]
        nothing = Paragraph(_("Levels that you save will be here."))
        where = _("They are files in {folder}").format(folder=shelf.folder())
        return Column(
            Text(_("Your levels"), TITLE),
            Scroll(Column(*rows or [nothing], Paragraph(where, SMALL), gap=6), "levels"),
            Row(
                big_button("new", _("New level"), partial(self._open, Draft())),
                big_button("paste", _("Paste a code"), self._paste),
                spring(),
                big_button("close", _("Back"), self.close, theme.PRIMARY),
            ),
            gap=12,
        )

    def _row(self, number: int, each: shelf.Shelved) -> Widget:
        name = each.level.name if each.level else each.path.name
        delete = Button(f"delete:{number}", _("Delete"), partial(self._ask, each.path, name))
        delete.tone = theme.QUIET
        if (level := each.level) is None:
            about = Column(Text(name, STRONG), Paragraph(each.trouble, SMALL), gap=0)
            return Box(Row(Grow(about), delete), theme.BLUSH)
        kind = _("Arena") if level.kind == "arena" else _("Puzzle")
        about = Column(Text(name, STRONG), Text(f"{kind} • {level.width} × {level.height}", SMALL))
        about.gap = 0
        edit = Button(f"edit:{number}", _("Edit"), partial(self._open, Draft(level, level)))
        picture = thumbnail(level, self.navigator.settings.look, 78, 52)
        return Box(Row(picture, Grow(about), edit, delete), theme.WASH, (8, 6))

    def _paste(self) -> None:
        try:
            shared = replays.decode(pasted_text())
            self._open(Draft(shared if isinstance(shared, Level) else Level.parse(shared.level)))
        except BadInputError as error:
            explain(self.app, _("That code cannot be opened"), str(error))

    def _open(self, draft: Draft) -> None:
        def go() -> None:
            self.close()
            self._take(draft)

        try:
            shelf.fitting(draft.level, WIDTHS[-1])
        except BadInputError as error:
            explain(self.app, _("That level is too big to edit"), str(error))
            return
        if not self.draft.unsaved:
            go()
            return
        answers = [Option("keep", _("Keep working"), self.close), Option("drop", _("Drop it"), go)]
        message = _("The level that you are working on has changes that are not saved.")
        self.app.push(Question(self.app, _("Drop your changes?"), message, answers))

    def _ask(self, path: Path, name: str) -> None:
        answers = [
            Option("keep", _("Keep it")),
            Option("delete", _("Delete"), partial(self._delete, path)),
        ]
        message = _("“{name}” will be gone for good.").format(name=name)
        self.app.push(Question(self.app, _("Delete this level?"), message, answers))

    def _delete(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            explain(self.app, _("It could not be deleted"), error.strerror or str(error))
        self.shelved = shelf.shelved()
        if self.draft.saved not in [each.level for each in self.shelved]:
            self.draft.saved = None
        self.gui.invalidate()
