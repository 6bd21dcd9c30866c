"""Kills, damaged files, a disk that is full, and a cat on the keyboard."""

import json
import os
import random
import time

import pygame
import pytest

from crab_env.kit.processes import start_python
from crab_env.kit.storage import drafts
from crab_env.routing import Replay, replays
from crab_env.routing.play.commands import BEACH_KEYMAP, MENU_KEYMAP
from crab_env.routing.play.profile import library, sitting
from crab_env.routing.play.versus.cards import Result
from tests.play.test_random_input import mash
from tests.routing.play.driver import BUTTONS

KEYS = [
    each.keys[0]
    for each in [*MENU_KEYMAP.bindings.values(), *BEACH_KEYMAP.bindings.values()]
    if each.keys
]
SAVER = """
from crab_env.routing.levels import arenas
from crab_env.routing.play.profile.sitting import Sitting, put_down
from crab_env.title.opening import Games

launcher = Games().open_routing()
launcher.play([*put_down(1)[0], Sitting.daily(arenas.today())][0])
versus = launcher.app.screens[0]
while True:
    versus.match.advance(1)
    versus.save()
    print(versus.played.ticks, flush=True)
"""


def kill_while_saving(luck):
    """In a process of its own, so CRAB_HOME must be set."""
    with start_python(SAVER) as saver:
        while not saver.stdout.readline().strip().isdigit():
            assert saver.poll() is None
        first = saver.stdout.readline()
        time.sleep(luck.uniform(0, 0.02))
        saver.kill()
        finished = int((first + saver.stdout.read()).split()[-1])
    (found,), notices = sitting.put_down(2)
    assert notices == []
    assert found.replay.verify().ticks in (finished, finished + 1)


def test_a_round_killed_while_saving_loses_no_finished_save():
    kill_while_saving(random.Random(0))


class Killed(BaseException):
    pass


@pytest.mark.parametrize("writes", range(5))
def test_a_kill_at_any_write_of_a_rounds_end_counts_it_once(play, monkeypatch, writes):
    player, replace, allowed = play(), drafts.replace, [True] * writes
    player.start_round("best_of:3", "round:3600")
    player.top.match.advance(3000)
    player.frame()

    def write(path, data):
        if not allowed:
            raise Killed
        allowed.pop()
        replace(path, data)

    player.top.match.advance(600)
    monkeypatch.setattr(drafts, "replace", write)
    with pytest.raises(Killed):
        player.wait(2)
    monkeypatch.setattr(drafts, "replace", replace)
    player.app.screens.clear()
    player.quit()
    player = play()
    player.click("continue")
    player.finish_round()
    assert (player.figures["rounds"], len(player.top.series.results)) == (1, 1)
    assert len(library.newest_first(replays.library())) == 1


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda saved: saved.pop("setup"), "setup"),
        (lambda saved: saved["setup"]["seats"].append({}), "does not fit its seats"),
        (lambda saved: saved.update(scores=[[1, 0]]), "do not fit its series"),
        (lambda saved: saved["replay"].update(scores=[99, 0]), "it ends with scores"),
    ],
)
def test_a_damaged_round_is_set_aside_with_its_cause(play, damage, cause):
    player = play()
    player.start_round()
    player.quit()
    (path,) = sitting.folder().iterdir()
    saved = json.loads(path.read_text())
    damage(saved)
    path.write_text(json.dumps(saved))
    player = play()
    if player.top.gui.spot("continue"):
        player.click("continue")
    assert cause in player.toasts[0]
    assert player.top.gui.spot("continue") is None
    assert json.loads(path.with_suffix(".set-aside").read_text()) == saved


def test_with_a_full_disk_the_round_goes_on_and_says_what_was_not_kept(play, monkeypatch):
    def full(*_):
        raise OSError(28, os.strerror(28))

    player = play()
    monkeypatch.setattr(drafts, "replace", full)
    player.start_round()
    player.finish_round()
    assert isinstance(player.top, Result)
    assert {"The round was not saved", "The replay was not kept"} <= set(player.toasts)


def mash_beach(player, rng):
    """As in Crabminer, and with gamepads that come and go, and pastes."""
    ways = {
        lambda: mash(player, rng, KEYS): 60,
        lambda: player.pad(rng.randint(1, 6), rng.choice(list(BUTTONS))): 25,
        lambda: player.unplug(rng.randint(1, 6)): 1,
        lambda: player.key("v", mod=pygame.KMOD_CTRL): 1,
        lambda: player.post(pygame.TEXTINPUT, text=rng.choice("aß蟹🦀{ ")): 2,
    }
    rng.choices(list(ways), list(ways.values()))[0]()


def check_files():
    """Gives how many there were."""
    rounds, notices = sitting.put_down(1000)
    assert notices == []
    kept = [*map(Replay.read, library.newest_first(replays.library()))]
    kept += [each.replay for each in rounds if each.replay]
    for replay in kept:
        replay.verify()
    return len(kept)


def test_random_input_leaves_rounds_that_replay(play):
    player, rng = play(), random.Random(0)
    player.start_round("seats:5")
    for _ in range(300):
        if player.app.screens:
            mash_beach(player, rng)
    player.quit()
    assert check_files()
