"""The kinds of row that menus are made of."""

from collections.abc import Sequence

from crab_env.kit.ui.artwork import Artwork
from crab_env.kit.ui.colours import WHITE
from crab_env.kit.ui.widgets.labels import Icon, Paragraph, Text
from crab_env.kit.ui.widgets.layout import Box, Card, Column, Fixed, Grow, Row, Widget, spring
from crab_env.kit.ui.widgets.theme import DEEP, MIST, SMALL, STRONG, TITLE, WASH, Style


def entry(picture: Widget | Artwork | str, title: str, about: str, *ends: Widget | None) -> Widget:
    """A picture of any kind, a name with a line under it, and figures or buttons at the right."""
    if isinstance(picture, str):
        picture = Fixed(Text(picture, Style(24), "center"), 44)
    elif isinstance(picture, Artwork):
        picture = Fixed(Icon(picture, 34), 44)
    lines = Column(Text(title, STRONG), Paragraph(about, SMALL) if about else None, gap=0)
    return Box(Row(picture, Grow(lines), *ends), WASH, pad=(10, 7), radius=10)


def grid(cells: Sequence[Widget], across: int, gap: float = 5) -> Widget:
    padded = [*map(Grow, cells), *(spring() for _ in range(-len(cells) % across))]
    rows = (Row(*padded[i : i + across], gap=gap) for i in range(0, len(padded), across))
    return Column(*rows, gap=gap)


def inset(strip: Widget, wide: float) -> Widget:
    """A rim, since a strip of choices is the colour of the row it lies on."""
    return Fixed(Box(strip, WHITE, pad=(2, 2), radius=11), wide)


def bar(back: Widget, title: str, about: str, *controls: Widget | None) -> Widget:
    """The top of a screen: the way back, its name with a line under it, and its buttons."""
    words = Column(Text(title, TITLE.inked(WHITE)), Text(about, SMALL.inked(MIST)), gap=-4)
    return Card(Row(back, Grow(words), Row(*controls, gap=6), gap=14), DEEP, (8, 0), 0)


def figure_tile(figure: str, name: str) -> Widget:
    """A statistic, with its name under it."""
    lines = Column(Text(figure, TITLE, "center"), Text(name, SMALL, "center"), gap=-2)
    return Box(lines, WASH, (2, 8))
