"""Where a game is, and which of this machine's interfaces may be used."""

import os
from ipaddress import IPv4Address, IPv4Interface
from typing import NamedTuple

import ifaddr

from crab_env.kit.errors import BadInputError, quoted
from crab_env.kit.i18n import N_, phrase

USUAL_PORT = 47710
EVERYWHERE = "0.0.0.0"
LOOPBACK = "127.0.0.1"
CONFINED = "CRAB_LOOPBACK_ONLY"


class Address(NamedTuple):
    host: str
    port: int = USUAL_PORT

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"

    @classmethod
    def parse(cls, text: str) -> "Address":
        """HOST:PORT, or HOST alone."""
        host, colon, port = text.strip().partition(":")
        named = host.isascii() and host.replace(".", "").replace("-", "").isalnum()
        numbered = not colon or (port.isdecimal() and len(port) < 6 and 0 < int(port) < 2**16)
        if not (named and numbered):
            words = N_("{text} is not an address such as 192.168.1.20:47710")
            raise BadInputError(phrase(words, text=quoted(text)))
        return cls(host, int(port) if colon else USUAL_PORT)


def confined() -> bool:
    """Whether nothing may leave this machine, discovery included. The tests run so."""
    return bool(os.environ.get(CONFINED))


def permitted(host: str) -> str:
    """The host to listen on or connect to."""
    if not confined():
        return host
    if host not in (EVERYWHERE, LOOPBACK, "localhost"):
        raise BadInputError(
            phrase(
                "{variable} is set, so only {address} can be used",
                variable=CONFINED,
                address=LOOPBACK,
            )
        )
    return LOOPBACK


def interfaces(bind: str) -> list[IPv4Interface]:
    """This machine's addresses that `bind` covers, each with its network."""
    try:
        wanted = IPv4Address(permitted(bind))
    except ValueError as error:
        raise BadInputError(f"--bind: {error}") from None
    own = [
        IPv4Interface((ip.ip, ip.network_prefix))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    covered = [each for each in own if wanted.is_unspecified or each.ip == wanted]
    if not covered:
        raise BadInputError(f"--bind: this machine has no address {wanted}")
    return covered


def reachable_at(bind: str) -> list[str]:
    """The addresses to tell others. Loopback is among them only if there is no other."""
    covered = interfaces(bind)
    return [str(each.ip) for each in [e for e in covered if not e.is_loopback] or covered]
