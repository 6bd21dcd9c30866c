"""`render_mode="human"` in a program that has other uses for pygame, and for its signals."""

import os
import signal
import subprocess
import sys

import pygame
import pytest

from crab_env import BadInputError, CrabminerEnv

HUMAN = "import crab_env; env = crab_env.CrabminerEnv(render_mode='human'); env.reset(seed=0)\n"


@pytest.fixture
def human(monkeypatch):
    """Opens envs, which draw nothing in their windows."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr("crab_env.render.frame.Frame.draw", lambda *_: None)
    pygame.quit()
    envs = []

    def start(**keywords):
        envs.append(CrabminerEnv(render_mode="human", **keywords))
        envs[-1].reset(seed=0)
        return envs[-1]

    yield start
    for env in envs:
        env.close()
    pygame.quit()


def window_of(env):
    return env._viewer._window.window()


def run(code, **variables):
    settings = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and "SDL" not in k}
    settings |= {"PYTHONPATH": os.pathsep.join(sys.path), **variables}
    command = [sys.executable, "-c", code]
    return subprocess.run(command, env=settings, capture_output=True, text=True, timeout=100)


def test_sigterm_still_ends_the_program():
    done = run(HUMAN + "import os; os.kill(os.getpid(), 15); env.step(0)", SDL_VIDEODRIVER="dummy")
    assert done.returncode == -signal.SIGTERM


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_warns_and_neither_waits_nor_changes_the_environment():
    done = run(
        HUMAN + "import os, pygame; env._viewer._clock = None; env.step(0)\n"
        "assert not pygame.display.get_init() and not any('SDL' in name for name in os.environ)"
    )
    assert done.returncode == 0, done.stderr
    assert done.stderr.count("UserWarning") == done.stderr.count("has no display") == 1


def test_closing_one_envs_window_leaves_the_others_open(human):
    first, second = human(), human()
    pygame.event.post(pygame.Event(pygame.WINDOWCLOSE, window=window_of(second)))
    first.render()
    assert (window_of(first) is None, window_of(second)) == (False, None)


def test_the_programs_events_stay_queued_in_their_order(human):
    env, own = human(), pygame.Window()
    pygame.display.set_mode((50, 50))
    pygame.event.clear()
    theirs = [
        pygame.Event(pygame.KEYDOWN, key=pygame.K_a, window=own),
        pygame.Event(pygame.USEREVENT, note="mine"),
        pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(1, 1), button=1, window=None),
        pygame.Event(pygame.KEYUP, key=pygame.K_a, window=own),
        pygame.Event(pygame.WINDOWCLOSE, window=own),
    ]
    for event in theirs:
        pygame.event.post(pygame.Event(pygame.VIDEORESIZE, size=(9, 9)))
        pygame.event.post(pygame.Event(pygame.WINDOWRESIZED, window=window_of(env)))
        pygame.event.post(event)
    env.render()
    env.render()
    assert pygame.event.get() == theirs
    assert window_of(env) is not None
    own.destroy()


def test_closing_its_window_does_not_tell_the_program_to_quit(human):
    env = human()
    pygame.event.post(pygame.Event(pygame.WINDOWCLOSE, window=window_of(env)))
    pygame.event.post(pygame.Event(pygame.QUIT))
    env.render()
    assert not pygame.event.peek(pygame.QUIT)


def test_a_quit_is_left_for_the_program_and_closes_no_later_window(human):
    first = human()
    pygame.event.post(pygame.Event(pygame.QUIT))
    first.render()
    later = human()
    assert (window_of(first), window_of(later) is None) == (None, False)
    assert pygame.event.peek(pygame.QUIT)


@pytest.mark.parametrize(
    "ends", [[pygame.quit], [pygame.display.quit], [pygame.display.quit, pygame.quit]]
)
@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize("draws_again", [False, True])
def test_other_code_may_quit_and_start_pygame(human, ends, restarts, draws_again):
    env = human()
    for end in ends:
        end()
    if restarts:
        pygame.display.init()
        screen = pygame.display.set_mode((50, 50))
    if draws_again:
        env.render()
        assert window_of(env).size == (1280, 720)
    env.close()
    if restarts:
        screen.fill("red")
        pygame.display.flip()
        assert pygame.display.get_window_size() == (50, 50)


def test_render_size_is_the_windows_size(human):
    assert window_of(human(render_size=(1000, 600))).size == (1000, 600)
    with pytest.raises(BadInputError, match="render_size"):
        human(render_size=(320, 180))


@pytest.mark.parametrize("size", [(320, 180), (84, 84), [1001, 601]])
def test_render_size_is_the_pictures_size(size):
    env = CrabminerEnv(render_mode="rgb_array", render_size=size)
    env.reset(seed=0)
    picture = env.render()
    assert picture.shape == (size[1], size[0], 3)
    assert picture.std() > 20


@pytest.mark.parametrize("size", [640, "640x360", (640,), (0, 0), (640.5, 360), (10**6, 360)])
def test_a_wrong_render_size_is_refused(size):
    with pytest.raises(BadInputError, match="render_size"):
        CrabminerEnv(render_size=size)


def test_whatever_draws_names_the_remedy_for_plain_pygame():
    done = run("""
import importlib, pygame, pytest, sys
for name in "IS_CE", "Window", "Event", "Clock", "Font", "FRect":
    delattr(pygame, name)
for module in "play.opening", "play.screenshot", "render.viewer", "render.film":
    with pytest.raises(ValueError, match="pip install pygame-ce"):
        importlib.import_module("crab_env." + module)
""")
    assert done.returncode == 0, done.stderr
