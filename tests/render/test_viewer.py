import pickle

import numpy as np
import pygame
import pytest

from crab_env import CrabminerEnv


@pytest.fixture(autouse=True)
def no_display(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")


def played(render_mode):
    env = CrabminerEnv(step_seconds=1, render_mode=render_mode)
    env.reset(seed=4)
    pictures = [env.render()]
    for verb in ("hire:smelter", "wait"):
        env.step(env.verb_names.index(verb))
        pictures.append(env.render())
    return env, pictures


def test_rgb_array_gives_fresh_pictures_and_leaves_the_game_and_the_mixer_alone():
    env, pictures = played("rgb_array")
    assert (pictures[0].shape, pictures[0].dtype) == ((720, 1280, 3), np.uint8)
    assert (pictures[0] != pictures[2]).any()
    assert pygame.mixer.get_init() is None
    assert pickle.loads(pickle.dumps(env)).state_hash() == played(None)[0].state_hash()


def test_human_mode_holds_a_step_while_paused(monkeypatch):
    ticks_seen = []

    def draw(frame, surface):
        ticks_seen.append(frame.hud.game.clock.ticks)
        if len(ticks_seen) in (3, 9):
            at = frame.gui.spot("pause").rect.center
            pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at, button=1))

    monkeypatch.setattr("crab_env.render.frame.Frame.draw", draw)
    env, _ = played("human")
    env.close()
    assert len(set(ticks_seen[3:9])) == 1
    assert env.game.clock.ticks == 120


def test_human_mode_draws_between_steps_and_plays_on_once_its_window_is_closed(monkeypatch):
    flips = []
    monkeypatch.setattr("crab_env.render.frame.Frame.draw", lambda *arguments: flips.append(1))
    env, _ = played("human")
    assert len(flips) >= 30
    pygame.event.post(pygame.Event(pygame.QUIT))
    drawn, unseen = len(flips), played(None)[0]
    env.step(0)
    unseen.step(0)
    assert len(flips) == drawn
    assert env.state_hash() == unseen.state_hash()
    env.close()


def test_human_modes_speed_buttons_change_the_ticks_in_a_frame(monkeypatch):
    ticks_seen = []

    def draw(frame, surface):
        ticks_seen.append(frame.hud.game.clock.ticks)
        if len(ticks_seen) == 3:
            at = frame.gui.spot("speed:2").rect.center
            pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at, button=1))

    monkeypatch.setattr("crab_env.render.frame.Frame.draw", draw)
    played("human")[0].close()
    assert (ticks_seen[2] - ticks_seen[1], ticks_seen[9] - ticks_seen[8]) == (4, 2)
