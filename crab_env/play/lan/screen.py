"""A race on a LAN: the player's own field, the standings, and a glance at any rival's."""

from functools import partial

import pygame

from crab_env.kit.i18n import _
from crab_env.kit.lobby import notices
from crab_env.kit.lobby.party import Party
from crab_env.kit.net.follower import Follower
from crab_env.kit.net.room import Room
from crab_env.kit.ui.colours import ACCENT
from crab_env.kit.ui.widgets import (
    Button,
    Card,
    Column,
    Fixed,
    Grow,
    Row,
    Scroll,
    Text,
    Widget,
    theme,
)
from crab_env.kit.ui.widgets.theme import LABEL
from crab_env.play.commands import GameCommand
from crab_env.play.game_screen import GameScreen
from crab_env.play.lan.race import Race
from crab_env.play.lan.results import Results
from crab_env.play.lan.standings import standings
from crab_env.play.modes.comparison import splits
from crab_env.play.modes.contest import CARD_WIDTH
from crab_env.play.navigator import Navigator
from crab_env.play.session import Session
from crab_env.render.panels import words
from crab_env.render.panels.porthole import Porthole
from crab_env.render.panels.sea_card import condition_rows
from crab_env.sim.clock import TICKS_PER_SECOND

SPEEDS = GameCommand.SPEED_1, GameCommand.SPEED_2, GameCommand.SPEED_3
BRIEFING = 20 * TICKS_PER_SECOND  # that a new sea is described for
STALE = 20 * TICKS_PER_SECOND  # after a leap of this much, what happened is no longer news


class LanSession(Session):
    """One lane of a race that the host runs. Verbs go to the host, and the clock only shows its."""

    def __init__(self, party: Party, round: Follower, race: Race) -> None:
        seat = round.seat
        super().__init__(race[seat or 0].game, race.names[0] if seat is None else "")
        self.lane, self._client, self._round = race[seat or 0], party.client, round
        if seat is None and party.hosting:
            self.clock.speeds = 1, 4, 16

    @property
    def over(self) -> bool:
        return self.lane.over or self._round.ended

    def act(self, name: str) -> None:
        self._client.give(name)

    def update(self, dt: float) -> None:
        status = self._round.status
        self.clock.speed, self.clock.paused = status.speed, status.paused


class LanRace(GameScreen):
    """A spectator's field is that of whichever player they choose."""

    def __init__(self, navigator: Navigator, party: Party, round: Follower, race: Race) -> None:
        self.party, self.round, self.race = party, round, race
        super().__init__(navigator, LanSession(party, round, race))
        self._shown = round.seat or 0
        self._rival = (self._shown + 1) % len(race)
        self.porthole = self._porthole()
        self._finished: set[int] = set()
        self._debriefed = False
        self._ticks = 0
        self.frame.guide = self._card
        self.frame.aside = lambda: self.porthole.card()
        water = self.frame.open_water
        self.gui.panes += [notices.pane(party, round, water), notices.countdown(round, water)]
        self.commands |= {
            GameCommand.MENU: party.open_lobby,
            GameCommand.GLANCE: self._glance,
            GameCommand.DEBRIEF: self._debrief,
            GameCommand.PAUSE: lambda: self._pace(round.status.speed, not round.status.paused),
            GameCommand.HINT: lambda: self.notify("💡", _("Hints are for free play")),
        }
        for command, speed in zip(SPEEDS, self.session.clock.speeds, strict=True):
            self.commands[command] = partial(self._pace, speed, False)

    def _pace(self, speed: int, paused: bool) -> None:
        if self.party.hosting is None:
            self.notify("⏱", _("The host keeps the clock"))
        self.party.as_host(Room.pace, speed, paused)

    def act(self, verb: str) -> None:
        status = self.round.status
        if self.session.over:
            self.notify("🏁", _("Your race is over"))
        elif status.paused or status.countdown:
            self.notify("✋", _("Wait for the clock to run"))
        else:
            super().act(verb)

    def _sail(self, perk: str, sea: int) -> None:
        """Both go at once, since the perk has not come back from the host when the ship leaves."""
        if not self.game.expedition.perk:
            self.session.act(f"perk:{perk}")
        self.session.act(f"sail:{sea}")

    # Looking at the others.

    def _porthole(self) -> Porthole:
        return Porthole(self.hud, self.race[self._rival].game, self.race.names[self._rival])

    def _glance(self) -> None:
        if self._rival != self._shown:
            self.porthole.toggle()

    def _choose(self, seat: int) -> None:
        if self.round.seat is None:
            self._look_through(seat)
        elif seat == self._rival:
            self._glance()
        else:
            self._rival, self.hud.selected = seat, None
            self.porthole = self._porthole()
            self.porthole.open = True

    def _look_through(self, seat: int) -> None:
        if seat != self._shown:
            self._shown, self._rival = seat, self._shown
            self.session.lane = self.race[seat]
            self.game = self.hud.game = self.race[seat].game
            self.session.player = self.hud.player = self.race.names[seat]
            self.porthole = self._porthole()

    def _card(self) -> Widget:
        race, watching = self.race, self.round.seat is None
        small = partial(Button, tone=theme.QUIET, tall=22, size=11.5)
        clock = f"{words.duration(race.ticks)} / {words.duration(race.limit)}"
        head = Row(
            Grow(Text(clock, LABEL.inked(ACCENT))),
            small("compare", _("Compare"), self._debrief),
            small("lobby", _("💬 Lobby"), self.party.open_lobby),
            gap=4,
        )
        chosen = self._shown if watching else self._rival if self.porthole.open else None
        table = standings(race, self.round.seat, chosen, self._choose, _("Look at this field"))
        gaps = splits(self.game, race[self._pacemaker()].game) if len(race) > 1 else None
        conditions, sea = self.game.sea.conditions, None
        if conditions and self.game.clock.site_ticks < BRIEFING:
            sea = Scroll(condition_rows(conditions, 30), "conditions")
        return Fixed(Card(Column(head, table, gaps, sea, gap=5), pad=(12, 9)), CARD_WIDTH)

    def _pacemaker(self) -> int:
        """Splits are against the rival in view, or else the best of the others."""
        if self.porthole.open:
            return self._rival
        return next(seat for _place, seat in self.race.places() if seat != self._shown)

    def _debrief(self) -> None:
        self.app.push(Results(self.party, self.round, self.race, self.hud.style))

    # What the loop calls.

    def update(self, dt: float) -> None:
        leapt, self._ticks = self.race.ticks - self._ticks > STALE, self.race.ticks
        for seat, lane in enumerate(self.race):
            if leapt or seat not in (self._shown, self._rival):
                lane.game.listen()
            if lane.game.won_at is not None and seat not in self._finished:
                self._finished.add(seat)
                title = _("{rival} finished in {time}")
                time = words.duration(lane.game.won_at)
                self.notify("🏁", title.format(rival=self.race.names[seat], time=time))
        super().update(dt)
        if self._rival != self._shown:
            self.porthole.update(dt)
        if self.round.ended and not self._debriefed:
            self._debriefed = True
            self._debrief()

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        self.porthole.draw(surface)

    def warning(self) -> str:
        return ""
