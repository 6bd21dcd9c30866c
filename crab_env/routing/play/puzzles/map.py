"""The campaign's map: each chapter is a beach, with a path from castle to castle."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import cycle, dropwhile, pairwise
from typing import Final

import pygame

from crab_env.kit.i18n import _
from crab_env.kit.ui.colours import ACCENT, WHITE
from crab_env.kit.ui.widgets import (
    Box,
    Button,
    Card,
    Column,
    Command,
    Fixed,
    Grow,
    Gui,
    Hot,
    Nav,
    Pane,
    Paragraph,
    Pen,
    Row,
    Scroll,
    Text,
    Widget,
    theme,
)
from crab_env.kit.ui.widgets.pen import Spot
from crab_env.kit.ui.widgets.rows import bar
from crab_env.kit.ui.widgets.theme import LABEL, MUTED, SMALL, STRONG
from crab_env.kit.window.screen import Screen
from crab_env.routing.levels import campaign
from crab_env.routing.levels.campaign import Chapter, Stage
from crab_env.routing.levels.level import Level
from crab_env.routing.play.commands import MenuCommand
from crab_env.routing.play.navigator import Navigator
from crab_env.routing.play.puzzles.attempt import goal_of
from crab_env.routing.play.puzzles.progress import all_chapters, load_progress, name_of
from crab_env.routing.play.puzzles.stage_screen import StageScreen
from crab_env.routing.play.puzzles.trails import footprint
from crab_env.routing.play.rooms import Rooms
from crab_env.routing.render.art import building, creatures, ground
from crab_env.routing.render.beach import Beach
from crab_env.routing.render.frame import SIDE
from crab_env.routing.render.pictures import thumbnail
from crab_env.routing.sim import Board

# In tiles.
WIDTH, HEIGHT = 13, 9
STOPS: Final = [(2, 1), (6, 1), (10, 1), (10, 4), (6, 4), (2, 4), (2, 7), (6, 7), (10, 7)]
BENDS: Final = {3: [(12, 1), (12, 4)], 6: [(0, 4), (0, 7)]}  # on the way to a stop
SCENERY: Final = [(4, 0), (12, 8), (8, 3), (0, 2), (4, 6), (12, 0), (12, 6), (0, 8), (8, 0), (4, 3)]
STOP_WIDTH: Final = 3.4


class CampaignMap(Screen):
    def __init__(self, navigator: Navigator, challenges: bool = False) -> None:
        self.rooms = rooms = Rooms()
        self._route = Pane(lambda: _Route(self), rooms.beach, "fill", every=math.inf)
        self._preview = Pane(self._preview_card, rooms.side, "bottomleft", every=math.inf)
        panes = [
            self._route,
            Pane(self._chapter_list, self._list_room, every=math.inf),
            self._preview,
            Pane(self._bar, rooms.bar, "fill", every=60),
        ]
        super().__init__(navigator.app, Gui(panes))
        self.navigator, self.app = navigator, navigator.app
        self.progress = load_progress(navigator.toasts)
        self.pages = [page for chapter in all_chapters() for page in _pages(chapter)]
        self.beach = Beach(Board(_scenery(())), navigator.settings.look)
        self.beach.markings = self._draw_path
        self._seconds = 0.0
        self._away = False
        self._go_to(
            self.progress.next_up(campaign.challenges() if challenges else campaign.stages())
        )

    @property
    def stages(self) -> Sequence[Stage]:
        return self.pages[self.page][1]

    def _go_to(self, stage: Stage) -> None:
        self.turn_to(next(n for n, (_chapter, stages) in enumerate(self.pages) if stage in stages))
        self.chosen = self.stages.index(stage)
        self.gui.focus = f"stage:{self.chosen}"

    def turn_to(self, page: int) -> None:
        self.page = page % len(self.pages)
        unsolved = (n for n, s in enumerate(self.stages) if s.key not in self.progress.solved)
        self.chosen = next(unsolved, 0)
        self.beach.show(Board(_scenery(self.stages)))
        self.gui.invalidate()

    def refusal(self, stage: Stage) -> str:
        first = self.progress.barred_by(stage)
        return _("Solve puzzle {number} first.").format(number=first.number) if first else ""

    def play(self, stage: Stage) -> None:
        self._away = True
        self.app.push(StageScreen(self.navigator, self.pages[self.page][0], stage))

    def perform(self, command: Command) -> None:
        if command in (Nav.BACK, MenuCommand.MENU):
            self.app.pop()
        elif command in (MenuCommand.PREVIOUS_TAB, MenuCommand.NEXT_TAB):
            self.turn_to(self.page + (1 if command is MenuCommand.NEXT_TAB else -1))
            self.gui.focus_on(f"stage:{self.chosen}" if self.stages else f"page:{self.page}")
        else:
            super().perform(Nav.ACCEPT if command is MenuCommand.PAUSE else command)

    def apply_settings(self) -> None:
        super().apply_settings()
        self.beach.look = self.navigator.settings.look

    def fit(self, size: tuple[int, int], scale: float) -> None:
        super().fit(size, scale)
        self.rooms.size, self.rooms.scale = size, scale
        self.beach.fit(size, self.rooms.beach())

    def update(self, dt: float) -> None:
        if self._away:
            self._come_back()
        super().update(dt)
        self._seconds += dt * (not self.beach.look.reduced_motion)
        self.beach.update(dt, speed=0)
        pointed = self.gui.spot_at(self.gui.pointer)
        kind, _colon, number = (pointed.key if pointed else self.gui.focus or "").partition(":")
        if kind == "stage" and int(number) != self.chosen and int(number) < len(self.stages):
            self.chosen = int(number)
            self._preview.invalidate()

    def _come_back(self) -> None:
        """To the stage that was played last, or the next that is open and unsolved."""
        self._away, self.progress = False, load_progress(self.navigator.toasts)
        stages = [stage for _chapter, page in self.pages for stage in page]
        later = [*dropwhile(lambda stage: stage.key != self.progress.latest, stages)]
        self._go_to(self.progress.next_up(later or stages))

    def is_still(self) -> bool:
        return self.beach.look.reduced_motion

    def draw(self, surface: pygame.Surface) -> None:
        self.beach.draw(surface)
        grid, colour = self.beach.grid, self.beach.look.seat(0)
        for number, (stage, (x, y)) in enumerate(zip(self.stages, STOPS, strict=False)):
            if self.progress.barred_by(stage):
                picture = ground.bucket(theme.FAINT)
            else:
                flutter = int(6 * self._seconds + number) % building.FLUTTERS
                picture = building.castle(
                    0, colour, 3 * (stage.key in self.progress.solved), flutter
                )
            grid.sprite(picture).draw(surface, grid.centre(x, y - 0.05))
            if number == self.chosen and not self.progress.barred_by(stage):
                way = -1 if number // 3 == 1 else 1
                crab = creatures.crab(0, int(9 * self._seconds) % creatures.STEPS)
                grid.sprite(crab, 90 * way % 360).draw(surface, grid.centre(x - 1.1 * way, y))
        super().draw(surface)

    def _draw_path(self, surface: pygame.Surface) -> None:
        grid = self.beach.grid
        for number, stage in enumerate(self.stages):
            corners = [
                STOPS[number - 1] if number else (0, 1),
                *BENDS.get(number, ()),
                STOPS[number],
            ]
            picture = footprint("astray" if self.progress.barred_by(stage) else "home")
            for start, end in pairwise(map(pygame.Vector2, corners)):
                sprite = grid.sprite(picture, round((end - start).angle + 90) % 360, zoom=1.3)
                prints = round(3 * start.distance_to(end))
                for each in range(prints):
                    sprite.draw(surface, grid.centre(*start.lerp(end, each / prints)))

    def _bar(self) -> Widget:
        chapter, everything = self.pages[self.page][0], campaign.stages()
        tally = f"★ {self.progress.count(everything)} / {len(everything)}"
        return bar(
            Button("back", _("Back"), self.app.pop, theme.DARK),
            _(chapter.title),
            _(chapter.about),
            Box(Text(tally, theme.TITLE.inked(theme.GOLD.face))),
        )

    def _list_room(self) -> pygame.Rect:
        room = self.rooms.side()
        return room.move_to(height=room.height - round(200 * self.gui.scale))

    def _chapter_list(self) -> Widget:
        rows = [self._chapter_row(number) for number in range(len(self.pages))]
        return Fixed(Card(Scroll(Column(*rows, gap=0), "chapters"), pad=(10, 8)), SIDE)

    def _chapter_row(self, number: int) -> Widget:
        chapter, stages = self.pages[number]
        lit, done = number == self.page, self.progress.count(stages)
        shut = not stages or self.progress.barred_by(stages[0])
        title = STRONG.inked(WHITE if lit else theme.FAINT if shut else STRONG.colour)
        tally = "★" if stages and done == len(stages) else f"{done}/{len(stages)}"
        row = Row(
            Grow(Text(_(chapter.title), title)),
            None if shut else Text(tally, LABEL.inked(WHITE if lit else theme.AMBER)),
            gap=4,
        )
        pill = Box(row, ACCENT if lit else None, (8, 4.5))
        return Hot(pill, f"page:{number}", press=partial(self.turn_to, number))

    def _preview_card(self) -> Widget:
        if not self.stages:
            return Fixed(Card(Paragraph(_("There are none yet. Make one in the editor!"))), SIDE)
        stage = self.stages[self.chosen]
        if refusal := self.refusal(stage):
            return Fixed(Card(Paragraph(refusal, SMALL)), SIDE)
        picture = thumbnail(stage.level, self.beach.look, SIDE - 16, 132)
        goal = Paragraph(goal_of(stage.level), SMALL, "center")
        return Fixed(Card(Column(picture, goal, gap=6), pad=(8, 8)), SIDE)


class _Route(Widget):
    """A name plate under each castle, and a spot over both."""

    def __init__(self, screen: CampaignMap) -> None:
        self.screen = screen

    def draw(self, pen: Pen, rect: pygame.Rect) -> None:
        screen, grid = self.screen, self.screen.beach.grid
        for number, (stage, (x, y)) in enumerate(zip(screen.stages, STOPS, strict=False)):
            refusal, solved = screen.refusal(stage), stage.key in screen.progress.solved
            name = Paragraph(name_of(stage), STRONG.inked(MUTED) if refusal else STRONG, "center")
            count = Text(str(stage.number), LABEL) if stage.number else None
            star = Text("★", STRONG.inked(theme.AMBER)) if solved else None
            fill = theme.WASH if refusal else theme.CREAM if solved else WHITE
            width = Row(count, name, star, gap=6).width(pen) + pen.px(18)
            plate = Box(Row(count, Grow(name), star, gap=6), fill, (8, 3), 10)
            place = pygame.Rect(0, 0, min(width, STOP_WIDTH * grid.tile), 0)
            place.height, place.midtop = plate.height(pen, place.width), grid.centre(x, y + 0.55)
            plate.draw(pen, place)
            castle = pygame.Rect(grid.centre(x - 0.6, y - 0.95), (1.2 * grid.tile, grid.tile))
            play = partial(screen.play, stage)
            pen.spots.append(Spot(f"stage:{number}", place.union(castle), "", refusal, play))


def _pages(chapter: Chapter) -> list[tuple[Chapter, Sequence[Stage]]]:
    starts = range(0, max(1, len(chapter.stages)), len(STOPS))
    return [(chapter, chapter.stages[start : start + len(STOPS)]) for start in starts]


def _scenery(stages: Sequence[Stage]) -> Level:
    """A beach strewn with what these stages are about."""
    glyphs = "".join(row for stage in stages for row in stage.level.rows)
    things = [glyph for glyph in "#K~Tt" if glyph in glyphs] or ["#"]
    laid = dict(zip(SCENERY, cycle(things)))
    rows = tuple("".join(laid.get((x, y), ".") for x in range(WIDTH)) for y in range(HEIGHT))
    return Level("map", 0, rows, wrap=bool(stages) and all(s.level.wrap for s in stages))
