"""One crab: who it is, where it is, how it feels and what it has in hand."""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from crab_env.sim.ground import distance
from crab_env.sim.line.piles import Pile
from crab_env.sim.maths import clamp
from crab_env.sim.parts import Part
from crab_env.sim.roles import SCOUT, Role

if TYPE_CHECKING:
    from crab_env.sim.line.field import Flag, Nodule

HAPPY: Final = 0.75  # mood
GRUMPY: Final = 0.25
FLAT: Final = 0.2  # battery
SETTLE_TICKS: Final = 15
GLANCE: Final = 5  # ticks between the turns of a crab whose goal may move or go


class Task(Enum):
    """The step of its rule that a crab has reached. The values are hashed, so they never change."""

    DECIDING = "deciding"  # between jobs, stuck, or on the way back to its place
    SLEEPING = "sleeping"
    # Scouts.
    TO_SPOT = "to_spot"
    SCANNING = "scanning"
    TO_WRECK = "to_wreck"
    STRIPPING = "stripping"
    CARRYING_PLATE = "carrying_plate"
    # Drills.
    TO_HOLE = "to_hole"
    DRILLING = "drilling"
    # Haulers, and any crab on the backup job.
    TO_NODULE = "to_nodule"
    PICKING = "picking"
    TO_PILE = "to_pile"
    STACKING = "stacking"
    # Crushers.
    PRESSING = "pressing"
    HOLDING_BAR = "holding_bar"
    # Smelters.
    TAKING_BAR = "taking_bar"
    TO_RIM = "to_rim"
    SMELTING = "smelting"
    TO_STOCKPILE = "to_stockpile"
    DROPPING = "dropping"
    # Energy bots.
    TO_CLIENT = "to_client"
    CHARGING = "charging"
    TO_POST = "to_post"
    REFUELLING = "refuelling"
    FETCHING_POST = "fetching_post"
    DRAGGING_POST = "dragging_post"
    # Repair and maintenance bots.
    TO_METAL = "to_metal"
    TAKING_METAL = "taking_metal"
    TO_FORGE = "to_forge"
    FORGING = "forging"
    TO_PATIENT = "to_patient"
    FITTING = "fitting"
    # Helpers.
    CHASING = "chasing"
    HELPING = "helping"


class Activity(Enum):
    """What a crab's body is doing. Walking and working are the two that tire it."""

    IDLE = "idle"
    WALKING = "walking"
    WORKING = "working"
    ASLEEP = "asleep"
    RIDING = "riding"


class Ride(Enum):
    TO_VENT = "to_vent"  # it has decided on the ride, and is still walking
    TO_CHIMNEY = "to_chimney"
    VENT = "vent"  # rising
    CHIMNEY = "chimney"
    GLIDE = "glide"
    TURTLE = "turtle"
    MANTA = "manta"


class Crab(Part):
    def __init__(self, role: Role = SCOUT) -> None:
        # Where it is. These come first because every tick touches them.
        self.next_turn: i64 = 0  # the tick at which it next consults its rule
        self.x = 0.0
        self.depth = 0.0
        self.step_x = 0.0  # a tick's movement until then
        self.step_depth = 0.0
        self.last_turn: i64 = 0
        self.goal_x = 0.0
        self.goal_depth = 0.0
        self.facing = 1.0  # 1 for right, -1 for left

        # What it is doing.
        self.role = role
        self.task = Task.DECIDING
        self.activity = Activity.IDLE
        self.pace = 1.0  # for this turn
        self.vigour = 1.0  # the part of its pace that follows from how it is
        self.work_left = 0.0  # seconds, at a pace of 1
        self.work_total = 0.0
        self.on_duty = True
        self.backup = False  # hauling because its own work is stuck
        self.held: i64 = 0  # by how many bots, charging or mending it
        self.idle_ticks: i64 = 0
        self.spot_x = 0.0  # where it means to scan or drill
        self.spot_depth = 0.0
        self.hauls_to_annex = False
        self.presses_at_annex = False
        self.at_second_rim = False
        self.press = 0.0  # a crusher's place in its row, from the middle
        self.press_row = 0.0
        self.waited_for_ore = 0.0  # seconds
        self.pressed_at: i64 = 0  # the tick at which its last pressing ended
        self.due_at = 0.0  # when the post passes it a charge, or it gives up a chase
        self.loiters_until = 0.0
        self.next_loiter_roll = 0.0

        # Seconds spent since its vitals were last brought up to date.
        self.timed_until: i64 = 0  # a tick
        self.toiled = 0.0
        self.idled = 0.0
        self.danced = 0.0  # these are idle seconds too
        self.slept = 0.0

        # How it is.
        self.battery = 1.0
        self.wear = 0.0  # seconds of work without a break
        self.mood = 0.6
        self.limping = False
        self.broken = False  # a drill's bit, or an energy bot's cell
        self.leg_x = 0.0  # where its lost leg lies
        self.leg_depth = 0.0
        self.rested_at = 0.0
        self.rest_today = 0.0  # seconds asleep or dancing since dawn
        self.fresh_until = 0.0
        self.tired = False  # at night, for want of rest
        self.lit = False  # tired, but in plankton or lamp light
        self.dancers_near = 0.0

        # What it carries.
        self.nodules = Pile()
        self.metal = Pile()  # bars, ingots or a wreck plate
        self.part = False  # a forged bit, cell or leg
        self.charges: i64 = 0

        # Its claims, and others' claims on it.
        self.flag: Flag | None = None
        self.nodule: Nodule | None = None
        self.client: Crab | None = None  # an energy bot's client, or a fixer's patient
        self.charger: Crab | None = None
        self.repairer: Crab | None = None
        self.maintainer: Crab | None = None
        self.partner: Crab | None = None  # the crab it is helping
        self.helper: Crab | None = None
        self.dance_partner: Crab | None = None

        # Its ride.
        self.ride: Ride | None = None
        self.height = 0.0  # 0 on the sand, 1 at the top of the vent
        self.following: Crab | None = None  # whom a glide steers for
        self.following_gap = 0.0

        # Who it is.
        self.id = 0
        self.name = ""
        self.k: i64 = 0  # its number within its role, oldest first
        self.paid = 0  # credits; 0 if it was not hired
        self.apprentice = False
        self.joined_at = 0.0
        self.stars: i64 = 0
        self.jobs = 0
        self.backup_trips = 0
        self.pearls = 0
        self.chests = 0
        self.rides = 0
        self.dances = 0
        self.legs_lost = 0

    @property
    def happy(self) -> bool:
        return self.mood >= HAPPY

    @property
    def grumpy(self) -> bool:
        return self.mood <= GRUMPY

    @property
    def flat(self) -> bool:
        return self.battery < FLAT

    @property
    def asleep(self) -> bool:
        return self.task is Task.SLEEPING

    @property
    def active(self) -> bool:
        return self.activity is Activity.WALKING or self.activity is Activity.WORKING

    @property
    def settled(self) -> bool:
        return self.idle_ticks >= SETTLE_TICKS

    @property
    def airborne(self) -> bool:
        ride = self.ride
        return ride is not None and ride is not Ride.TO_VENT and ride is not Ride.TO_CHIMNEY

    @property
    def helped(self) -> bool:
        """Whether a helper has hold of it."""
        helper = self.helper
        return helper is not None and helper.task is Task.HELPING

    def distance_to(self, x: float, depth: float) -> float:
        return distance(self.x, self.depth, x, depth)

    def feel(self, change: float) -> None:
        self.mood = clamp(self.mood + change, 0.0, 1.0)

    def interrupt(self) -> None:
        """Have it consult its rule again at once."""
        self.next_turn = 0

    def look_again(self, ticks: i64) -> None:
        """Keep this turn short, because what it depends on may change."""
        self.next_turn = min(self.next_turn, self.last_turn + ticks)

    def begin(self, task: Task) -> None:
        self.task = task
        self.following = None
        if not self.airborne:
            self.ride = None
        self.interrupt()

    def begin_work(self, task: Task, seconds: float) -> None:
        self.begin(task)
        self.work_left = self.work_total = seconds

    def finish(self) -> None:
        """End the job in hand, whether it is done or dropped."""
        self.backup = False
        self.begin(Task.DECIDING)

    def release_nodule(self) -> None:
        nodule = self.nodule
        if nodule is not None:
            nodule.hauler = None
            self.nodule = None
            self.interrupt()

    def release_flag(self) -> None:
        flag = self.flag
        if flag is not None:
            flag.drill = None
            self.flag = None

    def release_client(self) -> None:
        client = self.client
        if client is None:
            return
        if client is not self and (self.task is Task.CHARGING or self.task is Task.FITTING):
            client.held -= 1
            client.interrupt()
        if client.charger is self:
            client.charger = None
        if client.repairer is self:
            client.repairer = None
        if client.maintainer is self:
            client.maintainer = None
        self.client = None
