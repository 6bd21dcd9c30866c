"""Where a screen can send the player, without knowing the screens that are there."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Protocol

from crab_env.kit.ui.toasts import Toasts
from crab_env.kit.window.app import App
from crab_env.kit.window.devices import Device
from crab_env.routing.play.profile.lifetime import Lifetime
from crab_env.routing.play.profile.settings import Settings
from crab_env.routing.play.profile.sitting import Sitting
from crab_env.routing.replays import Replay


class Navigator(Protocol):
    """`Launcher` is the real one."""

    app: App
    settings: Settings
    toasts: Toasts  # drawn over every screen
    to_title: Callable[[], object] | None  # the screen that offers both games, if there is one

    def home(self) -> None:
        """Leave every screen for the main menu."""

    def open_versus(self, opener: Device) -> None: ...

    def open_lan(self) -> None: ...

    def open_campaign(self, challenges: bool = False) -> None: ...

    def open_editor(self) -> None: ...

    def open_settings(self) -> None: ...

    def open_help(self) -> None: ...

    def play(self, sitting: Sitting) -> None:
        """Start it, or pick it up."""

    def again(self, sitting: Sitting) -> None:
        """Start another like it."""

    def watch(self, replay: Replay) -> None: ...

    def paste(self) -> None: ...

    def open_code(self, code: str) -> None: ...

    def shared(self) -> None:
        """A code has been copied."""

    def lifetime(self) -> AbstractContextManager[Lifetime]:
        """The player's figures, to change. They are saved, and new achievements are announced."""
