"""Two games side by side, a stretch at a time: when each got there, and what each bought."""

from collections import Counter
from typing import NamedTuple

from crab_env.kit.i18n import _, pgettext
from crab_env.kit.ui.colours import ACCENT, GOOD, Colour, rgb
from crab_env.kit.ui.widgets import Box, Column, Fixed, Grow, Paragraph, Row, Text, Widget, spring
from crab_env.kit.ui.widgets.theme import ALARM, LABEL, STRONG, WASH, Style
from crab_env.render.panels import words
from crab_env.render.panels.verb_words import bought
from crab_env.sim.clock import TICKS_PER_SECOND

MINE, THEIRS = ACCENT, rgb("c85f00")  # blue and orange read apart with any colour vision


class Stretch(NamedTuple):
    reached: int | None  # the tick, if its end was reached
    order: Counter[str]  # what was bought on the way, in the order that each first came


def stretches(inputs: list[tuple[int, str]], ends: list[int | None]) -> list[Stretch]:
    made = [Stretch(end, Counter()) for end in ends]
    for tick, verb in inputs:
        during = next((each for each in made if each.reached is None or tick < each.reached), None)
        if during and (name := bought(verb)):
            during.order[name] += 1
    return made


def time_words(ticks: int | None) -> str:
    return "–" if ticks is None else words.duration(ticks)


def gap_words(mine: int, theirs: int, style: Style = LABEL) -> Text:
    ahead = mine < theirs
    seconds = abs(mine // TICKS_PER_SECOND - theirs // TICKS_PER_SECOND)  # as the two are shown
    if not seconds:
        return Text(pgettext("neither ahead nor behind", "level"), style, "center")
    gap = ("−" if ahead else "+") + words.duration(seconds * TICKS_PER_SECOND)
    return Text(gap, style.inked(GOOD if ahead else ALARM), "center")


def side_by_side(
    titles: list[str],
    left: list[Stretch],
    right: list[Stretch],
    inks: tuple[Colour, Colour] = (MINE, THEIRS),
) -> list[Widget]:
    """A row for each stretch that either has begun."""
    rows: list[Widget] = []
    for title, (mine, my_order), (theirs, their_order) in zip(titles, left, right, strict=True):
        if not (my_order or their_order or mine or theirs):
            continue
        times = Row(
            Text(time_words(mine), LABEL.inked(inks[0])),
            Grow(gap_words(mine, theirs)) if mine and theirs else spring(),
            Text(time_words(theirs), LABEL.inked(inks[1])),
        )
        middle = Fixed(Column(Paragraph(title, STRONG, "center"), times, gap=0), 144)
        rows.append(
            Box(Row(_listed(my_order), middle, _listed(their_order), gap=18), WASH, (12, 4))
        )
    return rows


def _listed(order: Counter[str]) -> Widget:
    several = _("{name} ×{count}")
    names = [name if n == 1 else several.format(name=name, count=n) for name, n in order.items()]
    return Grow(Paragraph("\u00a0· ".join(names) or "–", Style(12)))
