import random
from dataclasses import replace

import msgspec
import pytest

from crab_env import BadInputError
from crab_env.replays.recording import Recording
from crab_env.sim import Career, new_game
from crab_env.sim.scenario import Veteran
from tests.sim.random_play import play_at_random

VETERAN = Veteran("Pinch", "drill", 2, 0.5, 130, 0, 0, 0, 0, 0, 0)


def second_site(perk="crab", **changes):
    return {"career": Career(2, perks=(perk,), veteran=replace(VETERAN, **changes))}


@pytest.mark.parametrize("seed", range(3))
def test_a_random_game_replays_exactly_from_its_json(seed):
    game = play_at_random(seed, minutes=2)
    recording = msgspec.json.decode(msgspec.json.encode(Recording.of(game)), type=Recording)
    assert recording.play().state_hash() == game.state_hash()


def test_verbs_on_the_first_and_the_last_tick_are_replayed():
    game = new_game(0)
    game.do("hire:smelter")
    game.advance(7)
    game.do("reserve:0")
    assert Recording.of(game).play().state_hash() == game.state_hash()


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"rules": 99}, "newer version"),
        ({"seed": -1}, "seed"),
        ({"ticks": 10**12}, "ticks"),
        ({"inputs": [(5, "insure"), (4, "insure:off")]}, "the tick of input 2"),
        ({"inputs": [(11, "insure")]}, "the tick of input 1"),
        ({"inputs": [(0, "hire:lobster")]}, "input 1: unknown verb 'hire:lobster'"),
        (
            {"inputs": [(3, "build:kelp")]},
            "build:kelp at tick 3 is not allowed. Not enough credits",
        ),
        ({"scenario": {"credits": -1}}, "credits"),
        ({"career": Career(site=0)}, "career.site"),
        ({"career": Career(site=2)}, "career.perks"),
        ({"career": Career(2, perks=("jetpack",))}, "career.perks"),
        (
            {"career": Career(2, perks=("decorations",), decorations=("gnome",))},
            "career.decorations",
        ),
        ({"career": Career(decorations=("trophy",))}, "not its last perk"),
        ({"career": Career(veteran=VETERAN)}, "not its last perk"),
        (second_site("technology:sonar"), "not its last perk"),
        (second_site(stars=4), "career.veteran.stars"),
        (second_site(role="lobster"), "career.veteran.role"),
        (second_site(mood=float("nan")), "career.veteran.mood"),
    ],
)
def test_a_recording_that_no_game_could_have_made_is_refused(fields, cause):
    with pytest.raises(BadInputError, match=cause):
        Recording(**{"seed": 0, "ticks": 10, **fields}).play()


def test_a_damaged_recording_plays_or_is_refused():
    inputs = [(0, "reserve:3"), (4, "retire:drill")]
    whole = Recording(seed=5, scenario={"credits": 90}, inputs=inputs, ticks=9, **second_site())
    dice = random.Random(0)
    outcomes = set()
    for _ in range(1000):
        data = bytearray(msgspec.json.encode(whole))
        data[dice.randrange(len(data))] = dice.choice(b'0129-.e"[{,')
        try:
            msgspec.json.decode(data, type=Recording).play()
            outcomes.add("played")
        except BadInputError:
            outcomes.add("refused")
        except msgspec.DecodeError:
            outcomes.add("unreadable")
    assert outcomes == {"played", "refused", "unreadable"}
