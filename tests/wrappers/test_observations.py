from collections import Counter

import numpy as np
import pytest

from crab_env import VERB_NAMES, BadInputError
from crab_env.render import palette
from crab_env.sim.line.field import drop_nodule
from crab_env.wrappers import EntityObservation, PixelObservation
from crab_env.wrappers.pixels import MARKS
from crab_env.wrappers.things import KINDS
from crab_training.speed.workloads import THIRTY
from tests.envs import make, random_steps


def busy(wrapper):
    env = make(scenario=THIRTY, endless=True, step_seconds=10, max_minutes=30)
    return wrapper(env)


def rows(sheet, columns):
    return [dict(zip(columns, row.tolist(), strict=True)) for row in sheet if row.any()]


def pixels_of(picture, colour):
    return np.argwhere((picture == colour).all(axis=2))


def test_each_crab_has_a_row():
    env = busy(EntityObservation)
    for observation, *_ in random_steps(env):
        assert observation in env.observation_space
        crabs = env.unwrapped.game.crew.crabs
        for row, crab in zip(rows(observation["crabs"], env.crab_columns), crabs, strict=True):
            assert row["present"] == row[f"role:{crab.role.name}"] == 1
            assert row[f"task:{crab.task.name.lower()}"] == 1
            assert (row["x"], row["battery"]) == pytest.approx((crab.x / 1000, crab.battery))


def test_each_thing_on_the_field_has_a_row():
    env, ever = busy(EntityObservation), Counter()
    env.reset(seed=0)
    game = env.unwrapped.game
    for _ in range(180):
        sheet = env.step(0)[0]["things"]
        counts = {kind: sheet[:, env.thing_columns.index(f"kind:{kind}")].sum() for kind in KINDS}
        assert counts["flag"] + counts["chest"] == len(game.field.flags)
        assert counts["nodule"] == len(game.field.nodules)
        assert counts["octopus"] == game.octopus.on
        (bars,) = (row for row in rows(sheet, env.thing_columns) if row["kind:bar_stack"])
        assert bars["fill"] == pytest.approx(game.bar_stack.count / game.bar_stack.room)
        ever.update(counts)
    assert {kind for kind in KINDS if not ever[kind]} <= {"chest", "wreck"}  # these are rare


def test_a_littered_field_loses_only_nodules():
    env = EntityObservation(make())
    env.reset(seed=0)
    for _ in range(300):
        drop_nodule(env.unwrapped.game, 200.0, 0.8, False)
    listed = rows(env.step(0)[0]["things"], env.thing_columns)
    assert len(listed) == env.observation_space["things"].shape[0]
    assert sum(row["kind:post"] + row["kind:collector"] for row in listed) == 2


@pytest.mark.parametrize(("width", "height"), [(36, 36), (84, 84), (200, 37)])
def test_pictures_fit_their_space_over_a_whole_game(width, height):
    env = PixelObservation(make(step_seconds=30, max_minutes=15), width, height)
    pictures = [step[0] for step in random_steps(env)]
    assert pictures[0].shape == (height, width, 3)
    assert all(picture in env.observation_space for picture in pictures)
    assert len({picture.tobytes() for picture in pictures}) == len(pictures)


def test_every_kind_of_thing_has_a_mark():
    assert list(MARKS) == KINDS


def test_a_crab_is_drawn_where_it_stands_in_its_roles_colour():
    env = PixelObservation(make(scenario={"crew": {"hauler": 1}}), 250, 100)
    env.reset(seed=0)
    picture, (crab,) = env.step(0)[0], env.unwrapped.game.crew.crabs
    middle = pixels_of(picture, palette.ROLE_COLOURS["hauler"].body).mean(axis=0)
    assert middle == pytest.approx((crab.depth * 75, crab.x / 4), abs=2)


def test_the_picture_shows_a_building_move_and_credits_go():
    env = PixelObservation(make(scenario={"crew": {}, "credits": 400}))
    before, _ = env.reset(seed=0)
    env.step(VERB_NAMES.index("move:den:6"))
    after = env.step(VERB_NAMES.index("build:den"))[0]
    den = MARKS["den"][0]
    moved = pixels_of(after, den).mean(axis=0) - pixels_of(before, den).mean(axis=0)
    assert moved == pytest.approx((0, 128 * (818 - 560) / 1000), abs=1)
    assert len(pixels_of(after[48:], palette.INGOT)) < len(pixels_of(before[48:], palette.INGOT))


def test_a_picture_too_small_to_read_is_refused():
    with pytest.raises(BadInputError, match="height"):
        PixelObservation(make(), height=8)
