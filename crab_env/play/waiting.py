"""The card that shows while a game is played through or checked."""

from collections.abc import Callable
from typing import Generic

from crab_env.kit.i18n import _
from crab_env.kit.incremental import Computation, Result
from crab_env.kit.ui.widgets import Column, Meter, Row, Text, Widget, spring
from crab_env.kit.ui.widgets.theme import TITLE
from crab_env.play.app import App
from crab_env.play.dialogs import big_button, explain
from crab_env.play.screen import Dialog

AT_ONCE = 0.25  # seconds; what is done this soon needs no card
SLICE = 0.03  # seconds of work a frame


def await_task(
    app: App, title: str, task: Computation[Result], then: Callable[[Result], object]
) -> None:
    """Do `then` with the task's result, or say why there is none. The player may cancel."""
    task.work(AT_ONCE)
    if not task.done:
        app.push(Waiting(app, title, task, then))
    elif task.result is None:
        explain(app, _("That did not work"), task.error)
    else:
        then(task.result)


class Waiting(Dialog, Generic[Result]):
    wide = 420
    first_focus = "close"

    def __init__(
        self, app: App, title: str, task: Computation[Result], then: Callable[[Result], object]
    ) -> None:
        super().__init__(app)
        self.title, self.task, self._then = title, task, then

    def content(self) -> Widget:
        cancel = Row(spring(), big_button("close", _("Cancel"), self.close))
        return Column(Text(self.title, TITLE), Meter(self.task.share, tall=8), cancel, gap=14)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.task.work(SLICE)
        self.gui.invalidate()
        if self.task.done:
            self.close()
            await_task(self.app, self.title, self.task, self._then)

    def is_still(self) -> bool:
        return False
