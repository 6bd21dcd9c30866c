import pytest

from crab_env.render.panels.advisor import bottleneck_advice
from crab_env.sim import Scenario, new_game
from crab_env.sim.advice import Advice
from crab_env.sim.ledger import STAGES
from crab_env.sim.upgrades import ENGINE

POWER = next(stage for stage in STAGES if stage.name == "power")


@pytest.mark.parametrize(
    ("bots", "engine", "remedy"),
    [
        (0, 0, "Hire an energy bot"),
        (8, 0, "Buy a bigger engine"),
        (8, len(ENGINE.costs), "The engine is going flat out"),
    ],
)
def test_the_advisor_says_which_remedy_short_power_needs(bots, engine, remedy):
    upgrades = {"den": 3, ENGINE.name: engine}
    game = new_game(0, Scenario(crew={"drill": 4, "energy": bots}, upgrades=upgrades))
    advice = Advice(game)
    advice.estimate.bottleneck = POWER
    assert remedy in bottleneck_advice(game, advice)
