import itertools
import random
import textwrap
from contextlib import suppress
from pathlib import Path

import gymnasium as gym
import pytest

from crab_env import BadInputError
from crab_env.kit.storage import share_codes
from crab_env.replays import Replay, codes, verify
from crab_env.scenarios.loading import CODES, GAME_CODE, SCENARIO_CODE, load_scenario
from crab_training.games import play
from tests.replays.games import fidgety_game, replay_of, short_win


@pytest.mark.parametrize("agent", ["all_hands", "advisor", "expert", "learned"])
def test_a_won_game_fits_in_1500_characters(agent):
    replay = Replay.of(play(agent, 1).recording, agent)
    code = codes.encode(replay)
    assert replay.won_at
    assert len(code) < 1500
    assert codes.decode(code) == replay


def test_so_does_an_unfinished_game_of_350_clicks_at_any_moments():
    game = fidgety_game(0, 350, mean_gap=300)
    code = codes.encode(replay_of(game))
    assert len(code) < 1500
    assert verify(codes.decode(code)).game.state_hash() == game.state_hash()


def test_a_scenarios_code_works_wherever_a_scenario_does():
    scenario = load_scenario({"crew": {"smelter": 3}, "goal": {"pearls": 1}, "minutes": 2.5})
    code = codes.encode(scenario)
    assert codes.decode(code) == scenario
    assert gym.make("crab_env:Crabminer-v0", scenario=code).unwrapped.config.scenario == scenario
    with pytest.raises(BadInputError, match="holds a game"):
        load_scenario(codes.encode(short_win()))


@pytest.mark.parametrize("between", ["\n", " ", "\r\n> ", "\u200b", "\u00a0"])
def test_what_a_chat_program_adds_does_no_harm(between):
    pieces = textwrap.wrap(codes.encode(short_win()), 3, break_on_hyphens=False)
    assert codes.decode(f" ```{between.join(pieces)}```\n") == short_win()


def test_a_slip_in_any_character_is_refused():
    code = codes.encode(short_win())
    for place in range(len(share_codes.PREFIX), len(code)):
        for slip in {"A", "B", "!", ""} - {code[place]}:
            with pytest.raises(BadInputError, match=r"mistyped|cut short"):
                codes.decode(code[:place] + slip + code[place + 1 :])


def test_a_code_cut_anywhere_is_called_cut():
    code = codes.encode(short_win())
    for length in range(len(share_codes.PREFIX), len(code)):
        with pytest.raises(BadInputError, match="cut short"):
            codes.decode(code[:length])


def test_a_code_of_another_game_or_kind_says_what_it_holds():
    level = share_codes.Tag("Crab Routing", "level")
    for read in (codes.decode, load_scenario):
        with pytest.raises(BadInputError, match="holds a level for Crab Routing, not Crabminer"):
            read(share_codes.wrap(level, {}))
    untagged = (Path(__file__).parents[1] / "released/0.1.0/codes/challenge.txt").read_text()
    with pytest.raises(BadInputError, match="a challenge for Crabminer, not Crab Routing"):
        share_codes.unwrap(untagged, level)
    with pytest.raises(BadInputError, match="holds a challenge, not a game"):
        share_codes.unwrap(untagged, GAME_CODE)
    with pytest.raises(BadInputError, match="not made by crab-env"):
        codes.decode(share_codes.wrap(share_codes.Tag("\x1b[2J", "game"), {}))


def test_a_code_cannot_name_a_file_to_open(tmp_path):
    (tmp_path / "mine.toml").write_text("minutes = 3")
    for read in (codes.decode, load_scenario):
        with pytest.raises(BadInputError, match=r"(?i)expected"):
            read(share_codes.wrap(SCENARIO_CODE, str(tmp_path / "mine.toml")))


def test_a_newer_code_says_so(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(share_codes, "VERSION", share_codes.VERSION + 1)
        code = codes.encode(short_win())
    with pytest.raises(BadInputError, match="newer version"):
        codes.decode(code)


def test_a_code_too_long_or_too_big_inside_is_refused(monkeypatch):
    with pytest.raises(BadInputError, match="over the limit of 100,000 characters"):
        codes.decode(share_codes.PREFIX + "A" * 10_000_000)
    with monkeypatch.context() as lax:
        lax.setattr(share_codes, "MOST_UNPACKED", 1 << 30)
        swollen = share_codes.wrap(GAME_CODE, bytes(20 << 20))
    with pytest.raises(BadInputError, match="unpacks to over"):
        codes.decode(swollen)
    with pytest.raises(BadInputError, match="share its file"):
        share_codes.wrap(GAME_CODE, random.Random(0).randbytes(100_000))


def test_nonsense_in_a_sound_code_is_refused_or_fails_verification():
    _, fields = share_codes.unwrap(codes.encode(short_win()), GAME_CODE)
    nonsense = [None, -1, 2**63, float("nan"), "x" * 999, b"", b"\xff" * 8, [[]], {"x": 1}, {1: 2}]
    for place in range(len(fields)):
        for value in (value for value in nonsense if value != fields[place]):
            with suppress(BadInputError):
                changed = [*fields[:place], value, *fields[place + 1 :]]
                assert verify(codes.decode(share_codes.wrap(GAME_CODE, changed))).divergence
    for tag, value in itertools.product(CODES, nonsense):
        with pytest.raises(BadInputError):
            codes.decode(share_codes.wrap(tag, value))
