"""The bar along the top: the state of the business, and the controls for time."""

import math
from functools import partial

from crab_env.kit.i18n import _, decimal, number, pgettext
from crab_env.kit.ui.colours import WHITE, Colour
from crab_env.kit.ui.text import Weight
from crab_env.kit.ui.widgets import (
    Box,
    Button,
    Card,
    Column,
    Fixed,
    Grow,
    Hot,
    Icon,
    Meter,
    Row,
    Text,
    Widget,
    theme,
)
from crab_env.kit.ui.widgets.theme import AQUA, CORAL, DEEP, DEEP_WASH, LIME, MIST, Style
from crab_env.render.field.art import icons, landmarks, ships
from crab_env.render.palette import INGOT
from crab_env.render.panels import pictures, words
from crab_env.render.panels.hud import Hud
from crab_env.sim import Game, Goal
from crab_env.sim.money import overclock, riser
from crab_env.sim.money.bank import TYCOON_EARNINGS
from crab_env.sim.stats import STATS

HEIGHT = 56  # units
FIGURE = Style(18, WHITE, Weight.TITLE)
NAME = Style(14.5, WHITE, Weight.BOLD)
CAPTION = Style(11.5, MIST)
_DARK = {"tone": theme.DARK, "refused_tone": theme.DARK_UNAVAILABLE}


def top_bar(hud: Hud) -> Widget:
    game = hud.game
    readings = Row(
        Grow(_credits(game), 98),
        Grow(Box(_rank(game), pad=(6, 0)), 180),
        Grow(_day(game), 178),
        Grow(_flow(game), 68),
        Grow(_price(game), 92),
        gap=6,
    )
    reserves = Column(_reserve(hud, fine=False), _reserve(hud, fine=True), gap=3)
    controls = Row(reserves, _overclock(hud), _speeds(hud), _switches(hud), gap=12)
    return Card(Row(Grow(readings), controls, gap=4), DEEP, pad=(8, 0), radius=0)


def _reading(key: str, tip: str, *lines: Widget) -> Widget:
    return Hot(Box(Column(*lines, gap=0), pad=(6, 2)), key, tip)


def _credits(game: Game) -> Widget:
    rate = _("+{rate} a min").format(rate=words.money(riser.income(game)))
    tip = _("Credits in the bank, and what the last minute earned.")
    exact, short = words.money(game.bank.credits), words.short_money(game.bank.credits)
    return _reading(
        "credits",
        tip if short == exact else f"{exact}\n{tip}",
        Text(short, FIGURE.inked(INGOT)),
        Text(rate, CAPTION),
    )


def _rank(game: Game) -> Widget:
    """The way to the next rank, or to a goal that is not Crab Tycoon."""
    if game.goal != Goal():
        return _goal(game)
    bank, ahead = game.bank, game.bank.next_rank
    tip = _("Lifetime earnings set your rank. Earn {goal} to be Crab Tycoon.").format(
        goal=words.money(TYCOON_EARNINGS)
    )
    share, progress = 1.0, words.short_money(bank.earned)
    if ahead is not None:
        share = (bank.earned - bank.rank.earnings) / (ahead.earnings - bank.rank.earnings)
        progress = f"{progress} / {words.money(ahead.earnings)}"
        tip += "\n" + _("Next: {rank}.").format(rank=_(ahead.title))
    return _way(game, tip, _(bank.rank.title), share, progress)


def _goal(game: Game) -> Widget:
    goal, figure = game.goal, int(STATS[game.goal.stat](game))
    made, wanted = number(figure), words.threshold(goal)
    if goal.stat == "earned":
        made, wanted = words.short_money(figure), words.short_money(math.ceil(goal.threshold))
    tip = _("The goal here: {goal}.").format(goal=words.goal_words(goal))
    progress = f"{made} / {wanted}"
    return _way(game, tip, words.goal_figure(goal), game.goal_share(), progress)


def _way(game: Game, tip: str, title: str, share: float, progress: str) -> Widget:
    site = _("Site {site}").format(site=game.site) if game.site > 1 else ""
    if game.expedition.sites > 1:
        site = _("Site {site}/{sites}").format(site=game.site, sites=game.expedition.sites)
    return _reading(
        "rank",
        tip,
        Row(Grow(Text(title, NAME)), Text(site, CAPTION), gap=0),
        Box(Meter(share, INGOT, DEEP_WASH, tall=4), pad=(0, 1)),
        Box(
            Row(
                Grow(Text(progress, CAPTION)),
                Text(words.duration(game.clock.ticks), CAPTION),
                gap=0,
            ),
            pad=(0, 1),
        ),
    )


def _day(game: Game) -> Widget:
    clock, tide = game.clock, game.tide
    sky = ships.moon() if clock.night else ships.sun()
    if clock.festival or game.storm.on:
        sky = pictures.GOODS["cake"] if clock.festival else landmarks.storm_season()
    day = _("Day {day}").format(day=clock.day)
    state = _("{workday} · tide {arrow}")
    arrow = "↑" if tide.rising else "↓"
    caption = Text(state.format(workday=_(game.workday.shift.title), arrow=arrow), CAPTION)
    if hour := words.workday_begins(game):
        caption = Text(_("New workday at {hour}").format(hour=hour), CAPTION.inked(INGOT))
    return _reading(
        "day",
        _(
            "A day lasts three minutes. Tired crabs work nights at half speed. "
            "High tide washes nodules up, and low tide buries flags."
        ),
        Row(Icon(sky, 18), Grow(Text(f"{day} · {words.hour(clock.time_of_day)}", NAME)), gap=4),
        Box(caption, pad=(0, 2)),
    )


def _flow(game: Game) -> Widget:
    return _reading(
        "flow",
        _("Each sale within six seconds of the last raises the price. A gap starts it over."),
        Text(
            f"×{decimal(riser.flow(game), 2)}", FIGURE.inked(LIME if riser.streak(game) else WHITE)
        ),
        Text(pgettext("the bonus for steady sales", "Flow"), CAPTION),
    )


def _price(game: Game) -> Widget:
    market, news = game.market, game.news
    headlines: dict[str, tuple[str, Colour]] = {
        "boom": (_("Boom {time}"), LIME),
        "glut": (_("Glut {time}"), CORAL),
        "rumour": (_("Rumour"), AQUA),
    }
    caption, colour = headlines.get(news.headline, (_("An ingot"), MIST))
    time = words.countdown(game, news.ends_at) if news.on else ""
    rising = market.price >= market.previous_price
    return _reading(
        "price",
        _("What the surface pays for an ingot. Fine ingots fetch half as much again."),
        Row(
            Text(_("${price:.1f}").format(price=market.price), FIGURE),
            Text("▲" if rising else "▼", Style(9, LIME if rising else CORAL)),
            gap=4,
        ),
        Text(caption.format(time=time), CAPTION.inked(colour)),
    )


def _reserve(hud: Hud, fine: bool) -> Widget:
    game = hud.game
    verb = "fine_reserve" if fine else "reserve"
    kept = game.riser.fine_reserve if fine else game.riser.reserve
    tip = (
        _("Fine ingots held back from sale. {count} in stock.").format(count=game.stockpile.fine)
        if fine
        else _("Ingots held back from sale, for repairs and the trader. {count} in stock.").format(
            count=game.stockpile.plain
        )
    )

    name = Text(
        pgettext("fine ingots held back", "Fine") if fine else _("Reserve"), CAPTION, "midright"
    )

    def step(label: str, by: int, way: str) -> Button:
        wanted = min(max(0, kept + by), riser.MOST_RESERVE)
        return hud.verb_button(
            f"{verb}:{wanted}", label, f"{verb}:{way}", tip=tip, wide=22, tall=20, **_DARK
        )

    return Row(
        Hot(Fixed(name, 50), f"{verb}:note", tip, focusable=False),
        step("−", -1, "down"),
        Fixed(Text(str(kept), Style(13, WHITE, Weight.BOLD), "center"), 18),
        step("+", 1, "up"),
        gap=3,
    )


def _overclock(hud: Hud) -> Widget:
    bank = hud.game.overclock
    tip = _("Overclock: the crew works 50% faster, on time banked by sales, and tires sooner.")
    button = hud.verb_button(
        "overclock:off" if bank.on else "overclock",
        _("{seconds} s").format(seconds=int(bank.seconds)),
        "overclock",
        icon=icons.bolt(),
        tip=hud.with_key(tip, "overclock"),
        tone=theme.DARK_CHOSEN if bank.on else theme.DARK,
        refused_tone=theme.DARK_CHOSEN if bank.on else theme.DARK_UNAVAILABLE,
        wide=74,
        tall=32,
        size=14,
    )
    return Column(button, Meter(bank.seconds / overclock.MOST_SECONDS, INGOT, DEEP_WASH, 4), gap=4)


def _speeds(hud: Hud) -> Widget:
    pause = hud.command_button(
        "pause",
        "▶" if hud.clock.paused else "II",
        _("Carry on") if hud.clock.paused else _("Pause"),
        tone=theme.DARK_CHOSEN if hud.clock.paused else theme.DARK,
        wide=32,
        tall=32,
    )
    buttons = [
        Button(
            f"speed:{speed}",
            f"{speed}×",
            partial(hud.perform, f"speed_{place}"),
            theme.DARK_CHOSEN if speed == hud.clock.speed else theme.DARK,
            hud.with_key(_("Play at {speed}× speed").format(speed=speed), f"speed_{place}"),
            wide=32,
            tall=32,
        )
        for place, speed in enumerate(hud.clock.speeds, 1)
    ]
    return Row(pause, *buttons, gap=3)


def _switches(hud: Hud) -> Widget:
    sound = _("Turn the sound off") if hud.sound_on else _("Turn the sound on")
    if hud.sound_failed:
        sound = _("No audio device was found. Press to try again")
    look = {**_DARK, "tall": 21, "size": 12}
    hint = hud.command_button("hint", "", _("What would a champion do?"), icon=icons.bulb(), **look)
    menu = hud.command_button("menu", _("Menu"), _("Races, replays and settings"), **look)
    small = [
        hud.command_button("sound", "", sound, icon=icons.horn(hud.sound_on), **look),
        hud.command_button("help", "?", _("How to play"), **look),
        *([hint] if hud.hints else []),
    ]
    return Fixed(Column(menu, Row(*map(Grow, small), gap=2), gap=3), 67)
