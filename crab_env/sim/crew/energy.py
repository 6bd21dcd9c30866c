"""Energy bots carry charges from the post to the crew, and drag the post to where the work is."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim.crew.claws import drop_helper, finish_errand, goes_to_sleep
from crab_env.sim.crew.crab import GLANCE, Activity, Crab, Task
from crab_env.sim.crew.motion import walk, work
from crab_env.sim.crew.record import credit_job
from crab_env.sim.crew.rides import catch_up, travel
from crab_env.sim.crew.stuck import finds_other_work
from crab_env.sim.crew.vitals import break_part, cell_room, recharge, strain
from crab_env.sim.events import Happening
from crab_env.sim.line import power
from crab_env.sim.maths import clamp
from crab_env.sim.purposes import WORN_CELLS
from crab_env.sim.research import FAST_PLUG

if TYPE_CHECKING:
    from crab_env.sim.game import Game

CHARGE_SECONDS: Final = 0.8
REFUEL_SECONDS: Final = 0.35  # a charge, whatever the bot's pace
WEAR_OUT_CHANCE: Final = 0.03  # a charge
WORN_SPEED: Final = 0.45
WORN_TIME: Final = 2.0
DRAG_SPEED: Final = 0.6
CLIENT_GAP: Final = -12.0
POST_GAP: Final = -14.0
CHARGED_MOOD: Final = 0.03


def work_is_ready(game: Game, crab: Crab) -> bool:
    return (
        crab.charges < cell_room(game)
        or _neediest(game) is not None
        or power.post_needs_moving(game)
    )


def act(game: Game, crab: Crab) -> None:
    post = game.post
    haste = WORN_SPEED if crab.broken else 1.0
    client = crab.client
    if client is not None:
        _serve(game, crab, client, haste)
        return
    match crab.task:
        case Task.TO_POST:
            at_post = travel(game, crab, post.x + POST_GAP, post.depth, haste)
            if at_post and post.mover is None and post.plugged < power.SOCKETS:
                post.plugged += 1
                crab.due_at = game.clock.seconds + _refuel_seconds(game)
                drop_helper(game, crab)
                crab.begin(Task.REFUELLING)
        case Task.REFUELLING:
            _refuel(game, crab)
        case Task.FETCHING_POST:
            if walk(game, crab, post.x + POST_GAP, post.depth, haste):
                crab.begin(Task.DRAGGING_POST)
        case Task.DRAGGING_POST:
            _drag_post(game, crab, haste)
        case _:
            _decide(game, crab, haste)


def _decide(game: Game, crab: Crab, haste: float) -> None:
    post = game.post
    if crab.charges == 0:
        crab.begin(Task.TO_POST)
        return
    if goes_to_sleep(game, crab):
        return
    client = _neediest(game)
    if post.mover is None and post.slip > power.ASTRAY:
        _fetch_post(game, crab)
    elif client is not None:
        crab.client = client
        client.charger = crab
        crab.begin(Task.TO_CLIENT)
        game.tell(Happening.CLIENT_CLAIMED, crab, other=client)
    elif crab.charges < cell_room(game):
        crab.begin(Task.TO_POST)
    elif power.post_needs_moving(game):
        _fetch_post(game, crab)
    elif not finds_other_work(game, crab):
        x = post.x - 29.0 - 14.0 * float(crab.k % 3)
        walk(game, crab, x, min(1.0, post.depth + 0.05), haste)
        crab.look_again(GLANCE)


def _neediest(game: Game) -> Crab | None:
    neediest: Crab | None = None
    for crab in game.crew.low:
        available = crab.charger is None and crab.ride is None and not crab.asleep
        if available and (neediest is None or crab.battery < neediest.battery):
            neediest = crab
    return neediest


def _serve(game: Game, crab: Crab, client: Crab, haste: float) -> None:
    if client.asleep:
        finish_errand(game, crab)
    elif crab.task is Task.TO_CLIENT:
        if catch_up(game, crab, client, CLIENT_GAP, haste):
            client.held += 1
            client.interrupt()
            seconds = CHARGE_SECONDS * (0.5 if game.has(FAST_PLUG) else game.sea.charge_time)
            crab.begin_work(Task.CHARGING, seconds * (WORN_TIME if crab.broken else 1.0))
    elif work(crab):
        recharge(game, client)
        client.feel(CHARGED_MOOD)
        crab.charges -= 1
        game.tally.charges_given += 1
        credit_job(game, crab)
        game.tell(Happening.CHARGED, crab, other=client)
        if not crab.broken and game.luck[WORN_CELLS].chance(WEAR_OUT_CHANCE * strain(crab.wear)):
            game.tally.cells_worn += 1
            break_part(game, crab, Happening.CELL_WORN)
        finish_errand(game, crab)


def _refuel_seconds(game: Game) -> float:
    return REFUEL_SECONDS * (0.6 if game.has(FAST_PLUG) else 1.0)


def _refuel(game: Game, crab: Crab) -> None:
    post = game.post
    now = game.clock.seconds
    crab.x = post.x + POST_GAP
    crab.depth = post.depth
    if crab.charges < cell_room(game) and now >= crab.due_at and game.engine.charges >= 1.0:
        game.engine.charges -= 1.0
        crab.charges += 1
        crab.due_at = now + _refuel_seconds(game)
    if crab.charges < cell_room(game):
        crab.activity = Activity.WORKING
        if crab.due_at > now:
            crab.next_turn = min(crab.next_turn, game.clock.tick_at(crab.due_at))
        return
    post.plugged -= 1
    game.tell(Happening.REFUELLED, crab)
    finish_errand(game, crab)
    if post.mover is None and post.slip > power.SLIPPED:
        _fetch_post(game, crab)


def _fetch_post(game: Game, crab: Crab) -> None:
    game.post.mover = crab
    crab.begin(Task.FETCHING_POST)


def _drag_post(game: Game, crab: Crab, haste: float) -> None:
    post = game.post
    post.slide_to(crab.x - POST_GAP)
    post.depth = clamp(crab.depth, 0.72, 0.97)
    x = post.home if post.pinned else power.middle_of_crew(game)
    depth = power.PIN_DEPTH if post.pinned else power.DRAGGED_DEPTH
    if walk(game, crab, x + POST_GAP, depth, haste * DRAG_SPEED):
        post.x = x
        post.set_down(game.clock.seconds)
        game.tell(Happening.POST_MOVED, crab)
        finish_errand(game, crab)
    crab.look_again(GLANCE)
