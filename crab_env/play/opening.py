"""Opening the window from outside the game, as the command line does."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from crab_env.kit.i18n import _
from crab_env.kit.incremental import finish
from crab_env.kit.updates import ask_once
from crab_env.kit.window import languages
from crab_env.kit.window.dialogs import explain
from crab_env.kit.window.display import require_display
from crab_env.play.game_screen import GameScreen
from crab_env.play.launcher import Launcher
from crab_env.play.profile.settings import Settings
from crab_env.play.rivals import Seating, VerifiedGame, checking, playing
from crab_env.play.session import Session
from crab_env.play.watching import Watching
from crab_env.play.worlds import random_game
from crab_env.replays.library import open_replay
from crab_env.sim import Game, Scenario, new_game
from crab_env.sim.rules import Rules


@contextmanager
def open_game_window(
    seating: Seating,
    warn: Callable[[str], None],
    language: str | None = None,
    greeting: bool = False,
) -> Iterator[Launcher]:
    """Open the window. Once the block has put a game on screen, run it until it is closed."""
    require_display()
    settings, notice = Settings.load()
    with closing(Launcher.in_new_window(settings, seating)) as launcher:
        with languages.opening(launcher.app, language, greeting):
            yield launcher
        screen = launcher.app.screens[0]
        if notice and isinstance(screen, GameScreen):
            screen.notify("⚠", notice)
        elif notice:  # a long save is still loading
            explain(launcher.app, _("Settings"), notice)
        ask_once(launcher.app)
        launcher.app.run()
        if launcher.saves and launcher.saves.trouble:
            warn(launcher.saves.trouble)


def watch_agent(launcher: Launcher, session: Session) -> None:
    launcher.app.push(Watching(launcher, session))


def starting_game(seed: int | None, scenario: Scenario, rules: Rules) -> Game:
    """With no seed, on a world drawn by chance."""
    return random_game(scenario, rules) if seed is None else new_game(seed, scenario, rules=rules)


def agents_game(seating: Seating, agent: str, game: Game) -> VerifiedGame:
    return finish(playing(seating, agent, game))


def verified_game(file_or_code: str) -> VerifiedGame:
    return finish(checking(open_replay(file_or_code)))
