import pickle
from functools import partial
from importlib.util import find_spec

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from crab_env import wrappers
from tests.envs import ENV_ID, SHORT, assert_same, make, random_steps

WRAPPERS = {
    "time": wrappers.TimeReward,
    "log": wrappers.LogReward,
    "earnings": partial(wrappers.EarningsReward, scale=0.01),
    "achievements": wrappers.AchievementReward,
    "entities": wrappers.EntityObservation,
    "pixels": partial(wrappers.PixelObservation, width=84, height=84),
    "mask": wrappers.MaskInObservation,
    "text": wrappers.TextInterface,
    "subset": partial(wrappers.VerbSubset, verbs=["hire:*"]),
}
every_wrapper = pytest.mark.parametrize("wrap", WRAPPERS.values(), ids=WRAPPERS)


@every_wrapper
@pytest.mark.filterwarnings(
    "error", "ignore:.*v0 is out of date", "ignore:.*different from the unwrapped version"
)
def test_it_passes_gymnasiums_checker(wrap):
    check_env(wrap(make()), skip_render_check=True)


@every_wrapper
def test_its_spec_and_its_pickle_make_it_again(wrap):
    env = wrap(make(**SHORT))
    remade = gym.make(env.spec)
    assert_same(env.reset(seed=0), remade.reset(seed=0))
    twin, action = pickle.loads(pickle.dumps(env)), env.action_space.sample()
    step = env.step(action)
    assert_same(remade.step(action), step)
    assert_same(twin.step(action), step)


@every_wrapper
def test_it_works_in_gymnasiums_sync_vector_env(wrap):
    envs = gym.make_vec(ENV_ID, 2, "sync", wrappers=[wrap], **SHORT)
    envs.reset(seed=0)
    for _ in range(8):
        assert envs.step(envs.action_space.sample())[0] in envs.observation_space


@every_wrapper
def test_it_refuses_another_env(wrap):
    with pytest.raises(TypeError, match="wraps a single Crabminer env"):
        wrap(gym.make("CartPole-v1"))


def test_record_episode_statistics_counts_an_episode():
    steps = list(random_steps(gym.wrappers.RecordEpisodeStatistics(make(**SHORT))))
    episode = steps[-1][4]["episode"]
    assert episode["l"] == len(steps)
    assert episode["r"] == pytest.approx(sum(step[1] for step in steps))


def test_normalize_observation_stays_finite_and_keeps_the_masks():
    env = gym.wrappers.NormalizeObservation(make(max_minutes=3))
    seen = np.array([step[0] for step in random_steps(env)])
    assert np.isfinite(seen).all()
    assert seen.min() < 0
    assert env.get_wrapper_attr("action_masks")()[0]


@pytest.mark.skipif(not find_spec("moviepy"), reason="RecordVideo needs moviepy")
def test_record_video_films_an_episode(tmp_path):
    from moviepy import VideoFileClip

    env = make(render_mode="rgb_array", max_minutes=0.1)
    with gym.wrappers.RecordVideo(env, str(tmp_path / "films")) as env:
        assert len(list(random_steps(env))) == 3
    (film,) = (tmp_path / "films").glob("*.mp4")
    with VideoFileClip(film) as clip:
        assert tuple(clip.size) == (1280, 720)
        assert clip.get_frame(0).std() > 20
