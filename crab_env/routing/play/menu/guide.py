"""How to play, in pictures."""

from collections.abc import Mapping
from typing import ClassVar

from crab_env.kit.i18n import N_, _
from crab_env.kit.ui.artwork import Artwork
from crab_env.kit.ui.widgets import Column, Paragraph, Tall, Text, Widget, entry, grid
from crab_env.kit.ui.widgets.theme import AMBER, STRONG
from crab_env.routing.play.menu.tabs import MenuCard
from crab_env.routing.render import words
from crab_env.routing.render.art import building, creatures, ground, lessons
from crab_env.routing.render.pictures import icon
from crab_env.routing.sim.pieces import VALUES

PICTURE = 64  # units


class Guide(MenuCard):
    title = N_("How to play")
    tabs: ClassVar[Mapping[str, str]] = {
        "basics": N_("The idea"),
        "crabs": N_("Crabs"),
        "beach": N_("The beach"),
        "tides": N_("Surprises"),
    }

    def page(self) -> Widget:
        pages = {"basics": self._basics, "crabs": _crabs, "beach": _beach, "tides": _tides}
        return pages[self.tab]()

    def _basics(self) -> Widget:
        blue = self.settings.look.seat(0)
        steps = [
            (
                lessons.signposting(blue),
                _("Point the way"),
                _("Crabs and gulls follow anyone's signposts. Lead the crabs to your castle."),
            ),
            (
                lessons.claw(),
                _("Watch the big claw"),
                _("When its way is blocked, a crab turns to the side of its big claw."),
            ),
            (
                lessons.raiding(self.settings.look.seat(1)),
                _("Send the gulls away"),
                _("Gulls eat crabs, and one that gets into a castle takes half of its points."),
            ),
        ]
        columns: list[Widget] = [
            Column(
                icon(picture, 204),
                Text(title, STRONG, "center"),
                Tall(Paragraph(line, align="center"), 64),
            )
            for picture, title, line in steps
        ]
        posts = _(
            "In versus you have three, and each lasts ten seconds. A fourth takes your oldest."
        )
        mouse = _(
            "Move your cursor and point with the keys or a gamepad. "
            "With the mouse, click or drag the way to go, and right-click to pull a post up."
        )
        return Column(
            grid(columns, 3, gap=20),
            _row(building.signpost(0, blue, 1, False, 4), _("Signposts"), posts, 40),
            entry("🎮", _("Controls"), mouse),
            gap=8,
        )


def _row(picture: Artwork, title: str, about: str, size: float = PICTURE) -> Widget:
    return entry(icon(picture, size), title, about)


def _crabs() -> Widget:
    rows = [
        entry(
            icon(creatures.crab(kind, 0), 58, 1.1),
            _(name),
            _(about),
            Text(words.points(VALUES[kind]), STRONG.inked(AMBER)),
        )
        for kind, (name, about) in enumerate(words.CRABS)
    ]
    return Column(*rows, gap=4)


def _beach() -> Widget:
    things = [
        (ground.burrow(1), _("Burrow"), _("Crabs come out here, the way that it points.")),
        (ground.rock(1), _("Rock"), _("Nobody gets past, as with a fence.")),
        (ground.kelp(0), _("Kelp"), _("Crabs walk through it, but gulls will not.")),
        (lessons.puddle(), _("Pool"), _("Wading through takes twice as long.")),
        (ground.turnstile(), _("Turnstile"), _("It turns one visitor right, and the next left.")),
        (ground.way_round(), _("Open edge"), _("Whoever walks off comes back on the other side.")),
        (creatures.walking_gull(0), _("Walking gull"), _("It eats crabs, and wears out posts.")),
        (
            creatures.flying_gull(0),
            _("Flying gull"),
            _("It passes over everything, and soon lands."),
        ),
    ]
    return grid([_row(*thing, 84) for thing in things], 2)


def _tides() -> Widget:
    someone = words.seat_name((), 0)
    rows = [
        entry(each.icon, _(each.title), _(each.detail).format(name=someone))
        for each in words.HEADLINES.values()
    ]
    about = _(
        "A sparkling crab sets off one of the first eight, and a molting crab starts a lure. "
        "The surge is a round's last 30 seconds, when twice as many gulls come."
    )
    return Column(Paragraph(about), grid(rows, 2), gap=12)
