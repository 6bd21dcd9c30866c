"""A version of the rules, as a value. `versions/` has the ones that exist."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

from crab_env.sim.achievements import Achievement
from crab_env.sim.hashing import Fields
from crab_env.sim.readout import Section
from crab_env.sim.upgrades import Upgrade
from crab_env.sim.verbs import Verb


@dataclass(frozen=True, eq=False, repr=False)
class Rules:
    """All that stored games, codes and weights depend on, and all in which two versions differ."""

    version: int
    verbs: tuple[Verb, ...]  # the action space, in order
    bites: tuple[Verb, ...]  # the inputs that come from the food web, not from the player
    upgrades: tuple[Upgrade, ...]
    achievements: tuple[Achievement, ...]
    timetables: tuple[str, ...]  # attributes of `Game`; any other timetable never comes round
    streams: dict[str, str]  # each stream of luck: its key, and the path to it from `Game`
    observation: tuple[Section, ...]
    hashed: Fields
    open_ended: frozenset[str] = frozenset()  # figures shown as x / (x + scale), so never cut off

    # The switches. Each default is how rules 0 behave.
    crushers_helper_moves_on: bool = False  # rather than taking hold again as a pressing ends
    wait_for_ore_adds_up: bool = False  # rather than losing the game's age at each bar
    crushers_relieve_full_yard: bool = False  # rather than waiting for good, loaded, at its pile
    rides_reckon_on_surge: bool = True
    riders_scare_octopus: bool = True
    piles_by_distance: bool = False  # rather than by x and lips alone
    workday_needs_notice: bool = False
    payouts_are_earnings: bool = True
    rehire_ticks: i64 = 0  # after a retirement; with none, a spent crab is swapped for a fresh one
    luck_by_purpose: bool = False  # rather than one stream for the crew and one for the field
    has_seas: bool = False

    # How often slow things are looked at, in ticks. Fidelity holds with either version's.
    idle_ticks: i64 = 5  # between the turns of a crab that is waiting for something
    errand_ticks: i64 = 30  # at most, between those of one that is walking to its job
    vitals_ticks: i64 = 15
    achievements_ticks: i64 = 60

    @property
    def verb_names(self) -> list[str]:
        return [verb.name for verb in self.verbs]

    @property
    def inputs(self) -> list[Verb]:
        """All that a recording can hold. A share code stores their places in this list."""
        return _INPUTS[self.version]

    @property
    def input_numbers(self) -> dict[str, int]:
        """Each input's place, by name."""
        return _INPUT_NUMBERS[self.version]

    def input(self, name: str) -> Verb:
        """Raises `KeyError` for a name that these rules do not have."""
        return self.inputs[self.input_numbers[name]]

    def key(self, kind: str) -> str:
        """Where a result of some kind is filed, apart from those under other rules."""
        return f"{kind}, rules {self.version}" if self.version else kind

    def __repr__(self) -> str:
        return f"<rules {self.version}>"

    def __reduce__(self) -> tuple[object, tuple[int]]:
        return _version, (self.version,)


VERSIONS: Final[dict[int, Rules]] = {}
_INPUTS: Final[dict[int, list[Verb]]] = {}
_INPUT_NUMBERS: Final[dict[int, dict[str, int]]] = {}


def register(rules: Rules) -> Rules:
    if rules.version in VERSIONS:
        raise ValueError(f"there is a version {rules.version} of the rules already")
    VERSIONS[rules.version] = rules
    inputs = _INPUTS[rules.version] = [*rules.verbs, *rules.bites]
    _INPUT_NUMBERS[rules.version] = {verb.name: number for number, verb in enumerate(inputs)}
    return rules


def _version(version: int) -> Rules:
    return VERSIONS[version]


def verb_named(name: str) -> Verb:
    """An input of any version, for its title: a name means the same under all of them."""
    return next(rules for rules in VERSIONS.values() if name in rules.input_numbers).input(name)
