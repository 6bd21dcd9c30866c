"""Saving a draft, and opening another. Neither loses anything without asking."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ClassVar, Final, Generic

from crab_env.kit.editing.draft import Draft
from crab_env.kit.errors import BadInputError, one_line
from crab_env.kit.i18n import _, translated
from crab_env.kit.storage.named_files import NamedFiles, Stored, Work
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
from crab_env.kit.window.app import App
from crab_env.kit.window.dialogs import Dialog, Option, Question, big_button, explain
from crab_env.kit.window.sharing import pasted_text

LONGEST_NAME: Final = 40  # characters


class SaveCard(Dialog, Generic[Work]):
    """It offers a name that is free, so a gamepad can save with no typing."""

    wide = 420
    title: ClassVar[str]
    usual_name: ClassVar[str]
    taken: ClassVar[str]  # says that there is one called {name} already

    def __init__(self, app: App, files: NamedFiles[Work], draft: Draft[Work]) -> None:
        super().__init__(app)
        self.files, self.draft = files, draft
        name = files.name_of(draft.work) or files.unused_name(_(self.usual_name))
        self.name = TextBuffer(name, max(LONGEST_NAME, len(name)))
        self.name.move_to(0, select=True)
        self._opening = True

    def named(self, name: str) -> Work:
        """The draft's work under that name."""
        raise NotImplementedError

    def saved(self, work: Work) -> None:
        raise NotImplementedError

    def update(self, dt: float) -> None:
        if self._opening:  # any sooner, and the key that opened it would be typed over the name
            self._opening = False
            self.gui.focus_on("name")
        super().update(dt)

    def content(self) -> Widget:
        save = big_button("save", _("Save"), lambda: self._save_as(self.name.text), theme.PRIMARY)
        save.refusal = "" if self.name.text.strip() else _("Give it a name first.")
        return Column(
            Text(_(self.title), TITLE),
            TextField("name", self.name, _("Its name"), self._save_as, tall=34),
            Row(spring(), big_button("close", _("Cancel"), self.close), save),
            gap=12,
        )

    def _save_as(self, typed: str) -> None:
        if not (name := " ".join(typed.split())):
            return
        other = self.files.namesake(name)
        # A namesake that differs from what was opened is another work, or was changed elsewhere.
        if other is None or other.work == self.draft.saved:
            self._write(name, other.path if other else None)
            return
        both = partial(self._write, self.files.unused_name(name), None)
        answers = [
            Option("both", _("Keep both"), both),
            Option("rename", _("Choose another name")),
            Option("replace", _("Replace it"), partial(self._write, name, other.path)),
        ]
        message = _(self.taken).format(name=name)
        self.app.push(Question(self.app, _("That name is taken"), message, answers))

    def _write(self, name: str, over: Path | None) -> None:
        try:
            self.files.save(work := self.named(name), over)
        except (OSError, BadInputError) as error:
            explain(self.app, _("It could not be saved"), translated(error))
            return
        self.draft.work = self.draft.saved = work
        self.close()
        self.saved(work)


class OpenCard(Dialog, Generic[Work]):
    """Gives `take` a work, and what that is saved as: a bare one, a file's, or one from a code."""

    wide = 560
    first_focus = "close"
    title: ClassVar[str]
    nothing: ClassVar[str]  # in place of an empty list
    new: ClassVar[str]
    fresh: Work

    def __init__(
        self,
        app: App,
        files: NamedFiles[Work],
        draft: Draft[Work],
        take: Callable[[Work, Work | None], object],
    ) -> None:
        super().__init__(app)
        self.files, self.draft, self._take = files, draft, take
        self.stored = files.stored()

    def describe(self, work: Work) -> tuple[Widget, str]:
        """Its picture, and a line about it."""
        raise NotImplementedError

    def decode(self, code: str) -> Work:
        """Raises `BadInputError`."""
        raise NotImplementedError

    def examples(self) -> list[Widget]:
        """What is listed under the player's own."""
        return []

    def content(self) -> Widget:
        rows = [self._row(number, each) for number, each in enumerate(self.stored)]
        where = _("They are files in {folder}").format(folder=one_line(str(self.files.folder())))
        own = [*(rows or [Paragraph(_(self.nothing))]), Paragraph(where, SMALL)]
        return Column(
            Text(_(self.title), TITLE),
            Scroll(Column(*own, *self.examples(), gap=6), "files"),
            Row(
                big_button("new", _(self.new), partial(self.open, self.fresh)),
                big_button("paste", _("Paste a code"), self._paste),
                spring(),
                big_button("close", _("Back"), self.close, theme.PRIMARY),
            ),
            gap=12,
        )

    def entry(self, work: Work, name: str, *buttons: Widget) -> Widget:
        picture, about = self.describe(work)
        lines = Column(Text(name, STRONG), Text(about, SMALL), gap=0)
        return Box(Row(picture, Grow(lines), *buttons), theme.WASH, (8, 6))

    def _row(self, number: int, each: Stored[Work]) -> Widget:
        name = self.files.name_of(each.work) if each.work else one_line(each.path.name)
        delete = Button(f"delete:{number}", _("Delete"), partial(self._ask, each.path, name))
        delete.tone = theme.QUIET
        if (work := each.work) is None:
            about = Column(Text(name, STRONG), Paragraph(each.trouble, SMALL), gap=0)
            return Box(Row(Grow(about), delete), theme.BLUSH)
        edit = Button(f"edit:{number}", _("Edit"), partial(self.open, work, work))
        return self.entry(work, name, edit, delete)

    def _paste(self) -> None:
        try:
            self.open(self.decode(pasted_text()))
        except BadInputError as error:
            explain(self.app, _("That code cannot be opened"), translated(error))

    def open(self, work: Work, saved: Work | None = None) -> None:
        def go() -> None:
            self.close()
            self._take(work, saved)

        if not self.draft.unsaved:
            go()
            return
        answers = [Option("keep", _("Keep working"), self.close), Option("drop", _("Drop it"), go)]
        message = _("What you are working on has changes that are not saved.")
        self.app.push(Question(self.app, _("Drop your changes?"), message, answers))

    def _ask(self, path: Path, name: str) -> None:
        answers = [
            Option("keep", _("Keep it")),
            Option("delete", _("Delete"), partial(self._delete, path)),
        ]
        message = _("“{name}” will be gone for good.").format(name=name)
        self.app.push(Question(self.app, _("Delete it?"), message, answers))

    def _delete(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            explain(self.app, _("It could not be deleted"), translated(error))
        self.stored = self.files.stored()
        if self.draft.saved not in [each.work for each in self.stored]:
            self.draft.saved = None
        self.gui.invalidate()
