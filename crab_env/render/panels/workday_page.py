"""The Crew tab's workday page: the patterns, a 24-hour timeline of who works, and the gaps."""

from dataclasses import dataclass
from itertools import groupby

import pygame

from crab_env.kit.i18n import N_, _, listed
from crab_env.kit.ui.colours import INK, PAPER, WARNING, mix
from crab_env.kit.ui.widgets import (
    Box,
    Column,
    Grow,
    Paragraph,
    Pen,
    Row,
    Stepper,
    Tall,
    Text,
    Widget,
    heading,
    theme,
)
from crab_env.kit.ui.widgets.theme import ALARM, BLUSH, CREAM, MINT, RULE, SMALL, WASH, Style
from crab_env.render.crabs import role_colour
from crab_env.render.panels import words
from crab_env.render.panels.crew_tab import dot
from crab_env.render.panels.hud import Hud
from crab_env.render.panels.verb_words import SETTINGS
from crab_env.sim.clock import DAWN
from crab_env.sim.roles import ROLES, Role
from crab_env.sim.workday import CUSTOM, CUSTOM_LIMITS, SHIFTS, Shift

PATTERNS = {
    "all_hands": N_("Nobody ever sleeps, so wear piles up and the nights are slow."),
    "a_and_b": N_("All work by day. At night half of each role sleeps, turn about."),
    "relief": N_("Each crab sleeps through one shift in three, so every job needs two."),
    "eight_hour": N_("Everyone works 08:00 to 16:00. Gentle, and slow."),
    "two_eights": N_("05:00 to 13:00, a rest, then 16:00 to midnight."),
    "custom": N_("Set the hours and the groups yourself. Short naps make for quick nights."),
}
HOURS = [(DAWN + passed) % 24 for passed in range(24)]
LANE = 15  # units
AXIS = Style(11, SMALL.colour)


def workday(hud: Hud) -> Widget:
    plan = hud.game.next_workday
    buttons = [Grow(_pattern(hud, shift)) for shift in SHIFTS]
    return Column(
        Column(*(Row(*buttons[i : i + 2], gap=4) for i in range(0, len(buttons), 2)), gap=4),
        Tall(Paragraph(_(PATTERNS[plan.shift.name]), SMALL), 33),
        _notice(hud),
        heading(_("On duty")),
        timeline(hud),
        _night_scouts(hud) if plan.hours is not None else None,
        *(_setting(hud, setting) for setting in CUSTOM_LIMITS if plan.shift is CUSTOM),
        _gaps(hud),
        gap=6,
    )


def timeline(hud: Hud) -> Widget:
    dots = Column(*(Tall(dot(hud, role, 13), LANE) for role in ROLES), Tall(Widget(), LANE), gap=0)
    return Row(dots, Grow(Timeline(hud)), gap=6)


def _notice(hud: Hud) -> Widget | None:
    """It keeps its room while nothing is pending, so that the steppers under it stay put."""
    if not hud.game.rules.workday_needs_notice:
        return None
    message, fill = _("A new workday begins at the next 06:00 or 18:00."), WASH
    if hour := words.workday_begins(hud.game):
        message, fill = _("Begins at {hour}. Until then: {workday}."), CREAM
        message = message.format(hour=hour, workday=_(hud.game.workday.shift.title))
    return Box(Paragraph(message, SMALL), fill, pad=(10, 5))


def _pattern(hud: Hud, shift: Shift) -> Widget:
    return hud.verb_button(
        f"shift:{shift.name}",
        _(shift.title),
        tip=_(PATTERNS[shift.name]),
        tone=theme.QUIET,
        refused_tone=theme.PRIMARY if hud.game.next_workday.shift is shift else theme.UNAVAILABLE,
    )


def _night_scouts(hud: Hud) -> Widget:
    on = hud.game.next_workday.night_scouts
    switch = hud.verb_button(
        "night_scouts:off" if on else "night_scouts",
        _("Nights") if on else _("Set hours"),
        "night_scouts",
        tip=_("Scouts like the dark, and can leave a field of flags for the morning."),
        tone=theme.QUIET,
        wide=106,
        tall=24,
    )
    return Row(Grow(Text(_("Scouts work"))), switch)


def _setting(hud: Hud, setting: str) -> Widget:
    value = getattr(hud.game.next_workday.custom, setting)
    shown = words.hour(value) if setting == "start" else str(value)
    down, up = (
        hud.verb_button(f"custom:{setting}:{way}", sign, tone=theme.QUIET, wide=26, tall=24)
        for way, sign in (("down", "−"), ("up", "+"))
    )
    return Row(Grow(Text(_(SETTINGS[setting]))), Stepper(down, shown, up, 46), gap=4)


def _gaps(hud: Hud) -> Widget:
    gaps = hud.game.next_workday.gaps(hud.game.crew.counts())
    if not gaps:
        return Box(Text(_("✓ Every job is covered whenever the line works."), SMALL), MINT)
    lines = [
        _("{period}, nobody on duty: {roles}").format(
            period=period, roles=listed(_(gap.role.title) for gap in group)
        )
        for period, group in groupby(gaps, key=lambda gap: words.period_name(gap.period))
    ]
    return Box(Paragraph("\n".join(lines), SMALL.inked(ALARM)), BLUSH)


@dataclass
class Timeline(Widget):
    """A lane for each role from dawn to dawn: as thick as the share on duty, and red in a gap."""

    hud: Hud

    def measure(self, pen: Pen, width: int) -> int:
        return pen.px(LANE) * (len(ROLES) + 1)

    def draw(self, pen: Pen, rect: pygame.Rect) -> None:
        lanes = rect.move_to(height=pen.px(LANE) * len(ROLES))

        def span(start: float, end: float) -> pygame.Rect:
            left, right = (rect.x + round(rect.width * hours / 24) for hours in (start, end))
            return pygame.Rect(left, lanes.y, right - left, lanes.height)

        pen.box(span(self.hud.game.clock.nightfall - DAWN, 24), RULE, 4)
        on_duty = {role: [self._on_duty(role, hour) for hour in HOURS] for role in ROLES}
        for role in ROLES:
            start = 0
            states = zip(on_duty[role], self._gap_hours(role, on_duty), strict=True)
            for (count, is_gap), run in groupby(states):
                end = start + len(list(run))
                self._draw_run(pen, span(start, end), role, count, is_gap)
                start = end
        for passed in range(0, 24, 6):
            label = span(passed, passed + 6).move_to(y=lanes.bottom, height=pen.px(LANE))
            pen.write(words.hour(HOURS[passed]), label, AXIS)
        now = (self.hud.game.clock.time_of_day - DAWN) % 24
        pen.box(span(now, now).inflate(pen.px(2), pen.px(2)), INK, 1)

    def _on_duty(self, role: Role, hour: int) -> int:
        game = self.hud.game
        crabs = range(game.crew.count(role))
        return sum(game.next_workday.on_duty(role, k, hour, game.clock.day) for k in crabs)

    def _gap_hours(self, role: Role, on_duty: dict[Role, list[int]]) -> list[bool]:
        game = self.hud.game
        owned = [r for r in ROLES if game.crew.count(r) and not game.next_workday.works_nights(r)]
        working = [any(on_duty[each][i] for each in owned) for i in range(24)]
        return [role in owned and working[i] and not on_duty[role][i] for i in range(24)]

    def _draw_run(self, pen: Pen, span: pygame.Rect, role: Role, count: int, is_gap: bool) -> None:
        lane = span.move_to(y=span.y + role.index * pen.px(LANE), height=pen.px(LANE))
        lane.inflate_ip(-1, -pen.px(4))
        if is_gap:
            pen.box(lane, WARNING, 3)
            pen.box(lane.inflate(-2 * pen.px(1.5), -2 * pen.px(1.5)), mix(PAPER, WARNING, 0.15), 2)
        elif count:
            thinner = round(lane.height * (1 - count / self.hud.game.crew.count(role)))
            pen.box(lane.inflate(0, -thinner), role_colour(role.name, self.hud.style), 3)
