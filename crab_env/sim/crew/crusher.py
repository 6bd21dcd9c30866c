"""Crushers press two nodules into a bar."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim.clock import TICK
from crab_env.sim.crew.claws import drop_helper, goes_to_sleep
from crab_env.sim.crew.crab import Crab, Task
from crab_env.sim.crew.motion import walk, work
from crab_env.sim.crew.record import credit_job
from crab_env.sim.crew.stuck import finds_other_work
from crab_env.sim.events import Happening
from crab_env.sim.line.layout import ANNEX_DEPTH, LINE_DEPTH
from crab_env.sim.line.piles import Pile
from crab_env.sim.research import HYDRAULIC_CLAWS
from crab_env.sim.roles import CRUSHER

if TYPE_CHECKING:
    from crab_env.sim.game import Game

PRESS_SECONDS: Final = 4.5
NODULES_A_BAR: Final = 2
PRESSES_A_ROW: Final = 4
PRESS_GAP: Final = 10.0
ROW_GAP: Final = 0.07  # in depth
PATIENCE: Final = 4.0  # seconds without ore before it thinks of the other yard
WORTH_THE_WALK: Final = 6  # nodules on the other pile
LONG_STALL: Final = 5400  # ticks without a press, 90 s; the original's line clears sooner or never
BAR_MOOD: Final = 0.005


def work_is_ready(game: Game, crab: Crab) -> bool:
    return _pile(game, crab.presses_at_annex).count >= NODULES_A_BAR or _is_needed(game, crab)


def _is_needed(game: Game, crab: Crab) -> bool:
    """Whether the other yard has a full pile and no crusher, which would stop the line for good."""
    there = not crab.presses_at_annex
    if not (_pile(game, there).full and game.rules.crushers_relieve_full_yard):
        return False
    if game.clock.ticks - crab.pressed_at < LONG_STALL:
        return False
    return not any(other.presses_at_annex == there for other in game.crew.of(CRUSHER))


def act(game: Game, crab: Crab) -> None:
    match crab.task:
        case Task.PRESSING:
            if work(crab):
                crab.metal.add(crab.nodules.fine == NODULES_A_BAR)
                crab.nodules.count = crab.nodules.fine = 0
                crab.pressed_at = game.clock.ticks
                drop_helper(game, crab)
                crab.begin(Task.HOLDING_BAR)
        case Task.HOLDING_BAR:
            if not game.bar_stack.full:
                _stack_bar(game, crab)
        case _:
            x, depth = press_of(game, crab)
            if walk(game, crab, x, depth) and not goes_to_sleep(game, crab):
                _decide(game, crab)


def _decide(game: Game, crab: Crab) -> None:
    pile = _pile(game, crab.presses_at_annex)
    if pile.count >= NODULES_A_BAR:
        fine = pile.fine >= NODULES_A_BAR
        for _ in range(NODULES_A_BAR):
            crab.nodules.add(pile.take(fine))
        crab.waited_for_ore = 0.0
        seconds = PRESS_SECONDS * (0.65 if game.has(HYDRAULIC_CLAWS) else 1.0)
        crab.begin_work(Task.PRESSING, seconds * game.sea.press_time)
    elif _is_needed(game, crab) or (
        crab.waited_for_ore >= PATIENCE
        and _pile(game, not crab.presses_at_annex).count >= WORTH_THE_WALK
    ):
        crab.presses_at_annex = not crab.presses_at_annex
        crab.waited_for_ore = 0.0
        assign_presses(game)
        crab.interrupt()
    elif not finds_other_work(game, crab):
        ticks = crab.next_turn - crab.last_turn  # far below 0 in a turn that was interrupted
        if ticks < 1 and game.rules.wait_for_ore_adds_up:
            ticks = 1
        crab.waited_for_ore += float(ticks) * TICK


def _stack_bar(game: Game, crab: Crab) -> None:
    fine = crab.metal.take_fine_first()
    game.bar_stack.add(fine)
    game.tally.bars_pressed += 1
    crab.feel(BAR_MOOD)
    credit_job(game, crab)
    game.tell(Happening.BAR_PRESSED, crab, int(fine), "annex" if crab.presses_at_annex else "")
    crab.finish()


def _pile(game: Game, at_annex: bool) -> Pile:
    return game.annex_pile if at_annex else game.ore_pile


def press_of(game: Game, crab: Crab) -> tuple[float, float]:
    x = game.layout.annex_yard if crab.presses_at_annex else game.layout.crushing_yard
    depth = ANNEX_DEPTH if crab.presses_at_annex else LINE_DEPTH
    return x + PRESS_GAP * crab.press, max(0.0, depth - ROW_GAP * crab.press_row)


def assign_presses(game: Game) -> None:
    """Line each yard's crushers up in centred rows."""
    for at_annex in (False, True):
        crushers = [crab for crab in game.crew.of(CRUSHER) if crab.presses_at_annex == at_annex]
        for place, crab in enumerate(crushers):
            row = place // PRESSES_A_ROW
            in_row = min(PRESSES_A_ROW, len(crushers) - row * PRESSES_A_ROW)
            crab.press = place % PRESSES_A_ROW - (in_row - 1) / 2
            crab.press_row = float(row)


def staff_annex(game: Game) -> None:
    """Send every other crusher up to the annex, which has just opened."""
    for crab in game.crew.of(CRUSHER):
        crab.presses_at_annex = crab.k % 2 == 1
    assign_presses(game)
