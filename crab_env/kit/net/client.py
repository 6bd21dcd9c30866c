"""A player, an agent or a spectator at a hosted game. Call `update` often, from one thread."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from websockets.exceptions import ConnectionClosed

from crab_env.kit.errors import BadInputError
from crab_env.kit.i18n import cause_of
from crab_env.kit.match import FOREVER, Source
from crab_env.kit.net import limits
from crab_env.kit.net import messages as m
from crab_env.kit.net.addresses import Address
from crab_env.kit.net.dialling import dial
from crab_env.kit.net.follower import Follower
from crab_env.kit.net.game import LanGame
from crab_env.kit.net.identity import Identity, proof, stretched
from crab_env.kit.net.limits import Bucket
from crab_env.kit.net.messages import Reason
from crab_env.kit.net.reasons import RefusedError

SLICE = 0.008  # seconds of catching up in an update
HUSH_SECONDS = 1.2  # without a word in a round, before the host is said to be awaited
CHAT_LINES = 50


@dataclass(frozen=True)
class Joining:
    name: str
    passphrase: str = ""
    watch: bool = False
    agent: str | None = None
    replays: Path | None = None  # by default, the game's library
    key: str | None = None  # by default, this player's own


class Client:
    """Making one waits for the host's answer, and raises `BadInputError` if that is no."""

    def __init__(self, game: LanGame, address: Address, joining: Joining) -> None:
        self.game, self.address, self.joining = game, address, joining
        self.round: Follower | None = None  # the latest
        self.chat: deque[m.Said] = deque(maxlen=CHAT_LINES)
        self.ended: Reason | None = None
        self.trouble = ""  # with writing a replay
        self.on_news: Callable[[m.FromHost], object] = lambda message: None
        self._agent: Source[Any] | None = None
        self._asked_again_at = 0  # the tick of the agent's next choice
        self._reported = -1  # the tick that the host was last told of
        self._due: str = ""  # the host's hash, to be compared once its tick is reached
        self._checked: tuple[m.Setup, m.Earlier] | None = None
        self._talk = Bucket(5, 1)
        self._heard_at = self._listened_at = time.monotonic()
        with ExitStack() as held:
            self._connection, self.greeting = dial(address, held)
            self.lobby = self._introduce()
            self._held = held.pop_all()

    def _introduce(self) -> m.Lobby:
        game, greeting, joining = self.game, self.greeting, self.joining
        if greeting.game != game.name:
            raise RefusedError(Reason.GAME)
        if greeting.rules != game.rules:
            raise RefusedError(Reason.RULES, game.rules, greeting.rules)
        key = joining.key or Identity.own().key(greeting.room)
        hello = m.Hello(m.PROTOCOL, game.name, game.rules, joining.name, "person", key)
        hello.watch, hello.kind = joining.watch, "agent" if joining.agent else "person"
        if greeting.locked:
            if not joining.passphrase:
                raise RefusedError(Reason.LOCKED)
            hello.proof = proof(stretched(joining.passphrase, greeting.room), greeting.nonce)
        self._send(hello)
        answer = self._next(limits.HELLO_SECONDS)
        if isinstance(answer, m.Lobby):
            return answer
        raise RefusedError(answer.reason if isinstance(answer, m.Farewell) else Reason.LOST)

    @property
    def playing(self) -> bool:
        return self.round is not None and not self.round.ended

    @property
    def host_is_silent(self) -> bool:
        return self.playing and self._listened_at - self._heard_at > HUSH_SECONDS

    # Asking.

    def give(self, given: object) -> None:
        """A person's input, which shows once the host has taken it."""
        if self.round and self.playing:
            self._report(self.round, [given])

    def say(self, text: str) -> bool:
        """False if it is too soon after the last few."""
        return self._chatter(m.Say(text[: limits.LONGEST_CHAT]))

    def sit(self, watch: bool) -> None:
        self._chatter(m.Sit(watch))

    def _chatter(self, message: m.Message) -> bool:
        if allowed := self._talk.take():
            self._send(message)
        return allowed

    def close(self, reason: Reason = Reason.CLOSED) -> None:
        """A round that is cut short is kept as far as it went."""
        self.ended = self.ended or reason
        self._held.close()
        if self.round and self.playing:
            self._finish(self.round)

    # Listening.

    def update(self, wait: float = 0.0) -> None:
        """Take in what has come, for a few milliseconds. If nothing has, wait so long for it."""
        stop_at = time.perf_counter() + wait + SLICE
        while self.ended is None and time.perf_counter() < stop_at:
            if self.round and self.playing and self._play_on(self.round):
                continue
            message = self._next(0.0)
            if message is None:
                self._acknowledge()
                message = self._next(max(0.0, stop_at - SLICE - time.perf_counter()))
            if message is None:
                return
            self._take(message)
        self._acknowledge()

    def _next(self, seconds: float) -> m.FromHost | None:
        try:
            message: m.FromHost = m.read_from_host(self._connection.recv(seconds))
            if isinstance(message, m.Lobby) and (message.setup, message.earlier) != self._checked:
                self.game.check(message.setup, message.earlier)
                self._checked = message.setup, message.earlier
        except TimeoutError:
            self._listened_at = time.monotonic()
            return None
        except ConnectionClosed:
            return m.Farewell(Reason.LOST)
        except m.UNREADABLE:
            return m.Farewell(Reason.GARBLED)
        self._heard_at = time.monotonic()
        return message

    def _take(self, message: m.FromHost) -> None:
        try:
            match message:
                case m.Lobby():
                    self.lobby = message
                case m.Said():
                    self.chat.append(message)
                case m.Farewell():
                    self.close(message.reason)
                case m.Start():
                    self.round, self._agent = Follower(self.game, message), None
                    self._asked_again_at, self._reported, self._due = 0, -1, ""
                case _ if self.round is not None:
                    self._follow(self.round, message)
        except m.UNREADABLE:
            self.close(Reason.GARBLED)
        else:
            self.on_news(message)

    def _follow(self, round: Follower, message: m.Ticks | m.Status | m.Desync | m.End) -> None:
        match message:
            case m.Ticks():
                round.extend(message)
                self._due = message.hash
            case m.Status():
                if any(seat >= len(round.start.names) for seat in message.awaited + message.held):
                    raise ValueError("there is no such seat")
                round.status = message
                round.helped.update(message.held)
                if round.seat in message.held:
                    self._reported = -1  # so as to ask for it back, even while time stands still
            case m.Desync():
                self._record(round, message)
            case m.End():
                round.helped = set(message.helped)
                self._compare(round, message.hash, report=True)
                self._finish(round)

    def _play_on(self, round: Follower) -> bool:
        """Do the next thing that the round needs, if there is one."""
        world, agent = round.world, self._agent_in_charge(round)
        if agent and world.ticks >= self._asked_again_at and not world.over:
            if turn := agent.poll(world.ticks):
                self._asked_again_at = min(turn.quiet_until, 2**31 - 1)
                self._report(round, turn.inputs, self._asked_again_at)
        elif round.behind:
            round.stride(self._asked_again_at if agent else FOREVER)
        elif self._due:
            self._compare(round, self._due, report=False)
            self._due = ""
        else:
            return False
        return True

    def _agent_in_charge(self, round: Follower) -> Source[Any] | None:
        name, seat = self.joining.agent, round.seat
        if name is None or seat is None or seat in round.status.held:
            return None
        self._agent = self._agent or round.world.player(name, seat)
        return self._agent

    def _acknowledge(self) -> None:
        round = self.round
        if round is None or round.ended or round.world.ticks == self._reported:
            return
        if self.joining.agent is None or round.seat in round.status.held:
            self._report(round)

    def _report(self, round: Follower, inputs: Sequence[object] = (), until: int = 0) -> None:
        if round.seat is not None:
            self._reported = tick = round.world.ticks
            self._send(m.Play(round.start.round, round.seat, tick, until or tick, list(inputs)))

    def _compare(self, round: Follower, hosts: str, report: bool) -> None:
        if round.diverged:
            return
        own = round.world.state_hash()
        if own != hosts:
            round.diverged = True
            self._record(round, m.Desync(self.lobby.you, round.known, own, hosts))
        if report or round.diverged:
            self._send(m.Checked(round.start.round, round.known, own))

    def _record(self, round: Follower, desync: m.Desync) -> None:
        if desync not in round.desyncs and len(round.desyncs) <= limits.MOST_WATCHERS:
            round.desyncs.append(desync)
            if round.ended:
                self._finish(round)

    def _finish(self, round: Follower) -> None:
        round.ended = True
        try:
            round.keep(self.joining.replays or self.game.library())
        except BadInputError as error:
            self.trouble = cause_of(error)

    def _send(self, message: m.Message) -> None:
        with suppress(ConnectionClosed):  # reading finds that out, after what came before it
            self._connection.send(m.encode(message))
