"""What a page of the menu is, and the kinds of row that pages are made of."""

from functools import partial
from typing import Any

from crab_env.kit.incremental import Computation, Incremental
from crab_env.kit.ui.widgets import (
    Picture,
    Widget,
)
from crab_env.kit.window import progress
from crab_env.kit.window.dialogs import Dialog
from crab_env.play.navigator import Navigator
from crab_env.play.profile.settings import Settings
from crab_env.render.crabs import role_portrait


class TabbedDialog(Dialog):
    """The menu, as its pages see it."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator.app)
        self.navigator, self.settings = navigator, navigator.settings

    def turn_to(self, name: str) -> None:
        raise NotImplementedError


class MenuPage:
    """It is made when it is turned to, so that it reads its files once."""

    title: str

    def __init__(self, menu: TabbedDialog) -> None:
        self.menu = menu
        self.navigator = menu.navigator
        self.app = menu.app
        self.settings = menu.settings
        self.reading: Computation[Any] | None = None

    def read(self, steps: Incremental[object]) -> None:
        """Read files that may be large. The menu shows a meter for the page until that is done."""
        self.reading = Computation(steps)
        self.read_on(progress.AT_ONCE)

    def read_on(self, seconds: float) -> None:
        if self.reading is not None:
            self.reading.work(seconds)
            if self.reading.done:
                self.reading = None

    def content(self) -> Widget:
        raise NotImplementedError


def mascot(settings: Settings, role: str, size: float = 44) -> Widget:
    return Picture(partial(role_portrait, role, style=settings.style), size, size)
