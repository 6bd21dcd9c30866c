"""The Ledger's records: each crab's, the career's and the achievements."""

from collections.abc import Sequence

from crab_env.kit.i18n import N_, _, listed, number
from crab_env.kit.ui.colours import GOOD
from crab_env.kit.ui.widgets import (
    Column,
    Fixed,
    Grow,
    Heading,
    Hot,
    Icon,
    Line,
    Meter,
    Paragraph,
    Row,
    Table,
    Text,
    Widget,
    fact,
    heading,
    theme,
)
from crab_env.kit.ui.widgets.theme import BODY, FAINT, LABEL, SMALL, STRONG, Style
from crab_env.render.crabs.names import name_of
from crab_env.render.field.art import ground, guests, icons
from crab_env.render.palette import INGOT
from crab_env.render.panels import pictures, words
from crab_env.render.panels.crew_tab import STARS, by_role, crab_line, face
from crab_env.render.panels.hud import Hud
from crab_env.render.panels.sea_card import route
from crab_env.sim import Game
from crab_env.sim.achievements import ACHIEVEMENTS, Achievement
from crab_env.sim.clock import TICKS_PER_SECOND
from crab_env.sim.crew.record import STARS_AT
from crab_env.sim.money.bank import RANKS

ACHIEVEMENT_TALL = 42  # units
COUNTS = {
    N_("Pearls"): ground.pearl(),
    N_("Rides"): guests.turtle(0),
    N_("Dances"): icons.face(1),
    N_("Legs lost"): pictures.GOODS["legs"],
}


def crew_records(hud: Hud) -> Widget:
    columns = [
        Heading("", 34),
        Heading(_("Name")),
        Heading(_("Jobs"), 42, "midright"),
        *(Heading("", 30) for _count in COUNTS),
    ]
    lines = [
        crab_line(
            hud,
            crab,
            face(hud, crab, 32),
            Column(
                Text(name_of(crab), STRONG),
                Text(words.stars(crab.stars, len(STARS_AT)), STARS),
                gap=-2,
            ),
            number(crab.jobs),
            *(
                Text(str(count), SMALL, "center")
                for count in (crab.pearls, crab.rides, crab.dances, crab.legs_lost)
            ),
        )
        for crab in by_role(hud)
    ]
    marks = [Hot(Icon(icon, 18), f"record:{name}", _(name)) for name, icon in COUNTS.items()]
    return Table(columns, [Line(["", "", "", *marks]), *lines], 36)


def career(hud: Hud) -> Widget:
    game, won = hud.game, hud.game.achievements
    times = dict(zip(won.won, won.won_at, strict=True))
    lines = [Line([_achievement(game, each, times.get(each))]) for each in [*won.won, *won.left]]
    return Column(
        _this_site(hud),
        _earlier_sites(game) if game.career.site > 1 else None,
        _expedition(game) if game.expedition.sites > 1 else None,
        heading(_("Achievements"), f"{len(won.won)} / {len(ACHIEVEMENTS)}"),
        Table([Heading("")], lines, ACHIEVEMENT_TALL),
    )


def _this_site(hud: Hud) -> Widget:
    game, reached = hud.game, hud.game.bank.rank_ticks
    ranks = [
        fact(_(rank.title), words.duration(reached[rank.index]), STRONG)
        if rank.index < len(reached)
        else fact(_(rank.title), words.money(rank.earnings), BODY.inked(FAINT))
        for rank in RANKS[1:]
    ]
    best = (
        fact(words.best_title(hud.best_is_old), words.duration(hud.best_ticks))
        if hud.best_ticks
        else None
    )
    refusal = "" if game.bank.tycoon else _("Reach Crab Tycoon first.")
    if hud.player:
        refusal = hud.refusal("wait")
    onward = hud.command_button("new_site", _("New dig site"), refusal=refusal)
    buttons = Row(
        Grow(hud.command_button("copy_summary", _("Copy run summary"), tone=theme.QUIET)),
        Grow(onward) if game.expedition.sites == 1 else None,
    )
    title = heading(
        _("Site {site}").format(site=game.site), _("seed {seed}").format(seed=game.seed)
    )
    return Column(Column(title, *ranks, best, gap=2), buttons)


def _earlier_sites(game: Game) -> Widget:
    before = game.career
    return Column(
        heading(_("Earlier sites")),
        fact(_("Earned"), words.money(before.earned)),
        fact(_("Ingots sold"), number(before.ingots_sold)),
        fact(_("Crab time"), words.duration(round(before.seconds * TICKS_PER_SECOND))),
        _brought(before.perks),
        gap=2,
    )


def _expedition(game: Game) -> Widget:
    perks = game.expedition.perks
    return Column(heading(_("Expedition")), route(game), _brought(perks) if perks else None, gap=2)


def _brought(perks: Sequence[str]) -> Widget:
    titles = listed(_(words.PERKS[perk]) for perk in perks)
    return Paragraph(_("Brought along: {perks}").format(perks=titles), SMALL)


def _achievement(game: Game, achievement: Achievement, won_at: int | None) -> Widget:
    title = _(achievement.title)
    if won_at is None:
        state: Widget = Fixed(Meter(achievement.read(game) / achievement.threshold), 54)
    else:
        state = Row(Icon(icons.medal(INGOT), 18), Text(words.duration(won_at), LABEL.inked(GOOD)))
    name = Text(title, STRONG.inked(SMALL.colour) if won_at is None else STRONG)
    return Column(
        Row(Grow(name), state), Text(_(achievement.description), Style(11.5, SMALL.colour)), gap=-1
    )
