"""The card for all of a level that is not painted: its size, its kind and its goal."""

from collections.abc import Callable, Iterable
from typing import Any, Final

from crab_env.kit.i18n import _, pgettext
from crab_env.kit.ui.widgets import (
    Column,
    Grow,
    Paragraph,
    Row,
    Scroll,
    Text,
    Toggle,
    Widget,
    choices,
    spring,
    stepper,
    theme,
)
from crab_env.kit.window.app import App
from crab_env.kit.window.dialogs import Dialog, big_button
from crab_env.routing.levels.arenas import GULL_PERIODS, VERSUS
from crab_env.routing.levels.level import Level
from crab_env.routing.play.editor.draft import Draft
from crab_env.routing.play.editor.painting import HEIGHTS, WIDTHS, resized
from crab_env.routing.render.words import clock
from crab_env.routing.sim.state import SURGE

POSTS, CRABS = range(1, 10), range(1, 100)
TIMES: Final = (300, 450, 900, 1800)  # ticks; the last is any puzzle's limit
FIRST_GOAL: Final = 5  # crabs
_KINDS: Final[dict[str, dict[str, Any]]] = {
    "puzzle": {"kind": "puzzle", "rule": None, "round": None, "events": False},
    "challenge": {"kind": "puzzle", "rule": VERSUS, "round": SURGE, "events": False, "posts": 3},
    "arena": {"kind": "arena", "rule": None, "round": None, "events": True},
}


class RulesCard(Dialog):
    wide = 500
    first_focus = "close"

    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app)
        self.draft = draft
        self._before = draft.level

    def _set(self, **changes: Any) -> None:
        self.draft.change(self.draft.level.replace(**changes))

    def _resize(self, width: int, height: int) -> None:
        """From the beach as it was, so that a step too far and back again loses nothing."""
        whole = resized(self._before, width, height)
        painted = ("rows", "walls", "crabs", "gulls", "spawners", "solution")
        self._set(**{field: getattr(whole, field) for field in painted})

    def content(self) -> Widget:
        level = self.draft.level
        timed = level.post_rule.at_cap == "evict"
        kind = "arena" if level.kind == "arena" else "challenge" if timed else "puzzle"
        kinds = {
            "puzzle": (_("Puzzle"), _("Plant the signposts, then watch. It joins the campaign.")),
            "challenge": (_("Challenge"), _("A puzzle whose signposts fall after 10 seconds.")),
            "arena": (_("Arena"), _("A castle for each player. It joins the maps of versus.")),
        }
        names = {key: name for key, (name, _about) in kinds.items()}
        wide, tall = level.width, level.height
        rows = Column(
            choices("kind", names, kind, lambda key: self._set(**_KINDS[key])),
            Paragraph(kinds[kind][1], theme.SMALL),
            _number(_("Width"), "width", WIDTHS, wide, lambda n: self._resize(n, tall)),
            _number(_("Height"), "height", HEIGHTS, tall, lambda n: self._resize(wide, n)),
            self._switch(_("Open edges: out at one side, in at the other"), "wrap"),
            *(self._puzzle_rows(level, timed) if level.kind == "puzzle" else ()),
            self._switch(_("Sparkling crabs set off tide events"), "events"),
        )
        done = Row(spring(), big_button("close", _("Done"), self.close, theme.PRIMARY))
        return Column(Text(_("Size and rules"), theme.TITLE), Scroll(rows, "rules"), done, gap=12)

    def _switch(self, label: str, field: str) -> Widget:
        on = getattr(self.draft.level, field)
        return _row(label, Toggle(field, on, lambda to: self._set(**{field: to})))

    def _puzzle_rows(self, level: Level, timed: bool) -> list[Widget | None]:
        def allow(posts: int) -> None:
            self._set(posts=posts, rule=level.rule and level.rule._replace(cap=posts))

        def aim(goal: str) -> None:
            self._set(goal=goal, goal_crabs=FIRST_GOAL * (goal == "bank"))

        goals = {
            "all": pgettext("goal", "Every crab"),
            "bank": pgettext("goal", "Some crabs"),
            "golden": pgettext("goal", "The golden crab"),
            "survive": pgettext("goal", "Survive"),
        }
        amounts = [pgettext("gulls", "Few"), pgettext("gulls", "Some"), pgettext("gulls", "Many")]
        gulls = {0: pgettext("gulls", "None"), **dict(zip(GULL_PERIODS, amounts, strict=True))}
        gulls.setdefault(level.gull_period, clock(level.gull_period))
        posts = range(1, VERSUS.cap + 1) if timed else POSTS
        time = min(level.round or TIMES[-1], TIMES[-1])
        home = _number(
            _("Crabs to bring home"),
            "crabs",
            CRABS,
            level.goal_crabs,
            lambda count: self._set(goal_crabs=count),
        )
        flock = stepper("gulls", gulls, level.gull_period, lambda n: self._set(gull_period=n), 120)
        return [
            _number(_("Signposts"), "posts", posts, level.posts, allow),
            _row(_("Goal"), stepper("goal", goals, level.goal, aim, 120)),
            home if level.goal == "bank" else None,
            _number(_("Time"), "time", TIMES, time, self._limit, clock),
            _row(_("Gulls from the edge"), flock),
        ]

    def _limit(self, ticks: int) -> None:
        self._set(round=ticks if ticks < TIMES[-1] else None)


def _row(label: str, control: Widget) -> Widget:
    return Row(Grow(Paragraph(label)), control)


def _number(
    label: str,
    key: str,
    usual: Iterable[int],
    value: int,
    change: Callable[[int], object],
    written: Callable[[int], str] = str,
) -> Widget:
    """A level from elsewhere may have a value that is not among the usual ones."""
    labels = {number: written(number) for number in sorted({*usual, value})}
    return _row(label, stepper(key, labels, value, change, 120))
