"""The Crew tab's hiring page, and its list of the crew by name."""

from functools import partial

from crab_env.kit.i18n import _, pgettext
from crab_env.kit.ui.colours import BRASS, INK
from crab_env.kit.ui.text import Weight
from crab_env.kit.ui.widgets import (
    Box,
    Column,
    Fixed,
    Grow,
    Heading,
    Hot,
    Icon,
    Line,
    Picture,
    Row,
    Table,
    Text,
    Widget,
    heading,
    theme,
)
from crab_env.kit.ui.widgets.theme import ALARM, AMBER, SMALL, STRONG, Style
from crab_env.render.crabs import portrait, role_dot, role_portrait
from crab_env.render.crabs.names import name_of
from crab_env.render.crabs.troubles import troubles_of
from crab_env.render.field.art import icons
from crab_env.render.panels import words
from crab_env.render.panels.coach_box import preview_text
from crab_env.render.panels.hud import Hud
from crab_env.sim import den
from crab_env.sim.crew.crab import Crab
from crab_env.sim.roles import ROLES, Role

STARS = Style(10, AMBER)


def dot(hud: Hud, role: Role, size: float = 15) -> Widget:
    """A role's colour with its mark."""
    return Picture(lambda px: role_dot(role.name, px, hud.style), size, size)


def face(hud: Hud, crab: Crab, size: float) -> Widget:
    return Picture(lambda px: portrait(crab, px, hud.style), size, size)


def hiring(hud: Hud) -> Widget:
    game = hud.game
    room = _("{crabs} of {room} in the den").format(crabs=len(game.crew.crabs), room=den.room(game))
    roles = Column(*(_role_row(hud, role) for role in ROLES), gap=4)
    return Column(heading(_("Hire"), room), roles, gap=2)


def needed_tag(hud: Hud, *verbs: str) -> Widget | None:
    if not hud.is_needed(*verbs):
        return None
    tag = Text(pgettext("a tag on what the coach advises", "needed"), Style(11, INK, Weight.BOLD))
    return Box(tag, BRASS, pad=(5, 0), radius=6)


def _role_row(hud: Hud, role: Role) -> Widget:
    name, job = role.name, _(words.ROLE_JOBS[role.name])
    count = Text(f"×{hud.game.crew.count(role)}", Style(12, INK, Weight.BOLD))
    label = Text(_(role.title), STRONG)
    refund = words.money(-hud.cost(f"retire:{name}"))
    retire = _("Retire the newest, for {refund} back.").format(refund=refund)
    apprentice = _("An apprentice: half the price, and half the pace for its first day.")
    controls = Row(
        Grow(Hot(label, f"role:{name}", job, focusable=False)),
        hud.verb_button(f"retire:{name}", "−", tip=retire, tone=theme.QUIET, wide=24, tall=23),
        hud.verb_button(
            f"apprentice:{name}",
            words.money(hud.cost(f"apprentice:{name}")),
            icon=icons.mortarboard(),
            tip=apprentice,
            tone=theme.QUIET,
            wide=58,
            tall=23,
            size=12,
        ),
        hud.verb_button(
            f"hire:{name}",
            "+ " + words.money(hud.cost(f"hire:{name}")),
            tip=hud.with_key(job, f"hire_{name}"),
            wide=58,
            tall=23,
        ),
        gap=3,
    )
    uncovered = hud.game.crew.first_gap is role
    outlook = Row(
        dot(hud, role, 13),
        Fixed(count, 23),
        Grow(preview_text(hud, f"hire:{name}")),
        needed_tag(hud, f"hire:{name}", f"apprentice:{name}")
        or (Text(pgettext("in the workday", "gap"), SMALL.inked(ALARM)) if uncovered else None),
        gap=3,
    )
    picture = Picture(lambda px: role_portrait(name, px, hud.style), 38, 35)
    return Row(picture, Grow(Column(controls, outlook, gap=0)), gap=5)


def by_role(hud: Hud) -> list[Crab]:
    return [crab for role in ROLES for crab in hud.game.crew.of(role)]


def crab_line(hud: Hud, crab: Crab, *cells: Widget | str) -> Line:
    """A table's row about a crab, which opens its card."""
    return Line(cells, f"crab:{crab.id}", press=partial(hud.select, crab))


def _state(crab: Crab) -> Widget:
    """Its gravest trouble, or else its mood."""
    badges = [trouble.badge for trouble in troubles_of(crab)]
    return Icon(badges[0] if badges else icons.face(crab.happy - crab.grumpy), 18)


def roster(hud: Hud) -> Widget:
    columns = [
        Heading("", 18),
        Heading(_("Name")),
        Heading(_("Doing now"), 128),
        Heading(_("State"), 38, "center"),
    ]
    lines = [
        crab_line(
            hud,
            crab,
            dot(hud, crab.role),
            Row(
                Text(name_of(crab)),
                Icon(icons.mortarboard(), 15) if crab.apprentice else None,
                Text("★" * crab.stars, STARS),
                gap=4,
            ),
            Text(words.doing(crab), SMALL),
            _state(crab),
        )
        for crab in by_role(hud)
    ]
    return Table(columns, lines, 26) if lines else Text(_("The den is empty."), SMALL)
