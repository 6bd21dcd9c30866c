"""Who sits where in versus, and how the dials stand. The last one is kept for next time."""

from collections.abc import Sequence
from typing import Annotated, Final, Literal

import msgspec

from crab_env.kit.storage.home_file import HomeFile
from crab_env.kit.window.devices import Device
from crab_env.routing.sim.terrain import SEATS

LONGEST_NAME: Final = 12
USUAL_BOT: Final = "normal"
BOTS: Final = ("easy", USUAL_BOT, "fierce")

#: A set of keys, a gamepad or a bot.
Sitter = Annotated[
    str, msgspec.Meta(pattern=r"^(keyboard [12]|gamepad [1-9][0-9]{0,3}|easy|normal|fierce)\Z")
]


def sitter_of(device: Device) -> str:
    return f"{device.kind} {device.number}"


class Seat(msgspec.Struct, forbid_unknown_fields=True):
    sitter: Sitter = USUAL_BOT
    name: Annotated[str, msgspec.Meta(max_length=100)] = ""  # if empty, it has its shape's name


class Setup(HomeFile, kw_only=True):
    file_name = "routing/versus.json"

    seats: Annotated[list[Seat], msgspec.Meta(min_length=2, max_length=SEATS)] = msgspec.field(
        default_factory=lambda: [Seat("keyboard 1"), Seat("easy")]
    )
    map: str = "lagoon"  # one of `MAPS`, or "own:" and the name of a player's level
    round: Literal[3600, 5400, 9000] = 5400
    gull_period: Literal[340, 240, 150] = 240
    teams: Literal["solo", "pairs", "trios"] = "solo"
    best_of: Literal[1, 3, 5] = 1

    @property
    def sitters(self) -> list[str]:
        return [seat.sitter for seat in self.seats]

    @property
    def people(self) -> list[int]:
        return [number for number, sitter in enumerate(self.sitters) if sitter not in BOTS]

    def seat_pad(self, pad: Device, connected: Sequence[Device], *, bots_too: bool = True) -> bool:
        """In the place of a gamepad that has gone, or else of a bot. Says if it has a seat."""
        if sitter_of(pad) not in self.sitters:
            bots = [n for n, sitter in enumerate(self.sitters) if bots_too and sitter in BOTS]
            for number in [*self.without_pad(connected), *bots][:1]:
                self.seats[number].sitter = sitter_of(pad)
        return sitter_of(pad) in self.sitters

    def without_pad(self, connected: Sequence[Device]) -> list[int]:
        """The seats whose gamepads are not plugged in."""
        here = set(map(sitter_of, connected))
        pads = [n for n, sitter in enumerate(self.sitters) if sitter.startswith("gamepad")]
        return [number for number in pads if self.sitters[number] not in here]
