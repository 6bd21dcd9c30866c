"""Trying a draft out. Nothing here counts towards the campaign or the statistics."""

from crab_env.kit.i18n import _
from crab_env.kit.match import Contestant, Match, Source
from crab_env.kit.ui.widgets import Button, Widget, theme
from crab_env.routing.levels.arenas import arena
from crab_env.routing.levels.level import Level
from crab_env.routing.match import Input, Round
from crab_env.routing.play.cursor import Person
from crab_env.routing.play.editor.checking import seats_of
from crab_env.routing.play.editor.draft import Draft
from crab_env.routing.play.navigator import Navigator
from crab_env.routing.play.playback import real_time
from crab_env.routing.play.profile.setup import USUAL_BOT
from crab_env.routing.play.puzzles.screen import PuzzleScreen
from crab_env.routing.play.round_screen import RoundScreen
from crab_env.routing.players import PlayerSource, bot
from crab_env.routing.sim import Board


class PuzzleTest(PuzzleScreen):
    """A win proves the level, so its posts become the solution if the solver has found none."""

    def __init__(self, navigator: Navigator, draft: Draft) -> None:
        self.draft = draft
        super().__init__(navigator, draft.level)

    def title(self) -> tuple[str, str]:
        return self.draft.level.name or _("Your level"), _("Playtest")

    def way_back(self) -> str:
        return _("Back to the editor")

    def won(self) -> None:
        if not self.draft.level.solution:
            self.draft.solved_by(self.attempt.posts)


class ArenaTest(RoundScreen):
    """The first seat against bots."""

    def __init__(self, navigator: Navigator, level: Level) -> None:
        board = Board(arena(level, seats_of(level)), paced=True)
        played, person = Round(board), Person(0, board)
        bots = [PlayerSource(bot(USUAL_BOT, board, seat), board) for seat in range(1, board.seats)]
        sources: list[Source[Input]] = [person, *bots]
        contestants = [Contestant("", source) for source in sources]
        super().__init__(navigator, played, Match(played, contestants, real_time()), [person])
        self.frame.subtitle = lambda: _("Playtest")

    def controls(self) -> Widget:
        return Button("back", _("Back to the editor"), self.app.pop, theme.DARK)
