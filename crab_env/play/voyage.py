"""The cards for a strange sea, and for choosing the next one with a perk to take along."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from crab_env.kit.i18n import _, ngettext
from crab_env.kit.ui.colours import ACCENT, BRASS
from crab_env.kit.ui.widgets import (
    Box,
    Button,
    Column,
    Command,
    Fixed,
    Grow,
    Hot,
    Icon,
    Nav,
    Paragraph,
    Pen,
    Picture,
    Row,
    Scroll,
    Tall,
    Text,
    Widget,
    heading,
    theme,
)
from crab_env.kit.ui.widgets.theme import CREAM, HERO, LABEL, SMALL, STRONG, TITLE, WASH
from crab_env.kit.window.dialogs import BIG, Dialog, big_button
from crab_env.play.commands import GameCommand
from crab_env.play.navigator import Navigator
from crab_env.render.crabs import portrait
from crab_env.render.crabs.names import name_of
from crab_env.render.panels import pictures, sea_card, words
from crab_env.sim import Game, Goal, Scenario
from crab_env.sim.expedition import newcomer


class SeaCard(Dialog):
    """What is different here, and what is asked."""

    wide = 580
    first_focus = "close"

    def __init__(self, navigator: Navigator, game: Game) -> None:
        super().__init__(navigator.app)
        self.game = game

    def perform(self, command: Command) -> None:
        super().perform(Nav.BACK if command is GameCommand.SEA else command)

    def content(self) -> Widget:
        game, conditions = self.game, self.game.sea.conditions
        title = _("A strange sea") if conditions else _("The home sea")
        if on_expedition := game.expedition.sites > 1:
            title = _("Expedition: site {site} of {sites}").format(
                site=game.site, sites=game.expedition.sites
            )
        body = Column(
            sea_card.Postcard(Scenario(conditions=conditions)),
            sea_card.condition_rows(conditions),
            sea_card.route(game) if on_expedition else None,
            gap=10,
        )
        label = _("Back to the game") if game.clock.site_ticks else _("Start digging")
        return Column(
            Text(title, TITLE.inked(ACCENT)),
            Scroll(body, "sea"),
            Row(Grow(_goal(game.goal)), big_button("close", label, self.close, theme.PRIMARY)),
            gap=10,
        )


def _goal(goal: Goal) -> Widget:
    return Row(Icon(pictures.TROPHY, 24), Grow(Paragraph(words.goal_words(goal), STRONG)), gap=6)


class Voyage(Dialog):
    """One of `perks` and one of `seas` are handed to `sail`, the sea by its place."""

    def __init__(
        self,
        navigator: Navigator,
        game: Game,
        perks: Sequence[str],
        seas: Sequence[Scenario],
        sail: Callable[[str, int], object],
    ) -> None:
        self.wide = 900 if len(seas) > 1 else 600
        self.first_focus = f"perk:{perks[0]}"
        super().__init__(navigator.app)
        self.game, self._perks, self._seas, self._sail = game, perks, seas, sail
        self._style = navigator.settings.style
        self._perk = perks[0] if len(perks) == 1 else ""

    def content(self) -> Widget:
        game, on_expedition = self.game, self.game.expedition.sites > 1
        title = _("Site {site} is done!").format(site=game.site)
        kept = _("Fresh dunes, a new crew and the same workday.")
        if on_expedition:
            kept = _("Perks add up along the way. If you stay, the clock runs on.")
        head = Row(
            Grow(Paragraph(title if on_expedition else _("A new dig site"), HERO.inked(ACCENT))),
            Fixed(sea_card.route(game), 450) if on_expedition else None,
        )
        tiles = Row(*(Grow(self._tile(perk)) for perk in self._perks), gap=5)
        places = range(len(self._seas))
        body = Column(
            heading(_("Take one thing along"), self._about_perk()),
            tiles,
            heading(_("Choose a sea") if len(places) > 1 else _("The sea")),
            _Abreast(*(Grow(self._offer(place)) for place in places), gap=14),
            gap=5,
        )
        return Column(
            head,
            Scroll(body, "voyage"),
            Row(*(Grow(self._sail_button(place)) for place in places), gap=14),
            Row(
                Grow(Paragraph(kept, SMALL)),
                Button("close", _("Stay here"), self.close, theme.QUIET),
            ),
            gap=8,
        )

    def _tile(self, perk: str) -> Widget:
        crab, title = newcomer(self.game), _(words.PERKS[perk])
        picture: Widget = Icon(
            pictures.PURCHASES.get(perk.partition(":")[2], pictures.DECORATIONS), 34
        )
        if perk == "crab" and crab is not None:
            picture, title = (
                Picture(partial(portrait, crab, style=self._style, cheering=True), 40, 34),
                name_of(crab),
            )
        chosen = perk == self._perk
        face = Column(picture, Paragraph(title, LABEL.inked(STRONG.colour), "center"), gap=0)
        tile = Box(
            Box(face, CREAM if chosen else WASH, (2, 3)), BRASS if chosen else WASH, (3, 3), 10
        )
        return Hot(tile, f"perk:{perk}", self._about(perk), partial(self._choose, perk))

    def _choose(self, perk: str) -> None:
        self._perk = perk

    def _about_perk(self) -> str:
        return self._about(self._perk) if self._perk else ""

    def _about(self, perk: str) -> str:
        crab = newcomer(self.game)
        if perk == "crab" and crab is not None:
            return ngettext(
                "Your best crab: {role} {stars}, with {jobs} job done.",
                "Your best crab: {role} {stars}, with {jobs} jobs done.",
                crab.jobs,
            ).format(role=_(crab.role.title), stars="★" * crab.stars, jobs=crab.jobs)
        if perk == "decorations":
            count = len(self.game.den.decorations)
            return _("Pieces: {count}. Each makes mornings fresher.").format(count=count)
        return _("Already researched when you arrive.")

    def _offer(self, place: int) -> Widget:
        sea = self._seas[place]
        return Column(
            sea_card.Postcard(sea, shape=0.33),
            Row(Grow(_goal(sea.goal)), Text(sea_card.start_words(sea), SMALL)),
            sea_card.condition_rows(sea.conditions, size=30),
            gap=5,
        )

    def _sail_button(self, place: int) -> Widget:
        def sail() -> None:
            self.close()
            self._sail(self._perk, place)

        refusal = "" if self._perk else _("Choose a perk first.")
        return Button(f"sail:{place}", _("Sail here"), sail, refusal=refusal, **BIG)


class _Abreast(Row):
    """A row whose children start level, however tall each is."""

    def draw(self, pen: Pen, rect: pygame.Rect) -> None:
        self.children = [Grow(Tall(child, rect.height / pen.scale)) for child in self.children]
        super().draw(pen, rect)
