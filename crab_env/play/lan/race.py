"""A race as the kit's LAN plays it: a lane for each seat, which stops at its goal."""

import hashlib
from collections.abc import Collection
from pathlib import Path
from typing import Any

import msgspec

from crab_env.kit import checks
from crab_env.kit.errors import quoted
from crab_env.kit.i18n import N_
from crab_env.kit.match import FOREVER, Source, Turn
from crab_env.kit.net.limits import LONGEST_TITLE
from crab_env.kit.net.messages import Earlier, Setup, Start, plain
from crab_env.play.rivals import Seating
from crab_env.play.session import Lane, Lanes
from crab_env.replays import Replay
from crab_env.replays.library import file_contents, file_name, library
from crab_env.replays.recording import Recording
from crab_env.replays.verifying import exact_time
from crab_env.scenarios.fields import USUAL_MINUTES
from crab_env.scenarios.loading import scenario_table
from crab_env.sim import Game, Scenario
from crab_env.sim.clock import TICKS_PER_MINUTE, TICKS_PER_SECOND
from crab_env.sim.rules import VERSIONS
from crab_env.sim.verbs import WAIT

LONGEST_RACE = 180  # minutes
#: By title, which is translated where it is shown: a track, and a set of seas.
SEAS = {
    N_("The home sea"): ("sprint", None),
    N_("A strange sea"): ("seas", "known"),
    N_("A wild sea"): ("seas", "extreme"),
    N_("An expedition"): ("expedition", "known"),
}


class Course(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A race's setup."""

    title: str  # a track's name, or a challenge's
    rules: int
    scenario: dict[str, Any] = {}
    world: int | None = None  # a challenge's seed. Otherwise each round has a new one

    @classmethod
    def of(cls, title: str, rules: int, scenario: Scenario, world: int | None = None) -> "Course":
        return cls(title, rules, scenario_table(scenario), world)

    @classmethod
    def read(cls, setup: Setup) -> "Course":
        course = msgspec.convert(setup, cls)
        return msgspec.structs.replace(course, title=plain(course.title, LONGEST_TITLE))

    def setup(self) -> Setup:
        return msgspec.structs.asdict(self)

    def start(self, seed: int) -> Game:
        seed = seed if self.world is None else self.world
        game = Recording(rules=self.rules, seed=seed, scenario=self.scenario).start()
        checks.number(game.scenario.minutes or 0, 0, LONGEST_RACE, "a race's minutes")
        return game


class Race(Lanes):
    def __init__(self, start: Start, seating: Seating) -> None:
        self.names, self._seating = start.names, seating
        self.course = Course.read(start.setup)
        game = self.course.start(start.seed)
        self.limit = round((game.scenario.minutes or USUAL_MINUTES) * TICKS_PER_MINUTE)
        super().__init__(Lane(game.clone(), self.limit, []) for _name in start.names)
        self._verbs = {verb.name for verb in game.rules.verbs} - {WAIT.name}

    def advance(self, ticks: int) -> None:
        """A lane stops on the whole second after its win, however the ticks are dealt out."""
        stop = self.ticks + ticks
        while (now := self.ticks) < stop and not self.over:
            super().advance(min(stop - now, TICKS_PER_SECOND - now % TICKS_PER_SECOND))
            for lane in self if self.ticks % TICKS_PER_SECOND == 0 else ():
                if lane.game.won_at is not None:
                    lane.limit = lane.game.clock.ticks

    def take(self, seat: int, verb: str) -> bool:
        return not self[seat].over and super().take(seat, verb)

    def read(self, sent: object) -> str:
        """The food web's bites are inputs too, but no player's."""
        if not isinstance(sent, str) or sent not in self._verbs:
            raise ValueError(f"{quoted(sent)} is not a verb")
        return sent

    def ready(self, seat: int, verb: str) -> bool:
        return True

    def done(self, seat: int) -> bool:
        return self[seat].over

    def player(self, agent: str, seat: int) -> Source[str]:
        session = self._seating(agent, self[seat].game)
        return _UntilOver(self[seat], session.match.contestants[0].source)

    def state_hash(self) -> str:
        hashes = " ".join(lane.game.state_hash() for lane in self)
        return hashlib.sha256(hashes.encode()).hexdigest()[:32]

    def series(self) -> list[list[int]]:
        return []

    def places(self) -> list[tuple[int, int]]:
        """Each place and its seat, the leader first. Those who are level share a place."""
        marks = [(lane.game.won_at or FOREVER, -lane.game.way_made()) for lane in self]
        return sorted((1 + sum(o < mark for o in marks), seat) for seat, mark in enumerate(marks))

    def standings(self) -> list[str]:
        def result(game: Game) -> str:
            if game.won_at is None:
                return f"made {game.way_made():.0%} of the way"
            return f"finished in {exact_time(game.won_at)}"

        return [f"{n}. {self.names[seat]} {result(self[seat].game)}" for n, seat in self.places()]

    def replay(self, seat: int, helped: Collection[int]) -> Replay:
        lane = self[seat]
        return Replay.of_noted(
            lane.game, lane.minute_hashes or [], self.names[seat], assisted=seat in helped
        )

    def replays(self, helped: Collection[int]) -> dict[str, bytes]:
        """One for each lane, so that any rival can be watched or raced afterwards."""
        replays = [self.replay(seat, helped) for seat in range(len(self))]
        return {file_name(replay): file_contents(replay) for replay in replays}


class _UntilOver:
    """An agent is not asked about a game that has stopped."""

    def __init__(self, lane: Lane, agent: Source[str]) -> None:
        self._lane, self._agent = lane, agent

    def poll(self, tick: int) -> Turn[str] | None:
        return Turn([], FOREVER) if self._lane.over else self._agent.poll(tick)


class Crabminer:
    """The `LanGame`."""

    name = "crabminer"
    rules = max(VERSIONS)
    ticks_per_second = TICKS_PER_SECOND
    hash_ticks = 30 * TICKS_PER_SECOND
    fewest_seats = 1
    stand_in = "advisor"

    def __init__(self, seating: Seating) -> None:
        self._seating = seating

    def check(self, setup: Setup, earlier: Earlier) -> None:
        Course.read(setup).start(0)

    def begin(self, start: Start) -> Race:
        return Race(start, self._seating)

    def library(self) -> Path:
        return library()
