"""How a search for a way to win is shown: while it goes on, and what it found."""

from collections.abc import Callable

from crab_env.kit.i18n import _
from crab_env.kit.ui.widgets import Box, Button, Column, Meter, Paragraph, Widget, theme


def searching(about: str, share: float, stop: Callable[[], object]) -> Widget:
    return Column(
        Paragraph(about, theme.STRONG),
        Meter(share),
        Button("check", _("Stop looking"), stop, theme.QUIET),
    )


def finding(sound: bool, words: str) -> Widget:
    said = Paragraph(f"{'✓' if sound else '✗'} {words}", theme.STRONG)
    return Box(said, theme.MINT if sound else theme.BLUSH)
