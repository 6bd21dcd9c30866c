"""The sheet of paper with the coach and the five tabs."""

from collections.abc import Callable
from functools import partial

from crab_env.kit.i18n import N_, _
from crab_env.kit.ui.colours import ACCENT, PAPER
from crab_env.kit.ui.text import Weight
from crab_env.kit.ui.widgets import (
    Box,
    Card,
    Column,
    Fixed,
    Grow,
    Hot,
    Meter,
    Row,
    Scroll,
    Text,
    Widget,
    choices,
    rule,
)
from crab_env.kit.ui.widgets.theme import MUTED, Style
from crab_env.render.panels import (
    arrange_page,
    crew_tab,
    deals_page,
    ledger_tab,
    records,
    sea_page,
    shop,
    view_tab,
    workday_page,
)
from crab_env.render.panels.coach_box import coach_box, ledger_line
from crab_env.render.panels.hud import PAGES, Hud, SheetPage, Tab

WIDTH = 360  # units
TABS = {
    Tab.CREW: N_("Crew"),
    Tab.BUILD: N_("Build"),
    Tab.TECH: N_("Tech"),
    Tab.LEDGER: N_("Ledger"),
    Tab.VIEW: N_("View"),
}
CONTENTS: dict[SheetPage, tuple[str, Callable[[Hud], Widget]]] = {
    SheetPage.HIRING: (N_("Hiring"), crew_tab.hiring),
    SheetPage.WORKDAY: (N_("Workday"), workday_page.workday),
    SheetPage.ROSTER: (N_("By name"), crew_tab.roster),
    SheetPage.UPGRADES: (N_("Upgrades"), shop.upgrades),
    SheetPage.ARRANGE: (N_("Arrange"), arrange_page.arrange),
    SheetPage.DEALS: (N_("Deals"), deals_page.deals),
    SheetPage.TECH: (N_("Tech"), shop.tech),
    SheetPage.LINE: (N_("Line"), ledger_tab.line),
    SheetPage.MONEY: (N_("Money"), ledger_tab.money),
    SheetPage.RECORDS: (N_("Crew"), records.crew_records),
    SheetPage.CAREER: (N_("Career"), records.career),
    SheetPage.SEA: (N_("Sea"), sea_page.sea),
    SheetPage.VIEW: (N_("View"), view_tab.view),
}


def sheet(hud: Hud) -> Widget:
    pages = {page: _(CONTENTS[page][0]) for page in PAGES[hud.tab]}
    contents = Column(
        Column(coach_box(hud), ledger_line(hud), gap=3),
        Column(Row(*(Grow(_tab(hud, tab)) for tab in Tab), gap=0), rule(), gap=0),
        choices("page", pages, hud.page, hud.turn_to) if len(pages) > 1 else None,
        Scroll(Box(CONTENTS[hud.page][1](hud), pad=(0, 2)), hud.page),
        gap=4,
    )
    return Fixed(Card(contents, pad=(14, 8), radius=12 if hud.big_field else 0), WIDTH)


def _tab(hud: Hud, tab: Tab) -> Widget:
    chosen = tab is hud.tab
    style = Style(14, ACCENT if chosen else MUTED, Weight.BOLD)
    label = Box(Text(_(TABS[tab]), style, "center"), pad=(0, 3))
    underline = Meter(0, track=ACCENT if chosen else PAPER, tall=3)
    return Hot(Column(label, underline, gap=0), f"tab:{tab}", press=partial(hud.open_tab, tab))
