"""A round as the window shows it: the beach, the clock, the leaderboard, the feed and a banner."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Final

import pygame

from crab_env.kit import i18n
from crab_env.kit.i18n import N_, _
from crab_env.kit.ui import text
from crab_env.kit.ui.colours import ACCENT, BRASS, INK, WHITE, darker, lighter
from crab_env.kit.ui.text import Weight
from crab_env.kit.ui.widgets import (
    Box,
    Card,
    Column,
    Fixed,
    Grow,
    Gui,
    Meter,
    Pane,
    Paragraph,
    Pen,
    Row,
    Text,
    Widget,
    theme,
)
from crab_env.kit.ui.widgets.theme import DEEP, MIST, SMALL, STRONG, TITLE, Style
from crab_env.routing.render import words
from crab_env.routing.render.art.badges import crown
from crab_env.routing.render.art.creatures import crab, flying_gull
from crab_env.routing.render.beach import Beach
from crab_env.routing.render.effects import lettering
from crab_env.routing.render.palette import USUAL, Look
from crab_env.routing.render.pictures import icon, seat_badge
from crab_env.routing.series import Teams, leader, team_scores, teams_of
from crab_env.routing.sim import Board
from crab_env.routing.sim.crabs import LURE_TICKS
from crab_env.routing.sim.events import Event
from crab_env.routing.sim.state import CRAB_MANIA, FAST, SURGE, UNTIMED
from crab_env.routing.sim.tides import TIDE_TICKS

WINDOW_TITLE: Final = N_("Crab Routing")
# Units.
BAR: Final = 52
SIDE: Final = 216
GAP: Final = 8
BANNER: Final = 330
CALL: Final = 96

BANNER_TICKS: Final = 105  # for what is over at once
FEED_LINES: Final = 7
CLOCK: Final = Style(28, WHITE, Weight.TITLE)


class RoundFrame:
    """Call `fit`, `update` and `draw` each frame. It listens to the board, so nothing else may."""

    def __init__(
        self, board: Board, names: Sequence[str] = (), teams: Teams = (), look: Look = USUAL
    ) -> None:
        self.beach = Beach(board, look)
        self.names = list(names)
        self.teams = teams or teams_of(board.seats)
        self.title: Callable[[], str] = lambda: words.map_name(self.board.level.name)
        self.subtitle: Callable[[], str] = str
        self.controls: Callable[[], Widget | None] = lambda: None  # at the right of the bar
        self.footer: Callable[[], Widget | None] = lambda: None  # at the foot of the side
        self.call = ""  # a word or a number, in big letters over the beach
        self.wins: Sequence[int] = ()  # by team, in a series
        self._window = pygame.Rect(0, 0, 0, 0)
        self._board_pane = Pane(self._leaderboard, self._side)
        self._footer_pane = Pane(lambda: self.footer(), self._side, "bottomleft", every=0.5)
        self._feed_pane = Pane(self._feed, self._feed_room, every=60)
        self._banner_pane = Pane(self._banner, self._banner_room, "midtop", every=0.1)
        bar = Pane(self._bar, lambda: self._window.move_to(height=self._px(BAR)), "fill")
        self.gui = Gui(
            [bar, self._board_pane, self._footer_pane, self._feed_pane, self._banner_pane]
        )
        self.show(board)

    @property
    def board(self) -> Board:
        return self.beach.board

    def show(self, board: Board) -> None:
        self.beach.show(board)
        board.listen().clear()
        self.feed = deque[Event](maxlen=FEED_LINES)
        self._latest: Event | None = None  # that earned a banner
        self.gui.invalidate()

    def fit(self, size: tuple[int, int], scale: float) -> None:
        self._window.size, self.gui.scale = size, scale
        left, top = self._px(SIDE + GAP), self._px(BAR)
        self.beach.fit(size, pygame.Rect(left, top, size[0] - left, size[1] - top))

    def update(self, dt: float, speed: float = 1) -> list[Event]:
        """Gives what has happened on the board since the last call."""
        heard = self.board.listen()
        events = heard.copy()
        heard.clear()
        for event in filter(words.is_news, events):
            self.feed.appendleft(event)
            self._feed_pane.invalidate()
            if words.headline_of(event):
                self._latest = event
        first = leader(team_scores(self.board.scores, self.teams))
        self.beach.crowned = self.teams[first] if first is not None and self.teams[1:] else ()
        self.beach.update(dt, events, speed)
        self.gui.update(dt)
        return events

    def draw(self, surface: pygame.Surface) -> None:
        self.beach.draw(surface)
        if self.call:
            size, room = self._px(CALL), 0.7 * surface.width
            size = min(size, round(size * room / text.width(self.call, size, Weight.TITLE)))
            lettering(self.call, size, ACCENT).draw(surface, self.beach.grid.rect.center)
        self.gui.draw(surface)

    def headline(self) -> tuple[str, int, float] | None:
        """The banner: its key in `HEADLINES`, whose doing it is, and the share that is to run."""
        board, latest = self.board, self._latest
        lasting = {}
        if board.lure:
            lasting["lure"] = board.lure_seat, board.lure / LURE_TICKS
        if board.mania_ticks:
            mania = "crab_mania" if board.mania == CRAB_MANIA else "gull_mania"
            lasting[mania] = 0, board.mania_ticks / TIDE_TICKS
        if board.tempo_ticks:
            tempo = "speed_up" if board.tempo == FAST else "slow_down"
            lasting[tempo] = 0, board.tempo_ticks / TIDE_TICKS
        left = board.length - board.ticks
        if latest and board.ticks - latest.tick < BANNER_TICKS:
            key = words.headline_of(latest) or ""
            return key, latest.seat, lasting.get(key, (0, 0.0))[1]
        if 0 < left <= SURGE and (left > SURGE - BANNER_TICKS or not lasting):
            return "surge", 0, left / SURGE
        return next(((key, *state) for key, state in lasting.items() if left), None)

    def _px(self, units: float) -> int:
        return round(units * self.gui.scale)

    def _side(self) -> pygame.Rect:
        top = self._px(BAR + GAP)
        return pygame.Rect(self._px(GAP), top, self._px(SIDE), self._window.h - top - self._px(GAP))

    def _feed_room(self) -> pygame.Rect:
        side, top = self._side(), self._board_pane.rect.bottom + self._px(GAP)
        bottom = (
            self._footer_pane.rect.top - self._px(GAP) if self._footer_pane.rect else side.bottom
        )
        return pygame.Rect(side.x, top, side.width, max(0, bottom - top))

    def _banner_room(self) -> pygame.Rect:
        room = pygame.Rect(0, self._px(4), self._px(BANNER), self._px(2 * BAR))
        return room.move_to(centerx=self._window.centerx + self._px(52))

    def _bar(self) -> Widget:
        board, timed = self.board, self.board.length != UNTIMED
        left = board.length - board.ticks
        colour = theme.CORAL if board.in_surge() else theme.AQUA
        time = Text(words.clock(left if timed else board.ticks), CLOCK.inked(lighter(colour, 0.3)))
        tide = (
            Meter(int(left) / max(1, int(board.length)), colour, theme.DEEP_WASH, 8)
            if timed
            else Widget()
        )
        under = Text(subtitle, SMALL.inked(MIST)) if (subtitle := self.subtitle()) else None
        about = Column(Text(self.title(), STRONG.inked(WHITE)), under, gap=0)
        clock = Fixed(Row(time, Grow(tide), gap=10), SIDE - GAP)
        row = Row(clock, Fixed(about, 190), Grow(Widget()), self.controls(), gap=18)
        return Card(row, DEEP, (14, 0), 0)

    def _leaderboard(self) -> Widget:
        totals = team_scores(self.board.scores, self.teams)
        order = sorted(range(len(totals)), key=lambda team: -totals[team])
        rows = [self._standing(team, totals) for team in order]
        return Fixed(Card(Column(*rows, gap=4), pad=(6, 6)), SIDE)

    def _standing(self, team: int, totals: list[int]) -> Widget:
        seats, look = self.teams[team], self.beach.look
        rank = Text(str(1 + sum(total > totals[team] for total in totals)), theme.LABEL, "center")
        first = seats == self.beach.crowned
        stars = "★" * self.wins[team] if self.wins else ""
        members = [
            Row(
                seat_badge(seat, look, 22),
                Grow(Text(words.seat_name(self.names, seat), STRONG)),
                gap=5,
            )
            for seat in seats
        ]
        row = Row(
            icon(crown(), 22) if first else Fixed(rank, 22),
            Grow(Column(*members, gap=2)),
            Text(stars, SMALL.inked(theme.AMBER)) if stars else None,
            Text(i18n.number(totals[team]), TITLE),
            gap=4,
        )
        fill = lighter(BRASS, 0.55) if first else lighter(look.seat(seats[0]), 0.88)
        return Box(row, fill, pad=(6, 5))

    def _feed(self) -> Widget | None:
        pen, room = Pen(self.gui.scale), self._feed_room()
        lines: list[Widget] = []
        for event in self.feed:
            told = Paragraph(words.news(event, self.names), SMALL if lines else SMALL.inked(INK))
            lines.append(Row(_picture_of(event), Grow(told)))
        while lines:
            card = Fixed(Card(Column(*lines, gap=6), pad=(10, 9)), SIDE)
            if card.height(pen, room.width) <= room.height:
                return card
            lines.pop()
        return None

    def _banner(self) -> Widget | None:
        if (current := self.headline()) is None:
            return None
        key, seat, left = current
        emoji, title, detail, colour = words.HEADLINES[key]
        lines = Column(
            Text(_(title), TITLE.inked(WHITE)),
            Paragraph(_(detail).format(name=words.seat_name(self.names, seat)), SMALL.inked(WHITE)),
            gap=-3,
        )
        timer = Meter(left, WHITE, darker(colour, 0.25), 4) if left else None
        badge = Box(Text(emoji, Style(22)), lighter(colour, 0.85), (5, 3), 10)
        body = Column(Row(badge, Grow(lines), gap=10), timer, gap=3)
        return Fixed(Card(body, colour, (14, 6), 14), BANNER)


def _picture_of(event: Event) -> Widget:
    if key := words.headline_of(event):
        return Fixed(Text(words.HEADLINES[key].icon, Style(16), "center"), 22)
    return icon(crab(event.value, 0) if event.kind == "banked" else flying_gull(0), 22, 1.2)
