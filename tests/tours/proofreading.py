"""What is wrong with the text on a screen."""

import re
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import combinations
from unittest import mock

from crab_env.kit.i18n import _
from crab_env.kit.ui import line_breaks, text
from crab_env.kit.ui.widgets import Column, Paragraph, Pen, Picture, Row
from crab_env.render.companion import lines, view
from crab_env.render.frame import Frame
from crab_env.render.panels import sea_card
from crab_env.sim import new_game
from tests.kit.glyphs import missing_glyphs

WHOLE = re.compile(f"[ァ-ヺー]+|(?:(?!{line_breaks.JAPANESE})[^ -])+-?")


@dataclass
class Reading:
    texts: list[str] = field(default_factory=list)
    condensed: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)


@contextmanager
def unpainted():
    """Lay every row out, in view or not, and paint nothing, which is most of a tour's time."""
    with (
        mock.patch.multiple(Pen, box=_nothing, shadow=_nothing, shows=lambda pen, rect: True),
        mock.patch.multiple(Picture, draw=_nothing),
        mock.patch.multiple(sea_card.Postcard, draw=_nothing),
        mock.patch.multiple(text, draw=_nothing),
    ):
        yield


def _nothing(*arguments, **keywords):
    """A mock would keep every call's surfaces alive."""


@contextmanager
def watching(owner, name, watcher):
    """`watcher` is given each call's arguments, after the call."""
    original = getattr(owner, name)

    def watched(*arguments, **keywords):
        result = original(*arguments, **keywords)
        watcher(*arguments, **keywords)
        return result

    with mock.patch.object(owner, name, watched):
        yield


def words_in(widget):
    children = getattr(widget, "children", None) or filter(None, [getattr(widget, "child", None)])
    own = getattr(widget, "words", None) or getattr(widget, "label", "")
    return " | ".join(filter(None, [own, *map(words_in, children)]))[:160]


def read(gui, window):
    """Lay a screen out again, and note its texts and tooltips, and what does not fit."""
    reading, inked = Reading(), []
    gui.current_panes()  # some take their room from where others lie

    def line(pen, words, rect, style, align="midleft"):
        reading.texts.append(words)
        wide = pen.text_width(words, style)
        box = rect.move_to(size=(min(wide, rect.width), pen.px(style.size)))
        box = box.move_to(**{align: getattr(rect, align)})
        inked.append((pen, words, box.clip(pen.sheet.get_clip().move(pen.area.topleft))))
        if wide > rect.width and words not in pen.cut_short:
            reading.condensed.append(words)

    def paragraph(self, pen, rect):
        for part in self.words.split("\n"):
            for word in WHOLE.findall(re.sub(r"\S*[/\\]\S*", "", part)):  # a path may break
                if pen.text_width(word, self.style) > rect.width:
                    reading.faults.append(f"broken over two lines: {word}")

    def row(self, pen, rect):
        if self.spaced(pen, self._widths(pen, rect.width)) > rect.width + 1:
            reading.faults.append(f"too wide: {words_in(self)}")

    def column(self, pen, rect):
        if not self.elastic() and self.height(pen, rect.width) > rect.height + pen.px(4):
            reading.faults.append(f"too tall: {words_in(self)}")

    with (
        watching(Pen, "write", line),
        watching(Paragraph, "draw", paragraph),
        watching(Row, "draw", row),
        watching(Column, "draw", column),
    ):
        gui.invalidate()
        panes = [pane for pane in gui.current_panes() if pane.rect]
    for pane in panes:
        reading.faults += [f"cut short: {words}" for words in pane.pen.cut_short]
        reading.texts += [words for spot in pane.pen.spots for words in (spot.tip, spot.refusal)]
        if not window.contains(pane.rect):
            reading.faults.append(f"off the window: {pane.build}")
    for under, over in combinations(panes, 2):
        for pen, words, box in inked:
            if pen is under.pen and box.collidelist(over.pen.solids) >= 0:
                reading.faults.append(f"covered: {words}")
    reading.faults += [f"no glyph: {each!r}" for each in missing_glyphs(" ".join(reading.texts))]
    return reading


def jokes_cut_short():
    """Of all that the companion may say, in a window that is tall enough for its caption."""
    frame = Frame(new_game(0))
    frame.fit((1280, 720))
    _stage, room = view.stage_and_caption(frame.gui.spot("companion").rect)
    for jokes in (*lines.LINES.values(), lines.SMALL_TALK):
        for joke in _(jokes).split("\n"):
            last = view.caption_rows("", joke, view.caption_size(room), room.width)[-1][0]
            if not joke.endswith(last):
                yield f"cut short: {joke}"
