"""Which puzzles are open to a player, which are solved, and the posts that were left in each."""

import hashlib
from collections.abc import Sequence

import msgspec

from crab_env.kit.i18n import N_, _
from crab_env.kit.storage.home_file import HomeFile
from crab_env.kit.ui.toasts import Notice, Toasts
from crab_env.routing.levels import campaign
from crab_env.routing.levels.campaign import Chapter, Stage
from crab_env.routing.levels.level import Level
from crab_env.routing.play.profile import shelf
from crab_env.routing.play.profile.lifetime import PROGRESS
from crab_env.routing.sim.layout import Placement

OWN_TITLE = N_("Your Own")
OWN_ABOUT = N_("Puzzles that you save in the editor are kept here.")


def own_stage(level: Level) -> Stage:
    """A player's level has no number. Changed in any way that matters, it is unsolved again."""
    text = level.replace(name="", solution=()).text()
    return Stage(0, "own " + hashlib.sha256(text.encode()).hexdigest()[:16], level, "")


def all_chapters() -> list[Chapter]:
    own = [own_stage(level) for level in shelf.saved_levels() if level.kind == "puzzle"]
    return [*campaign.chapters(), Chapter(OWN_TITLE, OWN_ABOUT, tuple(own))]


def name_of(stage: Stage) -> str:
    return _(stage.level.name) if stage.number else stage.level.name


class Progress(HomeFile, kw_only=True):
    """Stages go by their keys, so that they can be put in another order."""

    file_name = f"{PROGRESS}/puzzles.json"

    solved: set[str] = msgspec.field(default_factory=set)
    posts: dict[str, list[Placement]] = msgspec.field(default_factory=dict)
    latest: str = ""  # the stage that was played last

    def barred_by(self, stage: Stage) -> Stage | None:
        """The stage to solve first, if any. The puzzles open in turn, and so do the challenges."""
        if stage.number in (0, 1, campaign.challenges()[0].number) or stage.key in self.solved:
            return None
        before = campaign.stages()[stage.number - 2]
        return None if before.key in self.solved else before

    def count(self, stages: Sequence[Stage]) -> int:
        return sum(stage.key in self.solved for stage in stages)

    def figures(self) -> dict[str, int]:
        """For the achievements."""
        challenges = self.count(campaign.challenges())
        return {"puzzles": self.count(campaign.stages()) - challenges, "challenges": challenges}

    def next_up(self, stages: Sequence[Stage]) -> Stage:
        return next((stage for stage in stages if stage.key not in self.solved), stages[0])


def load_progress(toasts: Toasts) -> Progress:
    """Load it again for each change: another window, or a reset, may have come between."""
    progress, trouble = Progress.load()
    if trouble:
        toasts.show(Notice("⚠", trouble))
    return progress
