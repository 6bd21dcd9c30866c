"""One line of text being edited: its caret, its selection, and an input method's draft."""

import re
import unicodedata
from itertools import accumulate

from uniseg.graphemecluster import grapheme_clusters  # type: ignore[import-untyped]

LONGEST_CLUSTER = 32  # code points that may show as one character
_WORD = re.compile(r"\w+|[^\w\s]+")


class TextBuffer:
    """Outlives the `TextField` that shows it. Places and the `limit` count code points."""

    def __init__(self, text: str = "", limit: int = 200) -> None:
        self.limit = limit
        self.text = ""
        self.caret = 0
        self.anchor = 0  # the selection's other end
        self.composing = ""  # shown at the caret, and not yet part of the text
        self.composing_caret = 0
        self.overflowed = False  # the last insertion did not all fit
        self.active = False  # whether typing goes here
        self.first_shown = 0
        self.insert(text)

    @property
    def span(self) -> tuple[int, int]:
        """Where the selection starts and ends."""
        return min(self.caret, self.anchor), max(self.caret, self.anchor)

    @property
    def selected(self) -> str:
        return self.text[slice(*self.span)]

    def move_to(self, place: int, *, select: bool = False) -> None:
        self.caret = min(max(0, place), len(self.text))
        if not select:
            self.anchor = self.caret

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def select_word(self) -> None:
        for word in _WORD.finditer(self.text):
            if word.start() <= self.caret <= word.end():
                self.anchor, self.caret = word.span()

    def insert(self, text: str) -> None:
        """Replace the selection with as much as fits, as one line without control characters."""
        line = re.sub(r"[\t\r\n\u2028\u2029]+", " ", text.strip("\r\n"))
        line = "".join(c for c in line if unicodedata.category(c) not in ("Cc", "Cs"))
        line = unicodedata.normalize("NFC", line)
        start, end = self.span
        room = self.limit - len(self.text) + end - start
        self.overflowed = len(line) > room
        if self.overflowed:
            line = line[: _boundary(line, room + 1, -1)]
        self.text = self.text[:start] + line + self.text[end:]
        self.composing = ""
        self.move_to(start + len(line))

    def erase(self, direction: int, *, word: bool = False) -> None:
        """Delete the selection, or else what lies before (-1) or after (1) the caret."""
        if not self.selected:
            self.move_to(self.beside(direction, word=word), select=True)
        self.insert("")

    def beside(self, direction: int, *, word: bool = False) -> int:
        """The place one character, or one word, before (-1) or after (1) the caret."""
        if not word:
            return _boundary(self.text, self.caret, direction)
        if direction > 0:
            ahead = _WORD.search(self.text, self.caret)
            return ahead.end() if ahead else len(self.text)
        return max((each.start() for each in _WORD.finditer(self.text, 0, self.caret)), default=0)

    def snapped(self, place: int) -> int:
        """The start of the character that a place falls in."""
        return _boundary(self.text, place + 1, -1)


def _boundary(text: str, place: int, direction: int) -> int:
    """The nearest edge of a character, as a reader sees one, strictly to one side of a place."""
    start = max(0, place - LONGEST_CLUSTER)
    lengths = map(len, grapheme_clusters(text[start : place + LONGEST_CLUSTER]))
    edges = list(accumulate(lengths, initial=start))
    if direction < 0:
        return max((edge for edge in edges if edge < place), default=0)
    return min((edge for edge in edges if edge > place), default=len(text))
