import pytest

from crab_agents.protocol import Seat
from crab_agents.strategies import STRATEGIES
from crab_env import VERB_NAMES
from crab_env.sim import den
from crab_env.sim.ledger import Estimate
from crab_env.sim.research import TECHNOLOGIES, WORKER_UPGRADES
from crab_env.sim.upgrades import UPGRADES
from tests.agents.games import new_env, played, verbs


def advice_from_the_game_itself(game):
    bottleneck = Estimate(game).bottleneck
    wishes = ["shift:a_and_b"]
    if len(game.crew.crabs) >= den.room(game):
        wishes.append("build:den")
    wishes += {"riser": ["build:riser", "hire:smelter"], "power": ["build:engine"]}.get(
        bottleneck.name, []
    )
    wishes.append(f"hire:{(game.crew.first_gap or bottleneck.role).name}")
    if game.overclock.seconds >= 24:
        wishes.append("overclock")
    wishes += [f"equip:{gear.name}" for gear in WORKER_UPGRADES]
    wishes += [f"research:{technology.name}" for technology in TECHNOLOGIES]
    left = [(u.costs[game.level(u)], u.name) for u in UPGRADES if game.level(u) < len(u.costs)]
    cost, name = min(left, key=lambda upgrade: upgrade[0])
    if game.bank.credits - cost >= 100:
        wishes.append(f"build:{name}")
    return next((verb for verb in wishes if game.refusal(verb) is None), "wait")


@pytest.mark.parametrize("seed", [0, 1])
def test_the_advisor_picks_the_same_verb_from_the_observation_as_from_the_game(seed):
    env = new_env(seed)
    seat = Seat(STRATEGIES["advisor"], env)
    while not (env.episode.terminated or env.episode.truncated):
        verb = seat.choose()
        assert VERB_NAMES[verb] == advice_from_the_game_itself(env.game)
        env.episode.step(verb)
    assert env.episode.won


@pytest.mark.parametrize(
    ("name", "researches", "buys_upgrades"),
    [("shifts", False, False), ("research", True, False), ("advisor", True, True)],
)
def test_a_rich_strategy_buys_only_what_its_plan_says(name, researches, buys_upgrades):
    taken = verbs(played(STRATEGIES[name], credits=100_000, minutes=4))
    assert ("research:sonar" in taken) == researches
    assert ("build:yard" in taken) == buys_upgrades
