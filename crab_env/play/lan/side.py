"""What Crabminer gives the kit's lobby: its courses, its bots and its race screen."""

from typing import cast

from crab_env.kit.i18n import _
from crab_env.kit.lobby.party import Bot, Dial, Party
from crab_env.kit.net.follower import Follower
from crab_env.kit.net.messages import Lobby, Setup
from crab_env.kit.ui.widgets import Box, Column, Paragraph, Text, Widget
from crab_env.kit.ui.widgets.theme import CREAM, SMALL, STRONG
from crab_env.play.lan.race import LONGEST_RACE, SEAS, Course, Crabminer, Race
from crab_env.play.lan.screen import LanRace
from crab_env.play.lan.standings import badge
from crab_env.play.navigator import Navigator
from crab_env.play.rivals import LEVELS, rival_name
from crab_env.render.panels.words import duration, goal_words
from crab_env.scenarios import challenges
from crab_env.scenarios.fields import USUAL_MINUTES
from crab_env.scenarios.tracks import TRACKS
from crab_env.sim.clock import TICKS_PER_MINUTE

CLOCKS = 5, 10, 15, 20, 30, 40, 60, 90, 150  # minutes


class CrabminerSide:
    def __init__(self, navigator: Navigator) -> None:
        self.navigator, self.app = navigator, navigator.app
        self.game = Crabminer(navigator.seating)
        self._courses = [
            Course.of(title, TRACKS[track].rules.version, TRACKS[track].scenario(seas))
            for title, (track, seas) in SEAS.items()
        ] + [
            Course.of(each.title, each.rules, each.scenario, each.seed)
            for each in (*challenges.built_in().values(), *challenges.own()[0])
            if (each.scenario.minutes or 0) <= LONGEST_RACE
        ]

    def usual_setup(self) -> Setup:
        return self._courses[0].setup()

    def bots(self) -> list[Bot]:
        return [Bot(agent, rival_name(agent), _(level.about)) for agent, level in LEVELS.items()]

    def dials(self, setup: Setup, seats: int) -> list[Dial]:
        course = Course.read(setup)
        if course.title not in (each.title for each in self._courses):  # from the command line
            self._courses.append(course)
        titles = [each.title for each in self._courses]
        courses = [(_(each.title), each.setup()) for each in self._courses]
        minutes = course.scenario.get("minutes") or USUAL_MINUTES
        lengths = sorted({*CLOCKS, minutes})
        clocks = [
            (
                duration(round(length * TICKS_PER_MINUTE)),
                setup | {"scenario": course.scenario | {"minutes": length}},
            )
            for length in lengths
        ]
        return [
            Dial("course", _("Course"), courses, titles.index(course.title)),
            Dial("clock", _("Time limit"), clocks, lengths.index(minutes)),
        ]

    def preview(self, lobby: Lobby, seats: int) -> Widget:
        scenario = Course.read(lobby.setup).start(0).scenario
        goal = _("Reach the goal at every dig site") if scenario.sites > 1 else ""
        about = _(
            "Everyone starts on the same world, with the same prices and the same storms. "
            "The first to the goal wins. The host sets the speed, and can pause."
        )
        lines = Text(f"🏁 {goal or goal_words(scenario.goal)}", STRONG), Paragraph(about, SMALL)
        return Box(Column(*lines, gap=4), CREAM, (14, 12), 10)

    def badge(self, seat: int, lobby: Lobby, seats: int) -> Widget:
        return badge(seat)

    def round_screen(self, party: Party, round: Follower) -> LanRace:
        return LanRace(self.navigator, party, round, cast(Race, round.world))

    def go_home(self) -> None:
        self.app.quit()
        self.navigator.free_play()
