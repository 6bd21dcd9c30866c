"""The release's share codes and scenario files mean what they meant."""

import gymnasium as gym
import pytest

from crab_env.replays import Replay
from tests.released.samples import ADVISORS_WIN, assert_same_game, code, expected

GAMES = expected("codes")


def paste(player, clipboard, name):
    clipboard.text = code(name)
    player.menu("play", "paste")


def first_state(scenario, seed):
    env = gym.make("crab_env:Crabminer-v0", scenario=scenario)
    env.reset(seed=seed)
    return env.unwrapped.game


@pytest.mark.parametrize("name", GAMES)
def test_a_games_code_can_be_pasted_and_watched(play, clipboard, name):
    player = play()
    paste(player, clipboard, name)
    assert_same_game(player.screen.run.game, GAMES[name])


@pytest.mark.parametrize("name", GAMES)
def test_a_games_code_verifies_and_can_be_shared_again(crab, name):
    crab("replay", "export", code(name), "--out", "game.json")
    again = crab("replay", "share", "game.json")[1].out
    for text in (code(name), again):
        status, said = crab("replay", "verify", text)
        assert status == 0, said
        assert GAMES[name]["state_hash"] in said.out


def test_a_code_exports_as_the_replay_that_it_was_made_from(crab, tmp_path):
    assert crab("replay", "export", code("agent-game"), "--out", "again.json")[0] == 0
    assert Replay.read(tmp_path / "again.json") == Replay.read(ADVISORS_WIN)


@pytest.mark.parametrize(
    ("name", "listed"), [("challenge", "own 0"), ("built-in-challenge", "no_cover")]
)
def test_a_challenges_code_starts_that_challenge(play, clipboard, name, listed):
    player = play()
    paste(player, clipboard, name)
    pasted = player.screen
    player.menu("challenges", f"challenge:{listed}")
    assert pasted is not player.screen
    assert pasted.challenge == player.screen.challenge
    assert pasted.game.state_hash() == player.game.state_hash()


def test_a_scenarios_code_starts_it_in_the_window(play, clipboard):
    player = play()
    paste(player, clipboard, "scenario")
    assert player.game.scenario == first_state("scenario.toml", 0).scenario


@pytest.mark.parametrize("scenario", ["scenario.toml", code("scenario")], ids=["file", "code"])
def test_a_scenario_leads_to_the_game_that_was_played_on_it(crab, tmp_path, scenario):
    crab("replay", "export", code("bitten-game"), "--out", "played.json")
    then = GAMES["bitten-game"]
    game = first_state(scenario, then["seed"])
    for tick, verb in Replay.read(tmp_path / "played.json").recording.inputs:
        game.advance(tick - game.clock.ticks)
        assert game.do(verb) is None
    game.advance(then["ticks"] - game.clock.ticks)
    assert_same_game(game, then)
