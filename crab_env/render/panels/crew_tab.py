"""The Crew tab's hiring page, and its list of the crew by name."""

from functools import partial

from crab_env.kit.i18n import _
from crab_env.kit.ui.widgets import (
    Column,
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
from crab_env.render.crabs.troubles import troubles_of
from crab_env.render.field.art import icons
from crab_env.render.panels import words
from crab_env.render.panels.advisor import advisor_box, limiting_upgrade
from crab_env.render.panels.hud import Hud
from crab_env.sim import den
from crab_env.sim.advice import Advice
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
    advice = Advice(game)
    room = _("{crabs} of {room} in the den").format(crabs=len(game.crew.crabs), room=den.room(game))
    roles = Column(*(_role_row(hud, role, advice) for role in ROLES), gap=3)
    return Column(advisor_box(game, advice), Column(heading(_("Hire"), room), roles, gap=2), gap=6)


def _role_row(hud: Hud, role: Role, advice: Advice) -> Widget:
    name, title = role.name, _(role.title)
    slowest = advice.estimate.bottleneck.role is role and not limiting_upgrade(advice)
    uncovered = advice.gap is not None and advice.gap.role is role
    remark = Text(_("gap"), SMALL.inked(ALARM)) if uncovered else None
    remark = remark or (Text(_("needed"), SMALL.inked(AMBER)) if slowest else None)
    count = Text(f"× {hud.game.crew.count(role)}", STRONG.inked(SMALL.colour))
    label = Row(
        Picture(lambda px: role_portrait(name, px, hud.style), 40, 35),
        Grow(Column(Text(title, STRONG), Row(dot(hud, role, 14), count, remark, gap=4), gap=-2)),
        gap=6,
    )
    refund = words.money(-hud.cost(f"retire:{name}"))
    retire = _("Retire the newest, for {refund} back.").format(refund=refund)
    apprentice = _("An apprentice: half the price, and half the pace for its first day.")
    return Row(
        Grow(Hot(label, f"role:{name}", _(words.ROLE_JOBS[name]), focusable=False)),
        hud.verb_button(f"retire:{name}", "−", tip=retire, tone=theme.QUIET, wide=26),
        hud.verb_button(
            f"apprentice:{name}",
            words.money(hud.cost(f"apprentice:{name}")),
            icon=icons.mortarboard(),
            tip=apprentice,
            tone=theme.QUIET,
            wide=62,
            size=12,
        ),
        hud.verb_button(
            f"hire:{name}",
            "+ " + words.money(hud.cost(f"hire:{name}")),
            tip=hud.with_key(f"{title}. {_(words.ROLE_JOBS[name])}", f"hire_{name}"),
            tone=theme.GOLD if uncovered or (slowest and advice.gap is None) else theme.PRIMARY,
            wide=60,
        ),
        gap=4,
    )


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
                Text(crab.name),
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
