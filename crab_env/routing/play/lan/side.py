"""What Crab Routing gives the kit's lobby: its maps and dials, its bots and its round."""

from collections.abc import Sequence
from typing import Any, Final, cast

from crab_env.kit.checks import spelling
from crab_env.kit.i18n import N_, _
from crab_env.kit.lobby.party import Bot, Dial, Party
from crab_env.kit.net.follower import Follower
from crab_env.kit.net.messages import Lobby, Setup
from crab_env.kit.ui.widgets import Column, Row, Text, Widget, spring
from crab_env.kit.ui.widgets.theme import AMBER, LABEL, STRONG
from crab_env.routing.lan import Dials, Routing, Versus
from crab_env.routing.levels import arenas
from crab_env.routing.levels.level import Level
from crab_env.routing.play.lan.screen import LanRound
from crab_env.routing.play.menu.seating import BOT_NAMES, TEAMS, dial_labels
from crab_env.routing.play.navigator import Navigator
from crab_env.routing.render import words
from crab_env.routing.render.pictures import seat_badge, thumbnail
from crab_env.routing.series import teams_of

BOTS: Final = {
    "easy": N_("Slow, and makes mistakes."),
    "normal": N_("A fair match."),
    "fierce": N_("Quick, and sends gulls at the leader."),
}
PREVIEW: Final = 260, 130  # units


class RoutingSide:
    def __init__(self, navigator: Navigator, own_maps: Sequence[Level]) -> None:
        self.navigator, self.app = navigator, navigator.app
        self.game = Routing()
        self._own_maps = list(own_maps)

    def usual_setup(self) -> Setup:
        return Dials().setup()

    def bots(self) -> list[Bot]:
        return [Bot(agent, _(BOT_NAMES[agent]), _(about)) for agent, about in BOTS.items()]

    def dials(self, setup: Setup, seats: int) -> list[Dial]:
        dials = [self._maps(setup, seats)]
        for name, (title, labels) in dial_labels(seats).items():
            if setup[name] not in labels:  # from the command line, or for other seats
                labels[setup[name]] = _label(name, setup[name])
            choices = [(label, setup | {name: value}) for value, label in labels.items()]
            dials.append(Dial(name, title, choices, list(labels).index(setup[name])))
        return dials

    def _maps(self, setup: Setup, seats: int) -> Dial:
        """A built-in map that has become too small shows as the one that will be played."""
        dials = Dials.read(setup)
        chosen = dials.first_map()
        if isinstance(chosen, str):
            chosen = dials.series(seats, 0).level().name
        every: list[str | Level] = [*arenas.MAPS, *self._own_maps]
        maps = [each for each in every if arenas.has_room(each, seats)]
        if chosen not in maps:
            maps.append(chosen)
        choices = [
            (words.map_name(each), setup | {"map": each, "level": None})
            if isinstance(each, str)
            else (each.name, setup | {"level": each.text()})
            for each in maps
        ]
        return Dial("map", _("Beach"), choices, maps.index(chosen))

    def preview(self, lobby: Lobby, seats: int) -> Widget:
        dials = Dials.read(lobby.setup)
        level = dials.first_map()
        if lobby.earlier or isinstance(level, str):
            level = dials.series(seats, 0, lobby.earlier).level()
        beach = Row(spring(), thumbnail(level, self.navigator.settings.look, *PREVIEW), spring())
        if not lobby.earlier:
            return beach
        number = words.series_round(len(lobby.earlier) + 1, dials.best_of)
        caption = f"{number} · {words.map_name(level.name)}"
        return Column(Text(caption, STRONG.inked(AMBER), "center"), beach, gap=2)

    def badge(self, seat: int, lobby: Lobby, seats: int) -> Widget:
        dials = Dials.read(lobby.setup)
        teams = teams_of(seats, dials.teams)
        marks: list[Widget] = [seat_badge(seat, self.navigator.settings.look, 24)]
        for place, team in enumerate(teams):
            if seat in team and len(teams) < seats:
                marks.append(Text("ABC"[place], LABEL))
            if seat in team and lobby.earlier:
                wins = dials.series(seats, 0, lobby.earlier).wins[place]
                marks += [Text("★" * wins, STRONG.inked(AMBER))] if wins else []
        return Row(*marks, gap=4)

    def round_screen(self, party: Party, round: Follower) -> LanRound:
        return LanRound(self.navigator, party, round, cast(Versus, round.world))

    def go_home(self) -> None:
        self.navigator.home()


def _label(dial: str, setting: Any) -> str:
    if dial == "teams":
        return _(TEAMS[spelling(setting)])
    return words.clock(setting) if dial == "round" else str(setting)
