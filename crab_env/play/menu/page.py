"""What a page of the menu is, and the kinds of row that pages are made of."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from crab_env.kit.ui.widgets import (
    Box,
    Column,
    Fixed,
    Grow,
    Paragraph,
    Picture,
    Row,
    Text,
    Widget,
    spring,
)
from crab_env.kit.ui.widgets.theme import SMALL, STRONG, WASH, Style
from crab_env.play.app import App
from crab_env.render.crabs import role_portrait

if TYPE_CHECKING:
    from crab_env.play.menu.card import Menu


class Page:
    """It is made when it is turned to, so that it reads its files once."""

    title: str

    def __init__(self, menu: Menu) -> None:
        self.menu = menu
        self.lobby = menu.lobby
        self.app = menu.app

    def content(self) -> Widget:
        raise NotImplementedError


def entry(picture: Widget | str, title: str, about: str, *ends: Widget | None) -> Widget:
    """A picture or an emoji, a name with a line under it, and figures or buttons at the right."""
    if isinstance(picture, str):
        picture = Fixed(Text(picture, Style(24), "center"), 44)
    lines = Column(Text(title, STRONG), Paragraph(about, SMALL) if about else None, gap=0)
    return Box(Row(picture, Grow(lines), *ends), WASH, pad=(10, 7), radius=10)


def mascot(app: App, role: str, size: float = 44) -> Widget:
    return Picture(partial(role_portrait, role, style=app.settings.style), size, size)


def grid(cells: Sequence[Widget], across: int, gap: float = 5) -> Widget:
    padded = [*map(Grow, cells), *(spring() for _ in range(-len(cells) % across))]
    rows = (Row(*padded[i : i + across], gap=gap) for i in range(0, len(padded), across))
    return Column(*rows, gap=gap)
