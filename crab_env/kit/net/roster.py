"""Who is in a room: the seats, the queue for them, and the spectators."""

import hmac
import itertools
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from crab_env.kit.net import limits
from crab_env.kit.net.limits import Bucket
from crab_env.kit.net.messages import Kind, Member, Message, Place, Reason, plain


def name_for(agent: str) -> str:
    """An agent from a file goes by its class, and one from a folder by the folder's own name."""
    return Path(agent).name.rpartition(":")[2]


class Peer(Protocol):
    """A connection. Neither call waits."""

    def post(self, message: Message) -> None: ...

    def drop(self, reason: Reason) -> None: ...


@dataclass(eq=False)
class Visitor:
    asked: str  # the name they gave
    kind: Kind
    place: Place
    key: str = ""
    agent: str = ""  # a bot's
    hosts: bool = False
    peer: Peer | None = None
    name: str = ""  # numbered, if another has it
    talk: Bucket = field(default_factory=lambda: Bucket(20, 2))
    checked: int = 0  # the last round whose hash they have reported

    @property
    def present(self) -> bool:
        return self.peer is not None or self.kind == "bot"

    def member(self) -> Member:
        return Member(self.name, self.kind, self.place, self.present, self.hosts)


class Roster(list[Visitor]):
    """The seated are in the order of their seats, and the queue in its own."""

    def at(self, place: Place) -> list[Visitor]:
        return [visitor for visitor in self if visitor.place == place]

    def named(self, name: str) -> Visitor | None:
        return next((visitor for visitor in self if visitor.name == name), None)

    def with_key(self, key: str) -> list[Visitor]:
        return [each for each in self if each.key and hmac.compare_digest(each.key, key)]

    @property
    def has_standing_room(self) -> bool:
        return len(self) - len(self.at("seated")) < limits.MOST_WATCHERS

    def add(self, visitor: Visitor) -> None:
        endings = itertools.chain([""], (f" {number}" for number in itertools.count(2)))
        names = (plain(visitor.asked, limits.LONGEST_NAME - len(end)) + end for end in endings)
        visitor.name = next(name for name in names if not self.named(name))
        self.append(visitor)

    def fill(self, seats: int) -> None:
        """Seat the queue: first in free seats, then in those of the absent."""
        for visitor in self.at("queued"):
            seated = self.at("seated")
            if len(seated) < seats:
                visitor.place = "seated"
            elif absent := next((each for each in seated if not each.present), None):
                self.remove(visitor)
                self[self.index(absent)], visitor.place = visitor, "seated"

    def move_up(self, visitor: Visitor) -> None:
        """Swap seats with the one before, which is how teams are chosen."""
        seated = self.at("seated")
        if visitor in seated[1:]:
            own, other = self.index(visitor), self.index(seated[seated.index(visitor) - 1])
            self[own], self[other] = self[other], self[own]
