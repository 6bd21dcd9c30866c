"""Opening a connection to a host, and reading its greeting."""

import logging
import socket
import time
from contextlib import ExitStack, suppress

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from crab_env.kit.errors import BadInputError
from crab_env.kit.i18n import phrase
from crab_env.kit.net import addresses, limits
from crab_env.kit.net import messages as m
from crab_env.kit.net.addresses import Address
from crab_env.kit.net.reasons import RefusedError

QUIET = logging.Logger(__name__, logging.CRITICAL)  # a stranger's garbage is not the player's news


class NoAnswerError(BadInputError):
    def __init__(self, address: Address) -> None:
        super().__init__(phrase("No game answers at {address}.", address=address))


def dial(
    address: Address, held: ExitStack, seconds: float = limits.HELLO_SECONDS
) -> tuple[ClientConnection, m.Greeting]:
    """The connection is open for as long as `held` is."""
    place = addresses.permitted(address.host), address.port
    try:
        # Given a socket, websockets uses no proxy and follows no redirect to another host.
        link = held.enter_context(socket.create_connection(place, seconds))
        link.settimeout(None)
        opening = connect(
            f"ws://{address}",
            sock=link,
            compression=None,
            user_agent_header=None,
            max_size=limits.HOST_MESSAGE_BYTES,
            max_queue=1024,
            open_timeout=seconds,
            ping_interval=limits.PING_SECONDS,
            ping_timeout=limits.SILENCE_SECONDS,
            close_timeout=0.3,
            logger=QUIET,
        )
        connection = held.enter_context(opening)
        sent = connection.recv(seconds)
        protocol = m.read_version(sent).protocol
        greeting = m.read_greeting(sent) if protocol == m.PROTOCOL else None
    except (OSError, WebSocketException, *m.UNREADABLE):
        raise NoAnswerError(address) from None
    if greeting is None:
        raise RefusedError(m.Reason.PROTOCOL, m.PROTOCOL, protocol)
    return connection, greeting


def greeting_at(address: Address, seconds: float = limits.HELLO_SECONDS) -> m.Greeting:
    """Look in without joining."""
    with ExitStack() as held:
        return dial(address, held, seconds)[1]


def knock(address: Address, seconds: float) -> m.Greeting:
    """Look in on a host that may still be starting."""
    last_try = time.monotonic() + seconds
    while time.monotonic() < last_try:
        with suppress(NoAnswerError):
            return greeting_at(address)
        time.sleep(0.2)
    raise NoAnswerError(address)
