"""Saving a level, and opening one."""

from collections.abc import Callable

from crab_env.kit.editing import filing
from crab_env.kit.errors import BadInputError
from crab_env.kit.i18n import N_, _, translated
from crab_env.kit.ui.toasts import Notice
from crab_env.kit.ui.widgets import Widget
from crab_env.kit.window.dialogs import explain
from crab_env.routing import replays
from crab_env.routing.levels.level import Level
from crab_env.routing.play.editor.checking import lack
from crab_env.routing.play.editor.draft import FRESH, Draft
from crab_env.routing.play.editor.painting import WIDTHS
from crab_env.routing.play.navigator import Navigator
from crab_env.routing.play.profile import shelf
from crab_env.routing.render.pictures import thumbnail


class SaveCard(filing.SaveCard[Level]):
    title = N_("Save your level")
    usual_name = N_("My beach")
    taken = N_("You already have a level called “{name}”.")

    def __init__(self, navigator: Navigator, draft: Draft) -> None:
        super().__init__(navigator.app, shelf.LEVELS, draft)
        self.navigator = navigator

    def named(self, name: str) -> Level:
        return self.draft.work.replace(name=name)

    def saved(self, work: Level) -> None:
        where = _("It is at the end of the campaign.")
        if work.kind == "arena":
            where = _("It is among the maps of versus.")
        title = _("Saved “{name}”").format(name=work.name)
        self.navigator.toasts.show(Notice("✅", title, lack(work) or where))
        with self.navigator.lifetime() as lifetime:
            lifetime.add({"levels_saved": 1})


class OpenCard(filing.OpenCard[Level]):
    title = N_("Your levels")
    nothing = N_("Levels that you save will be here.")
    new = N_("New level")
    fresh = FRESH

    def __init__(self, navigator: Navigator, draft: Draft, take: Callable[[Draft], object]) -> None:
        super().__init__(navigator.app, shelf.LEVELS, draft, lambda *pair: take(Draft(*pair)))
        self.navigator = navigator

    def describe(self, work: Level) -> tuple[Widget, str]:
        kind = _("Arena") if work.kind == "arena" else _("Puzzle")
        picture = thumbnail(work, self.navigator.settings.look, 78, 52)
        return picture, f"{kind} • {work.width} × {work.height}"

    def decode(self, code: str) -> Level:
        shared = replays.decode(code)
        return shared if isinstance(shared, Level) else Level.parse(shared.level)

    def open(self, work: Level, saved: Level | None = None) -> None:
        try:
            shelf.fitting(work, WIDTHS[-1])
        except BadInputError as error:
            explain(self.app, _("That level is too big to edit"), translated(error))
        else:
            super().open(work, saved)
