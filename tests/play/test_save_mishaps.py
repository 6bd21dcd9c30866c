"""Saving, in a real process that is killed part way or may not write."""

import os
import random
import time

import pytest

from crab_env.kit.incremental import finish
from crab_env.kit.processes import start_python
from crab_env.play.profile.saves import Saves

SAVER = """
from crab_env.kit.incremental import finish
from crab_env.play.profile.saves import Progress, Saves
from crab_env.sim import new_game

saves = Saves()
game = finish(saves.loading()).game or new_game(0)
while True:
    game.advance(1)
    saves.write(game, Progress())
    saves.finish()
    print(game.clock.ticks, flush=True)
"""


def test_a_game_killed_while_saving_loses_no_finished_save(home):
    luck = random.Random(0)
    for _ in range(4):
        with start_python(SAVER) as saver:
            saver.stdout.readline()
            first = saver.stdout.readline()
            time.sleep(luck.uniform(0, 0.02))
            saver.kill()
            finished = int((first + saver.stdout.read()).split()[-1])
        saves = Saves()
        loaded = finish(saves.loading())
        saves.close()
        assert (loaded.trouble, saves.warning) == ("", "")
        assert loaded.game.clock.ticks in (finished, finished + 1)


@pytest.mark.skipif(os.name != "posix" or os.geteuid() == 0, reason="needs permissions that bind")
def test_a_read_only_folder_gives_a_warning_and_the_game_goes_on(play, home):
    player = play()
    player.wait(2)
    player.quit()
    folder = home / "saves"
    before = (folder / "game.json").read_bytes()
    folder.chmod(0o555)
    player = play()
    player.wait(10)
    player.saves.finish()
    player.wait(1)
    folder.chmod(0o755)
    assert player.hud.warning == "Not saving: permission denied"
    assert player.game.clock.seconds == pytest.approx(13)
    assert (folder / "game.json").read_bytes() == before
