from itertools import combinations

import pytest

from crab_env.render.crabs.atlas import draw_atlas
from crab_env.render.crabs.body import STANCES
from crab_env.render.crabs.effects import EFFECTS
from crab_env.render.crabs.face import EYES, MOUTHS
from crab_env.render.crabs.props import PROPS
from crab_env.render.crabs.repertoire import FAMILIES, MOVES, read_move
from crab_env.render.crabs.triggers import TRIGGERS

SIZES = {
    "celebrations": 14,
    "acrobatics": 7,
    "steps": 11,
    "dances": 16,
    "for_two": 21,
    "lending_a_claw": 5,
    "bopping_along": 6,
    "idling": 21,
    "moods": 22,
}


def moments(move):
    return [move.pose(move.seconds * step / 4) for step in range(4)]


def test_every_family_is_complete_and_no_name_is_used_twice():
    assert {family: len(FAMILIES[family]) for family in SIZES} == SIZES
    assert len(MOVES) == sum(map(len, FAMILIES.values()))


def test_no_two_animations_are_the_same_poses():
    """Wherever their loops start, one has a pose plainly unlike every pose of the other."""
    poses = {name: moments(move) for name, move in MOVES.items()}

    def stands_out(one, other):
        return any(all(a.distance(b) >= 1.5 for b in poses[other]) for a in poses[one])

    alike = [
        (a, b) for a, b in combinations(MOVES, 2) if not (stands_out(a, b) or stands_out(b, a))
    ]
    assert alike == []


def test_every_animation_moves():
    assert [name for name, move in MOVES.items() if len(set(moments(move))) < 2] == []


def test_there_are_at_least_seventy_triggers_that_choose_a_move():
    assert sum(bool(trigger.moves) for trigger in TRIGGERS.values()) >= 70


def test_the_atlas_draws_every_animation():
    assert draw_atlas()[1] == len(MOVES)


def test_a_word_of_the_notation_has_one_meaning():
    words = [*EYES, *MOUTHS, *STANCES, *PROPS, *EFFECTS]
    assert len(words) == len(set(words))


def test_a_flip_goes_all_the_way_round():
    flip = read_move("flip", "test", "1s steady | tilt=0 | tilt=120 | tilt=240")
    assert flip.pose(5 / 6 + 0.001).tilt == pytest.approx(300)


def test_both_ways_repeats_the_keys_toward_the_other_side():
    right, left = read_move("lean", "test", "1s both_ways | x=5 right=90/2 kick_right").keys
    assert (right.x, right.right, right.right_reach, right.legs) == (5, 90, 2, "kick_right")
    assert (left.x, left.left, left.left_reach, left.legs) == (-5, 90, 2, "kick_left")


def test_a_misspelt_word_is_named():
    with pytest.raises(ValueError, match="'grinn' is not"):
        read_move("typo", "test", "1s grinn | x=1")
