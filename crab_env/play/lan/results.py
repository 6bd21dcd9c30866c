"""The debrief that everyone in a race shares: the places, the curves and the build orders."""

from functools import partial

from crab_env.kit.i18n import _, listed
from crab_env.kit.lobby.party import Party
from crab_env.kit.net.follower import Follower
from crab_env.kit.ui.colours import ACCENT
from crab_env.kit.ui.widgets import (
    Chart,
    Column,
    Grow,
    Paragraph,
    Row,
    Scroll,
    Text,
    Widget,
    heading,
    spring,
    theme,
)
from crab_env.kit.ui.widgets.theme import HERO, SMALL
from crab_env.kit.window.dialogs import BIG, big_button
from crab_env.play.debrief import Debriefer, ResultCard
from crab_env.play.lan.race import Race
from crab_env.play.lan.standings import COLOURS, standings
from crab_env.play.modes.comparison import build_orders, earnings
from crab_env.play.sharing import share_button
from crab_env.render.crabs import CrabStyle


class Results(ResultCard):
    """The player's own lane, or for a spectator the leader's, beside any other."""

    wide = 820
    first_focus = "lobby"

    def __init__(self, party: Party, round: Follower, race: Race, style: CrabStyle) -> None:
        self.party, self.round, self.race = party, round, race
        order = [seat for _place, seat in race.places()]
        self._own = order[0] if round.seat is None else round.seat
        self._rival = next((seat for seat in order if seat != self._own), self._own)
        lane = race[self._own]
        # Winding back would mean leaving the party, so there is no trying again from here.
        super().__init__(
            party.app, Debriefer(lane.game) if lane.over or round.ended else None, style
        )

    def content(self) -> Widget:
        race, own, rival = self.race, self._own, self._rival
        tip = _("Compare build orders")
        table = standings(race, own, rival, partial(setattr, self, "_rival"), tip)
        seats = [own, *(seat for seat in range(len(race)) if seat != own)]
        chart = Chart([earnings(race[seat].game, COLOURS[seat]) for seat in seats], 140)
        sides = _("{left} on the left, {right} on the right")
        body = Column(
            Row(Grow(table), Grow(chart), gap=16),
            self._helped(),
            heading(_("Build orders"), sides.format(left=race.names[own], right=race.names[rival])),
            *build_orders(race[own].game, race[rival].game, (COLOURS[own], COLOURS[rival])),
            gap=6,
        )
        replay = partial(race.replay, own, self.round.helped)
        buttons = Row(
            share_button(self, replay, wide=104, **BIG),
            Grow(Paragraph(_("Every player's game is kept, under Replays in the menu."), SMALL))
            if self.round.kept
            else spring(),
            big_button("close", _("Look around"), self.close),
            big_button("lobby", _("To the lobby"), self._to_lobby, theme.PRIMARY),
        )
        head = Text(self._verdict(), HERO.inked(ACCENT))
        return Column(head, self.gist(), Scroll(body, "results"), buttons, gap=10)

    def _verdict(self) -> str:
        race = self.race
        first = [seat for place, seat in race.places() if place == 1]
        finished = race[first[0]].game.won_at is not None
        if not (finished or self.round.ended):
            return _("The race so far")
        if len(first) > 1:
            return _("A dead heat")
        if not finished:
            return _("{name} got furthest").format(name=race.names[first[0]])
        if first == [self.round.seat]:
            return _("🏆 You win!")
        return _("🏁 {name} wins").format(name=race.names[first[0]])

    def _helped(self) -> Widget | None:
        names = [name for seat, name in enumerate(self.race.names) if seat in self.round.helped]
        words = _("A bot played part of the race for {names}.").format(names=listed(names))
        return Paragraph(words, SMALL) if names else None

    def _to_lobby(self) -> None:
        self.close()
        self.party.open_lobby()
