"""Hosting and joining with no window. What happens is printed, in English."""

from collections.abc import Callable
from dataclasses import dataclass

from crab_env.kit.errors import BadInputError
from crab_env.kit.net import messages as m
from crab_env.kit.net.client import Client
from crab_env.kit.net.follower import Follower
from crab_env.kit.net.reasons import in_words
from crab_env.kit.net.room import Room

CHECKING_SECONDS = 10.0  # that the last hashes are waited for
BREAK_SECONDS = 15.0  # between rounds, if people are playing or a seat has come free


@dataclass
class Steward:
    """Starts a round once the seats are full, and closes the room after the last."""

    rounds: int | None = None  # by default one, or one series
    _waited: float = 0.0  # seconds since a round ended

    def __call__(self, room: Room, seconds: float) -> bool:
        if room.playing:
            self._waited = 0.0
            return True
        self._waited += seconds
        seated = room.roster.at("seated")
        if room.rounds:
            unchecked = any(each.peer and each.checked < room.rounds for each in room.roster)
            if unchecked and self._waited < CHECKING_SECONDS:
                return True
            if room.rounds >= self.rounds if self.rounds else not room.series:
                return False
            people = any(each.kind == "person" for each in seated)
            if (people or len(seated) < room.seats) and self._waited < BREAK_SECONDS:
                return True
            if len(seated) < room.game.fewest_seats:
                raise BadInputError(f"too few players are left for round {room.rounds + 1}")
            room.begin()
        elif len(seated) == room.seats and any(each.hosts for each in room.roster):
            room.begin()
        return True


class Commentary:
    """Follows a game to its end, and says what happens."""

    def __init__(self, client: Client, say: Callable[[str], object]) -> None:
        self._client, self._say = client, say
        self._members: dict[str, str] = {}
        self._status = m.Status()
        self._desyncs = 0  # of this round, that have been told
        self._sound = True
        client.on_news = self._hear

    def run(self) -> bool:
        """True if every round was played to its end, in step, and kept."""
        client = self._client
        self._hear(client.lobby)
        try:
            while client.ended is None:
                client.update(wait=0.2)
        finally:
            client.close()
        if client.ended is not m.Reason.CLOSED:
            self._say(in_words(client.ended))
        return self._sound and client.ended is m.Reason.CLOSED

    def _hear(self, message: m.FromHost) -> None:
        round = self._client.round
        match message:
            case m.Lobby():
                self._tell_members(message)
            case m.Said():
                self._say(f"<{message.name}> {message.text}")
            case m.Start():
                self._status, self._desyncs = m.Status(), 0
                names = ", ".join(message.names)
                self._say(f"Round {message.round}, seed {message.seed}: {names}")
            case m.Status() if round:
                self._tell_status(round, message)
            case m.End() if round:
                self._tell_result(round)
        if round is not None:
            for desync in round.desyncs[self._desyncs :]:
                self._say(f"Desync: {desync.name} differs from the host at tick {desync.tick}.")
                self._desyncs, self._sound = len(round.desyncs), False
            if isinstance(message, m.Farewell) and not round.world.over and round.kept:
                self._say(f"The round is kept as far as it went, in {round.kept[0].parent}")

    def _tell_members(self, lobby: m.Lobby) -> None:
        states = {"seated": "has a seat", "queued": "is queueing", "watching": "is watching"}
        now = {each.name: states[each.place] for each in lobby.members if each.present}
        taken = sum(each.present and each.place == "seated" for each in lobby.members)
        for name in self._members | now:
            if self._members.get(name) != now.get(name):
                self._say(f"{name} {now.get(name, 'has left')} ({taken} of {lobby.seats} seated).")
        self._members = now

    def _tell_status(self, round: Follower, status: m.Status) -> None:
        before, self._status = self._status, status
        for seat, name in enumerate(round.start.names):
            if seat in status.awaited and seat not in before.awaited:
                self._say(f"Waiting for {name}.")
            if seat in status.held and seat not in before.held:
                self._say(f"A bot holds the seat of {name}, from tick {round.known}.")
            if seat in before.held and seat not in status.held:
                self._say(f"{name} is back, at tick {round.known}.")

    def _tell_result(self, round: Follower) -> None:
        world = round.world
        self._sound &= world.over and not self._client.trouble
        for line in world.standings():
            self._say(line)
        for seat, name in enumerate(round.start.names):
            if seat in round.helped:
                self._say(f"A bot played part of this round for {name}.")
        self._say(f"State hash: {world.state_hash()} at tick {world.ticks}")
        for path in round.kept:
            self._say(f"Kept {path}")
        if self._client.trouble:
            self._say(self._client.trouble)
