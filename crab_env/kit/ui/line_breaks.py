"""Where a line of text may end."""

import re
from collections.abc import Iterator

# Kana, kanji, their punctuation and the full-width forms.
JAPANESE = "[\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uffef]"
_WORD = re.compile("[^ ]+ *| +")
_KANJI = "[\u3400-\u9fff々]"
# Unicode allows a break almost anywhere in Japanese, but it reads better between phrases.
_BELONG_TOGETHER = re.compile(
    "[ァ-ヺー]{2}"  # a word in katakana
    f"|({_KANJI}|[0-9おご]){_KANJI}"  # a compound, a figure's counter or a polite prefix
    "|[^ 、。：！？を][ぁ-ゖ]"  # an ending or a particle
)


def words(paragraph: str) -> list[str]:
    """The pieces that are best kept whole, each with the spaces that follow it."""
    if not re.search(JAPANESE, paragraph):
        return _WORD.findall(paragraph)
    pieces: list[str] = []
    for piece in _by_unicode(paragraph):
        if pieces and _BELONG_TOGETHER.fullmatch(pieces[-1][-1] + piece[0]):
            pieces[-1] += piece
        else:
            pieces.append(piece)
    return pieces


def parts(word: str) -> list[str]:
    """The next best, for a word that is wider than a line: as after its hyphens, or its letters."""
    pieces = list(_by_unicode(word))
    return pieces if len(pieces) > 1 else list(word)


def _by_unicode(text: str) -> Iterator[str]:
    """Which keeps closing marks and small kana off the start of a line. It is slow to load."""
    from uniseg.linebreak import line_break_units  # type: ignore[import-untyped]

    yield from line_break_units(text)
