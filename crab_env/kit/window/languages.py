"""The list of languages, which rewrites itself in whichever one the cursor is on."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from crab_env.kit import i18n
from crab_env.kit.i18n import _
from crab_env.kit.storage import files
from crab_env.kit.ui.widgets import (
    Button,
    Column,
    Paragraph,
    Row,
    Tall,
    Text,
    Widget,
    grid,
    spring,
    theme,
)
from crab_env.kit.ui.widgets.theme import SMALL, TITLE, Style
from crab_env.kit.window.app import App
from crab_env.kit.window.dialogs import Dialog

GLOBE = "🌍"
# What a window leaves in the player's folder. A bench or a headless game leaves none of them.
SIGNS_OF_PLAY = "settings.json", "saves", "routing"


@contextmanager
def opening(app: App, asked_for: str | None, greeting: bool) -> Iterator[None]:
    """Round the block that puts a window's first screen up, in the language `asked_for` if any.

    With `greeting`, a first start keeps that language, or else opens on the list of them.
    """
    first = greeting and not any((files.home() / name).exists() for name in SIGNS_OF_PLAY)
    if asked_for and first:
        app.choose_language(asked_for)
    elif asked_for:
        i18n.set_language(asked_for)
    yield
    if first and not asked_for:
        app.push(LanguageList(app, i18n.system_language()))


class LanguageList(Dialog):
    """Escape keeps the language that it opened on."""

    wide = 440

    def __init__(self, app: App, start: str) -> None:
        self.first_focus = f"language:{start}"
        super().__init__(app)
        self._start = start
        i18n.set_language(start)

    def content(self) -> Widget:
        def button(code: str, name: str) -> Widget:
            tone = theme.PRIMARY if code == i18n.language() else theme.QUIET
            choose = partial(self._choose, code)
            return Button(f"language:{code}", name, choose, tone, tall=40, size=16)

        # The heights are fixed, so that the buttons stay under the pointer as the words change.
        note = _("Settings can change it later. The translations are model-made.")
        return Column(
            Row(spring(), Text(GLOBE, Style(26)), Text(_("Choose your language"), TITLE), spring()),
            grid([button(code, name) for code, name in i18n.NAMES.items()], 2, gap=8),
            Tall(Paragraph(note, SMALL, "center"), 36),
            gap=14,
        )

    def update(self, dt: float) -> None:
        super().update(dt)
        if hovered := self.gui.spot_at(self.gui.pointer):
            self.gui.focus = hovered.key
        code = (self.gui.focus or "").removeprefix("language:")
        if code in i18n.NAMES and code != i18n.language():
            i18n.set_language(code)

    def close(self) -> None:
        self._choose(self._start)

    def _choose(self, code: str) -> None:
        super().close()
        self.app.choose_language(code)
