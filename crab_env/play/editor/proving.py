"""Having agents look for a win, in a process of their own, and the medals that a win suggests."""

import math
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from typing import Final, NamedTuple

from crab_env.kit.errors import BadInputError
from crab_env.kit.i18n import translated
from crab_env.kit.incremental import Computation
from crab_env.kit.workers import ProcessDiedError, PythonProcess
from crab_env.play.editor.draft import in_minutes
from crab_env.play.rivals import Seating, playing
from crab_env.replays import Replay
from crab_env.scenarios.challenges import Challenge, Medal
from crab_env.sim.clock import TICKS_PER_SECOND

IDLER: Final = "idle"
#: The quickest to answer come first. Each gives up once it is slower than the best before it.
PROVERS: Final = (IDLER, "advisor", "expert", "coach", "planner")
SLACK: Final = {"gold": 1.1, "silver": 1.35}  # over the best time found
ROUNDED_TO: Final = 5  # seconds
REPORT_EVERY: Final = 0.1  # seconds


class Attempt(NamedTuple):
    agent: str
    share: float  # of the whole search
    win: Replay | None = None
    trouble: str = ""


def attempts(seating: Seating, challenge: Challenge) -> Iterator[Attempt]:
    best = math.inf
    for number, agent in enumerate(PROVERS):
        game = challenge.start()
        run = Computation(playing(seating, agent, game))
        while not run.done and float(game.clock.ticks) < best:
            yield Attempt(agent, (number + run.share) / len(PROVERS))
            run.work(REPORT_EVERY)
        win = run.result.replay if run.result and game.won_at is not None else None
        best = min(best, game.won_at or best)
        yield Attempt(agent, (number + 1) / len(PROVERS), win, run.error)


class Search:
    """The planner thinks for seconds at a time, which a thread would take from the frames."""

    def __init__(self, seating: Seating, challenge: Challenge) -> None:
        self.challenge = challenge
        self.news = deque[Attempt]()
        self.latest = Attempt(IDLER, 0.0)
        self._process = PythonProcess()
        self._thread = threading.Thread(target=self._listen, args=[seating], daemon=True)
        self._thread.start()

    @property
    def over(self) -> bool:
        return not self._thread.is_alive() and not self.news

    def _listen(self, seating: Seating) -> None:
        with closing(self._process):
            try:
                for attempt in self._process.stream(attempts, seating, self.challenge):
                    self.news.append(attempt)
            except (BadInputError, ProcessDiedError) as error:
                self.news.append(Attempt(IDLER, 1.0, trouble=translated(error)))

    def stop(self) -> None:
        self._process.kill()


class Proofs:
    """Every win found so far. One holds for as long as the start is the same and it is in time."""

    def __init__(self) -> None:
        self.search: Search | None = None
        self.trouble = ""  # of the last search
        self._wins: list[tuple[Challenge, Replay]] = []
        self._searched: list[Challenge] = []  # in which every agent has had its try

    def start(self, seating: Seating, challenge: Challenge) -> None:
        self.search, self.trouble = Search(seating, challenge), ""

    def stop(self) -> None:
        if self.search:
            self.search.stop()
        self.search = None

    def follow(self, challenge: Challenge) -> bool:
        """Take in the search's news, or stop it if its stage has changed. Say if it has ended."""
        if (search := self.search) is None:
            return False
        while search.news:
            search.latest = news = search.news.popleft()
            self.trouble = self.trouble or news.trouble
            if news.win:
                self.add(search.challenge, news.win)
        if search.challenge.clock != challenge.clock or not same_start(search.challenge, challenge):
            self.stop()
        elif search.over:
            self._searched += [] if self.trouble else [search.challenge]
            self.search = None
            return True
        return False

    def add(self, challenge: Challenge, win: Replay) -> None:
        self._wins.append((challenge, win))

    def wins(self, challenge: Challenge) -> list[Replay]:
        """The quickest first."""
        wins = [win for won, win in self._wins if same_start(won, challenge)]
        return sorted((w for w in wins if challenge.medal(w.won_at)), key=lambda w: w.won_at or 0)

    def searched(self, challenge: Challenge) -> bool:
        return any(same_start(c, challenge) and c.clock >= challenge.clock for c in self._searched)


def same_start(one: Challenge, other: Challenge) -> bool:
    """Whether the same moves win both at the same tick, given the time."""
    scenario = replace(one.scenario, minutes=other.scenario.minutes)
    return (one.seed, one.rules, scenario) == (other.seed, other.rules, other.scenario)


def with_medals_for(challenge: Challenge, won_at: int) -> Challenge:
    """Gold is in reach of that win, and silver is at most half way from there to the clock."""

    def rounded_up(ticks: float) -> float:
        seconds = math.ceil(ticks / TICKS_PER_SECOND / ROUNDED_TO) * ROUNDED_TO
        return min(challenge.clock, in_minutes(seconds))

    gold = won_at * SLACK["gold"]
    silver = min(won_at * SLACK["silver"], (gold + challenge.medal_ticks[Medal.BRONZE]) / 2)
    return replace(challenge, gold=rounded_up(gold), silver=rounded_up(max(gold, silver)))
