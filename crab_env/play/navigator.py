"""Where a screen can send the player, without knowing the screens that are there."""

from collections.abc import Callable
from datetime import date
from typing import Protocol

from crab_env.kit.incremental import Computation
from crab_env.kit.window.app import App
from crab_env.play.profile.settings import Settings
from crab_env.play.rivals import Seating, VerifiedGame
from crab_env.replays import Replay
from crab_env.scenarios.challenges import Challenge
from crab_env.sim import Game
from crab_env.sim.rules import Rules


class Navigator(Protocol):
    """Each way into a game leaves whatever is on screen. `Launcher` is the real one."""

    app: App
    settings: Settings
    seating: Seating
    to_title: Callable[[], object] | None  # the screen that offers both games, if there is one

    def open_menu(self, page: str = "play") -> None: ...

    def free_play(self, fresh: Game | None = None) -> None: ...

    def arrive(self, fresh: Game | None = None) -> None: ...

    def take_over(self, game: Game, minute_hashes: list[str]) -> None: ...

    def daily(self, day: date) -> None: ...

    def daily_runs(self, day: date, rules: Rules) -> dict[str, Computation[VerifiedGame]]: ...

    def resume_daily(self, day: date, replay: Replay, name: str) -> None: ...

    def challenge(self, challenge: Challenge) -> None: ...

    def open_editor(self) -> None: ...

    def race(self, rival: VerifiedGame) -> None: ...

    def race_agent(self, agent: str) -> None: ...

    def race_replay(self, replay: Replay) -> None: ...

    def watch(self, run: VerifiedGame) -> None: ...

    def watch_replay(self, replay: Replay) -> None: ...

    def paste(self) -> None: ...

    def open_code(self, code: str) -> None: ...
