"""A careless player: random scenarios and verbs, with every invariant checked as it goes."""

import pickle
import random
from collections import defaultdict

from crab_env.scenarios.loading import load_scenario
from crab_env.scenarios.tracks import TRACKS
from crab_env.sim import Goal, new_game
from crab_env.sim.crew.crab import Task
from crab_env.sim.expedition import PERKS
from crab_env.sim.line.layout import BUILDINGS
from crab_env.sim.research import WORKER_UPGRADES
from crab_env.sim.roles import ROLES
from crab_env.sim.upgrades import UPGRADES
from crab_env.sim.versions import RULES_0, RULES_1
from crab_env.sim.workday import CUSTOM_LIMITS, SHIFTS
from tests.sim import invariants

# Verbs are drawn by kind, or the 55 ways to move a building would crowd out the rest.
KINDS = defaultdict(list)
for _verb in RULES_0.inputs:
    KINDS[_verb.name.partition(":")[0]].append(_verb.name)
WEIGHTS = [{"hire": 5, "trade": 12, "bite": 2, "shift": 0.3}.get(kind, 1) for kind in KINDS]
LONGEST_PAUSE = 120  # ticks between verbs


def random_scenario(dice):
    upgrades = {u.name: dice.randint(0, len(u.costs)) for u in UPGRADES if dice.random() < 0.7}
    if not upgrades.get("dunes"):
        upgrades.pop("annex", None)
    crew = {role.name: int(dice.random() < 0.9) for role in ROLES}
    for _ in range(dice.randint(0, invariants.DEN_ROOM[upgrades.get("den", 0)] - len(ROLES))):
        crew[dice.choice(ROLES).name] += 1
    return load_scenario(
        {
            "crew": crew,
            "credits": dice.choice([0, 120, 3000, 100_000]),
            "shift": dice.choice(SHIFTS).name,
            "workday": {name: dice.randint(*limits) for name, limits in CUSTOM_LIMITS.items()},
            "upgrades": upgrades,
            "worker_upgrades": [gear.name for gear in WORKER_UPGRADES if dice.random() < 0.3],
            "layout": dice.sample(BUILDINGS, len(BUILDINGS)),
        }
    )


def play_at_random(seed, minutes):
    """Returns the game, or fails at the first invariant it breaks."""
    dice = random.Random(seed)
    game = new_game(seed, random_scenario(dice))
    meddling = dice.choice([0.02, 0.3, 1.0])  # jams show best when the player keeps still
    jams = invariants.JamWatch()
    while game.clock.minutes < minutes:
        game.advance(dice.randint(1, LONGEST_PAUSE))
        if dice.random() < meddling:
            _meddle(game, dice)
        if dice.random() < 0.004:
            game = _copied(game, dice)
        invariants.check(game)
        jams.check(game)
    return game


def play_track_at_random(seed, minutes, track, seas=None):
    """As `play_at_random`, on a track of rules 1. An expedition is hurried along."""
    dice = random.Random(seed)
    usual = TRACKS[track].scenario(seas)
    rich = {"credits": 20_000} if dice.random() < 0.5 else {}
    game = new_game(seed, load_scenario(rich, usual=usual), rules=RULES_1)
    meddling, jams, credits = dice.choice([0.02, 0.3, 1.0]), invariants.JamWatch(), None
    while game.clock.minutes < minutes:
        game.advance(dice.randint(1, LONGEST_PAUSE))
        if dice.random() < meddling:
            _meddle(game, dice, credits)
        if dice.random() < 0.004:
            game = _copied(game, dice)
        if not game.expedition.at_last_site and dice.random() < 0.01:
            game.goal = Goal("minutes", 0)
        if offers := game.expedition.offers:
            game.do(f"perk:{dice.choice(PERKS)}")
            if game.do(f"sail:{(offer := dice.randrange(len(offers)))}") is None:
                jams, credits = invariants.JamWatch(), offers[offer].credits
        invariants.check(game, credits)
        jams.check(game)
    return game


def _meddle(game, dice, credits=None):
    game.do(dice.choice(dice.choices(list(KINDS.values()), WEIGHTS)[0]))
    newest = [game.crew.of(role)[-1] for role in ROLES if game.crew.count(role)]
    awkward = [crab for crab in newest if _is_tied_up(crab)]
    if awkward and dice.random() < 0.05:
        role = dice.choice(awkward).role.name
        game.do(f"retire:{role}")
        invariants.check(game, credits)
        game.do(f"hire:{role}")


def _is_tied_up(crab):
    others = (crab.partner, crab.helper, crab.client, crab.charger, crab.repairer, crab.maintainer)
    at_post = crab.task in (Task.REFUELLING, Task.FETCHING_POST, Task.DRAGGING_POST)
    return any(others) or at_post or crab.ride or crab.metal.count or crab.nodules.count


def _copied(game, dice):
    twin = game.clone() if dice.random() < 0.5 else pickle.loads(pickle.dumps(game))
    assert twin.state_hash() == game.state_hash(), "a copy"
    return twin
