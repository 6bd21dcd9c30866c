"""The ways into a game. The command line and the menu both go through here."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Self

from crab_env.kit.errors import BadInputError
from crab_env.kit.i18n import _, translated
from crab_env.kit.incremental import Computation
from crab_env.kit.window.app import App
from crab_env.kit.window.dialogs import explain
from crab_env.kit.window.display import OPENING_SIZE
from crab_env.kit.window.progress import wait_for
from crab_env.play.editor.screen import ScenarioEditor
from crab_env.play.free_play import FreePlay, carry_on, start_afresh
from crab_env.play.menu import Menu
from crab_env.play.modes.challenge import ChallengeGame
from crab_env.play.modes.daily_dig import DailyDig, unfinished_dig
from crab_env.play.modes.race import Race
from crab_env.play.modes.replay_player import ReplayPlayer
from crab_env.play.profile.recorded_session import OWN_DAILY, ReplayDraft, new_name
from crab_env.play.profile.saves import Progress, Saves
from crab_env.play.profile.settings import Settings
from crab_env.play.rivals import LEVELS, Seating, VerifiedGame, checking, nobody, playing
from crab_env.play.sharing import pasted_code
from crab_env.play.sound import EFFECTS
from crab_env.play.worlds import random_game
from crab_env.render.frame import TITLE
from crab_env.replays import Replay, codes
from crab_env.replays.library import library, replay_files, write_new
from crab_env.scenarios import daily
from crab_env.scenarios.challenges import Challenge
from crab_env.sim import Game, Scenario
from crab_env.sim.rules import Rules


class Launcher:
    """The `Navigator`. Each way in leaves what is on screen, which saves itself as it goes."""

    def __init__(
        self,
        app: App,
        settings: Settings,
        seating: Seating = nobody,
        to_title: Callable[[], object] | None = None,
    ) -> None:
        self.to_title = to_title
        self.app, self.settings, self.seating = app, settings, seating
        self.saves: Saves | None = None  # opened only for free play, since that takes the lock
        self._daily_runs: dict[tuple[date, Rules], dict[str, Computation[VerifiedGame]]] = {}

    @classmethod
    def in_new_window(
        cls, settings: Settings, seating: Seating = nobody, size: tuple[int, int] = OPENING_SIZE
    ) -> Self:
        return cls(App(TITLE, settings, EFFECTS, size), settings, seating)

    def close(self) -> None:
        if self.saves is not None:
            self.saves.close()

    def open_menu(self, page: str = "play") -> None:
        self.app.push(Menu(self, page))

    def free_play(self, fresh: Game | None = None) -> None:
        """Carry on with the saved game, or shelve it for a fresh one."""
        if fresh is not None:
            start_afresh(self, self._open_saves(), fresh)
            return
        if any(isinstance(screen, FreePlay) for screen in self.app.screens):
            self.app.quit()  # so that it is saved before it is read
        carry_on(self, self._open_saves())

    def arrive(self, fresh: Game | None = None) -> None:
        """Free play for someone who has only just sat down, so its clock waits for them."""
        if fresh is None:
            carry_on(self, self._open_saves(), self._welcome_back)
        else:
            start_afresh(self, self._open_saves(), fresh).wait_for_player()

    def _welcome_back(self, screen: FreePlay) -> None:
        screen.wait_for_player()
        last = next(iter(replay_files(library())), None)
        left_a_dig = last is not None and unfinished_dig(last, daily.today()) is not None
        if left_a_dig and self.app.screens[-1] is screen:
            self.open_menu("daily")

    def _open_saves(self) -> Saves:
        self.saves = self.saves or Saves()
        return self.saves

    def take_over(self, game: Game, minute_hashes: list[str]) -> None:
        draft = ReplayDraft(minute_hashes=minute_hashes, assisted=True)
        progress = Progress(None, win_seen=game.won_at is not None, draft=draft)
        screen = start_afresh(self, self._open_saves(), game, progress)
        screen.wait_for_player()

    def daily_runs(self, day: date, rules: Rules) -> dict[str, Computation[VerifiedGame]]:
        """The agents' games on a day's world, which are played between frames."""
        if (day, rules) not in self._daily_runs:
            runs = self._daily_runs[day, rules] = {
                agent: Computation(playing(self.seating, agent, daily.daily_game(day, rules)))
                for agent in LEVELS
            }
            self.app.background.add(*runs.values())
        return self._daily_runs[day, rules]

    def daily(self, day: date) -> None:
        draft = ReplayDraft(new_name(OWN_DAILY))
        self.app.replace(DailyDig(self, day, daily.daily_game(day), draft))

    def resume_daily(self, day: date, replay: Replay, name: str) -> None:
        def resume(run: VerifiedGame) -> None:
            draft = ReplayDraft(name, run.minute_hashes, replay.assisted)
            self.app.replace(DailyDig(self, day, run.game, draft))

        wait_for(self.app, _("Finding your place"), Computation(checking(replay)), resume)

    def challenge(self, challenge: Challenge) -> None:
        self.app.replace(ChallengeGame(self, challenge))

    def open_editor(self) -> None:
        self.app.quit()  # so that a draft is kept before it is read
        self.app.push(ScenarioEditor(self))

    def race_agent(self, agent: str, game: Game | None = None) -> None:
        """On the world of a game at its first tick, or on a new one."""
        computation = Computation(playing(self.seating, agent, game or random_game()))
        wait_for(self.app, _("Your rival is warming up"), computation, self.race)

    def race_replay(self, replay: Replay) -> None:
        wait_for(self.app, _("Checking the replay"), Computation(checking(replay)), self.race)

    def race(self, rival: VerifiedGame) -> None:
        self.app.replace(Race(self, rival))

    def watch_replay(self, replay: Replay) -> None:
        wait_for(self.app, _("Checking the replay"), Computation(checking(replay)), self.watch)

    def watch(self, run: VerifiedGame) -> None:
        self.app.replace(ReplayPlayer(self, run))

    def paste(self) -> None:
        self._open_shared(pasted_code)

    def open_code(self, code: str) -> None:
        self._open_shared(partial(codes.decode, code))

    def _open_shared(self, read: Callable[[], codes.Shared]) -> None:
        """A code that is refused changes nothing."""
        try:
            shared = read()
        except BadInputError as error:
            explain(self.app, _("That code cannot be used"), translated(error))
            return
        if isinstance(shared, Challenge):
            self.challenge(shared)
        elif isinstance(shared, Scenario):
            self.free_play(random_game(shared))
        else:
            wait_for(self.app, _("Checking the code"), Computation(checking(shared)), self._adopt)

    def _adopt(self, run: VerifiedGame) -> None:
        with suppress(OSError):  # it can still be watched
            write_new(run.replay, library())
        self.watch(run)
