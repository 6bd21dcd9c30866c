"""What the lobby's screens have in common."""

from crab_env.kit.ui.colours import ACCENT
from crab_env.kit.ui.widgets import Fixed, Grow, Paragraph, Row, Text, Widget
from crab_env.kit.ui.widgets.theme import HERO, STRONG, Style

LABEL_WIDTH = 150  # units


def title(words: str, *ends: Widget | None) -> Widget:
    return Row(Grow(Text(words, Style(26, ACCENT, HERO.weight))), *ends)


def labelled(label: str, control: Widget) -> Widget:
    return Row(Fixed(Paragraph(label, STRONG), LABEL_WIDTH), Grow(control))


def emblem(emoji: str, size: float = 20) -> Widget:
    return Fixed(Text(emoji, Style(size), "center"), size * 1.5)
