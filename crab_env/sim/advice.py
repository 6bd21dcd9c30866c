"""What the advisor has to say, as data for a view to put into words."""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING, Final

from crab_env.sim import den
from crab_env.sim.crew.crab import Task
from crab_env.sim.ledger import Estimate
from crab_env.sim.money import contracts
from crab_env.sim.roles import REPAIR, SCOUT
from crab_env.sim.sea.octopus import Raid
from crab_env.sim.workday import ALL_HANDS, Gap

if TYPE_CHECKING:
    from crab_env.sim.game import Game

CONTRACT_MARGIN: Final = 1.1  # the pace that makes an offer worth taking, over what it needs
CONTRACT_GRACE: Final = 60.0  # seconds before a contract can be called behind
HEAVY_WEAR: Final = 240.0  # the crew's mean
WORTH_SPENDING: Final = 10.0  # seconds of overclock


class Topic(Enum):
    """In order of urgency."""

    OCTOPUS = auto()
    RIVAL_LEADS = auto()
    ORDER = auto()
    NO_FLAGS_BY_DAY = auto()
    TRADER = auto()
    CONTRACT_WORTH_TAKING = auto()
    CONTRACT_A_STRETCH = auto()
    CONTRACT_BEHIND = auto()
    QUAKE = auto()
    BOOM = auto()
    GLUT = auto()
    STORM = auto()
    SURGE = auto()
    REPAIR_NEEDS_METAL = auto()
    GAP = auto()
    BOTTLENECK = auto()


class Hint(Enum):
    DEN_FULL = auto()
    HEAVY_WEAR = auto()
    OVERCLOCK_BANKED = auto()


class Advice:
    """The most urgent topic, with the bottleneck and first gap that stand behind it."""

    def __init__(self, game: Game) -> None:
        gaps = game.workday.gaps(game.crew.counts())
        self.estimate = Estimate(game)
        self.gap: Gap | None = gaps[0] if gaps else None
        self.topic = _topic(game)
        self.hint = _hint(game, self.estimate)


def _topic(game: Game) -> Topic:
    now = game.clock.seconds
    order, contract = game.order, game.contract
    night_scouts = game.workday.works_nights(SCOUT) and game.crew.count(SCOUT) > 0
    could_send = contracts.pace(game) * contracts.TERM_MINUTES
    elapsed = now - contract.began_at
    due = contract.size * elapsed / (contracts.TERM_MINUTES * 60.0)
    fetching = any(crab.task is Task.TO_METAL for crab in game.crew.of(REPAIR))
    for topic, applies in (
        (Topic.OCTOPUS, game.octopus.on and game.octopus.raid in (Raid.COMING, Raid.GRABBING)),
        (Topic.RIVAL_LEADS, order.on and order.rival_sent(now) > order.sent),
        (Topic.ORDER, order.on),
        (Topic.NO_FLAGS_BY_DAY, night_scouts and not game.clock.night and not game.field.flags),
        (Topic.TRADER, game.trader.open and len(game.trader.offers) > 0),
        (
            Topic.CONTRACT_WORTH_TAKING,
            contract.on_offer and could_send >= CONTRACT_MARGIN * contract.size,
        ),
        (Topic.CONTRACT_A_STRETCH, contract.on_offer),
        (
            Topic.CONTRACT_BEHIND,
            contract.accepted and elapsed > CONTRACT_GRACE and contract.sent < due,
        ),
        (Topic.QUAKE, game.quake.on),
        (Topic.BOOM, game.news.headline == "boom"),
        (Topic.GLUT, game.news.headline == "glut"),
        (Topic.STORM, game.storm.on or game.storm.warned),
        (Topic.SURGE, game.surge.on),
        (Topic.REPAIR_NEEDS_METAL, fetching and game.stockpile.count == 0),
        (Topic.GAP, game.crew.first_gap is not None),
    ):
        if applies:
            return topic
    return Topic.BOTTLENECK


def _hint(game: Game, estimate: Estimate) -> Hint | None:
    if len(game.crew.crabs) >= den.room(game) and den.room(game) < den.ROOM[-1]:
        return Hint.DEN_FULL
    if game.workday.shift is ALL_HANDS and estimate.mean_wear > HEAVY_WEAR:
        return Hint.HEAVY_WEAR
    if game.overclock.seconds >= WORTH_SPENDING and not game.overclock.on:
        return Hint.OVERCLOCK_BANKED
    return None
