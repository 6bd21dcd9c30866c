"""Reading a level's text: `key: value` lines, then a drawn map."""

from __future__ import annotations

import difflib
import re
import textwrap
from typing import Any

from crab_env.kit.errors import BadInputError, quoted
from crab_env.kit.i18n import N_, at, phrase
from crab_env.routing.levels.checking import LONGEST_SIDE
from crab_env.routing.sim.layout import Placement, PostRule, Spawner, StartingCrab, StartingGull
from crab_env.routing.sim.terrain import SEATS

MOST_CHARACTERS = 1 << 20

# How each key's value is written. N is a number, x,y two, and any other word stands for a word.
FORMS = {
    "posts": "N",
    "kind": "KIND",
    "seed": "N",
    "rule": "evict|reject N",
    "crab": "x,y DIR HAND KIND",
    "gull": "x,y DIR",
    "spawner": "x,y DIR N",
    "score": "N N",
    "gull_period": "N",
    "round": "N",
    "solution": "x,y DIR",
}
EXAMPLES = {
    "posts": "3",
    "kind": "puzzle",
    "seed": "7",
    "rule": "evict 3",
    "crab": "0,2 R L common",
    "gull": "4,1 U",
    "spawner": "0,2 R 45",
    "score": "0 25",
    "gull_period": "240",
    "round": "5400",
    "goal": "bank 4",
    "solution": "1,0 D; 3,2 L",
}
KEYS = [*FORMS, "name", "goal", "wrap", "events", "map"]
_NUMBER = r"\+?([0-9]{1,30})"
_PATTERNS = {"N": _NUMBER, "x,y": f"{_NUMBER},{_NUMBER}"}

Line = tuple[int, str]  # its number, from 1, and its text


class Reading:
    """A level's `fields`, the `lines` that they came from, and `notes` on what may not be meant."""

    def __init__(self, text: str) -> None:
        if len(text) > MOST_CHARACTERS:
            raise BadInputError(
                phrase("the level is over the limit of {most:,} characters", most=MOST_CHARACTERS)
            )
        self.fields: dict[str, Any] = {}
        self.lines: dict[tuple[str, int], int] = {}  # by key, and place if the key accumulates
        self.notes: list[str] = []
        self._listed: dict[str, list[Any]] = {"crab": [], "gull": [], "solution": []}
        self._spawners: dict[tuple[int, int], tuple[int, Spawner]] = {}
        self._scores = [0] * SEATS

        # Text from a web page or a chat has no-break spaces, and may be indented as a whole.
        text = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff").replace("\xa0", " "))
        numbered = enumerate(textwrap.dedent(text).split("\n"), 1)
        lines = [(number, line) for number, line in numbered if line.strip()]
        if not lines:
            raise BadInputError(N_("the level is empty"))
        drawing = lines[self._read_header(lines) :]
        for key in ("name", "posts"):
            if key not in self.fields:
                raise _at(
                    self.lines["map", -1],
                    phrase("there is no `{key}:` line before the map", key=key),
                )
        self._read_map(drawing)
        self._gather()

    def _read_header(self, lines: list[Line]) -> int:
        """Gives the number of lines in it."""
        for count, (number, line) in enumerate(lines, 1):
            if line.lstrip().startswith("#"):
                continue
            key, colon, value = (part.strip() for part in line.partition(":"))
            if not colon:
                words = N_("expected `key: value`, not {line}")
                if key.startswith("+"):
                    words = N_(
                        "expected `key: value`, not {line}; a `map:` line comes before the map"
                    )
                raise _at(number, phrase(words, line=quoted(line.strip())))
            if key not in KEYS:
                near = difflib.get_close_matches(key[:100].lower(), KEYS, n=1)
                advice = phrase("choose from {names}", names=", ".join(KEYS))
                if near:
                    advice = phrase("did you mean {name}?", name=repr(near[0]))
                raise _at(
                    number, phrase("unknown key {key}; {advice}", key=quoted(key), advice=advice)
                )
            self.lines[key, -1] = number
            if key == "map":
                if value:
                    self.notes.append(f"line {number}: {quoted(value)} after `map:` is not read")
                return count
            self._read_value(number, key, value)
        raise _at(lines[-1][0], phrase("the level ends with no `map:` line"))

    def _read_value(self, number: int, key: str, value: str) -> None:
        if key == "name":
            self.fields[key] = value
        elif key in ("wrap", "events"):
            self.fields[key] = value == "on"
            if value not in ("on", "off"):
                self.notes.append(f"line {number}: {key} is off, as {quoted(value)} is not `on`")
        elif key == "goal":
            counted = value.split()[:1] == ["bank"]
            words = _words(number, key, value, "bank N" if counted else "GOAL")
            self.fields.update(goal=words[0], goal_crabs=words[1] if counted else 0)
        elif key in self._listed:
            pieces = filter(str.strip, value.split(";")) if key == "solution" else [value]
            for piece in pieces:
                self.lines[key, len(self._listed[key])] = number
                self._listed[key].append(_words(number, key, piece.strip(), FORMS[key]))
        else:
            words = _words(number, key, value, FORMS[key])
            if key == "spawner":
                self._spawners[words[0], words[1]] = number, Spawner(*words)
            elif key == "score":
                if words[0] >= SEATS:
                    seats = N_("a seat is from 0 to {most}, not {value}")
                    raise _at(number, at(key, phrase(seats, most=SEATS - 1, value=words[0])))
                self._scores[words[0]] = words[1]
                self.lines[key, words[0]] = number
            else:
                self.fields[key] = PostRule(*words) if key == "rule" else words[0]

    def _read_map(self, drawing: list[Line]) -> None:
        if len(drawing) < 3 or len(drawing) % 2 == 0:
            raise _at(
                drawing[-1][0] if drawing else self.lines["map", -1],
                phrase(
                    "the map has {lines} lines; it needs an odd number, 3 or more: "
                    "a line of walls above and below each row of tiles",
                    lines=len(drawing),
                ),
            )
        first_number, first = drawing[0]
        # Spaces after the last corner are an editor's, unless something is drawn beneath them.
        drawn = max(len(line.rstrip()) for _, line in drawing)
        length = drawn if first[:drawn].endswith("+") and len(first) >= drawn else len(first)
        if length < 3 or length % 2 == 0 or max(length, len(drawing)) > 2 * LONGEST_SIDE + 1:
            raise _at(
                first_number,
                phrase(
                    "the map is {length} characters by {lines} lines; each must be an odd "
                    "number from 3 to {most}, for 1 to {tiles} tiles",
                    length=length,
                    lines=len(drawing),
                    most=2 * LONGEST_SIDE + 1,
                    tiles=LONGEST_SIDE,
                ),
            )
        if cut := next((number for number, line in drawing if line[length:].strip()), 0):
            self.notes.append(f"line {cut}: it is cut to the length of the map's first line")
        grid = [line[:length].ljust(length) for _, line in drawing]
        rows = [list(line[1::2].replace(" ", ".")) for line in grid[1::2]]
        for y, (number, _) in enumerate(drawing[1::2]):
            self.lines["row", y] = number
        for x, y in self._spawners:
            if y < len(rows) and x < len(rows[0]) and rows[y][x] in "#K~Tt012345":
                rows[y][x] = "."
        self.fields.update(rows=tuple("".join(row) for row in rows), walls=_walls(grid))

    def _gather(self) -> None:
        for place, (number, _) in enumerate(self._spawners.values()):
            self.lines["spawner", place] = number
        owners = set("".join(self.fields["rows"])) & set("012345")
        self.fields.setdefault("kind", "arena" if len(owners) > 1 else "puzzle")
        self.fields.update(
            crabs=tuple(StartingCrab(*words) for words in self._listed["crab"]),
            gulls=tuple(StartingGull(*words) for words in self._listed["gull"]),
            solution=tuple(tuple(words) for words in self._listed["solution"]),
            spawners=tuple(spawner for _, spawner in self._spawners.values()),
            scores=tuple(self._scores),
        )


def _at(number: int, cause: str) -> BadInputError:
    return BadInputError(phrase("line {number}: {cause}", number=number, cause=cause))


def _words(number: int, key: str, value: str, form: str) -> list[Any]:
    """A value's numbers and words. Whether they make sense is for `checking` to say."""
    parts = form.split()
    match = re.fullmatch(r"\s+".join(_PATTERNS.get(part, r"(\S+)") for part in parts), value)
    if match is None:
        raise _at(
            number,
            phrase(
                "expected the like of `{line}`, not {value}",
                line=f"{key}: {EXAMPLES[key]}",
                value=quoted(value),
            ),
        )
    types = [kind for part in parts for kind in {"N": [int], "x,y": [int, int]}.get(part, [str])]
    return [kind(word) for kind, word in zip(types, match.groups(), strict=True)]


def _walls(grid: list[str]) -> frozenset[Placement]:
    """Those between two tiles. The border is set by `wrap`, however it is drawn."""
    beside = [
        (x, y, "R")
        for y, line in enumerate(grid[1::2])
        for x, mark in enumerate(line[2:-1:2])
        if mark == "|"
    ]
    below = [
        (x, y, "D")
        for y, line in enumerate(grid[2:-1:2])
        for x, mark in enumerate(line[1::2])
        if mark == "-"
    ]
    return frozenset(beside + below)
