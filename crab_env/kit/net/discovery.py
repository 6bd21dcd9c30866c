"""Finding games. Multicast DNS says where hosts are, and each is then asked how it stands.

Asking keeps the list live, and clears it of a host that was killed: its records would stay in the
cache for a quarter of an hour.
"""

import threading
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import ExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from ipaddress import IPv4Address

from zeroconf import IPVersion, ServiceBrowser, ServiceInfo, ServiceStateChange, Zeroconf
from zeroconf.asyncio import AsyncZeroconf

from crab_env.kit.errors import BadInputError
from crab_env.kit.i18n import N_, phrase
from crab_env.kit.net import addresses
from crab_env.kit.net.addresses import EVERYWHERE, Address
from crab_env.kit.net.dialling import NoAnswerError, greeting_at
from crab_env.kit.net.messages import Greeting
from crab_env.kit.net.reasons import RefusedError

SERVICE = "_crab-env._tcp.local."
ASK_SECONDS = 1.0  # between questions to a host, and for it to answer
GONE_SECONDS = 4.0  # without an answer, before it leaves the list
FORGET_SECONDS = 120.0  # before it is asked no more
MOST_HOSTS = 32


@asynccontextmanager
async def announcing(room: str, bind: str, at: Sequence[Address]) -> AsyncIterator[None]:
    info = ServiceInfo(
        SERVICE,
        f"{room}.{SERVICE}",
        at[0].port,
        server=f"crab-{room}.local.",
        parsed_addresses=[address.host for address in at],
    )
    try:
        zeroconf = AsyncZeroconf([str(each.ip) for each in addresses.interfaces(bind)])
    except OSError as error:
        words = N_("The game cannot be shown in the list: {cause}")
        raise BadInputError(phrase(words, cause=error)) from None
    async with zeroconf:
        # The name is random, so there is no need to spend a second asking whether it is taken.
        await zeroconf.async_register_service(info, cooperating_responders=True)
        yield


@dataclass(frozen=True)
class Listing:
    address: Address
    greeting: Greeting | None  # None if it speaks another protocol
    heard_at: float


class Browser:
    """Listens from when it is made until it is closed."""

    def __init__(self, bind: str = EVERYWHERE) -> None:
        self._interfaces = addresses.interfaces(bind)
        self._found: dict[str, Listing | None] = {}  # by service, in the order of finding
        self._closed = threading.Event()
        self._held = ExitStack()
        if addresses.confined():
            return
        try:
            zeroconf = Zeroconf([str(each.ip) for each in self._interfaces])
        except OSError as error:
            words = N_("Games cannot be looked for: {cause}")
            raise BadInputError(phrase(words, cause=error)) from None
        self._held.enter_context(zeroconf)
        self._held.enter_context(ServiceBrowser(zeroconf, SERVICE, [self._heard], delay=1000))

    def listings(self) -> list[Listing]:
        since = time.monotonic() - GONE_SECONDS
        return [each for each in list(self._found.values()) if each and each.heard_at > since]

    def close(self) -> None:
        self._closed.set()
        self._held.close()

    def _heard(
        self, zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange
    ) -> None:
        if state_change is ServiceStateChange.Removed:
            self._found.pop(name, None)
        elif name not in self._found and len(self._found) < MOST_HOSTS:
            self._found[name] = None
            threading.Thread(target=self._follow, args=(zeroconf, name), daemon=True).start()

    def _follow(self, zeroconf: Zeroconf, name: str) -> None:
        places: list[Address] = []
        heard_at = time.monotonic()
        while name in self._found and time.monotonic() - heard_at < FORGET_SECONDS:
            places = places or self._places(zeroconf, name)
            if places and (listing := _ask(places[0])):
                heard_at = listing.heard_at
                if name in self._found:
                    self._found[name] = listing
            else:
                places = places[1:] + places[:1]
            if self._closed.wait(ASK_SECONDS):
                break
        self._found.pop(name, None)

    def _places(self, zeroconf: Zeroconf, name: str) -> list[Address]:
        """Only on our own networks, so that an announcement cannot send us knocking elsewhere."""
        with suppress(Exception):  # a malformed name, or the browser has just been closed
            if (info := zeroconf.get_service_info(SERVICE, name)) and info.port:
                return [
                    Address(host, info.port)
                    for host in info.parsed_addresses(IPVersion.V4Only)
                    if any(IPv4Address(host) in each.network for each in self._interfaces)
                ]
        return []


def _ask(address: Address) -> Listing | None:
    try:
        return Listing(address, greeting_at(address, ASK_SECONDS), time.monotonic())
    except RefusedError:
        return Listing(address, None, time.monotonic())
    except NoAnswerError:
        return None
