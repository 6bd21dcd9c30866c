import random

import pygame

from crab_env.play.commands import KEYMAP
from crab_env.replays.recording import Recording
from tests.play.driver import rich_game

KEYS = [each.keys[0] for each in KEYMAP.bindings.values() if each.keys]


def mash(player, rng, keys=KEYS):
    """One random thing that a person, or their cat, might do."""
    width, height = player.app.surface.size

    def anywhere():
        return rng.randrange(-20, width + 20), rng.randrange(-20, height + 20)

    def a_control():
        spots = [spot for spot in player.top.gui.spots() if spot.visible and spot.key != "quit"]
        return rng.choice(spots).visible.center if spots else anywhere()

    def resize():
        player.app.window.size = rng.randrange(960, 1400), rng.randrange(540, 900)

    ways = {
        lambda: player.click_at(a_control()): 30,
        lambda: player.key(rng.choice(keys)): 30,
        lambda: player.click_at(anywhere()): 10,
        lambda: player.drag(anywhere(), anywhere()): 5,
        lambda: player.post(pygame.MOUSEWHEEL, x=0, y=rng.randint(-5, 5)): 5,
        lambda: player.wait(1): 20,
        resize: 1,
    }
    rng.choices(list(ways), list(ways.values()))[0]()


def test_random_clicks_keys_and_resizes_leave_a_game_that_replays(play):
    player, rng = play(rich_game()), random.Random(0)
    games = set()
    for _ in range(400):
        if player.app.screens:
            games.add(player.game)
            mash(player, rng)
    assert sum(len(game.inputs()) for game in games) > 5
    for game in games:
        assert Recording.of(game).play().state_hash() == game.state_hash()
