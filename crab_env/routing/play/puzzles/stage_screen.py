"""A stage of the campaign, whose posts and win are remembered."""

from crab_env.kit.i18n import _
from crab_env.kit.ui.toasts import Notice
from crab_env.kit.window.dialogs import Option
from crab_env.routing.levels import campaign
from crab_env.routing.levels.campaign import Chapter, Stage
from crab_env.routing.play.navigator import Navigator
from crab_env.routing.play.puzzles.cards import WinCard
from crab_env.routing.play.puzzles.progress import load_progress, name_of
from crab_env.routing.play.puzzles.screen import PuzzleScreen


class StageScreen(PuzzleScreen):
    def __init__(self, navigator: Navigator, chapter: Chapter, stage: Stage) -> None:
        self.chapter, self.stage, self.progress = chapter, stage, load_progress(navigator.toasts)
        super().__init__(navigator, stage.level, self.progress.posts.get(stage.key))
        self.hint = stage.hint
        # A lesson opens with its hint, and the very first with its post too.
        self.helped = (stage.number > 0 and campaign.is_lesson(stage)) + (stage.number == 1)

    def title(self) -> tuple[str, str]:
        stage = self.stage
        number = f"{stage.number}. " if stage.number else ""
        return number + name_of(stage), _(self.chapter.title)

    def way_back(self) -> str:
        return _("Back to the map")

    def won(self) -> None:
        self._save(solved=True)
        with self.navigator.lifetime() as lifetime:
            lifetime.reach(self.progress.figures())

    def celebrate(self) -> None:
        self.stop()
        chapter, progress = self.chapter, self.progress
        done, total = progress.count(chapter.stages), len(chapter.stages)
        title = _("Solved!")
        if self.stage == chapter.stages[-1] and self.stage.number:
            finished = progress.count(campaign.stages()) == len(campaign.stages())
            title = _("The beach is yours!") if finished else _("Chapter complete!")
        message = _("{chapter}: {done} of {total} solved")
        ways = [Option("map", _("Map"), self.app.pop), Option("again", _("Play again"))]
        if self._next():
            ways.insert(0, Option("next", _("Next puzzle"), self._go_on))
        message = message.format(chapter=_(chapter.title), done=done, total=total)
        self.app.push(WinCard(self.navigator, title, message, done / total, ways))

    def _next(self) -> tuple[Chapter, Stage] | None:
        chapters = campaign.chapters() if self.stage.number else [self.chapter]
        order = [(chapter, stage) for chapter in chapters for stage in chapter.stages]
        later = order[order.index((self.chapter, self.stage)) + 1 :]
        return later[0] if later else None

    def _go_on(self) -> None:
        if following := self._next():
            self.app.pop()
            self.app.push(StageScreen(self.navigator, *following))

    def _save(self, solved: bool = False) -> None:
        """A solved stage starts bare the next time."""
        self.progress = progress = load_progress(self.navigator.toasts)
        if solved:
            progress.solved.add(self.stage.key)
        key = progress.latest = self.stage.key
        progress.posts.pop(key, None)
        if self.attempt.posts and key not in progress.solved:
            progress.posts[key] = self.attempt.posts
        if not progress.save():
            self.navigator.toasts.show(Notice("⚠", _("Your progress could not be saved.")))

    def leave(self) -> None:
        super().leave()
        self._save()
