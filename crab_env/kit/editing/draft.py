"""What is being made, with its history."""

from collections import deque
from typing import Final, Generic

from crab_env.kit.storage.home_file import HomeFile
from crab_env.kit.storage.named_files import Work

MOST_UNDOS: Final = 500


class Draft(Generic[Work]):
    """`saved` is the work as it was last read from the player's files, or written to them."""

    def __init__(self, work: Work, saved: Work | None = None) -> None:
        self.work, self.saved = work, saved
        self.undos = deque[Work](maxlen=MOST_UNDOS)
        self.redos: list[Work] = []

    def kept(self) -> HomeFile:
        """The file that keeps it between visits, whether it is saved or not."""
        raise NotImplementedError

    @property
    def unsaved(self) -> bool:
        """Whether dropping it would lose anything."""
        raise NotImplementedError

    def change(self, work: Work, same_stroke: bool = False) -> bool:
        """Says whether that is any change. The changes of one stroke are undone together."""
        if work == self.work:
            return False
        if not same_stroke:
            self.undos.append(self.work)
        self.work = work
        self.redos.clear()
        return True

    def undo(self) -> None:
        if self.undos:
            self.redos.append(self.work)
            self.restore(self.undos.pop())

    def redo(self) -> None:
        if self.redos:
            self.undos.append(self.work)
            self.restore(self.redos.pop())

    def restore(self, work: Work) -> None:
        self.work = work
