"""Reads `repertoire.toml`, whose head explains the notation, into loops of poses."""

import math
import tomllib
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Final

from crab_env.render.crabs.body import STANCES, STRIDE_STEPS
from crab_env.render.crabs.effects import EFFECTS
from crab_env.render.crabs.face import EYES, MOUTHS
from crab_env.render.crabs.pose import Pose, change
from crab_env.render.crabs.props import PROPS

FRAME_RATE: Final = 24  # poses a second
STRIDE_SECONDS: Final = 0.36
SHORTEST_SHOWING: Final = 1.5  # seconds; a shorter loop repeats when it is played as a reaction

_FLAGS: Final = frozenset({"steady", "snappy", "both_ways", "scuttling", "unison", "canon"})
_WORDS: Final = {
    "eyes": EYES.keys(),
    "mouth": MOUTHS,
    "legs": STANCES.keys(),
    "prop": PROPS.keys(),
    "effect": EFFECTS.keys(),
}
# Poses are rounded to these steps. Finer ones would not be seen, and would each need drawing.
_STEPS: Final = {
    **dict.fromkeys(("x", "hop", "left_reach", "right_reach"), 0.25),
    **dict.fromkeys(("left", "right", "spin"), 10.0),
    **dict.fromkeys(("tilt", "crouch"), 2.0),
    **dict.fromkeys(("gaze", "peer"), 1.0),
    **dict.fromkeys(("pinch", "stalks"), 0.5),
    "squash": 0.02,
}
_ARMS: Final = {"left": ("left",), "right": ("right",), "arms": ("left", "right")}


@dataclass(frozen=True, eq=False)
class Move:
    name: str
    family: str
    seconds: float
    keys: tuple[Pose, ...]
    flags: frozenset[str]
    partner: "Move | None" = None  # the other crab's part, where it has one of its own
    _frames: dict[int, Pose] = field(default_factory=dict, repr=False)  # those shown so far

    @cached_property
    def frame_count(self) -> int:
        return len(self.keys) * max(1, round(self.seconds * FRAME_RATE / len(self.keys)))

    @property
    def showing(self) -> float:
        """The seconds it lasts as a reaction: whole loops, and long enough to be noticed."""
        return self.seconds * math.ceil(SHORTEST_SHOWING / self.seconds)

    def pose(self, seconds: float) -> Pose:
        frame = int(seconds / self.seconds * self.frame_count) % self.frame_count
        if frame not in self._frames:
            self._frames[frame] = self._frame(frame / self.frame_count)
        return self._frames[frame]

    def partner_pose(self, seconds: float) -> Pose:
        """The pose of the crab on the right, in a move for two."""
        delay = self.seconds / 2 if "canon" in self.flags else 0.0
        pose = (self.partner or self).pose(seconds + delay)
        return pose if "unison" in self.flags else pose.mirrored()

    def _frame(self, phase: float) -> Pose:
        index, share = divmod(phase * len(self.keys) + 1e-9, 1)
        if "snappy" in self.flags:
            share = 0.0
        elif "steady" not in self.flags:
            share = share * share * (3 - 2 * share)
        pose = _between(self.keys[int(index)], self.keys[(int(index) + 1) % len(self.keys)], share)
        if "scuttling" not in self.flags:
            return pose
        strides = max(1, round(self.seconds / STRIDE_SECONDS))
        return pose._replace(legs=f"step{int(phase * strides * STRIDE_STEPS) % STRIDE_STEPS}")


def _between(start: Pose, end: Pose, share: float) -> Pose:
    fields: list[Any] = []
    for name, a, b in zip(Pose._fields, start, end, strict=True):
        if isinstance(a, float) and isinstance(b, float):
            step = _STEPS[name]
            fields.append(round((a + change(name, a, b) * share) / step) * step)
        else:
            fields.append(a if share < 0.5 else b)
    return Pose(*fields)


def read_move(name: str, family: str, notation: str) -> Move:
    own, _, partners = notation.partition("&")
    (length, *throughout), *parts = (part.split() for part in own.split("|"))
    flags = _FLAGS.intersection(throughout)
    base = _posed(Pose(), [word for word in throughout if word not in flags])
    keys = [_posed(base, words) for words in parts]
    if "both_ways" in flags:
        keys += [key.mirrored() for key in keys]
    partner = read_move(name, family, partners) if partners else None
    return Move(name, family, float(length.removesuffix("s")), tuple(keys), flags, partner)


def _posed(base: Pose, words: list[str]) -> Pose:
    changes: dict[str, Any] = {}
    for word in words:
        name, _, value = word.partition("=")
        if name in _ARMS:
            angle, _, reach = value.partition("/")
            for arm in _ARMS[name]:
                changes[arm], changes[f"{arm}_reach"] = float(angle), float(reach or 1)
        elif value:
            changes[name] = float(value)
        else:
            changes[_field_of(word)] = word
    return base._replace(**changes)


def _field_of(word: str) -> str:
    for name, known in _WORDS.items():
        if word in known:
            return name
    raise ValueError(f"{word!r} is not eyes, a mouth, a stance, a prop or an effect")


_NOTATION: Final = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
MOVES: Final = {
    name: read_move(name, family, notation)
    for family, moves in _NOTATION.items()
    for name, notation in moves.items()
}
FAMILIES: Final[dict[str, tuple[str, ...]]] = {
    family: tuple(moves) for family, moves in _NOTATION.items()
}
