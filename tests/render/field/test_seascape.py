import numpy as np
import pygame
import pytest

from crab_env import CrabminerEnv
from crab_env.render.camera import Camera
from crab_env.render.field import FieldView
from crab_env.render.field.weather import Weather
from crab_env.sim import Scenario, new_game
from crab_env.sim.conditions import CONDITIONS
from crab_env.sim.versions import RULES_1


def sea(**conditions):
    return new_game(0, Scenario(conditions=conditions), rules=RULES_1)


def picture(game):
    view, surface = FieldView(), pygame.Surface((320, 160), depth=32)
    view.captioned, view.crew.sprites = False, lambda camera, hurried: []
    view.update(game, [], 0)
    view.draw(surface, Camera(surface.get_rect(), fit=True))
    return pygame.surfarray.array3d(surface).astype(int)


def changed(one, other):
    """The share of the pixels that plainly differ."""
    return (np.abs(one - other).sum(axis=2) > 24).mean()


@pytest.mark.parametrize("name", [condition.name for condition in CONDITIONS])
def test_a_condition_shows_and_shows_more_when_it_is_stronger(name):
    trace, mild, extreme = (picture(sea(**{name: strength})) for strength in (1e-9, 0.5, 2))
    assert 0.002 < changed(mild, trace) < changed(extreme, trace)


def test_a_long_night_is_dark_when_the_crabs_say_so():
    home, north = sea(), sea(long_nights=1)
    home.clock.hour = north.clock.hour = north.clock.nightfall + 1
    assert (Weather.of(home).night, Weather.of(north).night) == (0, 1)


def test_the_envs_picture_follows_an_expedition_to_its_next_sea():
    start = {"goal": {"earned": 0}}
    env = CrabminerEnv(start, track="expedition", render_mode="rgb_array", render_size=(960, 540))
    env.reset(seed=0)
    for verb in ("wait", "perk:crab"):
        env.step(env.verb_names.index(verb))
    before = env.render()
    env.step(env.verb_names.index("sail:0"))
    assert env.game.site == 2
    assert changed(before.astype(int), env.render().astype(int)) > 0.3
