import time
from contextlib import ExitStack, closing

import pytest

from crab_env.kit.net.client import Client, Joining
from crab_env.kit.net.hosting import Hosting
from crab_env.kit.net.room import Invitation, Room
from crab_env.routing.lan import Dials, Routing


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("CRAB_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr("crab_env.kit.net.identity.STRETCHING", 1)
    monkeypatch.setattr("crab_env.kit.net.referee.COUNTDOWN", 0.0)
    return tmp_path / "home"


class Table:
    """A host on loopback, and the clients that have joined it."""

    def __init__(self, held, game, setup, **invitation):
        self.game, self._held, self.clients = game, held, []
        self.room = Room(game, Invitation("Test", setup, seed=7, **invitation))
        self.hosting = held.enter_context(closing(Hosting(self.room, port=0)))
        self.address = self.hosting.addresses[0]

    def join(self, name, game=None, **joining):
        client = Client(game or self.game, self.address, Joining(name, **joining))
        self.clients.append(self._held.enter_context(closing(client)))
        return client

    def until(self, condition):
        give_up = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < give_up, "it never happened"
            for client in self.clients:
                client.update()
            time.sleep(0.001)

    def play_round(self):
        number = self.room.rounds + 1
        self.hosting.do(Room.begin)
        self.until(lambda: all(self.has_played(each, number) for each in self.clients))

    @staticmethod
    def has_played(client, number=1):
        round = client.round
        return client.ended or (round and round.start.round == number and round.ended)


@pytest.fixture
def host():
    with ExitStack() as held:

        def start(game=None, setup=None, speed=0, **invitation):
            setup = setup or Dials(round=600).setup()
            return Table(held, game or Routing(), setup, speed=speed, **invitation)

        yield start
