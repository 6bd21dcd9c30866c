"""A room served on a thread of its own, so that no window or agent can hold up its clock."""

import asyncio
import errno
import socket
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from functools import partial
from typing import Any, cast

from websockets.asyncio.server import serve

from crab_env.kit.errors import BadInputError
from crab_env.kit.i18n import N_, phrase
from crab_env.kit.net import addresses, limits
from crab_env.kit.net.addresses import EVERYWHERE, USUAL_PORT, Address
from crab_env.kit.net.client import Client, Joining
from crab_env.kit.net.dialling import QUIET
from crab_env.kit.net.discovery import announcing
from crab_env.kit.net.door import Connection, Door
from crab_env.kit.net.messages import Farewell, Reason
from crab_env.kit.net.room import Room

NAP = 0.1  # seconds between updates while nothing is due
BLINK = 1 / 120  # and the least, however fast the clock
LONGEST_UPDATE = 0.25  # seconds; the host's own hiccup is not held against its players


class Hosting:
    """The host plays or watches as everyone else does, through a `Client`.

    `steward` is called with the room after each update, and closes it by returning False.
    """

    def __init__(
        self,
        room: Room,
        bind: str = EVERYWHERE,
        port: int | None = None,
        announce: bool = True,
        steward: Callable[[Room, float], bool] = lambda room, seconds: True,
    ) -> None:
        self.room, self._bind, self._announce, self._steward = room, bind, announce, steward
        hosts = addresses.reachable_at(bind)
        self._listener = _listen(addresses.permitted(bind), port)
        listening, port = self._listener.getsockname()
        self.addresses = [Address(host, port) for host in hosts]
        self._own_address = Address(listening.replace(EVERYWHERE, addresses.LOOPBACK), port)
        self._open = True
        self._door = Door(room)
        self._loop = asyncio.new_event_loop()
        self._ended = Future[None]()
        threading.Thread(target=self._run, name="LAN host", daemon=True).start()

    def join(self, joining: Joining) -> Client:
        """The host's own place in the room. If that fails, the room is closed."""
        room = self.room
        joining = replace(joining, passphrase=room.invitation.passphrase, key=room.hosts_key)
        try:
            return Client(room.game, self._own_address, joining)
        except BadInputError:
            self.close()
            raise

    def do(self, action: Callable[..., object], *arguments: object) -> None:
        """Call a method of `Room` on its thread, and raise what it raises."""

        async def act() -> None:
            action(self.room, *arguments)
            self._door.stirred.set()

        if not self._ended.done():
            asyncio.run_coroutine_threadsafe(act(), self._loop).result(limits.SILENCE_SECONDS)

    def close(self) -> None:
        """Say farewell to everyone. Raises whatever stopped the room, such as a bot's fault."""
        self._open = False
        self._ended.result()

    def _run(self) -> None:
        try:
            with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
                runner.run(self._serve())
        except Exception as error:
            self._ended.set_exception(error)
        else:
            self._ended.set_result(None)

    async def _serve(self) -> None:
        server = serve(
            cast(Any, self._door.attend),
            sock=self._listener,
            create_connection=cast(Any, partial(Connection, self._door)),
            origins=[None],  # a browser always sends one
            compression=None,
            server_header=None,
            max_size=limits.PEER_MESSAGE_BYTES,
            open_timeout=limits.HELLO_SECONDS,
            ping_interval=limits.PING_SECONDS,
            ping_timeout=limits.SILENCE_SECONDS,
            close_timeout=1,
            logger=QUIET,
        )
        async with AsyncExitStack() as stack:
            await stack.enter_async_context(server)
            if self._announce and not addresses.confined():
                announced = announcing(self.room.id, self._bind, self.addresses)
                await stack.enter_async_context(announced)
            stack.callback(self.room.tell, Farewell(Reason.CLOSED))
            stack.callback(self.room.end)
            await self._keep_time()

    async def _keep_time(self) -> None:
        then = time.monotonic()
        while self._open:
            now = time.monotonic()
            seconds, then = min(now - then, LONGEST_UPDATE), now
            self._door.stirred.clear()
            self.room.update(seconds)
            if not self._steward(self.room, seconds):
                break
            with suppress(TimeoutError):
                await asyncio.wait_for(self._door.stirred.wait(), self._nap())

    def _nap(self) -> float:
        referee = self.room.referee
        if referee is None or not self.room.playing:
            return NAP
        if referee.clock.speed:
            return min(NAP, max(BLINK, referee.clock.seconds_to_tick))
        return NAP if referee.match.awaited else 0.001


def _listen(host: str, port: int | None) -> socket.socket:
    """With no port given, on the usual one, or on any if another game has that."""
    try:
        return socket.create_server((host, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None and error.errno == errno.EADDRINUSE:
            return _listen(host, 0)
        words = N_("Nothing can listen at {address}: {cause}")
        address, cause = Address(host, port or USUAL_PORT), str(error.strerror).partition(" (")[0]
        raise BadInputError(phrase(words, address=address, cause=phrase(cause))) from None
