"""A puzzle or a challenge: plant the posts, then let the crabs go."""

import math
from functools import partial
from typing import Final

import pygame

from crab_env.kit.i18n import _
from crab_env.kit.ui.colours import WHITE, lighter
from crab_env.kit.ui.widgets import (
    Button,
    Card,
    Column,
    Command,
    Fixed,
    Flow,
    Grow,
    Gui,
    Meter,
    Pane,
    Paragraph,
    Row,
    Scroll,
    Tall,
    Text,
    Widget,
    heading,
    theme,
)
from crab_env.kit.ui.widgets.rows import bar
from crab_env.kit.ui.widgets.theme import BODY, SMALL, STRONG, Style
from crab_env.kit.window.devices import MOUSE, Press
from crab_env.kit.window.dialogs import Option
from crab_env.routing.levels.level import Level
from crab_env.routing.match import Input
from crab_env.routing.play.beach_screen import BeachScreen
from crab_env.routing.play.commands import BeachCommand
from crab_env.routing.play.cursor import SeatCursor
from crab_env.routing.play.legend import legend
from crab_env.routing.play.navigator import Navigator
from crab_env.routing.play.playback import real_time
from crab_env.routing.play.puzzles.attempt import Attempt, goal_of
from crab_env.routing.play.puzzles.cards import PuzzleMenu, WinCard, puzzle_dials
from crab_env.routing.play.rooms import Rooms
from crab_env.routing.play.sound import play_cues
from crab_env.routing.render import words
from crab_env.routing.render.art import building
from crab_env.routing.render.beach import Beach, Cursor
from crab_env.routing.render.frame import SIDE
from crab_env.routing.render.pictures import icon
from crab_env.routing.sim.layout import Placement
from crab_env.routing.sim.terrain import HEADINGS, step_x, step_y

LINGER: Final = 1.1  # seconds that the end of a run stays in view
NOTICE_SECONDS: Final = 5.0
DRIFT: Final = 0.35  # tiles a second, of the footprints
MOST_PICTURED: Final = 5  # spare posts


class PuzzleScreen(BeachScreen):
    """Plays any puzzle, and goes back when it is left. A subclass says what a win leads to."""

    def __init__(
        self, navigator: Navigator, level: Level, posts: list[Placement] | None = None
    ) -> None:
        self.attempt = Attempt(level, posts or ())
        self.rooms = rooms = Rooms()
        keys = Pane(self._legend, rooms.side, "bottomleft", every=1.0)
        panes = [
            Pane(self._bar, rooms.bar, "fill", every=0.1),
            Pane(self._side, partial(rooms.above, keys)),
            keys,
            Pane(self._notice_card, rooms.notice, "midtop"),
        ]
        beach = Beach(self.attempt.setup, navigator.settings.look)
        super().__init__(navigator, beach, Gui(panes))
        beach.markings = self._draw_help
        self.cursors = [SeatCursor(0, self.attempt.setup, self._act)]
        self.hint = ""
        self.helped = 0  # the hint counts as one, then each post of the solution that is shown
        self.notice = ""
        self._pad = False  # whether a gamepad was used last
        self._clock = real_time()
        self._seconds = self._notice_until = self._since_over = 0.0

    # What a subclass changes.

    def title(self) -> tuple[str, str]:
        return self.attempt.level.name, ""

    def way_back(self) -> str:
        return _("Back")

    def won(self) -> None:
        """Called as the run is won."""

    def celebrate(self) -> None:
        """Called a moment later."""
        self.stop()
        ways = [Option("leave", self.way_back(), self.app.pop), Option("again", _("Play again"))]
        self.app.push(WinCard(self.navigator, _("Solved!"), self.title()[0], None, ways))

    # Playing.

    def _act(self, move: Input) -> None:
        if self.attempt.run is None:
            self.say(self.attempt.act(move))
        elif self.attempt.outcome != "won":
            self.stop()

    def say(self, notice: str) -> None:
        self.notice, self._notice_until = notice, self._seconds + NOTICE_SECONDS
        self.gui.invalidate()

    def run_or_stop(self) -> None:
        if self.attempt.run is None:
            self.attempt.start()
            self.app.sound.play("whistle")
            self.say("")
            self.beach.show(self.attempt.board)
        elif self.attempt.outcome == "won":
            self.celebrate()
        else:
            self.stop()

    def stop(self) -> None:
        self.attempt.run, self._since_over = None, 0.0
        self.beach.show(self.attempt.setup)
        self.gui.invalidate()

    def clear(self) -> None:
        self.stop()
        for x, y, _heading in self.attempt.posts:
            self._act((x, y, "X"))

    def help(self) -> None:
        """First the hint, and then the solution, a post at a time."""
        self.helped = min(self.helped + 1 + (not self.hint and not self.helped), self._most_help())
        self.gui.invalidate()

    def _most_help(self) -> int:
        return 1 + len(self.attempt.level.solution)

    def point(self, at: tuple[int, int]) -> None:
        super().point(self._guided(at))

    def press(self, at: tuple[int, int]) -> None:
        super().press(self._guided(at))

    def _guided(self, at: tuple[int, int]) -> tuple[int, int]:
        """A click anywhere on a post that the hint shows plants it as shown."""
        grid = self.beach.grid
        for _seat, x, y, way in self.beach.planned:
            if way is not None and grid.tile_at(at) == (x, y):
                side = grid.centre(x + int(step_x(way)) / 4, y + int(step_y(way)) / 4)
                return round(side[0]), round(side[1])
        return at

    def receive(self, press: Press) -> None:
        if press.device != MOUSE and self._pad != (press.device.kind == "gamepad"):
            self._pad = not self._pad
            self.gui.invalidate()
        super().receive(press)

    def perform(self, command: Command) -> None:
        if command is BeachCommand.MENU:
            self.app.push(PuzzleMenu(self.navigator, self.title()[0], self.way_back()))
        elif command is BeachCommand.RUN:
            self.run_or_stop()
        elif command is BeachCommand.CLEAR:
            self.clear()
        elif command is BeachCommand.HINT:
            self.help()

    def fit(self, size: tuple[int, int], scale: float) -> None:
        super().fit(size, scale)
        self.rooms.size, self.rooms.scale = size, scale
        self.beach.fit(size, self.rooms.beach())

    def update(self, dt: float) -> None:
        attempt, speed = self.attempt, 0
        self._seconds += dt
        if self.notice and self._seconds > self._notice_until:
            self.say("")
        self.update_cursors(dt)
        attempt.trails.update()
        heard = attempt.board.listen()
        if attempt.run and not attempt.outcome:
            speed = self._clock.speed = self.settings.puzzle_speed
            attempt.run.advance(self._clock.ticks_due(dt))
            self._judge()
        elif attempt.run:
            self._since_over += dt
        play_cues(self.app.sound, heard)
        self._show_help()
        self.beach.update(dt, heard, speed)
        heard.clear()
        super().update(dt)
        if self._since_over > LINGER:
            (self.celebrate if attempt.outcome == "won" else self.stop)()

    def _judge(self) -> None:
        if outcome := self.attempt.outcome:
            self.app.sound.play(outcome)
        if outcome == "won":
            self.won()
        elif outcome == "lost":
            self.helped = max(self.helped, bool(self.hint))
            self.say(self.attempt.setback())

    def _show_help(self) -> None:
        attempt = self.attempt
        shown = () if attempt.run else attempt.level.solution[: max(0, self.helped - 1)]
        missing = [post for post in shown if post not in attempt.posts]
        self.beach.planned = [Cursor(0, x, y, HEADINGS.index(way)) for x, y, way in missing]
        if attempt.run:
            self.beach.cursors = ()

    # Showing.

    def _draw_help(self, surface: pygame.Surface) -> None:
        grid, seconds = self.beach.grid, 0 if self.settings.reduced_motion else self._seconds
        if self.settings.footprints and self.attempt.run is None:
            self.attempt.trails.draw(surface, grid, DRIFT * seconds)
        for _seat, x, y, _heading in self.beach.planned:
            radius = (0.5 + 0.04 * math.sin(5 * seconds)) * grid.tile
            pygame.draw.aacircle(
                surface, theme.FOCUS, grid.centre(x, y), radius, 1 + grid.tile // 20
            )

    def _tip(self, command: Command) -> str:
        key = self.keymap.key_labels.get(command)
        return _("Key: {key}").format(key=key) if key else ""

    def _bar(self) -> Widget:
        running = self.attempt.run is not None
        label, tone = (_("■ Stop"), theme.RED) if running else (_("▶ Go!"), theme.GOLD)
        go = Button("run", label, self.run_or_stop, tone, self._tip(BeachCommand.RUN))
        go.wide, go.tall, go.size = 120, 38, 16
        return bar(
            Button("back", self.way_back(), self.app.pop, theme.DARK),
            *self.title(),
            self._timer(),
            Button(
                "clear", _("Start again"), self.clear, theme.DARK, self._tip(BeachCommand.CLEAR)
            ),
            Button("menu", _("Menu"), partial(self.perform, BeachCommand.MENU), theme.DARK),
            go,
        )

    def _timer(self) -> Widget | None:
        board = self.attempt.board
        if board.level.round is None and board.level.goal in ("all", "golden"):
            return None
        left = board.deadline - board.ticks
        time = Text(words.clock(left), theme.TITLE.inked(lighter(theme.CORAL, 0.3)))
        tide = Meter(int(left) / int(board.deadline), theme.CORAL, theme.DEEP_WASH, 8)
        return Fixed(Row(time, Grow(tide), Widget(), gap=10), 190)

    def _side(self) -> Widget:
        level, board = self.attempt.level, self.attempt.board
        tally = None
        if level.goal == "bank":
            home = sum(board.banked)
            share = Meter(home / max(1, level.goal_crabs), theme.GREEN.face, tall=8)
            tally = Row(Grow(share), Text(f"{home} / {level.goal_crabs}", STRONG))
        body = Column(
            Paragraph(goal_of(level), Style(15, weight=STRONG.weight)),
            tally,
            heading(_("Signposts"), _("{count} left").format(count=self.attempt.spare)),
            self._spare_posts(),
            *self._hint(),
            heading(_("Helpers")),
            puzzle_dials(self.navigator),
            gap=6,
        )
        return Fixed(Card(Scroll(body, "puzzle")), SIDE)

    def _spare_posts(self) -> Widget:
        post = building.signpost(0, self.settings.look.seat(0), HEADINGS.index("R"), False, None)
        if not (spare := min(self.attempt.spare, MOST_PICTURED)):
            return Tall(Paragraph(_("All planted. Let the crabs go!"), SMALL), 34)
        return Flow(*[icon(post, 34) for _number in range(spare)], gap=3)

    def _hint(self) -> list[Widget | None]:
        if not self.hint and not self.attempt.level.solution:
            return []
        label = _("Show me a signpost") if self.helped or not self.hint else _("Give me a hint")
        more = Button("hint", label, self.help, theme.QUIET, self._tip(BeachCommand.HINT))
        return [
            heading(_("Hint")),
            Paragraph(_(self.hint), BODY) if self.helped and self.hint else None,
            more if self.helped < self._most_help() else None,
        ]

    def _legend(self) -> Widget | None:
        keys = self.keymap.key_labels
        more = [
            (_("Go!"), "RT" if self._pad else keys.get(BeachCommand.RUN, "")),
            (_("Hint"), "Back" if self._pad else keys.get(BeachCommand.HINT, "")),
        ]
        devices = [] if self._pad else self.devices()
        return legend([(0, devices)], self.keymap, self.settings.look, more)

    def _notice_card(self) -> Widget | None:
        if not self.notice:
            return None
        return Card(Paragraph(self.notice, STRONG.inked(WHITE), "center"), theme.DEEP, (18, 9))
