"""A page of the editor: for each of its fields, the controls that go with that kind of value."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Final

from crab_env.kit.i18n import _, decimal, percent, pgettext
from crab_env.kit.ui.colours import ACCENT
from crab_env.kit.ui.widgets import (
    Box,
    Button,
    Column,
    Grow,
    Hot,
    Paragraph,
    Row,
    Stepper,
    Tall,
    TextBuffer,
    TextField,
    Toggle,
    Widget,
    grid,
    heading,
    stepper,
    theme,
)
from crab_env.kit.ui.widgets.theme import ALARM, BLUSH, CREAM, LABEL, SMALL, STRONG, WASH, Style
from crab_env.play.editor.draft import Draft
from crab_env.play.editor.looks import GOALS, Look, looks
from crab_env.render.crabs import CrabStyle
from crab_env.render.panels import words
from crab_env.scenarios import kinds
from crab_env.scenarios.fields import FIELDS, Field
from crab_env.sim import Goal
from crab_env.sim.rules import VERSIONS
from crab_env.sim.workday import CUSTOM

TYPED, SHOWN = 92, 44  # units, the width of a number between its buttons
FAULT: Final = 46  # units kept for the crew's, so that no button moves from under the pointer
_QUIET: Final[dict[str, Any]] = {"tone": theme.QUIET, "wide": 26}


class Form:
    """A control's key is its field's, followed by the name of the part that it changes."""

    def __init__(
        self,
        draft: Draft,
        buffers: Mapping[str, TextBuffer],
        faults: Mapping[str, str],
        style: CrabStyle,
    ) -> None:
        self.draft, self.buffers, self.faults, self.style = draft, buffers, faults, style
        self.values = draft.values()

    def page(self, name: str) -> list[Widget]:
        hidden = "" if self.values["shift"] == CUSTOM.name else "workday"
        return [self._field(f) for f in FIELDS.values() if f.page == name and f.key != hidden]

    def _field(self, field: Field) -> Widget:
        key, value, change = field.key, self.values[field.key], partial(self.draft.set, field.key)
        line = partial(self._row, key, Look(_(field.title), _(field.about)))
        match kind := field.kind:
            case kinds.Whole() | kinds.Number():
                return line(self._stepper(key, kind, value, change))
            case kinds.Switch():
                return line(Toggle(key, value, change))
            case kinds.Version():
                return line(stepper(key, {n: str(n) for n in VERSIONS}, value, change, SHOWN))
            case kinds.Line():
                return line(under=TextField(key, self.buffers[key]))
            case kinds.Threshold():
                return self._goal(field, kind, value)
            case kinds.OneOf():
                return self._section(field, self._choice(key, value))
            case kinds.Plots():
                return self._section(field, *self._plots(key, value))
            case kinds.SomeOf():
                return self._section(field, *self._switches(key, kind, value))
            case kinds.Amounts():
                return self._section(field, *self._amounts(key, kind, value))
        raise TypeError(kind)

    def _section(self, field: Field, *rows: Widget) -> Widget:
        reset = Button(
            f"{field.key}:reset",
            pgettext("a field, to its usual value", "Reset"),
            partial(self.draft.reset, field.key),
        )
        reset.tone, reset.tall = theme.QUIET, 24
        reset.refusal = "" if self.draft.is_stated(field.key) else _("It is as in a new game.")
        head = Row(Grow(self._fault(field.key) or Paragraph(_(field.about), SMALL)), reset)
        room = FAULT if field.key == "crew" else 0
        return Column(heading(_(field.title)), Tall(head, room), *rows, gap=4)

    def _fault(self, where: str) -> Widget | None:
        if where not in self.faults:
            return None
        return Hot(Paragraph(f"⚠ {self.faults[where]}", LABEL.inked(ALARM)), f"{where}:fault")

    def _row(
        self, where: str, look: Look, *ends: Widget, under: Widget | None = None, lit: bool = False
    ) -> Widget:
        about = Paragraph(look.about, SMALL) if look.about else None
        names = Column(Paragraph(look.title, STRONG), about, gap=0)
        body = Column(Row(look.picture, Grow(names), *ends), under, self._fault(where), gap=4)
        return Box(body, BLUSH if where in self.faults else CREAM if lit else WASH, (10, 6), 10)

    def _stepper(
        self, key: str, kind: kinds.Whole | kinds.Number, value: float, change: Callable[[Any], Any]
    ) -> Widget:
        def button(name: str, sign: str, to: float) -> Button:
            refusal = "" if to != value else _("It goes no further.")
            return Button(f"{key}:{name}", sign, partial(change, to), refusal=refusal, **_QUIET)

        step = kind.step  # from a value between two steps, it goes to the nearer ones
        less = button("down", "−", min(value, max(kind.low, (-(-value // step) - 1) * step)))
        more = button("up", "+", min(kind.high, (value // step + 1) * step))
        if key in self.buffers:
            return Stepper(less, TextField(key, self.buffers[key]), more, TYPED)
        if isinstance(kind, kinds.Number):
            return Stepper(less, percent(value), more, SHOWN)
        shown = words.hour(value) if key == "workday:start" else decimal(value, 0)
        return Stepper(less, shown, more, SHOWN)

    def _goal(self, field: Field, kind: kinds.Threshold, goal: Goal) -> Widget:
        def aim(stat: str, threshold: float) -> None:
            self.draft.set(field.key, Goal(stat, float(threshold)))

        goals = GOALS | {goal.stat: (goal.threshold, GOALS.get(goal.stat, (0, 1))[1])}
        tiles = [
            _tile(
                f"{field.key}:{stat}",
                words.goal_figure(Goal(stat)),
                stat == goal.stat,
                partial(aim, stat, usual),
            )
            for stat, (usual, _step) in goals.items()
        ]
        span = kinds.Whole(1, kind.high, goals[goal.stat][1])
        amount = self._stepper(field.key, span, goal.threshold, partial(aim, goal.stat))
        row = self._row(field.key, Look(words.goal_words(goal), _(field.about)), amount)
        return Column(heading(_(field.title)), grid(tiles, 3, gap=4), row, gap=4)

    def _choice(self, key: str, chosen: str | None) -> Widget:
        choices = looks(key, self.style)
        tiles = [
            _tile(f"{key}:{name}", look.title, name == chosen, partial(self.draft.set, key, name))
            for name, look in choices.items()
        ]
        return Column(grid(tiles, 2, gap=4), Paragraph(choices[chosen].about, SMALL), gap=4)

    def _switches(self, key: str, kind: kinds.SomeOf, chosen: tuple[str, ...]) -> list[Widget]:
        def switch(name: str, on: bool) -> None:
            wanted = {*chosen, name} if on else {*chosen} - {name}
            self.draft.set(key, tuple(each for each in kind.names if each in wanted))

        named = looks(key, self.style)
        return [
            self._row(
                f"{key}.{name}",
                named[name],
                Toggle(f"{key}:{name}", name in chosen, partial(switch, name)),
                lit=name in chosen,
            )
            for name in kind.names
        ]

    def _amounts(self, key: str, kind: kinds.Amounts, amounts: dict[str, Any]) -> list[Widget]:
        def change(name: str, amount: float) -> None:
            self.draft.set(key, amounts | {name: amount})

        named = looks(key, self.style)
        return [
            self._row(
                f"{key}.{name}",
                named[name],
                self._stepper(f"{key}:{name}", part, amounts.get(name, 0), partial(change, name)),
                lit=key in ("upgrades", "conditions") and bool(amounts.get(name)),
            )
            for name, part in kind.parts.items()
        ]

    def _plots(self, key: str, order: tuple[str, ...]) -> list[Widget]:
        def mover(plot: int, way: str, sign: str, to: int) -> Button:
            moved = [name for name in order if name != order[plot]]
            moved.insert(to, order[plot])
            refusal = "" if 0 <= to < len(order) else _("It goes no further.")
            press = partial(self.draft.set, key, tuple(moved))
            return Button(f"{key}:{order[plot]}:{way}", sign, press, refusal=refusal, **_QUIET)

        named = looks(key, self.style)
        return [
            self._row(
                f"{key}.{name}",
                named[name],
                Stepper(
                    mover(plot, "down", "◀", plot - 1),
                    str(plot + 1),
                    mover(plot, "up", "▶", plot + 1),
                    22,
                ),
            )
            for plot, name in enumerate(order)
        ]


def _tile(key: str, label: str, lit: bool, press: Callable[[], object]) -> Widget:
    """Unlike a button's, its label may take two lines."""
    style = Style(12, theme.PRIMARY.ink if lit else ACCENT, LABEL.weight)
    face = Tall(Row(Grow(Paragraph(label, style, "center"))), 20)
    return Hot(Box(face, ACCENT if lit else theme.QUIET.face, (4, 4), 7), key, press=press)
