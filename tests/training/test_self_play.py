import json
import runpy
from pathlib import Path

import numpy as np
import pytest

from crab_agents.learned import SHIPPED as CRABMINERS
from crab_agents.routing import load_agent
from crab_agents.routing.network import SHIPPED, Learned, forward
from crab_env import BadInputError
from crab_env.kit.storage import npz
from crab_env.kit.storage.files import read_table
from crab_env.routing import CrabRoutingEnv
from crab_env.routing.view import PLANE_NAMES
from crab_training.routing.benchmark import Duels
from crab_training.routing.settings import SelfPlaySettings
from crab_training.routing.sparring import SCALE, SMALL_START, Sparring
from tests.cli.conftest import crab  # noqa: F401

EXAMPLE = Path(__file__).parents[2] / "training/examples/routing_self_play.py"
RECIPE = Path(__file__).parents[2] / "training/configs/learned_routing.toml"
SMALL = {"map": "small", "envs": 2, "rollout": 16, "width": 8, "validation_worlds": 1}


@pytest.fixture
def train(crab, tmp_path):  # noqa: F811
    pytest.importorskip("sb3_contrib", reason="needs the train extra")
    (tmp_path / "small.json").write_text(json.dumps(SMALL | {"pool": 3, "pool_steps": 32}))
    return lambda words: crab("routing", "train", "--config=small.json", *words.split())


def checkpoint(out):
    from crab_training.ppo import folder
    from crab_training.routing.trainer import SelfPlayLog

    return folder.load(Path(out), SelfPlayLog)


def test_the_self_play_example_learns():
    example = runpy.run_path(str(EXAMPLE))
    before, after = (example["mean_score"](example["learn"](rounds), 8) for rounds in (0, 30))
    assert after > 2 * before


def test_the_shipped_agent_outscores_fierce_without_forking():
    (standing,) = Duels(["learned"], range(10)).run().standings
    assert standing.score > standing.against_score
    assert (standing.forked, standing.refused) == (False, 0)


def test_the_shipped_agents_card_and_recipe_agree():
    settings = SelfPlaySettings.of(read_table(RECIPE))
    card, weights = SHIPPED.with_suffix(".md").read_text(), Learned.load().weights
    assert len(weights["planes_bias"]) == settings.width
    for fact in (
        f"{sum(each.size for each in weights.values()):,} weights",
        f"{settings.imitation_games} of `{settings.imitate}`'s duels",
        f"{settings.critic_head_start:,} steps",
        f"{settings.steps:,} steps",
        RECIPE.name,
    ):
        assert fact in card


def test_weights_that_are_not_routings_are_refused(tmp_path):
    with pytest.raises(BadInputError, match="not for Crab Routing"):
        load_agent(str(CRABMINERS))
    whole = {"version": 1, "plane_names": PLANE_NAMES, **Learned.load().weights}
    for broken in whole["verbs"][1:], whole["verbs"] * np.nan:
        (tmp_path / "policy.npz").write_bytes(npz.encode(whole | {"verbs": broken}))
        with pytest.raises(BadInputError, match="'verbs' are missing or not usable"):
            load_agent(str(tmp_path))


@pytest.mark.parametrize(("self_play", "met"), [(0, "fierce"), (1, "Learned")])
def test_sparring_meets_the_pool_and_its_rewards_add_up_to_the_final_share(self_play, met):
    agent = Learned.load()
    env = Sparring(SelfPlaySettings.of({"self_play": self_play}), [agent], 900)
    observation, _ = env.reset(seed=1)
    board, rewards = env.unwrapped.board, [SCALE * env._share]
    while not board.over:
        observation, reward, *_ = env.step(agent.act(observation, env.unwrapped.action_masks()))
        rewards.append(reward)
    lead = 2 * board.scores[env.unwrapped.view.seat] - sum(board.scores)
    assert sum(rewards) == pytest.approx(SCALE * lead / (sum(board.scores) + SMALL_START))
    assert met in env.unwrapped.replay().players


def test_a_run_resumes_with_its_pool_and_is_an_agent_on_any_map(train, crab):  # noqa: F811
    status, said = train("--out run --steps 32")
    assert (status, "from scratch" in said.out) == (0, True)
    first = checkpoint("run")
    assert train("--out run --steps 96 --resume")[0] == 0
    second = checkpoint("run")
    assert [each.steps for each in second.log.evaluations] == [0, 32, 96]
    assert second.pool[::2] == (first.pool[1], second.best_network)
    assert second.best_network == Path("run/policy.npz").read_bytes() != first.best_network
    assert crab("routing", "bench", "run", "--seeds=1", "--jobs=1", "--map=lagoon")[0] == 0
    assert "cannot change" in train("--out run --resume --seats 3")[1].err
    assert "is not empty" in train("--out run --steps 32")[1].err
    assert "not a run of this game" in crab("train", "--out", "run", "--resume")[1].err


def test_imitation_copies_the_bot_and_numpy_scores_as_torch_does(train):
    torch = pytest.importorskip("torch")
    _, said = train("--out run --steps 32 --imitate idle --set imitation_games=1")
    assert "from imitation of idle" in said.out
    observation, info = CrabRoutingEnv().reset(seed=0)
    agent = load_agent("run")
    assert agent.act(observation, info["action_mask"]) == 0
    weights = {name.removeprefix("weights."): v for name, v in checkpoint("run").policy.items()}
    scores, _ = forward(weights, torch.from_numpy(observation[None]), torch)
    assert scores.numpy() == pytest.approx(forward(agent.weights, observation[None])[0], abs=1e-4)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--imitate expert", "imitate: unknown name"),
        ("--seats 5", "no castles for 5 seats"),
        ("--set teams=pairs", "cannot play as pairs"),
        ("--set bots=[]", "bots: name at least one"),
    ],
)
def test_a_slip_is_refused_before_anything_is_written(train, words, cause):
    status, said = train(f"--out run {words}")
    assert (status, cause in said.err, Path("run").exists()) == (2, True, False)
