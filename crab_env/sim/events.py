"""What happens in a game, as told to a view. Nothing is recorded unless someone listens."""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from crab_env.sim.crew.crab import Crab


class Happening(Enum):
    """The kinds of event. Comments say which of an `Event`'s fields each one fills."""

    VERB = auto()  # name: the player's verb, just taken

    # The crew. `crab` is who it happened to, and the place is that crab's.
    HIRED = auto()
    RETIRED = auto()
    GRADUATED = auto()
    STAR = auto()  # amount: its stars now
    FLAG_PLANTED = auto()  # amount: richness
    EMPTY_SCAN = auto()
    STRIKE = auto()  # amount: nodules
    DRY_HOLE = auto()
    PEARL = auto()  # amount: credits
    CHEST_OPENED = auto()  # amount: credits; name: the good inside
    PLATE_STRIPPED = auto()
    PLATE_DELIVERED = auto()
    NODULE_PICKED = auto()
    NODULE_STACKED = auto()
    LOAD_SET_DOWN = auto()  # amount: nodules
    BAR_PRESSED = auto()  # amount: 1 if it is fine; name: "annex" if it rides the cableway
    SMELTED = auto()  # amount: ingots
    INGOT_STOCKED = auto()  # amount: ingots
    BATTERY_LOW = auto()
    CLIENT_CLAIMED = auto()  # other: the client
    CHARGED = auto()  # other: the client
    REFUELLED = auto()
    POST_MOVED = auto()
    BIT_BROKEN = auto()
    CELL_WORN = auto()
    LEG_LOST = auto()
    PATIENT_CLAIMED = auto()  # other: the patient
    FORGED = auto()
    REPAIRED = auto()  # other: the patient
    LEG_FITTED = auto()  # other: the patient
    HELP_BEGUN = auto()  # other: the partner it has taken hold of
    HELP_ENDED = auto()  # other: the partner
    BACKUP_BEGUN = auto()
    DANCE_BEGUN = auto()  # other: the partner
    FELL_ASLEEP = auto()
    WOKE = auto()
    FRESH = auto()
    RIDE_BEGUN = auto()  # name: "vent", "chimney", "turtle" or "manta"
    LANDED = auto()

    # The day and the den.
    DAWN = auto()  # amount: the day
    NIGHTFALL = auto()
    NEW_WORKDAY = auto()  # one that was given notice of has begun
    FESTIVAL = auto()
    DECORATION = auto()  # name: the piece; crab: its maker, if it has one
    PET = auto()  # name: the pet
    ACHIEVEMENT = auto()  # name: the achievement

    # Money.
    SALE = auto()  # amount: credits; name: "fine" or "plain"
    RANK = auto()  # name: the rank; amount: its bonus
    GOAL_REACHED = auto()
    SITE_FINISHED = auto()  # an expedition's, with more to come; amount: the site
    NEW_SITE = auto()  # amount: the site; every part of the game that was the last one's is new
    OVERCLOCK_SPENT = auto()
    NEWS = auto()  # name: "boom", "glut" or "rumour"
    NEWS_OVER = auto()
    ORDER_POSTED = auto()  # amount: ingots
    ORDER_FILLED = auto()  # amount: the bonus
    ORDER_MISSED = auto()
    ORDER_LOST = auto()  # to the rival
    CONTRACT_OFFERED = auto()  # amount: ingots
    CONTRACT_LAPSED = auto()
    CONTRACT_FILLED = auto()  # amount: the bonus
    CONTRACT_FAILED = auto()
    PAYOUT = auto()  # amount: credits
    PREMIUM = auto()  # amount: credits
    POLICY_LAPSED = auto()

    # The sea. Those that happen somewhere fill the place.
    NODULE_WASHED = auto()
    FLAG_BURIED = auto()
    STORM_WARNING = auto()
    STORM = auto()
    STORM_OVER = auto()
    SURGE = auto()
    SURGE_OVER = auto()
    QUAKE = auto()
    SLIDE = auto()  # amount: nodules buried
    CHIMNEY = auto()
    CHIMNEY_COLD = auto()
    OCTOPUS = auto()
    OCTOPUS_GRABBED = auto()  # amount: nodules
    OCTOPUS_FLED = auto()  # name: "crab", "player" or "shark", whichever scared it
    OCTOPUS_ESCAPED = auto()  # amount: nodules it kept
    EEL = auto()
    EEL_BITE = auto()  # crab: the bitten; amount: nodules dropped
    EEL_GONE = auto()
    TRADER = auto()
    SHOP_OPEN = auto()
    SHOP_CLOSED = auto()
    NIGHT_MARKET = auto()
    TURTLE = auto()
    MANTA = auto()
    WRECK = auto()
    WRECK_BARE = auto()
    GULL_THEFT = auto()  # crab: the robbed


class Event:
    def __init__(self, kind: Happening = Happening.VERB, tick: int = 0) -> None:
        self.kind = kind
        self.tick = tick
        self.crab: Crab | None = None
        self.other: Crab | None = None
        self.x = 0.0
        self.depth = 0.0
        self.amount = 0.0
        self.name = ""

    def __repr__(self) -> str:
        return f"<{self.kind.name} at tick {self.tick}>"
