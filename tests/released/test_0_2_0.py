"""What 0.2.0 added: rules 1, the editor's files, result files with moves, and Crab Routing."""

from pathlib import Path

import gymnasium as gym
import numpy as np
import pytest

from tests.play.conftest import opener
from tests.released import samples
from tests.released.samples import assert_same_game, narrowed, read_json
from tests.released.test_agents import needs_training
from tests.routing.play.driver import Driver

RELEASE = samples.RELEASE.with_name("0.2.0")
THEN = read_json(RELEASE / "expected/games.json")


@pytest.fixture(autouse=True)
def nothing_is_set_aside(home):
    yield
    assert list(home.rglob("*set-aside*")) == []


@pytest.fixture
def beach(monkeypatch):
    yield from opener(Driver, monkeypatch)


def code(name):
    return (RELEASE / "codes" / f"{name}.txt").read_text("utf-8")


def test_a_strange_sea_carries_on_and_an_expedition_comes_off_the_shelf(play):
    player = play()
    assert_same_game(player.game, THEN["strange sea"])
    assert not player.app.settings.check_for_updates
    player.menu("play", "shelf", "shelf:0")
    assert_same_game(player.game, THEN["expedition"])


@pytest.mark.parametrize("name", THEN["replays"])
def test_a_replay_under_rules_1_verifies(crab, name):
    status, said = crab("replay", "verify", f"home/replays/{name}")
    assert (status, THEN["replays"][name] in said.out) == (0, True), said


def test_each_of_crabminers_codes_can_be_pasted(play, clipboard):
    def paste(name):
        clipboard.text = code(name)
        player.menu("play", "paste")
        return player.screen

    player = play()
    assert_same_game(paste("game").run.game, THEN["expedition"])
    shared = paste("challenge").challenge
    player.menu("challenges", "challenge:own 0")
    assert (player.screen.challenge, shared.lesson) == (shared, "Mind the “rock”. 🦀")
    assert player.hud.best_ticks == THEN["challenge"]["won_at"]
    start = paste("scenario").game.scenario
    assert (start.seas, start.sites, start.credits) == ("unseen", 2, 300)


def test_the_editors_draft_opens_with_its_fault(play):
    player = play()
    player.menu("challenges", "editor")
    assert (player.top.draft.work.title, [*player.top.faults]) == ("Hard reef", ["upgrades.annex"])
    player.click("page:upgrades", "upgrades:annex:down")
    assert not player.top.draft.unsaved


def test_a_result_file_verifies(crab):
    status, said = crab("verify", "benchmark.json")
    assert status == 0, said


@pytest.mark.parametrize(
    ("command", "result"),
    [
        ("bench idle random --track seas --seeds 2 --resume", "benchmark.json"),
        ("routing bench random --seeds 1", "duels.json"),
    ],
)
def test_an_interrupted_benchmark_and_the_duels_give_the_same_results(crab, command, result):
    status, said = crab(*command.split(), "--against", "idle", "--jobs", "1", "--json", "now.json")
    assert status == 0, said
    then = read_json(RELEASE / result)
    assert narrowed(read_json(Path("now.json")), then) == then


@pytest.mark.parametrize(
    ("trace", "name", "keywords"),
    [
        ("expedition", "Crabminer-v1", {"track": "expedition", "step_seconds": 10}),
        ("routing", "CrabRouting-v0", {"opponents": "idle"}),
        ("puzzle", "CrabRoutingPuzzle-v0", {}),
    ],
)
def test_an_env_follows_its_trace(trace, name, keywords):
    with np.load(f"traces/{trace}.npz") as file, gym.make(f"crab_env:{name}", **keywords) as env:
        then, (first, info) = dict(file), env.reset(seed=5)
        now = {"observations": [first], "masks": [info["action_mask"]], "rewards": []}
        for action in then["actions"]:
            observation, reward, *_, info = env.step(action)
            for key, value in zip(now, (observation, info["action_mask"], reward), strict=True):
                now[key].append(value)
    for key, values in now.items():
        np.testing.assert_array_equal(np.array(values), then[key], key, strict=True)


def test_a_series_carries_on_and_its_first_round_can_be_watched(beach):
    player = beach()
    assert narrowed(player.figures, THEN["figures"]) == THEN["figures"]
    player.click("replays", "watch:0")
    player.top.match.advance(player.board.length)
    assert player.board.state_hash() == THEN["round"]["state_hash"]
    player.launcher.home()
    player.click("continue")
    assert player.board.state_hash() == THEN["put down"]["state_hash"]


def test_a_rounds_code_verifies(crab):
    status, said = crab("routing", "verify", code("round"))
    assert (status, THEN["round"]["state_hash"] in said.out) == (0, True), said


def test_the_campaign_the_dials_and_the_name_on_a_lan_are_remembered(beach):
    player = beach()
    player.click("puzzles")
    assert player.top.progress.solved == {"over-here"}
    player.click("stage:1")
    assert [list(post) for post in player.top.attempt.posts] == THEN["posts"]
    assert player.launcher.settings.puzzle_speed == 3
    player.launcher.home()
    player.click("lan")
    assert "Zoë" in player.words
    player.launcher.home()
    player.click("versus")
    setup = player.top.setup
    assert (len(setup.seats), setup.teams, setup.best_of, setup.round) == (4, "pairs", 3, 3600)


def test_a_level_is_the_same_as_a_draft_a_file_and_a_code(beach, clipboard):
    player = beach()
    player.click("editor")
    assert player.top.draft.work.rows[1].startswith(".##")
    player.click("open", "edit:0", "drop")
    saved = player.top.draft.work
    assert (saved.name, saved.rows[5][:5]) == ("My cove", ".~~~.")
    clipboard.text = code("level")
    player.click("open", "new", "open", "paste")
    assert player.top.draft.work == saved


def test_weights_for_crab_routing_play(crab):
    options = "--against idle --map small --seeds 1 --jobs 1 --json now.json"
    status, said = crab("routing", "bench", "self-play", *options.split())
    assert status == 0, said
    assert read_json(Path("now.json"))["standings"][0]["forfeits"] == 0


@needs_training
def test_a_run_of_self_play_resumes_from_its_own_weights(crab):
    options = "--out self-play --resume --steps 96 --set learning_rate=1e-8"
    status, said = crab("routing", "train", *options.split())
    assert status == 0, said
    assert read_json(Path("self-play/run.json"))["last"]["steps"] == 96
    with np.load("self-play/policy.npz") as now, np.load(RELEASE / "self-play/policy.npz") as then:
        weights = [name for name in then if then[name].dtype.kind == "f"]
        assert weights
        for name in weights:
            np.testing.assert_allclose(now[name], then[name], atol=1e-3, err_msg=name)
