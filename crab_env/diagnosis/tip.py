"""What the coach can say, as data for a view to put into words."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple


class Reason(Enum):
    # Between an expedition's sites.
    PERK = auto()  # this is the most useful thing to take along
    SAIL = auto()  # this sea and its goal look the quicker

    # Rest.
    SET_UP_NAPS = auto()  # set the custom workday to naps at 18:00 and midnight, for the nights
    NAPS_TONIGHT = auto()  # after a nap the dark does not tire a crab, and it is fresh at dawn
    ALL_HANDS_BY_DAY = auto()  # the night's hours would have everyone sleep through the day
    SHORT_DAY = auto()  # the crew is worn out, and sleep mends it
    LAST_PUSH = auto()  # the goal is too near for sleep to pay
    HAPPY_HOURS = auto()  # the goal is a happy crew, and these hours make one

    # The line.
    ARRANGE = auto()  # this move shortens the walks, for nothing
    PIN_POST = auto()  # the post belongs in the middle of the crew
    HIRE = auto()  # this role is the one that the line is waiting for
    RETIRE = auto()  # the den is full, and the next verb's role needs the bed far more
    BIGGER_DEN = auto()  # more crabs would pay back soonest
    BUILD = auto()  # this upgrade pays back soonest
    RESEARCH = auto()  # it unlocks the next verb's gear
    EQUIP = auto()
    FOR_THE_GOAL = auto()  # the goal cannot be reached without it

    # Selling.
    OVERCLOCK = auto()
    SAVE_OVERCLOCK = auto()  # the crew is asleep, so it is being wasted
    SELL_RESERVE = auto()  # ingots that are kept back earn nothing
    KEEP_FOR_REPAIR = auto()  # a repair bot is waiting for an ingot
    HOLD_FOR_SHIP = auto()  # a ship asks for less after a lean minute, and pays extra
    HOLD_FOR_PRICE = auto()  # the price is low, and ingots sold in a run build the flow

    # Visitors, when the line needs nothing that can be done now.
    SHOO = auto()
    TRADE = auto()
    CONTRACT = auto()  # it can be filled in time

    # Nothing to press: the verb is a wait.
    SAVE = auto()  # for `then`
    FINISH = auto()  # nothing more would help before the goal
    ALL_IS_WELL = auto()


class Tip(NamedTuple):
    reason: Reason
    verb: str = "wait"  # the gold button's; it is always allowed
    then: tuple[str, ...] = ()  # the rest of the same job, or what to save for
    share: float = 0.0  # of the income, that the whole job should add
    seconds: float = 0.0  # until `then` can be afforded, or until the goal
