"""How a race stands, in the card beside the field and in the debrief."""

from collections.abc import Callable
from functools import partial

from crab_env.kit.i18n import percent
from crab_env.kit.ui.colours import ACCENT, GOOD, WHITE, rgb
from crab_env.kit.ui.widgets import Box, Column, Fixed, Grow, Hot, Meter, Row, Text, Widget
from crab_env.kit.ui.widgets.theme import BODY, CREAM, LABEL, STRONG, WASH
from crab_env.play.lan.race import Race
from crab_env.render.panels import words

COLOURS = (ACCENT, *map(rgb, ("c85f00", "2e7d32", "8e44ad", "c2185b", "5d4037")))


def badge(seat: int) -> Widget:
    """With its letter, so that colour is never the only sign."""
    letter = Text("ABCDEF"[seat], LABEL.inked(WHITE), "center")
    return Fixed(Box(letter, COLOURS[seat], pad=(0, 2), radius=9), 20)


def standings(
    race: Race, own: int | None, chosen: int | None, choose: Callable[[int], object], tip: str
) -> Widget:
    """A row for each seat, the leader first. `own` is in bold, and `chosen` is lit."""

    def row(place: int, seat: int) -> Widget:
        game = race[seat].game
        by_earnings = game.goal.stat == "earned" and game.expedition.sites == 1
        figure = words.short_money(game.bank.earned) if by_earnings else percent(game.way_made())
        result = Text(figure, STRONG, "midright")
        if game.won_at is not None:
            result = Text(f"🏁 {words.duration(game.won_at)}", STRONG.inked(GOOD), "midright")
        line = Row(
            Fixed(Text(str(place), LABEL, "center"), 12),
            badge(seat),
            Grow(Text(race.names[seat], STRONG if seat == own else BODY), 3),
            Grow(Meter(game.way_made(), COLOURS[seat]), 2),
            Fixed(result, 66),
            gap=5,
        )
        box = Box(line, CREAM if seat == chosen else WASH, pad=(6, 2), radius=6)
        return Hot(box, f"seat:{seat}", tip, None if seat == own else partial(choose, seat))

    return Column(*(row(place, seat) for place, seat in race.places()), gap=2)
