"""The timesheet: where each role's time really went, and what slowed it.

It looks at every crab once a second. Nothing in the game reads it, so it is not hashed.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from crab_env.sim.crew import drill, energy, motion, vitals
from crab_env.sim.crew.crab import Activity, Crab, Task
from crab_env.sim.parts import Part
from crab_env.sim.roles import DRILL, ENERGY, ROLES, is_fixer

if TYPE_CHECKING:
    from crab_env.sim.game import Game

# A role's columns: what its crabs were doing, then the seconds' worth of pace lost to each cause.
STATES: Final = [
    "working", "walking", "starved", "blocked", "helping", "hauling", "held", "idle", "asleep"
]  # fmt: skip
LOSSES: Final = ["darkness", "wear", "flat", "limp", "broken"]
WORKING: Final = 0
WALKING: Final = 1  # or riding
STARVED: Final = 2  # waiting for something to work on
BLOCKED: Final = 3  # waiting for room for what it has made
HELPING: Final = 4
HAULING: Final = 5  # on the backup job
HELD: Final = 6  # being charged or mended
IDLE: Final = 7  # a bot with nobody to serve
ASLEEP: Final = 8
DARKNESS: Final = 9
WEAR: Final = 10
FLAT: Final = 11
LIMP: Final = 12
BROKEN: Final = 13
COLUMNS: Final = 14

PAGE_SECONDS: Final = 10  # "the last minute" is the last six whole pages
PAGES_A_MINUTE: Final = 6
HUNDREDTHS: Final = 100  # whole numbers of them add up faster than floats do

_BLANK: Final = [0] * (len(ROLES) * COLUMNS)

Figures = dict[str, dict[str, float]]  # seconds, by role and then by column


class Timesheet(Part):
    """Each list has `COLUMNS` figures for each role: seconds, or hundredths of them for a loss."""

    def __init__(self) -> None:
        self.page = _BLANK.copy()
        self.seconds: i64 = 0
        self.pages: list[list[int]] = []  # the last minute's, oldest first; they never change
        self.last_minute = _BLANK.copy()
        self.earlier = _BLANK.copy()  # every whole page

    def figures(self) -> dict[str, Figures]:
        whole_game = [before + now for before, now in zip(self.earlier, self.page, strict=True)]
        return {"last_minute": _by_role(self.last_minute), "whole_game": _by_role(whole_game)}


def _by_role(cells: list[int]) -> Figures:
    return {
        role.name: {
            name: cells[role.index * COLUMNS + column] / (HUNDREDTHS if name in LOSSES else 1)
            for column, name in enumerate(STATES + LOSSES)
        }
        for role in ROLES
    }


def run(game: Game) -> None:
    sheet = game.timesheet
    page = sheet.page
    for crab in game.crew.crabs:
        row = crab.role.index * COLUMNS
        _add(page, row + state_of(game, crab), 1)
        if crab.active:
            _book_losses(game, crab, page, row)
    sheet.seconds += 1
    if sheet.seconds % PAGE_SECONDS == 0:
        _turn_page(sheet)


def state_of(game: Game, crab: Crab) -> int:
    """A place in `STATES`."""
    task = crab.task
    if task is Task.SLEEPING:
        return ASLEEP
    if crab.held > 0:
        return HELD
    if crab.partner is not None:
        return HELPING
    if crab.backup:
        return HAULING
    if crab.activity is Activity.WORKING:
        dry_post = task is Task.REFUELLING and game.clock.seconds > crab.due_at
        return STARVED if dry_post else WORKING
    if crab.activity is not Activity.IDLE:
        return WALKING
    if task is Task.DECIDING:
        if crab.role is ENERGY or is_fixer(crab.role):
            return IDLE
        # A drill with no flag digs blind, so only nodules that lie about can stop it.
        return BLOCKED if crab.role is DRILL else STARVED
    if task is Task.TO_METAL or task is Task.TO_POST:
        return STARVED
    return BLOCKED if crab.nodules.count + crab.metal.count > 0 else WALKING


def _book_losses(game: Game, crab: Crab, page: list[int], row: int) -> None:
    """The factors multiply, so the whole loss is shared out by how much each slows the crab."""
    dark = vitals.DARK_PACE * game.sea.dark_pace if crab.tired and not crab.lit else 1.0
    worn = vitals.worn_pace(game, crab)
    flat = vitals.FLAT_PACE if crab.flat else 1.0
    walking = crab.activity is Activity.WALKING
    limp = motion.LIMP if crab.limping and walking else 1.0
    broken = 1.0
    if crab.broken and crab.role is ENERGY:
        broken = energy.WORN_SPEED if walking else 1.0 / energy.WORN_TIME
    elif crab.broken and crab.task is Task.DRILLING:
        broken = drill.BROKEN_STRIKE / drill.BROKEN_TIME
    slowing = 5.0 - dark - worn - flat - limp - broken
    if slowing > 0.0:
        each = HUNDREDTHS * (1.0 - dark * worn * flat * limp * broken) / slowing
        _book(page, row + DARKNESS, each * (1.0 - dark))
        _book(page, row + WEAR, each * (1.0 - worn))
        _book(page, row + FLAT, each * (1.0 - flat))
        _book(page, row + LIMP, each * (1.0 - limp))
        _book(page, row + BROKEN, each * (1.0 - broken))


def _book(page: list[int], cell: int, hundredths: float) -> None:
    if hundredths > 0.0:
        _add(page, cell, int(hundredths + 0.5))


def _add(cells: list[int], cell: i64, amount: int) -> None:
    cells[cell] = cells[cell] + amount  # compiled, `+=` on a list's item goes through Python


def _turn_page(sheet: Timesheet) -> None:
    page, sheet.page = sheet.page, _BLANK.copy()
    sheet.pages.append(page)
    old = sheet.pages.pop(0) if len(sheet.pages) > PAGES_A_MINUTE else _BLANK
    for cell in range(len(page)):
        new, gone = page[cell], old[cell]
        if new:
            _add(sheet.earlier, cell, new)
        if new != gone:
            _add(sheet.last_minute, cell, new - gone)
