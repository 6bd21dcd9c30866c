"""How much a peer may send, and how long it is waited for. docs/lan.md states each of these."""

import time
from dataclasses import dataclass, field

MOST_SEATS = 6
MOST_WATCHERS = 16  # spectators and the queue together
MOST_CONNECTIONS = 96  # those still at the door included
MOST_FROM_ONE_ADDRESS = 32

LONGEST_NAME = 16  # characters
LONGEST_TITLE = 32
LONGEST_CHAT = 80
LONGEST_PASSPHRASE = 100

PEER_MESSAGE_BYTES = 2 << 10
HOST_MESSAGE_BYTES = 128 << 10
SETUP_BYTES = 64 << 10
UNREAD_BYTES = 8 << 20  # that a host keeps for a peer who is not reading
MOST_INPUTS_WAITING = 64  # of one seat

HELLO_SECONDS = 5.0  # for a newcomer to say who they are
LEAD_SECONDS = 0.5  # that a round runs on past a player who has not answered
STALL_SECONDS = 0.5  # of waiting, before the awaited are named
PATIENCE_SECONDS = 5.0  # of waiting, before a bot takes the seat
THINK_SECONDS = 0.25  # a step, that an agent is always granted
PING_SECONDS = 2.0
SILENCE_SECONDS = 30.0  # before a connection is given up; TCP needs up to 20 after a gap of 10


@dataclass
class Bucket:
    """A rate limit: a `burst` at once, and after that so many a second."""

    burst: float
    per_second: float
    _spent: float = 0.0
    _at: float = field(default_factory=time.monotonic)

    def allows(self, amount: float = 1) -> bool:
        now = time.monotonic()
        self.refund((now - self._at) * self.per_second)
        self._at = now
        return self._spent + amount <= self.burst

    def take(self, amount: float = 1) -> bool:
        allowed = self.allows(amount)
        if allowed:
            self._spent += amount
        return allowed

    def refund(self, amount: float) -> None:
        self._spent = max(0.0, self._spent - amount)
