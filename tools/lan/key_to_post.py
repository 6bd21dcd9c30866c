"""Joins a round of versus at the window's real loop, and times each key to its signpost's frame."""

import random
import sys
import threading
import time

import pygame

from crab_env.kit.lobby.party import Party
from crab_env.kit.lobby.room_screen import RoomScreen
from crab_env.kit.net.addresses import Address
from crab_env.kit.net.client import Client, Joining
from crab_env.routing.play.lan.screen import LanRound
from crab_env.title.opening import open_games

KEYS = 60
HEADINGS = {"up": 0, "down": 2}  # by the key that plants


def main() -> None:
    drawn = threading.Condition()
    shown: list[int | None] = [None]  # the heading of the post in the frame last put on screen

    def press_keys() -> None:
        while not (party.client.round and party.client.round.world.ticks > 60):
            time.sleep(0.1)
        screen = app.screens[0]
        assert isinstance(screen, LanRound)
        screen.people[0].cursor.x = screen.people[0].cursor.y = 0
        for key, heading in [*HEADINGS.items()] * (KEYS // 2):
            time.sleep(random.uniform(0.2, 0.3))  # so that it falls anywhere in a frame and a tick
            with drawn:
                pressed = time.perf_counter()
                for kind in pygame.KEYDOWN, pygame.KEYUP:
                    pygame.event.post(pygame.Event(kind, key=pygame.key.key_code(key), mod=0))
                drawn.wait_for(lambda heading=heading: shown[0] == heading, 5)
            print(f"{(time.perf_counter() - pressed) * 1000:.1f} ms")
        pygame.event.post(pygame.Event(pygame.QUIT))

    def draw_and_tell() -> None:
        draw()
        post = party.client.round and party.client.round.world.board.post_at(0, 0)
        with drawn:
            shown[0] = post.heading if post else None
            drawn.notify()

    with open_games(print) as games:
        side = games.open_routing().lan_side()
        client = Client(side.game, Address.parse(sys.argv[1]), Joining("Keys"))
        party, app = Party(side, client, None, RoomScreen), games.app
        draw, app.draw = app.draw, draw_and_tell
        threading.Thread(target=press_keys, daemon=True).start()


if __name__ == "__main__":
    main()
