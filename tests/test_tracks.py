"""What the classic env promises holds on every track of rules 1."""

import copy
import pickle

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from crab_agents import load_agent
from crab_env import BadInputError, read_observation
from crab_env.episode import GOAL_REWARD
from crab_env.replays import Replay, codes, verify
from crab_env.replays.recording import Recording
from crab_env.scenarios.tracks import TRACKS
from crab_env.wrappers import AchievementReward, EarningsReward, TextInterface
from tests.envs import any_allowed, assert_same, random_steps
from tests.wrappers.test_every_wrapper import WRAPPERS

CASES = [
    ("sprint", None),
    ("seas", "known"),
    ("seas", "unseen"),
    ("seas", "extreme"),
    ("expedition", "extreme"),
    ("achievements", None),
]
SHORT_WAY = {"goal": {"earned": 40}, "sites": 2, "credits": 3000}
every_track = pytest.mark.parametrize(("track", "seas"), CASES)


def make(track, seas=None, **keywords):
    return gym.make(f"crab_env:{TRACKS[track].env_id}", seas=seas, **keywords)


def played(track, seas):
    """An env some way into a game. An expedition has reached its second site."""
    scenario = SHORT_WAY if track == "expedition" else None
    env, dice = make(track, seas, scenario=scenario, step_seconds=6), np.random.default_rng(0)
    _, info = env.reset(seed=3)
    for _ in range(30):
        *_, info = env.step(any_allowed(info["action_mask"], dice) if scenario is None else 0)
    if scenario:
        sail_on(env)
    return env


def sail_on(env):
    """The rewards on the way to the next site."""
    game, rewards = env.unwrapped, []
    while game.refusal("perk:crab"):
        rewards.append(env.step(0)[1])
    return rewards + [env.step(game.verb_names.index(v))[1] for v in ("perk:crab", "sail:1")]


@every_track
@pytest.mark.filterwarnings("error")
def test_it_passes_gymnasiums_checker(track, seas):
    check_env(make(track, seas).unwrapped, skip_render_check=True)


def test_the_tracks_share_their_spaces():
    envs = [make(*case).unwrapped for case in CASES]
    assert len({(*env.verb_names, *env.observation_names) for env in envs}) == 1


@every_track
def test_every_step_is_within_bounds_and_shows_what_a_fresh_look_does(track, seas):
    scenario = {"credits": 5000, **(SHORT_WAY if track == "expedition" else {})}
    env = make(track, seas, scenario=scenario, step_seconds=5, max_minutes=12)
    for observation, *_, info in random_steps(env):
        assert observation in env.observation_space
        fresh = env.unwrapped.clone()
        assert_same(fresh.observe(), observation)
        assert (fresh.action_masks() == info["action_mask"]).all()


def test_nothing_saturates_in_a_long_rich_game():
    env = make(
        "sprint", scenario={"credits": 90_000}, endless=True, step_seconds=60, max_minutes=90
    )
    *_, (observation, *_) = random_steps(env)
    figures, stats = read_observation(observation), env.unwrapped.stats()
    for name in ("minutes", "credits", "earned"):
        assert figures[name] == pytest.approx(stats[name], rel=1e-4)


@every_track
def test_copies_and_a_stored_game_play_on_identically(track, seas):
    env = played(track, seas)
    replay = codes.decode(codes.encode(Replay.of(Recording.of(env.unwrapped.game))))
    assert verify(replay).divergence is None
    stored = replay.recording.play()
    twins = [pickle.loads(pickle.dumps(env)), copy.deepcopy(env), env.unwrapped.clone()]
    future = [env.step(0) for _ in range(10)]
    for twin in twins:
        assert_same([twin.step(0) for _ in range(10)], future)
    stored.advance(10 * 6 * 60)
    assert stored.state_hash() == env.unwrapped.state_hash()


@every_track
def test_a_fork_looks_the_same_and_keeps_no_trace_of_the_luck(track, seas):
    env = played(track, seas).unwrapped
    assert_same(env.fork(1).observe(), env.observe())
    assert env.fork(1).state_hash() == env.fork(2).fork(1).state_hash()


@every_track
def test_the_vector_env_equals_the_sync_one(track, seas):
    env_id, keywords = f"crab_env:{TRACKS[track].env_id}", {"seas": seas, "max_minutes": 0.2}
    ours = gym.make_vec(env_id, 3, workers=1, **keywords)
    sync = gym.make_vec(env_id, 3, "sync", **keywords)
    assert_same(ours.reset(seed=0), sync.reset(seed=0))
    for action in range(10):
        assert_same(ours.step([action] * 3), sync.step([action] * 3))


@pytest.mark.parametrize("wrap", WRAPPERS.values(), ids=WRAPPERS)
def test_the_wrappers_work_across_sites(wrap):
    inner = make("expedition", "extreme", scenario=SHORT_WAY)
    env = wrap(inner)
    assert env.reset(seed=3)[0] in env.observation_space
    sail_on(inner)
    wait = "wait" if isinstance(env, TextInterface) else 0
    assert env.step(wait)[0] in env.observation_space


@pytest.mark.parametrize("wrap", [EarningsReward, AchievementReward])
def test_sailing_takes_no_reward_back(wrap):
    env = wrap(make("expedition", scenario=SHORT_WAY))
    env.reset(seed=0)
    rewards = sail_on(env)
    assert min(rewards) == 0 < sum(rewards)


def test_a_scenario_given_to_reset_lasts_one_episode():
    env = make("seas")
    env.reset(seed=0)
    drawn = env.unwrapped.conditions
    observation, _ = env.reset(seed=0, options={"scenario": {"conditions": {"hard_rock": 0.5}}})
    assert env.unwrapped.conditions == {"hard_rock": 0.5} != drawn
    assert read_observation(observation)["condition:hard_rock"] == 0.5
    env.reset(seed=0)
    assert env.unwrapped.conditions == drawn


def test_each_game_of_a_vector_env_can_have_its_own_sea():
    envs = gym.make_vec("crab_env:CrabminerSeas-v1", 2, workers=2)
    seas = ({"hard_rock": 0.5}, {"cool_lava": 2.0})
    envs.reset(seed=0, options={"scenario": [{"conditions": sea} for sea in seas]})
    assert envs.get_attr("conditions") == seas
    envs.close()


@pytest.mark.parametrize(
    ("track", "keywords", "named"),
    [
        ("sprint", {"seas": "known"}, "home sea"),
        ("seas", {"seas": "unsen"}, "unseen"),
        ("seas", {"scenario": {"conditions": {"hard_rok": 1}}}, "hard_rock"),
        ("seas", {"scenario": {"conditions": {"hard_rock": 3}}}, "from 0 to 2"),
    ],
)
def test_a_wrong_sea_is_named(track, keywords, named):
    with pytest.raises(BadInputError, match=named):
        make(track, **keywords)


def test_an_expedition_pays_for_each_site_and_charges_for_each_minute():
    env = make("expedition", scenario={**SHORT_WAY, "sites": 5})
    env.reset(seed=0)
    paid, game = sum(sail_on(env)), env.unwrapped.game
    assert paid == pytest.approx(GOAL_REWARD * (1 + game.goal_share()) - game.clock.minutes)


def test_the_achievements_track_pays_one_for_each():
    env = make("achievements", max_minutes=6)
    env.reset(seed=0)
    game, advisor = env.unwrapped, load_agent("advisor")
    paid = sum(env.step(advisor.act(game.observe(), game.action_masks()))[1] for _ in range(180))
    assert paid == env.unwrapped.stats()["achievements"] > 0


def test_the_text_tells_of_the_sea_and_the_offers():
    env = TextInterface(make("expedition", scenario=SHORT_WAY, step_seconds=60))
    page, _ = env.reset(seed=0, options={"scenario": {**SHORT_WAY, "goal": {"earned": 41}}})
    assert "'earned' to 41" in page
    assert all(name in page for name in env.unwrapped.conditions)
    while "perk:crab" not in page:
        page, *_ = env.step("wait")
    assert "sail:1 is to" in page
