"""The kinds of value that a scenario's fields hold.

Each reads a value from a file, raising `BadInputError`, and says in the manual what it takes.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from crab_env.kit import checks
from crab_env.kit.errors import BadInputError, one_line, quoted
from crab_env.kit.i18n import at, phrase
from crab_env.scenarios.rules import rules_of
from crab_env.sim import Goal
from crab_env.sim.rules import VERSIONS
from crab_env.sim.stats import STATS


class Kind(Protocol):
    def read(self, value: object, where: str) -> Any: ...

    def manual(self) -> str: ...


@dataclass(frozen=True)
class Whole:
    low: int
    high: int
    step: int = 1  # of the editor's buttons

    def read(self, value: object, where: str) -> int:
        return checks.whole(value, self.low, self.high, where)

    def manual(self) -> str:
        return f"{self.low:,} to {'2^64 - 1' if self.high == 2**64 - 1 else f'{self.high:,}'}"


@dataclass(frozen=True)
class Number:
    low: float
    high: float
    step: float

    def read(self, value: object, where: str) -> float:
        return checks.number(value, self.low, self.high, where)

    def manual(self) -> str:
        return f"{self.low:,g} to {self.high:,g}"


class Minutes(Number):
    def manual(self) -> str:
        return f"{super().manual()} minutes"


class Switch:
    def read(self, value: object, where: str) -> bool:
        return checks.switch(value, where)

    def manual(self) -> str:
        return "`true` or `false`"


@dataclass(frozen=True)
class Line:
    longest: int  # characters

    def read(self, value: object, where: str) -> str:
        if not isinstance(value, str) or len(value) > self.longest:
            cause = phrase(
                "expected text of up to {most} characters, not {value}",
                most=self.longest,
                value=quoted(value),
            )
            raise BadInputError(at(where, cause))
        return one_line(unicodedata.normalize("NFC", value))  # macOS keeps accents apart

    def manual(self) -> str:
        return f"Up to {self.longest} characters"


@dataclass(frozen=True)
class OneOf:
    names: Sequence[str]

    def read(self, value: object, where: str) -> str:
        return checks.name(value, self.names, where)

    def manual(self) -> str:
        return f"One of {_listed(self.names)}"


@dataclass(frozen=True)
class SomeOf:
    names: Sequence[str]

    def read(self, value: object, where: str) -> tuple[str, ...]:
        return checks.names(value, self.names, where)

    def manual(self) -> str:
        return f"A list from {_listed(self.names)}"


class Plots(SomeOf):
    """Every building, in some order."""

    def read(self, value: object, where: str) -> tuple[str, ...]:
        layout = super().read(value, where)
        if missing := ", ".join(name for name in self.names if name not in layout):
            cause = phrase("all seven buildings need a plot; add {missing}", missing=missing)
            raise BadInputError(at(where, cause))
        return layout

    def manual(self) -> str:
        return f"A list of all of {_listed(self.names)}"


@dataclass(frozen=True)
class Amounts:
    """A table of numbers by name."""

    parts: Mapping[str, Whole | Number]

    def read(self, value: object, where: str) -> dict[str, float]:
        given = checks.table(value, self.parts, where)
        return {name: self.parts[name].read(n, f"{where}.{name}") for name, n in given.items()}

    def manual(self) -> str:
        alike: dict[str, list[str]] = {}
        for name, part in self.parts.items():
            alike.setdefault(part.manual(), []).append(name)
        return "; ".join(f"{span} for {_listed(names)}" for span, names in alike.items())


@dataclass(frozen=True)
class Threshold:
    """Written `{earned = 500}`, `{stat = "earned", threshold = 500}` or `["earned", 500]`."""

    high: int

    def read(self, value: object, where: str) -> Goal:
        if isinstance(value, Mapping) and len(value) == 2:
            table = checks.table(value, ["stat", "name", "threshold"], where)
            value = (table.get("stat", table.get("name")), table.get("threshold"))
        elif isinstance(value, Mapping) and len(value) == 1:
            value = next(iter(value.items()))
        if not isinstance(value, list | tuple) or len(value) != 2:
            cause = phrase(
                "expected one figure and its threshold, such as {example}, not {value}",
                example="{earned = 500}",
                value=quoted(value),
            )
            raise BadInputError(at(where, cause))
        stat = checks.name(value[0], STATS, where)
        return Goal(stat, checks.number(value[1], 0, self.high, f"{where}.{stat}"))

    def manual(self) -> str:
        return f"`{{ NAME = 0 to {self.high:,} }}`"


class Version:
    """Of the rules."""

    def read(self, value: object, where: str) -> int:
        return rules_of(value).version

    def manual(self) -> str:
        return " or ".join(map(str, VERSIONS))


def _listed(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)
