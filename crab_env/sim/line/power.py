"""The Stirling engine, and the refuel post at the end of its cord."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim.clock import BEAT
from crab_env.sim.crew.claws import finish_errand
from crab_env.sim.crew.crab import Task
from crab_env.sim.maths import clamp
from crab_env.sim.parts import Part
from crab_env.sim.roles import ENERGY
from crab_env.sim.upgrades import ENGINE

if TYPE_CHECKING:
    from crab_env.sim.crew.crab import Crab
    from crab_env.sim.game import Game

ENGINE_RATE: Final = [32.0, 56.0, 90.0]  # charges a minute, by level
ENGINE_STORE: Final = 12.0  # charges
SURGE_BOOST: Final = 2.0
CHIMNEY_BOOST: Final = 1.5

SOCKETS: Final = 2
LEFTMOST: Final = 332.0  # the cord's reach
RIGHTMOST: Final = 812.0
PIN_SPACING: Final = 40.0  # between the places where the player can pin the post
PINS: Final = 13
PIN_DEPTH: Final = 0.86
DRAGGED_DEPTH: Final = 0.88
SLIPPED: Final = 40.0  # from home
ASTRAY: Final = 120.0
FAR_FROM_CREW: Final = 110.0
STAYS_PUT: Final = 25.0  # seconds between moves toward the crew


class Engine(Part):
    def __init__(self) -> None:
        self.charges = 6.0


class Post(Part):
    def __init__(self) -> None:
        self.x = 792.0
        self.depth = PIN_DEPTH
        self.home = 792.0
        self.pinned = False
        self.moved_at = -STAYS_PUT
        self.mover: Crab | None = None
        self.plugged = 0  # bots in its sockets

    @property
    def slip(self) -> float:
        return abs(self.x - self.home)

    def slide_to(self, x: float) -> None:
        self.x = clamp(x, LEFTMOST, RIGHTMOST)

    def set_down(self, now: float) -> None:
        self.home = self.x
        self.moved_at = now
        self.mover = None


def run_engine(game: Game) -> None:
    rate = ENGINE_RATE[game.level(ENGINE)] / 60.0 * game.sea.engine_rate
    if game.surge.on:
        rate *= SURGE_BOOST
    if game.chimney.on:
        rate *= CHIMNEY_BOOST
    game.engine.charges = min(ENGINE_STORE, game.engine.charges + rate * BEAT)


def middle_of_crew(game: Game) -> float:
    """The mean x of the awake crabs that use batteries, within the cord's reach."""
    total = 0.0
    count = 0.0
    for crab in game.crew.crabs:
        if crab.role is not ENERGY and crab.task is not Task.SLEEPING:
            total += crab.x
            count += 1.0
    return clamp(total / count, LEFTMOST, RIGHTMOST) if count > 0.0 else game.post.x


def post_needs_moving(game: Game) -> bool:
    post = game.post
    if post.mover is not None:
        return False
    if post.slip > SLIPPED:
        return True
    if post.pinned or post.plugged > 0 or game.clock.seconds - post.moved_at < STAYS_PUT:
        return False
    return abs(middle_of_crew(game) - post.x) > FAR_FROM_CREW


def pin_x(pin: int) -> float:
    return LEFTMOST + PIN_SPACING * pin


def pin_post(game: Game, pin: int) -> None:
    post = game.post
    mover = post.mover
    if mover is not None:
        finish_errand(game, mover)
    post.x = pin_x(pin)
    post.depth = PIN_DEPTH
    post.pinned = True
    post.set_down(game.clock.seconds)
