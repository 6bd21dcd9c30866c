"""A finished game's debrief, in the making and then made."""

from collections.abc import Callable

from crab_env.diagnosis import Debrief, debriefing
from crab_env.kit.i18n import _
from crab_env.kit.incremental import Computation
from crab_env.kit.window.app import App
from crab_env.kit.window.progress import wait_for
from crab_env.replays.recording import Recording
from crab_env.sim import Game

#: Carries on from a game that has been wound back, given the hashes of its minutes so far.
Retry = Callable[[Game, list[str]], object]


class Debriefer:
    def __init__(self, game: Game, retry: Retry | None = None) -> None:
        self.game, self.retry = game, retry
        self._recording = Recording.of(game)
        self._work = Computation(debriefing(self._recording))

    @property
    def debrief(self) -> Debrief | None:
        return self._work.result

    @property
    def share(self) -> float:
        return self._work.share

    @property
    def done(self) -> bool:
        return self._work.done

    def work(self, seconds: float) -> None:
        self._work.work(seconds)

    def try_again(self, app: App, tick: int) -> None:
        if (retry := self.retry) is not None:
            hashes: list[str] = []
            winding = Computation(self._recording.replaying(self._recording.start(), tick, hashes))
            wait_for(app, _("Winding the clock back"), winding, lambda game: retry(game, hashes))
