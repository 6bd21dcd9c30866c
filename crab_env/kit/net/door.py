"""The host's end of each connection: who is let in, and how much they may send."""

import asyncio
import secrets
from collections import Counter
from functools import lru_cache
from typing import Any

from websockets.asyncio.server import ServerConnection, broadcast
from websockets.exceptions import ConnectionClosed

from crab_env.kit.net import limits
from crab_env.kit.net import messages as m
from crab_env.kit.net.identity import proof, stretched
from crab_env.kit.net.limits import Bucket
from crab_env.kit.net.messages import DroppedError, Reason
from crab_env.kit.net.room import Room

ANSWER_BYTES = 256  # that each stretch of the log entitles a peer to send back


class Door:
    def __init__(self, room: Room) -> None:
        self.room = room
        self.stirred = asyncio.Event()  # a message has come
        self.callers = Counter[str]()  # open connections, by address
        passphrase = room.invitation.passphrase
        self._secret = stretched(passphrase, room.id) if passphrase else None
        self._entries = lru_cache(256)(lambda address: Bucket(60, 10))
        self._guesses = lru_cache(256)(lambda address: Bucket(10, 1))

    async def attend(self, peer: "Connection") -> None:
        """From a peer's first message to its last."""
        visitor = None
        try:
            visitor = self.room.admit(peer, await self._hello(peer))
            self.stirred.set()
            async for sent in peer:
                if visitor.peer is not peer:
                    break
                if not peer.messages_allowed.take():
                    raise DroppedError(Reason.FLOODING)
                self.room.receive(visitor, m.read_to_host(sent))
                self.stirred.set()
        except DroppedError as error:
            peer.drop(error.reason)
        except m.UNREADABLE:
            peer.drop(Reason.MALFORMED)
        except (ConnectionClosed, TimeoutError):
            pass
        finally:
            if visitor and visitor.peer is peer:
                self.room.part(visitor)
                self.stirred.set()

    async def _hello(self, peer: "Connection") -> m.Hello:
        nonce, game = secrets.token_hex(16), self.room.game
        peer.post(self.room.greeting(nonce))
        sent = await asyncio.wait_for(peer.recv(), limits.HELLO_SECONDS)
        if m.read_version(sent).protocol != m.PROTOCOL:
            raise DroppedError(Reason.PROTOCOL)
        hello = m.read_hello(sent)
        if hello.game != game.name:
            raise DroppedError(Reason.GAME)
        if hello.rules != game.rules:
            raise DroppedError(Reason.RULES)
        if self._secret is not None:
            guesses = self._guesses(peer.caller)
            if not guesses.allows():
                raise DroppedError(Reason.GUESSING)
            if not secrets.compare_digest(hello.proof, proof(self._secret, nonce)):
                guesses.take()
                raise DroppedError(Reason.PASSPHRASE)
        if not self._entries(peer.caller).take():  # each is news to everyone, and costs a log
            raise DroppedError(Reason.FLOODING)
        return hello


class Connection(ServerConnection):
    """It counts bytes beneath the messages, where pings and fragments could otherwise hide."""

    def __init__(self, door: Door, *arguments: Any, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        self._callers = door.callers
        self.caller = ""
        self.messages_allowed = Bucket(300, 100)
        self._bytes_allowed = Bucket(64 << 10, 16 << 10)
        self._closing: asyncio.Task[None] | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.caller = (transport.get_extra_info("peername") or [""])[0]
        self._callers[self.caller] += 1
        crowded = self._callers.total() > limits.MOST_CONNECTIONS
        if crowded or self._callers[self.caller] > limits.MOST_FROM_ONE_ADDRESS:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._callers -= Counter([self.caller])
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._bytes_allowed.take(len(data)) and not self._is_choked():
            super().data_received(data)
        else:
            self.post(m.Farewell(Reason.FLOODING))
            self.transport.abort()

    def _is_choked(self) -> bool:
        return self.transport.get_write_buffer_size() > limits.UNREAD_BYTES

    def post(self, message: m.Message) -> None:
        if self._is_choked():
            self.transport.abort()
        elif not self.transport.is_closing():
            broadcast([self], m.encode(message))
        if isinstance(message, m.Ticks):  # agents answer as fast as they are asked
            self.messages_allowed.refund(2)
            self._bytes_allowed.refund(ANSWER_BYTES)

    def drop(self, reason: Reason) -> None:
        self.post(m.Farewell(reason))
        self._closing = self._closing or asyncio.create_task(self.close())
