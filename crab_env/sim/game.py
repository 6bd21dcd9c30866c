"""A game of Crabminer: all of its state, and the few things that can be done to it."""

from __future__ import annotations

from array import array
from operator import attrgetter
from typing import Final, cast

from mypy_extensions import i64

from crab_env.sim import cloning, hashing
from crab_env.sim.achievements import Achievements
from crab_env.sim.clock import Clock
from crab_env.sim.conditions import HOME_SEA, Sea
from crab_env.sim.crew.crab import Crab
from crab_env.sim.crew.roster import Crew
from crab_env.sim.den import Den
from crab_env.sim.events import Event, Happening
from crab_env.sim.expedition import Expedition, draw_offers
from crab_env.sim.goods import Stores
from crab_env.sim.ledger import History
from crab_env.sim.line.conveyor import Conveyor
from crab_env.sim.line.field import Field
from crab_env.sim.line.layout import Layout
from crab_env.sim.line.piles import BAR_ROOM, ORE_ROOM, STOCKPILE_ROOM, Pile
from crab_env.sim.line.power import Engine, Post
from crab_env.sim.luck import Luck
from crab_env.sim.maths import clamp
from crab_env.sim.money.bank import Bank
from crab_env.sim.money.contracts import Contract
from crab_env.sim.money.market import Market, News
from crab_env.sim.money.orders import Order, redraw_rival
from crab_env.sim.money.overclock import Overclock
from crab_env.sim.money.riser import Riser
from crab_env.sim.parts import Part, attributes
from crab_env.sim.purposes import PURPOSES
from crab_env.sim.research import Technology, WorkerUpgrade
from crab_env.sim.rules import Rules
from crab_env.sim.scenario import Career, Scenario
from crab_env.sim.sea.chimney import Chimney
from crab_env.sim.sea.eel import Eel
from crab_env.sim.sea.manta import Manta
from crab_env.sim.sea.octopus import Octopus
from crab_env.sim.sea.plankton import Plankton
from crab_env.sim.sea.quake import Quake
from crab_env.sim.sea.storm import Storm
from crab_env.sim.sea.surge import Surge
from crab_env.sim.sea.tide import Tide
from crab_env.sim.sea.trader import Trader, redraw_offers
from crab_env.sim.sea.turtle import Turtle
from crab_env.sim.sea.wreck import Wreck
from crab_env.sim.stats import STATS
from crab_env.sim.tally import Tally
from crab_env.sim.tick import tick
from crab_env.sim.timesheet import Timesheet
from crab_env.sim.upgrades import UPGRADES, Upgrade
from crab_env.sim.verbs import WAIT, Verb
from crab_env.sim.versions.rules_0 import RULES_0
from crab_env.sim.workday import Workday

_NEW_GAME: Final = Scenario()
_FIRST_SITE: Final = Career()


class Game(Part):
    """Make one with `new_game`. Its rules, seed, scenario, career and `inputs()` fix it."""

    def __init__(self) -> None:
        self.clock = Clock()
        self.crew = Crew()
        self.workday = Workday()
        self.next_workday = Workday()  # what the verbs set; the same part if it needs no notice
        self.den = Den()
        self.sea: Sea = HOME_SEA

        self.field = Field()
        self.layout = Layout()
        self.conveyor = Conveyor()
        self.ore_pile = Pile(ORE_ROOM[0])
        self.annex_pile = Pile(ORE_ROOM[0])
        self.bar_stack = Pile(BAR_ROOM[0])
        self.stockpile = Pile(STOCKPILE_ROOM)
        self.engine = Engine()
        self.post = Post()
        self.stores = Stores()
        self.levels = [0] * len(UPGRADES)
        self.technologies: list[Technology] = []
        self.equipped: i64 = 0  # a bit for each worker upgrade

        self.bank = Bank()
        self.market = Market()
        self.news = News()
        self.riser = Riser()
        self.overclock = Overclock()
        self.order = Order()
        self.contract = Contract()

        self.tide = Tide()
        self.plankton = Plankton()
        self.storm = Storm()
        self.surge = Surge()
        self.quake = Quake()
        self.chimney = Chimney()
        self.wreck = Wreck()
        self.octopus = Octopus()
        self.eel = Eel()
        self.trader = Trader()
        self.turtle = Turtle()
        self.manta = Manta()

        self.tally = Tally()
        self.history = History()
        self.achievements = Achievements()
        self.timesheet = Timesheet()
        self.expedition = Expedition()
        self.site = 1
        self.goal = _NEW_GAME.goal  # of this site
        self.won_at: int | None = None  # the tick at which the last site's goal was reached

        self.key = ""  # names its luck
        self.luck: list[Luck] = []  # by purpose

        self.rules: Rules = RULES_0
        self.seed = 0
        self.scenario = _NEW_GAME
        self.career = _FIRST_SITE
        self.log = array("I")  # tick, input, tick, input...
        self.events: list[Event] | None = None

    # Playing.

    def advance(self, ticks: int) -> None:
        goal = self.goal
        read = STATS[goal.stat]
        threshold: float = goal.threshold
        by_earnings = goal.stat == "earned"  # the usual goal, read here without a call
        for _ in range(ticks):
            tick(self)
            if self.won_at is None:
                figure = float(self.bank.earned) if by_earnings else float(read(self))
                if figure >= threshold:
                    self._reach_goal()

    def _reach_goal(self) -> None:
        if self.expedition.at_last_site:
            self.won_at = self.clock.ticks
            self.tell(Happening.GOAL_REACHED)
        elif not self.expedition.offers:
            draw_offers(self)
            self.tell(Happening.SITE_FINISHED, amount=self.site)

    def refusal(self, name: str) -> str | None:
        """Why the named verb is not allowed now, or None if it is."""
        return self.rules.input(name).refusal(self)

    def do(self, name: str) -> str | None:
        """Take the named verb, or the food web's bite. Returns the reason if it is refused."""
        return self.take(self.rules.input(name))

    def take(self, verb: Verb) -> str | None:
        refusal = verb.refusal(self)
        if refusal is None and verb is not WAIT:
            verb.apply(self)
            self.log.extend((self.clock.ticks, self.rules.input_numbers[verb.name]))
            self.tell(Happening.VERB, name=verb.name)
        return refusal

    def allowed(self) -> bytearray:
        """A byte for each of its rules' verbs: 1 if it is allowed now."""
        return bytearray([verb.refusal(self) is None for verb in self.rules.verbs])

    # Reading.

    def level(self, upgrade: Upgrade) -> int:
        return self.levels[upgrade.index]

    @property
    def upgrade_levels(self) -> list[int]:
        """Of the upgrades that its rules have."""
        return [self.level(upgrade) for upgrade in self.rules.upgrades]

    @property
    def strengths(self) -> list[float]:
        return self.sea.strengths

    def goal_share(self) -> float:
        """How much of this site's goal has been made, from 0 to 1."""
        if self.won_at is not None or self.expedition.offers:
            return 1.0
        threshold = float(self.goal.threshold)
        figure = float(STATS[self.goal.stat](self))
        return clamp(figure / threshold, 0.0, 1.0) if threshold > 0.0 else 1.0

    def way_made(self) -> float:
        """From 0 to 1, with each of an expedition's sites counting alike."""
        return (len(self.expedition.perks) + self.goal_share()) / self.expedition.sites

    def knows(self, technology: Technology) -> bool:
        return any(known is technology for known in self.technologies)

    def has(self, gear: WorkerUpgrade) -> bool:
        return self.equipped & gear.bit != 0

    def stats(self) -> dict[str, float]:
        return {name: float(read(self)) for name, read in STATS.items()}

    def inputs(self) -> list[tuple[int, str]]:
        """The tick and name of every verb and bite so far."""
        inputs = self.rules.inputs
        return [(self.log[i], inputs[self.log[i + 1]].name) for i in range(0, len(self.log), 2)]

    def state_hash(self) -> str:
        return hashing.state_hash(self, self.rules.hashed)

    # Copying.

    def clone(self) -> Game:
        """An independent game that plays on identically. Nobody is listening to it."""
        events, self.events = self.events, None
        twin = cast(Game, cloning.copy(self, {}))
        self.events = events
        twin.log = self.log[:]
        return twin

    def __reduce__(self) -> tuple[object, tuple[()], dict[str, object]]:
        state = {name: getattr(self, name) for name in attributes(self)}
        return Game, (), {**state, "events": None}

    def fork(self, seed: int) -> Game:
        """A clone with its future luck redrawn, so that looking ahead on it gives nothing away."""
        twin = self.clone()
        twin.seed = seed
        twin.sow(f"fork {seed}")
        for name in self.rules.timetables:
            getattr(twin, name).redraw(self.clock.seconds)
        redraw_rival(twin)
        redraw_offers(twin)
        return twin

    def sow(self, key: str) -> None:
        """Start every stream of luck afresh."""
        self.key = key
        for stream, path in self.rules.streams.items():
            attrgetter(path)(self).sow(f"{key}/{stream}")
        if self.rules.luck_by_purpose:
            for purpose, luck in zip(PURPOSES, self.luck, strict=True):
                luck.sow(f"{key}/{purpose}")

    # Telling a view what happens.

    def listen(self) -> list[Event]:
        """The events since the last call. The first call starts recording them."""
        events, self.events = self.events, []
        return events or []

    def tell(
        self,
        kind: Happening,
        crab: Crab | None = None,
        amount: float = 0.0,
        name: str = "",
        other: Crab | None = None,
    ) -> None:
        if self.events is not None:
            x, depth = (0.0, 0.0) if crab is None else (crab.x, crab.depth)
            self.tell_at(kind, x, depth, amount, name)
            self.events[-1].crab = crab
            self.events[-1].other = other

    def tell_at(
        self, kind: Happening, x: float, depth: float, amount: float = 0.0, name: str = ""
    ) -> None:
        if self.events is not None:
            event = Event(kind, self.clock.ticks)
            event.x, event.depth, event.amount, event.name = x, depth, amount, name
            self.events.append(event)
