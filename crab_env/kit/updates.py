"""The version in a menu, and the notice that there is a newer one."""

import threading
import time
import webbrowser

from crab_env.kit.i18n import _
from crab_env.kit.net import releases
from crab_env.kit.net.releases import Release
from crab_env.kit.ui import clipboard
from crab_env.kit.ui.widgets import (
    Box,
    Button,
    Column,
    Paragraph,
    Row,
    Scroll,
    Text,
    Widget,
    spring,
    theme,
)
from crab_env.kit.ui.widgets.theme import SMALL, TITLE, WASH, Style
from crab_env.kit.version import VERSION
from crab_env.kit.window.app import App
from crab_env.kit.window.dialogs import Dialog, big_button


def ask_once(app: App) -> None:
    """For a window that a person has just opened. Nothing else asks."""
    if app.settings.check_for_updates and (url := releases.feed()):
        app.services.append(UpdateCheck(app, url))


class UpdateCheck:
    """A `Service`. A late answer is dropped: looking up a name cannot be cut short."""

    busy = False

    def __init__(self, app: App, url: str) -> None:
        self.release: Release | None = None
        self._app, self._found = app, list[Release]()
        self.thread = threading.Thread(target=self._ask, args=[url], daemon=True)
        self.thread.start()

    def _ask(self, url: str) -> None:
        deadline = time.monotonic() + releases.PATIENCE
        if (release := releases.newer_release(url)) and time.monotonic() <= deadline:
            self._found.append(release)

    def update(self, dt: float) -> None:
        if self._found:
            self.release = self._found.pop()
            for screen in self._app.screens:
                screen.gui.invalidate()

    def close(self) -> None:
        """Its thread ends by itself."""


def version_notice(app: App, style: Style = SMALL) -> Widget:
    """This version, and beside it a way to any newer one."""
    checks = (each.release for each in app.services if isinstance(each, UpdateCheck))
    this = Text(_("Version {version}").format(version=VERSION), style)
    if (release := next(checks, None)) is None:
        return this
    label = _("{version} is out").format(version=release.version)
    notice = Button("update", label, lambda: app.push(ReleaseCard(app, release)), theme.GOLD)
    return Row(this, notice)


class ReleaseCard(Dialog):
    wide = 600
    first_focus = "close"

    def __init__(self, app: App, release: Release) -> None:
        super().__init__(app)
        self.latest = release

    def content(self) -> Widget:
        version, notes, page = self.latest
        yours = _("You have version {version}. The game never installs anything by itself.")
        copy = big_button("copy", self.said.get("copy", _("Copy the address")), self._copy)
        visit = big_button("page", _("Open its page"), self._visit, theme.GOLD)
        back = big_button("close", _("Back"), self.close, theme.PRIMARY)
        return Column(
            Text(_("Version {version} is out").format(version=version), TITLE),
            Paragraph(yours.format(version=VERSION), SMALL),
            Scroll(Box(Paragraph(notes or _("It came with no notes.")), WASH), "notes"),
            Paragraph(page, SMALL) if page else None,
            Row(*([visit, copy] if page else []), spring(), back),
            gap=10,
        )

    def _visit(self) -> None:
        """Some browsers do not return until they are closed."""
        threading.Thread(target=webbrowser.open, args=[self.latest.page], daemon=True).start()

    def _copy(self) -> None:
        self.said = {"copy": _("✓ Copied")} if clipboard.copy(self.latest.page) else {}
