"""One window for both games, as the command line opens it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from crab_env.kit.i18n import _
from crab_env.kit.updates import ask_once
from crab_env.kit.window import languages
from crab_env.kit.window.app import App
from crab_env.kit.window.dialogs import explain
from crab_env.kit.window.display import OPENING_SIZE, require_display
from crab_env.play import launcher as miner
from crab_env.play.profile.settings import Settings
from crab_env.play.rivals import Seating, nobody
from crab_env.play.sound import EFFECTS as MINER_EFFECTS
from crab_env.render.frame import TITLE as MINER_TITLE
from crab_env.routing.play import launcher as routing
from crab_env.routing.play.profile.settings import Settings as RoutingSettings
from crab_env.routing.play.sound import EFFECTS as ROUTING_EFFECTS
from crab_env.routing.render.frame import WINDOW_TITLE as ROUTING_TITLE
from crab_env.title.screen import TitleScreen

TITLE = "crab-env"


class Games:
    """What holds for any game, such as the language, is kept in Crabminer's settings."""

    def __init__(self, seating: Seating = nobody, size: tuple[int, int] = OPENING_SIZE) -> None:
        self.settings, self.notice = Settings.load()
        self.app = App(TITLE, self.settings, size=size)
        self.app.settings_watchers.append(self._share_settings)
        self.miner = miner.Launcher(self.app, self.settings, seating, self.title)
        self.routing: routing.Launcher | None = None

    def _share_settings(self) -> None:
        if self.settings.follow(self.app.settings):
            self.settings.save()

    def title(self) -> None:
        last = "routing" if self.routing else "crabminer"
        self.app.turn_to_game(TITLE, self.settings, {})
        if self.routing:
            self.app.services.remove(self.routing)
            self.routing.close()
            self.routing = None
        ways: dict[str, Callable[[], object]] = {
            "crabminer": self.open_crabminer,
            "routing": lambda: self.open_routing().home(),
        }
        self.app.push(TitleScreen(self.app, self.settings.style, ways, last))

    def open_crabminer(self) -> None:
        self.app.turn_to_game(MINER_TITLE, self.settings, MINER_EFFECTS)
        self.miner.arrive()

    def open_routing(self) -> routing.Launcher:
        """With nothing on screen yet."""
        settings, notice = RoutingSettings.load()
        settings.follow(self.settings)
        self.app.turn_to_game(ROUTING_TITLE, settings, ROUTING_EFFECTS)
        self.routing = routing.Launcher(self.app, settings, self.title)
        self.routing.warn(notice)
        return self.routing


@contextmanager
def open_games(
    warn: Callable[[str], None],
    seating: Seating = nobody,
    language: str | None = None,
    greeting: bool = False,
) -> Iterator[Games]:
    """Open the window. Once the block has put something on screen, run it until it is closed."""
    require_display()
    games = Games(seating)
    try:
        with languages.opening(games.app, language, greeting):
            yield games
        if games.notice:
            explain(games.app, _("Settings"), games.notice)
        ask_once(games.app)
        games.app.run()
    finally:
        games.miner.close()
    if games.miner.saves and games.miner.saves.trouble:
        warn(games.miner.saves.trouble)
