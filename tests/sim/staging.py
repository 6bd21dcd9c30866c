"""Setting a scene for one rule, and timing what follows. Times are game seconds."""

import pytest

from crab_env.scenarios.loading import load_scenario
from crab_env.sim import new_game
from crab_env.sim.crew import vitals
from crab_env.sim.events import Happening
from crab_env.sim.line.field import Flag, drop_nodule
from crab_env.sim.luck import NEVER

TIMETABLES = [
    *("news", "order", "contract", "storm", "surge", "quake", "chimney"),
    *("wreck", "octopus", "eel", "trader", "turtle", "manta"),
]


def calm(*keep, seed=0, **scenario):
    """A game with no crew, bare sand and a sea that does only the things named."""
    game = new_game(seed, load_scenario({"crew": {}, "credits": 10_000, **scenario}))
    for name in set(TIMETABLES) - set(keep):
        getattr(game, name).put_off(NEVER)
    if "tide" not in keep:
        game.tide.next_shift = NEVER
    if "plankton" not in keep:
        game.plankton.patches.clear()
    game.field.nodules.clear()
    game.listen()
    return game


def do(game, *verbs):
    for verb in verbs:
        assert game.do(verb) is None, verb


def hire(game, role, at=None, verb="hire"):
    """A new crab that never loiters, so that it does at once what its rule says."""
    do(game, f"{verb}:{role}")
    crab = game.crew.crabs[-1]
    crab.next_loiter_roll = NEVER
    if at is not None:
        crab.x, crab.depth = at
    return crab


def loiterer(game, role, at=None):
    """A new crab that neither helps nor hauls when it is stuck."""
    crab = hire(game, role, at)
    crab.loiters_until = NEVER
    return crab


def fill(pile, plain=0, fine=0):
    pile.count, pile.fine = plain + fine, fine


def lay(game, x, depth=0.8, count=1, fine=False):
    for _ in range(count):
        drop_nodule(game, x, depth, fine)


def plant(game, x, depth=0.8, richness=0.6, size=1000):
    game.field.flags.append(Flag(x, depth, richness, size))
    return game.field.flags[-1]


def drain(game, crab, battery):
    crab.battery = battery
    game.crew.low.append(crab)


def break_part(game, crab):
    vitals.break_part(game, crab, Happening.BIT_BROKEN)


def lame(game, crab):
    crab.limping = True
    game.crew.limping.append(crab)


def refresh(game):
    """Undo what work has done to the crew, for rules that are measured over many jobs."""
    for waiting in (game.crew.low, game.crew.broken, game.crew.limping):
        waiting.clear()
    for crab in game.crew.crabs:
        crab.battery, crab.wear, crab.mood = 1.0, 0.0, 0.6
        crab.broken = crab.limping = False
        crab.rested_at = game.clock.seconds


def summon(game, name):
    """Bring on one of the sea's or the surface's events now."""
    timetable = getattr(game, name)
    timetable.put_off(game.clock.seconds)
    until(game, lambda: timetable.on, 2)
    return timetable


def run(game, seconds):
    game.advance(round(seconds * 60))


def run_to(game, seconds):
    game.advance(round(seconds * 60) - game.clock.ticks)


def until(game, holds, within=120):
    """Run until something holds, and return how long that took."""
    start = game.clock.seconds
    while not holds():
        assert game.clock.seconds - start < within, "it never happened"
        game.advance(1)
    return game.clock.seconds - start


def time_at(game, crab, task):
    """How long the crab's next spell at a task lasts."""
    until(game, lambda: crab.task is task)
    return until(game, lambda: crab.task is not task)


def watch(game, seconds, kind):
    """Run for a while, and return its events of one kind."""
    game.listen()
    run(game, seconds)
    return [event for event in game.listen() if event.kind is kind]


def sell(game, ingots=1, fine=False):
    """Send ingots up the riser as fast as it goes, and return what each fetched."""
    game.riser.reserve = 0
    prices = []
    for _ in range(ingots):
        before = game.tally.from_sales
        game.stockpile.add(fine)
        until(game, lambda: game.stockpile.count == 0)
        prices.append(game.tally.from_sales - before)
    return prices


def walking_speed(game, crab):
    """Along the track, over a fifth of a second once it is under way."""
    run(game, 0.3)
    x = crab.x
    run(game, 0.2)
    return abs(crab.x - x) / 0.2


def about(seconds):
    """A time, to within the few ticks that a crab takes to notice things."""
    return pytest.approx(seconds, abs=0.06)


def chance(probability, trials):
    """A measured share, to within four standard errors."""
    return pytest.approx(probability, abs=4 * (probability * (1 - probability) / trials) ** 0.5)
