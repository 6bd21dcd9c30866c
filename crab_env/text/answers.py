"""From a language model's answer, in whatever shape it comes, to a list of orders."""

from __future__ import annotations

import difflib
import json
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from crab_env.kit import checks
from crab_env.text.signs import SIGN_NAMES

LONGEST_ANSWER = 20_000  # characters, of what follows any thinking; the end is what is read
MOST_BRACKETS = 20  # that are tried as the start of some JSON

_THOUGHT = r"(?:think|thinking|thought|reasoning)"
_FINAL_CHANNEL = re.escape("<|channel|>final<|message|>")  # where gpt-oss's thinking ends
_KEYS = ("actions", "action", "orders", "order", "verbs", "verb", "commands", "command", "answer")
_WAIT_KEYS = {"wait": "for", "seconds": "for", "wait_seconds": "for", "until": "until"}
_PLAIN = (str, int, float)
_LABEL = re.compile(
    rf"(?:^[ \t>#*_`-]*|(?<=[.!?] ))(?:final |my |next )?(?:{'|'.join(_KEYS)})[*_` ]*[:=]",
    re.IGNORECASE | re.MULTILINE,
)
_BULLET = re.compile(r"^\s*\d+[.)]\s")
_REMARK = re.compile(r"\([^()]*\)|(?:\s[#–—-]|\s//)\s.*")
_CALL = re.compile(r"\bwait\(([^()]*)\)", re.IGNORECASE)  # these brackets hold no remark
_COLON_FORM = re.compile(r"\b[a-z_]+(?::\w+)+", re.IGNORECASE)
_DENIAL = re.compile(r"\b(?:not|no|never|cannot|avoid|instead|rather|or)\b|n['’]t", re.IGNORECASE)
_FILLERS = {"a", "an", "the", "then", "and", "to", "for", "next", "first"}
_WAIT = re.compile(
    r"wait\b(?: (?P<time>\d{1,6}(?:\.\d+)?)(?: ?(?P<unit>s|secs?|seconds?|m|mins?|minutes?)\b)?)?"
    r"(?: or)?(?P<until> until| till)?"
)
_TIMES = re.compile(r"x ?([1-9]\d?)\b|([1-9]\d?) ?(?:x|times)\b")


@dataclass(frozen=True)
class Wait:
    """For some seconds, until a sign or until a verb is allowed, or whichever comes first."""

    seconds: float | None = None
    until: str | None = None


@dataclass(frozen=True)
class Unclear:
    text: str


Order = str | Wait | Unclear  # a string is a verb's name, or `LOOK`
LOOK = "look"


class Vocabulary:
    """Some verbs, however they are spelt: letter case, quotes and separators do not matter."""

    def __init__(self, verbs: Iterable[str]) -> None:
        self._verbs = {words(name): name for name in verbs}
        self._gists = {_gist(name): name for name in self._verbs.values()}
        self._targets = SIGN_NAMES | self._gists  # of a wait

    def verb(self, text: str) -> str | None:
        return self._verbs.get(words(text))

    def guess(self, text: str, most: int = 8) -> str:
        """A question that names the verbs which may have been meant, after a space; or nothing."""
        said, verbs = words(text), self._verbs
        meant = (
            [name for spelt, name in verbs.items() if f" {spelt} " in f" {said} "]
            or [name for spelt, name in verbs.items() if f" {said} " in f" {spelt} "]
            or [verbs[near] for near in difflib.get_close_matches(said, verbs)]
        )
        return f" Did you mean {' or '.join(meant[:most])}?" if meant else ""

    def orders(self, answer: str) -> list[Order]:
        """Lines of prose are passed over, unless there is nothing else to go by."""
        text = _after_thinking(answer)[-LONGEST_ANSWER:]
        if (items := _json_items(text)) is not None:
            return [order for item in items for order in self._line(item)]
        labelled = _LABEL.split(text)[1:]
        lines = [line for line in "\n".join(labelled or [text]).splitlines() if words(line)]
        meant = [self._line(line) for line in lines if self._gives_orders(line)]
        return [order for line in meant for order in line] or self._last_named(lines)

    def _gives_orders(self, line: str) -> bool:
        pieces = _pieces(line)
        shaped = [bool(_COLON_FORM.fullmatch(piece.strip(" *`'\"-.[]"))) for piece in pieces]
        clear = [like or self._piece(piece) for piece, like in zip(pieces, shaped, strict=True)]
        return any(shaped[:1]) or 2 * sum(map(bool, clear)) > len(pieces)

    def _last_named(self, lines: list[str]) -> list[Order]:
        """As in "I will hire:smelter now". A sentence that weighs or denies is no order."""
        for sentence in reversed(re.split(r"(?<=[.!?])\s+|\n", "\n".join(lines))):
            if named := list(filter(None, map(self.verb, _COLON_FORM.findall(sentence)))):
                return [Unclear(sentence.strip())] if _DENIAL.search(sentence) else [*named]
        return [Unclear(lines[-1].strip() if lines else "")]

    def _line(self, line: str) -> list[Order]:
        found = (self._piece(piece) or [Unclear(piece.strip())] for piece in _pieces(line))
        return [order for orders in found for order in orders]

    def _piece(self, piece: str) -> list[Order] | None:
        """None unless every word of it is understood."""
        rest = _gist(piece)
        orders: list[Order] = []
        while rest:
            if waiting := _WAIT.match(rest):
                rest = rest[waiting.end() :].lstrip()
                target = _leading(rest, self._targets) or ""
                if waiting["until"] and not target:
                    return None
                if not waiting["until"] and target in self._gists:
                    target = ""  # it is the next order
                until, rest = self._targets.get(target), rest[len(target) :].lstrip()
                unit = 60 if (waiting["unit"] or "s").startswith("m") else 1
                seconds = float(waiting["time"]) * unit if waiting["time"] else None
                orders.append(Wait(seconds, until))
            elif orders and (times := _TIMES.match(rest)):
                orders[-1:] *= int(times[1] or times[2])
                rest = rest[times.end() :].lstrip()
            elif name := _leading(rest, self._gists) or _leading(rest, [LOOK]):
                orders.append(self._gists.get(name, name))
                rest = rest[len(name) :].lstrip()
            else:
                return None
        return orders or None


def words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.lower()))


def _gist(text: str) -> str:
    said = re.findall(r"\d+\.\d+|[^\W_]+", checks.spelling(text).replace("×", "_x"))
    return " ".join(word for word in said if word not in _FILLERS)


def _leading(text: str, names: Collection[str]) -> str | None:
    """The longest of the names that the text begins with."""
    said = text.split(" ", 4)
    starts = (" ".join(said[:count]) for count in range(4, 0, -1))
    return next((start for start in starts if start in names), None)


def _pieces(line: str) -> list[str]:
    line = _CALL.sub(r"wait \1", _BULLET.sub("", line))
    pieces = re.split(r"[,;]|\.\s", _REMARK.sub(" ", line))
    return [piece for piece in pieces if words(piece)]


def _after_thinking(answer: str) -> str:
    """A thought that was cut off before its end holds no orders."""
    text = re.split(rf"</{_THOUGHT}>|{_FINAL_CHANNEL}", answer, flags=re.IGNORECASE)[-1]
    text = re.split(rf"<{_THOUGHT}>", text, flags=re.IGNORECASE)[0]
    text = re.sub(r"\\boxed\{(?:\\text\{)?([^{}]*)\}+", r"<answer>\1</answer>", text)
    text = re.sub(r"<(?:answer|actions?)>", "\nAction:", text, flags=re.IGNORECASE)
    return re.sub(r"</(?:answer|actions?)>|```\w*$", "\n", text, flags=re.IGNORECASE | re.MULTILINE)


def _json_items(text: str) -> list[str] | None:
    """The orders in the first JSON that has any, each as text. A list before a label is prose."""
    for bracket in list(re.finditer(r"[\[{]", text))[:MOST_BRACKETS]:
        try:
            value, end = json.JSONDecoder().raw_decode(text, bracket.start())
            items = list(_items(value))
        except (ValueError, RecursionError):
            continue
        is_prose = (
            isinstance(value, list)
            and _LABEL.search(text, end)
            and not _LABEL.search(text, 0, bracket.start())
        )
        if items and not is_prose:
            return items
    return None


def _items(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield from value.splitlines()
    elif isinstance(value, list):
        for item in value:
            yield from _items(item)
    elif isinstance(value, dict):
        table = {checks.spelling(key): item for key, item in value.items()}
        items = [item for key in (*_KEYS, "arguments") for item in _items(table.get(key))]
        waits = {word: table.get(key) for key, word in _WAIT_KEYS.items() if key in table}
        if how := [f"{word} {each}" for word, each in waits.items() if type(each) in _PLAIN]:
            items[len(items) - (items[-1:] == ["wait"]) :] = [f"wait {' '.join(how)}"]
        yield from items
