"""The card that lists the latest verbs of whoever is being watched."""

from crab_env.kit.i18n import _
from crab_env.kit.ui.colours import ACCENT
from crab_env.kit.ui.widgets import Card, Column, Fixed, Grow, Row, Text, Widget
from crab_env.kit.ui.widgets.theme import LABEL, SMALL, STRONG
from crab_env.render.panels import words
from crab_env.render.panels.hud import Hud
from crab_env.render.panels.verb_words import verb_title

WIDTH = 330  # units
SHOWN = 4


def verb_log(hud: Hud) -> Widget:
    latest = hud.game.inputs()[: -SHOWN - 1 : -1]
    rows: list[Widget] = [
        Row(
            Fixed(Text(words.duration(tick), SMALL, "midright"), 36),
            Grow(Text(verb_title(name), SMALL if age else STRONG)),
        )
        for age, (tick, name) in enumerate(latest)
    ]
    title = Text(_("Watching {player}").format(player=hud.player), LABEL.inked(ACCENT))
    lines = rows or [Text(_("No move made yet."), SMALL)]
    return Fixed(Card(Column(title, *lines, gap=1), pad=(12, 8)), WIDTH)
