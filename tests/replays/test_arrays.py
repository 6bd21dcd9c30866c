import io

import numpy as np

from crab_agents import load_agent
from crab_env import OBSERVATION_NAMES, VERB_NAMES, CrabminerEnv
from crab_env.replays.arrays import imitation_arrays
from tests.replays.games import fidgety_game, replay_of, short_win


def arrays_of(*replays):
    return np.load(io.BytesIO(imitation_arrays(replays)), allow_pickle=False)


def test_an_agents_arrays_are_what_it_saw_and_did_in_the_env():
    replay, advisor = short_win(), load_agent("advisor")
    env = CrabminerEnv(replay.recording.scenario)
    observation, _ = env.reset(seed=replay.recording.seed)
    rows, ended = [], False
    while not ended:
        mask = env.action_masks()
        rows.append((observation, mask, advisor.act(observation, mask)))
        observation, _, ended, _, _ = env.step(rows[-1][2])
    arrays = arrays_of(replay)
    for name, column in zip(
        ("observations", "masks", "actions"), zip(*rows, strict=True), strict=True
    ):
        np.testing.assert_array_equal(arrays[name], np.array(column), strict=True)
    assert arrays["verb_names"].tolist() == VERB_NAMES
    assert arrays["observation_names"].tolist() == OBSERVATION_NAMES
    assert arrays["version"] == 1


def test_every_click_of_a_person_is_a_row_and_was_allowed_then():
    game = fidgety_game(2, 40)
    game.advance(1)
    arrays = arrays_of(short_win(), replay_of(game))
    own = arrays["games"] == 1
    actions = arrays["actions"][own]
    assert [VERB_NAMES[verb] for verb in actions if verb] == [name for _, name in game.inputs()]
    assert arrays["masks"][own][np.arange(len(actions)), actions].all()
    assert 0 in actions
