"""The card that shows while the player waits for a computation."""

from collections.abc import Callable
from typing import Generic

from crab_env.kit.i18n import _
from crab_env.kit.incremental import Computation, Result
from crab_env.kit.ui.widgets import Column, Meter, Row, Text, Widget, spring
from crab_env.kit.ui.widgets.theme import TITLE
from crab_env.kit.window.app import App
from crab_env.kit.window.dialogs import Dialog, big_button, explain

AT_ONCE = 0.25  # seconds; what is done this soon needs no card
SLICE = 0.03  # seconds of work a frame


def wait_for(
    app: App,
    title: str,
    computation: Computation[Result],
    then: Callable[[Result], object],
    failure: str = "",
) -> None:
    """Do `then` with the computation's result, or say under the title `failure` why there is none.

    The player may cancel.
    """
    computation.work(AT_ONCE)
    if not computation.done:
        app.push(ProgressDialog(app, title, computation, then, failure))
    elif computation.result is None:
        explain(app, failure or _("That did not work"), computation.error)
    else:
        then(computation.result)


class ProgressDialog(Dialog, Generic[Result]):
    wide = 420
    first_focus = "close"

    def __init__(
        self,
        app: App,
        title: str,
        computation: Computation[Result],
        then: Callable[[Result], object],
        failure: str,
    ) -> None:
        super().__init__(app)
        self.title, self.computation, self._then = title, computation, then
        self._failure = failure

    def content(self) -> Widget:
        way_out = _("Cancel") if self.app.screens[0] is not self else _("Quit")
        cancel = Row(spring(), big_button("close", way_out, self.close))
        return Column(
            Text(self.title, TITLE), Meter(self.computation.share, tall=8), cancel, gap=14
        )

    def update(self, dt: float) -> None:
        super().update(dt)
        self.computation.work(SLICE)
        self.gui.invalidate()
        if self.computation.done:
            self.close()
            wait_for(self.app, self.title, self.computation, self._then, self._failure)

    def is_still(self) -> bool:
        return False
