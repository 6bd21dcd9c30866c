"""Take the manual's pictures of Crabminer: `python -m tools.screenshots`. Needs Pillow, no display.

Built-in agents take the player's seat.
"""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

import pygame
from PIL import Image

from crab_agents.seating import seat_at
from crab_env.kit.incremental import finish
from crab_env.play.commands import GameCommand
from crab_env.play.free_play import FreePlay
from crab_env.play.game_screen import GameScreen
from crab_env.play.launcher import Launcher
from crab_env.play.profile.settings import Settings
from crab_env.play.rivals import playing
from crab_env.sim import Game, new_game
from crab_env.sim.versions import RULES_1

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
SEED = 5
QUALITY = 88
FRAME = 0.1  # seconds
LEAD_IN = 30  # frames, so that the crabs are talking and moving


def follow(launcher: Launcher, agent: str, until: Callable[[Game], bool]) -> GameScreen:
    screen = launcher.app.screens[0]
    assert isinstance(screen, GameScreen)
    game, seat = screen.game, seat_at(agent, screen.game)
    while game.won_at is None and not until(game):
        screen.session.act(seat.choose())
        screen.session.run(2)
    game.listen()
    if isinstance(screen, FreePlay):
        screen.tutorial.skip()
    screen.session.clock.paused = False
    return screen


def save(launcher: Launcher, screen: GameScreen, name: str) -> None:
    app = launcher.app
    screen.frame.settle()
    for _ in range(LEAD_IN):  # the companion catches up
        screen.frame.update(1.0)
    for _ in range(LEAD_IN):
        app.frame(FRAME, [])
    screen.frame.settle()
    app.frame(0.0, [])
    picture = Image.frombytes("RGB", app.surface.size, pygame.image.tobytes(app.surface, "RGB"))
    picture.save(IMAGES / f"{name}.webp", quality=QUALITY, method=6)


def at_work(launcher: Launcher) -> None:
    launcher.app.window.size = 1920, 1080
    launcher.free_play(new_game(SEED, rules=RULES_1))
    screen = follow(launcher, "coach", lambda game: game.clock.minutes > 9.6)
    save(launcher, screen, "screenshot")


def race(launcher: Launcher) -> None:
    launcher.app.window.size = 1280, 720
    launcher.race(finish(playing(seat_at, "Fiddler", new_game(SEED, rules=RULES_1))))
    screen = follow(launcher, "expert", lambda game: game.clock.minutes > 6.6)
    screen.perform(GameCommand.GLANCE)
    save(launcher, screen, "race")


def debrief(launcher: Launcher) -> None:
    launcher.free_play(new_game(SEED, rules=RULES_1))
    screen = follow(launcher, "advisor", lambda game: False)
    if debriefer := screen.debriefer():
        debriefer.work(float("inf"))
    screen.show_debrief()
    save(launcher, screen, "debrief")


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(CRAB_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        launcher = Launcher.in_new_window(Settings(), seat_at)
        for take in (at_work, race, debrief):
            take(launcher)
        launcher.app.quit()
        launcher.close()


if __name__ == "__main__":
    main()
