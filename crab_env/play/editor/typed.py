"""The fields that can be typed in, and keeping their text and the draft in step."""

import re
import unicodedata
from dataclasses import replace
from typing import Any, Final

from crab_env.kit.errors import BadInputError
from crab_env.kit.i18n import _, duration
from crab_env.kit.ui.widgets import TextBuffer
from crab_env.play.editor.draft import Draft, in_minutes
from crab_env.scenarios.fields import FIELDS
from crab_env.scenarios.kinds import Kind, Line, Minutes, Threshold, Whole

LONGEST_NUMBER: Final = 30  # characters
_WHOLE = re.compile(r"\d+|\d{1,3}([ ,.'’]\d{3})+")
_MINUTES = re.compile(r"\d+([.,]\d+)?")
_STOPWATCH = re.compile(r"\d+(:[0-5]\d){1,2}")


class Typed:
    """Text that is no value stays as it was typed, among the `faults`, and changes nothing."""

    def __init__(self) -> None:
        self.buffers = {
            key: TextBuffer(limit=kind.longest if isinstance(kind, Line) else LONGEST_NUMBER)
            for key, field in FIELDS.items()
            if isinstance(kind := field.kind, Line | Minutes | Threshold | Whole)
        }
        self.faults: dict[str, str] = {}
        self._read: dict[str, str] = {}  # each buffer's text when it was last looked at
        self._values: dict[str, Any] = {}  # and the draft's value then
        self._stroke: tuple[str, object] | None = None  # the field typed in, and the work after

    def follow(self, draft: Draft) -> bool:
        """Give the draft what has been typed, and show its other changes. Say if any text moved."""
        edited = [key for key, text in self._read.items() if self.buffers[key].text != text]
        for key in edited:
            self._take(draft, key, self.buffers[key].text)
        values = draft.values()
        for key, buffer in self.buffers.items():
            if key not in edited and (key not in self._values or values[key] != self._values[key]):
                buffer.select_all()
                buffer.insert(_written(FIELDS[key].kind, values[key]))
                buffer.move_to(0)
                self.faults.pop(key, None)
            self._read[key], self._values[key] = buffer.text, values[key]
        return bool(edited)

    def _take(self, draft: Draft, key: str, text: str) -> None:
        kind = FIELDS[key].kind
        value: object
        try:
            if isinstance(kind, Threshold):
                goal = draft.work.scenario.goal
                value = replace(goal, threshold=kind.read((goal.stat, _whole(text)), key).threshold)
            elif isinstance(kind, Line):
                value = kind.read(text, key)
            else:
                value = kind.read((_minutes if isinstance(kind, Minutes) else _whole)(text), key)
        except BadInputError:
            self.faults[key] = _expected(kind)
            return
        self.faults.pop(key, None)
        if draft.set(key, value, same_stroke=self._stroke == (key, draft.work)):
            self._stroke = key, draft.work


def _written(kind: Kind, value: Any) -> str:
    if isinstance(kind, Minutes):
        return duration(round(value * 60))
    return f"{value.threshold:.10g}" if isinstance(kind, Threshold) else str(value)


def _plain(text: str) -> str:
    """With ordinary digits and spaces in place of full-width and narrow ones."""
    return unicodedata.normalize("NFKC", text).strip()


def _whole(text: str) -> int | None:
    """With its thousands set apart as in any language."""
    return int(re.sub(r"\D", "", text)) if _WHOLE.fullmatch(text := _plain(text)) else None


def _minutes(text: str) -> float | None:
    if _MINUTES.fullmatch(text := _plain(text)):
        seconds = 60 * float(text.replace(",", "."))
    elif _STOPWATCH.fullmatch(text):
        seconds = sum(int(part) * 60**place for place, part in enumerate(text.split(":")[::-1]))
    else:
        return None
    return in_minutes(seconds) if round(seconds) else None


def _expected(kind: Kind) -> str:
    if isinstance(kind, Minutes):
        words = _("Type a time such as 12:30, of up to {most:,} minutes.")
        return words.format(most=kind.high)
    if isinstance(kind, Line):
        return _("This is over the limit of {most} characters.").format(most=kind.longest)
    assert isinstance(kind, Whole | Threshold)
    low = kind.low if isinstance(kind, Whole) else 0
    return _("Type a whole number from {low:,} to {high:,}.").format(low=low, high=kind.high)
