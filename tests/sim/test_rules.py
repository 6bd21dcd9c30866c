"""What every version of the rules declares about itself."""

import copy
import pickle
from dataclasses import FrozenInstanceError
from operator import attrgetter

import pytest

from crab_env import BadInputError, CrabminerEnv
from crab_env.sim import new_game
from crab_env.sim.hashing import UNHASHED
from crab_env.sim.luck import Luck, Timetable
from crab_env.sim.parts import Part, attributes
from crab_env.sim.rules import VERSIONS

every_version = pytest.mark.parametrize("rules", VERSIONS.values(), ids=repr)


def kinds_of(base):
    for kind in base.__subclasses__():
        if kind is not Timetable:
            yield kind
        yield from kinds_of(kind)


@pytest.mark.parametrize("kind", list(kinds_of(Part)), ids=attrgetter("__name__"))
def test_every_attribute_is_hashed_or_declared_unhashed(kind):
    declared = set(UNHASHED.get(kind.__name__, "").split())
    for rules in VERSIONS.values():
        declared.update(rules.hashed.get(kind.__name__, ()))
    assert set(attributes(kind())) - declared == set()
    assert [name for name in declared if not hasattr(kind(), name)] == []


@every_version
def test_rules_cannot_be_changed(rules):
    with pytest.raises(FrozenInstanceError):
        rules.version = 7


@every_version
def test_every_copy_of_a_game_has_the_same_rules(rules):
    game = new_game(0, rules=rules)
    twins = game.clone(), game.fork(1), copy.deepcopy(game), pickle.loads(pickle.dumps(game))
    assert all(twin.rules is rules for twin in twins)


@every_version
def test_each_timetable_has_a_stream_and_no_two_streams_are_alike(rules):
    game = new_game(0, rules=rules)
    streams = [attrgetter(path)(game) for path in rules.streams.values()]
    assert all(isinstance(stream, Luck) for stream in streams)
    assert all(getattr(game, name).luck in streams for name in rules.timetables)
    assert len({stream.draw() for stream in streams}) == len(streams)


@every_version
def test_a_recording_can_hold_every_input_in_a_byte(rules):
    assert len(rules.input_numbers) == len(rules.inputs) <= 256


@pytest.mark.parametrize(("version", "cause"), [(99, "newer version"), (-1, "whole number")])
def test_rules_that_do_not_exist_are_refused(version, cause):
    with pytest.raises(BadInputError, match=cause):
        CrabminerEnv(rules=version)
