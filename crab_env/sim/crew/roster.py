"""Who is in the crew: joining, retiring, graduating and going on duty."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from crab_env.sim.clock import TICKS_PER_HOUR
from crab_env.sim.crew import crusher, fixer
from crab_env.sim.crew.claws import finish_errand, let_go, scatter_load
from crab_env.sim.crew.crab import Crab, Task
from crab_env.sim.crew.dancing import stop_dancing
from crab_env.sim.crew.names import NAMES
from crab_env.sim.crew.vitals import cell_room, vigour
from crab_env.sim.events import Happening
from crab_env.sim.line.field import random_spot
from crab_env.sim.line.layout import LINE_DEPTH
from crab_env.sim.luck import Luck
from crab_env.sim.maths import rounded
from crab_env.sim.parts import Part
from crab_env.sim.purposes import JOINING
from crab_env.sim.roles import CRUSHER, ENERGY, ROLES, SMELTER, Role, is_fixer

if TYPE_CHECKING:
    from crab_env.sim.game import Game

PRICE_STEP: Final = 15  # percent of the base price, for each crab the role already has
APPRENTICESHIP: Final = 180.0  # seconds


class Team(Part):
    """The crabs of one role, oldest first."""

    def __init__(self) -> None:
        self.crabs: list[Crab] = []
        self.hires_from: i64 = 0  # a tick


class Crew(Part):
    def __init__(self) -> None:
        self.luck = Luck()
        self.crabs: list[Crab] = []  # in joining order
        self.teams = [Team() for _ in range(len(ROLES))]
        self.joined = 0
        self.first_gap: Role | None = None
        # Who is waiting for a bot, so that idle bots need not search the whole crew.
        self.low: list[Crab] = []
        self.broken: list[Crab] = []
        self.limping: list[Crab] = []
        # Since nightfall.
        self.night_work = 0.0  # crab-seconds
        self.night_breakdowns = 0

    def of(self, role: Role) -> list[Crab]:
        return self.teams[role.index].crabs

    def count(self, role: Role) -> int:
        return len(self.of(role))

    def counts(self) -> list[int]:
        return [len(team.crabs) for team in self.teams]


def price(role: Role, count: int, apprentice: bool) -> int:
    """What it costs in the home sea to hire into a role that has `count` crabs."""
    full = (role.price * (100 + PRICE_STEP * count) + 50) // 100
    return rounded(full / 2) if apprentice else full


def hire_price(game: Game, role: Role, apprentice: bool) -> int:
    usual = price(role, game.crew.count(role), apprentice)
    dearness = game.sea.hire_price
    return usual if apprentice or dearness == 1.0 else rounded(float(usual) * dearness)


def refund(game: Game, role: Role) -> int:
    """What retiring the role's newest crab pays back. It is the same in every sea."""
    crab = game.crew.of(role)[-1]
    amount = rounded(price(role, crab.k, False) / (4 if crab.apprentice else 2))
    return min(amount, crab.paid) if crab.paid else amount


def join(game: Game, role: Role) -> Crab:
    crew = game.crew
    crab = Crab(role)
    crab.id = crew.joined
    crab.name = _new_name(game)
    crab.k = crew.count(role)
    crab.joined_at = crab.rested_at = game.clock.seconds
    crab.last_turn = crab.timed_until = game.clock.ticks
    crab.x, crab.depth = _joining_place(game, role)
    if role is ENERGY:
        crab.charges = cell_room(game)
    crew.joined += 1
    crew.crabs.append(crab)
    crew.of(role).append(crab)
    return crab


def _new_name(game: Game) -> str:
    taken = {crab.name for crab in game.crew.crabs}
    if game.career.veteran is not None:
        taken.add(game.career.veteran.name)
    while True:
        name = NAMES[game.den.luck.index(len(NAMES))]
        if name not in taken:
            return name


def _joining_place(game: Game, role: Role) -> tuple[float, float]:
    if role is CRUSHER:
        return game.layout.crushing_yard, LINE_DEPTH
    if role is SMELTER:
        return game.layout.bar_stack, 0.80
    if role is ENERGY:
        return 812.0, 0.90
    if is_fixer(role):
        return game.layout.workshop, 0.88
    return random_spot(game, game.luck[JOINING])


def hire(game: Game, role: Role, apprentice: bool) -> None:
    paid = hire_price(game, role, apprentice)
    game.bank.credits -= paid
    game.tally.on_crew += paid
    game.tally.hires += 1
    crab = join(game, role)
    crab.paid = paid
    crab.apprentice = apprentice
    crab.vigour = vigour(game, crab)
    reorganise(game)
    game.tell(Happening.HIRED, crab)


def retire(game: Game, role: Role) -> None:
    amount = refund(game, role)
    game.bank.credits += amount
    game.tally.from_refunds += amount
    crew = game.crew
    crab = crew.of(role).pop()
    crew.teams[role.index].hires_from = game.clock.ticks + game.rules.rehire_ticks
    _hand_back_metal(game, crab)
    _release_claims(game, crab)
    for crabs in (crew.crabs, crew.low, crew.broken, crew.limping, game.manta.riders):
        if crab in crabs:
            crabs.remove(crab)
    reorganise(game)
    game.tell(Happening.RETIRED, crab)


def _hand_back_metal(game: Game, crab: Crab) -> None:
    scatter_load(game, crab)
    if is_fixer(crab.role):
        pile = fixer.metal_pile(game, crab)
    elif crab.task is Task.TO_STOCKPILE or crab.task is Task.DROPPING:
        pile = game.stockpile
    else:
        pile = game.bar_stack
    while crab.metal.count > 0:
        fine = crab.metal.take_fine_first()
        if crab.role is CRUSHER:
            game.tally.bars_pressed += 1
        if pile.full:
            game.tally.metal_scrapped += 1
        else:
            pile.add(fine)


def _release_claims(game: Game, crab: Crab) -> None:
    if crab.task is Task.REFUELLING:
        game.post.plugged -= 1
    if game.post.mover is crab:
        game.post.mover = None
    if game.turtle.rider is crab:
        game.turtle.rider = None
    crab.release_nodule()
    stop_dancing(crab)
    let_go(game, crab)
    finish_errand(game, crab)
    for other in game.crew.crabs:
        if other.client is crab:
            finish_errand(game, other)


def give_notice(game: Game) -> None:
    """The next workday has been changed. It waits for 06:00 or 18:00, unless the site is new."""
    if not game.rules.workday_needs_notice or game.clock.site_ticks < TICKS_PER_HOUR:
        begin_next_workday(game)


def begin_next_workday(game: Game) -> None:
    game.workday.become(game.next_workday)
    reorganise(game)


def reorganise(game: Game) -> None:
    """Work out what follows from a change of crew or workday."""
    gaps = game.workday.gaps(game.crew.counts())
    game.crew.first_gap = gaps[0].role if gaps else None
    crusher.assign_presses(game)
    call_roll(game)


def call_roll(game: Game) -> None:
    clock = game.clock
    for crab in game.crew.crabs:
        on_duty = game.workday.on_duty(crab.role, crab.k, clock.hour, clock.day)
        if on_duty != crab.on_duty:
            crab.on_duty = on_duty
            crab.interrupt()


def graduate_apprentices(game: Game) -> None:
    for crab in game.crew.crabs:
        if crab.apprentice and game.clock.seconds >= crab.joined_at + APPRENTICESHIP:
            crab.apprentice = False
            game.tally.graduates += 1
            game.tell(Happening.GRADUATED, crab)
