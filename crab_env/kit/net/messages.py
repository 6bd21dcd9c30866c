"""All that travels: JSON, checked against these types. Text is made safe as it is read."""

import unicodedata
from enum import StrEnum, auto
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from crab_env.kit.errors import one_line
from crab_env.kit.net.limits import (
    LONGEST_CHAT,
    LONGEST_NAME,
    LONGEST_TITLE,
    MOST_SEATS,
    MOST_WATCHERS,
)

PROTOCOL = 1  # raised at any change to this file

Count = Annotated[int, Meta(ge=0, lt=2**31)]
Seat = Annotated[int, Meta(ge=0, lt=MOST_SEATS)]
Seats = Annotated[list[Seat], Meta(max_length=MOST_SEATS)]
Token = Annotated[str, Meta(pattern=r"^[0-9a-z_]{0,64}\Z")]
Setup = dict[str, Any]  # the game's own, which checks it
Earlier = Annotated[list[list[int]], Meta(max_length=8)]  # a series' scores, by round and seat
Kind = Literal["person", "agent", "bot"]  # a bot is an agent that the host runs
Place = Literal["seated", "queued", "watching"]


def plain(text: str, longest: int) -> str:
    """One short line, without control characters."""
    return one_line(unicodedata.normalize("NFC", text))[:longest].strip()


class Message(msgspec.Struct, tag=str.lower, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Versioned(msgspec.Struct):
    """What the first message each way holds in every version, so that a mismatch can be named."""

    protocol: Count


# To the host.


class Hello(Message):
    protocol: Count
    game: Token
    rules: Count
    name: str
    kind: Literal["person", "agent"]
    key: Token  # the same when a player comes back
    proof: Token = ""  # of the passphrase
    watch: bool = False

    def __post_init__(self) -> None:
        self.name = plain(self.name, LONGEST_NAME) or "?"


class Sit(Message):
    """Ask for a seat, or give one up to watch."""

    watch: bool


class Say(Message):
    text: Annotated[str, Meta(max_length=LONGEST_CHAT)]


class Play(Message):
    """The sender has got to `tick`, and need not be asked again before `until`."""

    round: Count
    seat: Seat
    tick: Count
    until: Count
    inputs: Annotated[list[Any], Meta(max_length=8)] = []


class Checked(Message):
    """The sender's own hash, at the end of a round or at the first that differs."""

    round: Count
    tick: Count
    hash: Token


# From the host.


class Greeting(Message):
    """Sent to whoever connects. It is also a line in the list of games."""

    protocol: Count
    game: Token
    rules: Count
    room: Token
    nonce: Token
    title: str
    taken: Count
    seats: Count
    playing: bool
    locked: bool

    def __post_init__(self) -> None:
        self.title = plain(self.title, LONGEST_TITLE)


class Member(msgspec.Struct, forbid_unknown_fields=True):
    name: str  # no two have the same
    kind: Kind
    place: Place
    present: bool = True
    hosts: bool = False

    def __post_init__(self) -> None:
        self.name = plain(self.name, LONGEST_NAME)


class Lobby(Message):
    """The seated come in the order of their seats, and the queue in its own."""

    you: str
    seats: Annotated[int, Meta(ge=1, le=MOST_SEATS)]
    members: Annotated[list[Member], Meta(max_length=MOST_SEATS + MOST_WATCHERS)]
    setup: Setup
    earlier: Earlier = []

    def __post_init__(self) -> None:
        self.you = plain(self.you, LONGEST_NAME)
        seated = sum(member.place == "seated" for member in self.members)
        if any(len(scores) != seated for scores in self.earlier):
            raise ValueError("the series was played by other seats")


class Said(Message):
    name: str
    text: str

    def __post_init__(self) -> None:
        self.name, self.text = plain(self.name, LONGEST_NAME), plain(self.text, LONGEST_CHAT)


class Start(Message):
    """The invitation: all that fixes a round, but for its inputs."""

    round: Count
    setup: Setup
    seed: Annotated[int, Meta(ge=0, le=2**63 - 1)]
    names: Annotated[list[str], Meta(min_length=1, max_length=MOST_SEATS)]
    earlier: Earlier = []
    seat: Seat | None = None  # the receiver's

    def __post_init__(self) -> None:
        self.names = [plain(name, LONGEST_NAME) for name in self.names]


class Ticks(Message):
    """More of the log: all that there is before the tick `until`, and maybe the hash there."""

    until: Count
    inputs: list[tuple[Count, Seat, Any]] = []
    hash: Token = ""


class Status(Message):
    speed: Annotated[int, Meta(ge=0, le=64)] = 1  # 0 is as fast as the agents
    paused: bool = False
    countdown: Count = 0  # seconds
    awaited: Seats = []
    held: Seats = []  # by a bot, for their players


class Desync(Message):
    name: str
    tick: Count
    hash: Token
    hosts_hash: Token

    def __post_init__(self) -> None:
        self.name = plain(self.name, LONGEST_NAME)


class End(Message):
    hash: Token
    helped: Seats = []  # those that a bot played in for a time


class Reason(StrEnum):
    """Why a connection ends. The last three are never sent."""

    CLOSED = auto()
    PROTOCOL = auto()
    GAME = auto()
    RULES = auto()
    PASSPHRASE = auto()
    GUESSING = auto()
    FULL = auto()
    REMOVED = auto()
    REPLACED = auto()
    MALFORMED = auto()
    FLOODING = auto()
    WRONG_SEAT = auto()
    LOCKED = auto()
    LOST = auto()
    GARBLED = auto()


class Farewell(Message):
    reason: Reason


class DroppedError(Exception):
    """Raised on the host, to end a peer's connection."""

    def __init__(self, reason: Reason) -> None:
        self.reason = reason


ToHost = Sit | Say | Play | Checked
FromHost = Lobby | Said | Start | Ticks | Status | Desync | End | Farewell

UNREADABLE = (ValueError, RecursionError, msgspec.DecodeError)  # what reading one can raise

encode = msgspec.json.encode
read_version = msgspec.json.Decoder(Versioned).decode
read_hello = msgspec.json.Decoder(Hello).decode
read_greeting = msgspec.json.Decoder(Greeting).decode
read_to_host = msgspec.json.Decoder(ToHost).decode
read_from_host = msgspec.json.Decoder(FromHost).decode
