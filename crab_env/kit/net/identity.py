"""Who a player is to a host, and how they show that they know its passphrase."""

import hashlib
import hmac
import secrets
import unicodedata
from contextlib import suppress
from functools import lru_cache
from typing import ClassVar, Self

import msgspec
from filelock import FileLock

from crab_env.kit.storage.home_file import HomeFile

STRETCHING = 100_000  # rounds, to slow the guessing of a passphrase from an overheard proof


class Identity(HomeFile, kw_only=True):
    """The secret outlives the program, so a seat can be claimed again after a crash."""

    file_name: ClassVar[str] = "lan.json"
    secret: str = msgspec.field(default_factory=secrets.token_hex)
    name: str = ""
    last_address: str = ""

    @classmethod
    def own(cls) -> Self:
        """Programs that start together for the first time agree on one."""
        with suppress(OSError):
            cls.path().parent.mkdir(parents=True, exist_ok=True)
            with FileLock(cls.path().with_suffix(".lock"), timeout=5):
                identity = cls.load()[0]
                if not cls.path().exists():
                    identity.save()
                return identity
        return cls.load()[0]

    def key(self, room: str) -> str:
        """Each host is shown another, which is of no use elsewhere."""
        return proof(self.secret.encode(), room)


@lru_cache(4)
def stretched(passphrase: str, room: str) -> bytes:
    typed = unicodedata.normalize("NFKC", passphrase).strip().encode(errors="replace")
    return hashlib.pbkdf2_hmac("sha256", typed, room.encode(), STRETCHING)


def proof(secret: bytes, nonce: str) -> str:
    return hmac.new(secret, nonce.encode(), "sha256").hexdigest()
