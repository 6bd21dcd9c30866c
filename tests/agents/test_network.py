import io
import random

import numpy as np
import pytest

from crab_agents import load_agent
from crab_agents.learned import SHIPPED
from crab_agents.network import Network
from crab_agents.protocol import Seat
from crab_env import OBSERVATION_NAMES, VERB_NAMES, BadInputError, CrabminerEnv
from crab_env.sim import COMPILED, RULES_VERSION


def tiny(greedy=False):
    dice = np.random.default_rng(0)
    shapes = [(len(OBSERVATION_NAMES), 4), (4, len(VERB_NAMES))]
    layers = [(dice.normal(size=s).astype("f"), dice.normal(size=s[1]).astype("f")) for s in shapes]
    return Network(layers, greedy)


def saved(tmp_path, **changes):
    arrays = {**np.load(io.BytesIO(tiny().to_bytes())), **changes}
    path = tmp_path / "policy.npz"
    np.savez(path, **{name: array for name, array in arrays.items() if array is not None})
    return path


@pytest.mark.parametrize("greedy", [False, True])
def test_a_network_comes_back_from_its_file_unchanged(tmp_path, greedy):
    path = tmp_path / "weights.npz"
    path.write_bytes(tiny(greedy).to_bytes())
    loaded = Network.load(path)
    seen = np.linspace(0, 1, len(OBSERVATION_NAMES), dtype="f")
    assert loaded.greedy is greedy
    assert np.array_equal(loaded.scores(seen), tiny().scores(seen))


def test_verbs_are_drawn_by_their_odds_and_only_when_allowed():
    scores = np.zeros(len(VERB_NAMES), "f")
    scores[[1, 2]] = np.log(3), 50
    network = Network([(np.zeros((len(OBSERVATION_NAMES), len(VERB_NAMES)), "f"), scores)])
    masks = np.zeros((4000, len(VERB_NAMES)), bool)
    masks[:, :2] = True
    seen = np.zeros((4000, len(OBSERVATION_NAMES)), "f")
    verbs = network.choose(seen, masks, np.random.default_rng(0))
    assert set(verbs) == {0, 1}
    assert verbs.mean() == pytest.approx(0.75, abs=0.03)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"version": 2}, "its version is 2"),
        ({"verb_names": VERB_NAMES[::-1]}, "verb_names differ"),
        ({"observation_names": OBSERVATION_NAMES[:-1]}, "observation_names differ"),
        ({"bias_0": np.zeros(5, "f")}, "layer 0 does not fit"),
        ({"bias_0": np.full(4, np.nan, "f")}, "not usable"),
        ({"bias_0": np.array(["a"] * 4)}, "not usable"),
        ({"matrix_1": None}, "a score for each verb"),
        ({"greedy": np.array([print], object)}, "not a usable .npz"),
    ],
)
def test_wrong_weights_are_refused_with_the_cause(tmp_path, changes, cause):
    with pytest.raises(BadInputError, match=cause):
        Network.load(saved(tmp_path, **changes))


def test_weights_that_unpack_past_the_limit_are_refused(tmp_path):
    np.savez_compressed(tmp_path / "big.npz", padding=np.zeros(65 << 20, np.uint8))
    with pytest.raises(BadInputError, match="unpacks to over"):
        Network.load(tmp_path / "big.npz")


def test_mangled_weights_load_whole_or_give_one_error(tmp_path):
    dice = random.Random(0)
    path = saved(tmp_path)
    good = path.read_bytes()
    refused = 0
    for _ in range(300):
        data = bytearray(good)
        for _ in range(3):  # the headers lie at the two ends
            data[dice.choice([dice.randrange(300), -dice.randrange(1, 500)])] = dice.randrange(256)
        path.write_bytes(data)
        try:
            assert len(Network.load(path).layers) == 2
        except BadInputError:
            refused += 1
    assert refused > 100


def test_a_folder_with_no_policy_is_not_an_agent(tmp_path):
    with pytest.raises(BadInputError, match="not a training folder"):
        load_agent(str(tmp_path))


@pytest.mark.skipif(not COMPILED, reason="whole games are slow uncompiled")
def test_the_learned_agent_wins_in_under_ten_and_a_half_minutes_on_average():
    env = CrabminerEnv()
    minutes = []
    for seed in range(20):
        env.reset(seed=seed)
        Seat(load_agent("learned"), env).play()
        assert env.episode.won
        minutes.append(env.episode.minutes)
    assert np.mean(minutes) < 10.5


def test_the_shipped_agents_card_names_the_rules_that_it_plays_by():
    card = " ".join(SHIPPED.with_suffix(".md").read_text("utf-8").split())
    assert f"rules version {RULES_VERSION}." in card
