"""How figures are written, and the words and icons that the simulation's tables do not carry."""

import math

from crab_env.kit import i18n
from crab_env.kit.i18n import N_, NP_, _, decimal, listed, ngettext, pgettext
from crab_env.kit.i18n import money as money
from crab_env.sim import Game, Goal
from crab_env.sim.clock import DAWN, EVENING, TICKS_PER_SECOND
from crab_env.sim.crew.crab import Crab, Task
from crab_env.sim.money import contracts
from crab_env.sim.research import TECHNOLOGIES
from crab_env.sim.workday import Period

ROLE_JOBS = {
    "scout": N_("Scans the sand and flags deposits. Likes the dark."),
    "drill": N_("Digs nodules out from under the flags."),
    "hauler": N_("Carries nodules to the ore pile, a few at a time."),
    "crusher": N_("Presses two nodules into a bar."),
    "smelter": N_("Melts bars into ingots at the lava."),
    "energy": N_("Carries charge from the post to crabs that are running low."),
    "repair": N_("Forges ingots into new drill bits and cells."),
    "maintenance": N_("Forges bars into new legs."),
}

# Each building's name and use.
BUILDINGS = {
    "den": (N_("Den"), N_("Idle crabs decorate it, and each piece makes mornings fresher.")),
    "workshop": (N_("Workshop"), N_("Where the repair and maintenance bots wait.")),
    "ore_pile": (N_("Ore pile"), N_("Haulers walk here from the dunes, so keep it to the left.")),
    "crushing_yard": (
        N_("Crushing yard"),
        N_("Crushers press bars here. The bars float to the stack from any plot."),
    ),
    "bar_stack": (
        N_("Bar stack"),
        N_("Smelters walk from here to the lava, so keep it to the right."),
    ),
    "stockpile": (
        N_("Stockpile"),
        N_("Smelters walk here from the lava, so keep it to the right."),
    ),
    "collector": (
        N_("Collector"),
        N_("Ingots float here from any plot, and go up the riser to be sold."),
    ),
    "annex_pile": (N_("Annex pile"), N_("A second ore pile, near the deep deposits.")),
    "annex_yard": (N_("Annex yard"), N_("Its bars ride the cableway down to the stack.")),
    "post": (N_("Refuel post"), N_("Energy bots fill up here, and drag it after the crew.")),
}

# What can be taken along to a new dig site.
PERKS = {
    **{f"technology:{each.name}": each.title for each in TECHNOLOGIES},
    "decorations": N_("The den's decorations"),
    "crab": N_("The best crab"),
}

# What a goal counts, for the top bar.
GOAL_FIGURES = {
    "earned": N_("Earnings"),
    "ingots_sold": N_("Ingots sold"),
    "fine_sold": N_("Fine ingots"),
    "orders_filled": N_("Orders filled"),
    "contracts_filled": N_("Contracts"),
    "chests": N_("Chests"),
    "annex_nodules": N_("Annex ore"),
    "achievements": N_("Achievements"),
    "happy_seconds": N_("Happy seconds"),
}

PERIODS = {
    "all day": N_("All day"),
    "day": N_("By day"),
    "odd nights": N_("Odd nights"),
    "even nights": N_("Even nights"),
    "shift 1": N_("Shift 1"),
    "shift 2": N_("Shift 2"),
    "shift 3": N_("Shift 3"),
}

TASKS = {
    Task.DECIDING: N_("Waiting for work"),
    Task.SLEEPING: N_("Asleep"),
    Task.TO_SPOT: N_("Off to scan"),
    Task.SCANNING: N_("Scanning"),
    Task.TO_WRECK: N_("Off to the wreck"),
    Task.STRIPPING: N_("Prising off a plate"),
    Task.CARRYING_PLATE: N_("Carrying a plate"),
    Task.TO_HOLE: N_("Off to drill"),
    Task.DRILLING: NP_("what a crab is doing", "Drilling"),
    Task.TO_NODULE: N_("Fetching a nodule"),
    Task.PICKING: N_("Picking up"),
    Task.TO_PILE: NP_("what a crab is doing", "Hauling"),
    Task.STACKING: N_("Stacking ore"),
    Task.PRESSING: N_("Pressing a bar"),
    Task.HOLDING_BAR: N_("Holding a bar"),
    Task.TAKING_BAR: N_("Taking a bar"),
    Task.TO_RIM: N_("Off to the lava"),
    Task.SMELTING: NP_("what a crab is doing", "Smelting"),
    Task.TO_STOCKPILE: N_("Carrying an ingot"),
    Task.DROPPING: N_("Stocking an ingot"),
    Task.TO_CLIENT: N_("Bringing charge"),
    Task.CHARGING: N_("Charging a crab"),
    Task.TO_POST: N_("Off to refuel"),
    Task.REFUELLING: N_("Refuelling"),
    Task.FETCHING_POST: N_("Fetching the post"),
    Task.DRAGGING_POST: N_("Dragging the post"),
    Task.TO_METAL: N_("Fetching metal"),
    Task.TAKING_METAL: N_("Taking metal"),
    Task.TO_FORGE: N_("Off to the forge"),
    Task.FORGING: N_("Forging a part"),
    Task.TO_PATIENT: N_("Bringing a part"),
    Task.FITTING: N_("Fitting a part"),
    Task.CHASING: N_("Off to help"),
    Task.HELPING: N_("Lending a claw"),
}


def signed_money(credits: float) -> str:
    return "+" * (credits > 0) + money(credits)


def short_money(credits: float) -> str:
    """From a million up as $1.23M, which is no wider than $999,999."""
    for size, form in ((1e12, _("${amount}T")), (1e9, _("${amount}B")), (1e6, _("${amount}M"))):
        if credits >= size:
            figures = f"{credits / size:f}"[:4].rstrip(".")
            return form.format(amount=decimal(float(figures), len(figures.partition(".")[2])))
    return money(credits)


def duration(ticks: int) -> str:
    """Game time as 21:07, or 1:02:30 past the hour."""
    return i18n.duration(ticks // TICKS_PER_SECOND)


def countdown(game: Game, until: float) -> str:
    return duration(max(0, math.ceil(until - game.clock.seconds)) * TICKS_PER_SECOND)


def hour(hours: float) -> str:
    """The crabs' time of day, to the ten minutes."""
    return f"{int(hours):02}:{int(hours % 1 * 6)}0"


def stars(count: int, most: int) -> str:
    return "★" * count + "☆" * (most - count)


def goal_figure(goal: Goal) -> str:
    """Any other figure goes by the name that its scenario gave."""
    name = goal.stat.replace("_", " ").capitalize()
    return _(GOAL_FIGURES[goal.stat]) if goal.stat in GOAL_FIGURES else name


def threshold(goal: Goal) -> str:
    places = f"{goal.threshold:f}".rstrip("0").partition(".")[2]
    return decimal(goal.threshold, len(places))


def goal_words(goal: Goal) -> str:
    n = math.ceil(goal.threshold)
    sentences = {
        "earned": _("Earn ${n:,}"),
        "ingots_sold": ngettext("Sell {n:,} ingot", "Sell {n:,} ingots", n),
        "fine_sold": ngettext("Sell {n:,} fine ingot", "Sell {n:,} fine ingots", n),
        "orders_filled": ngettext("Fill {n:,} ship's order", "Fill {n:,} ships' orders", n),
        "contracts_filled": ngettext("Fill {n:,} contract", "Fill {n:,} contracts", n),
        "chests": ngettext("Open {n:,} sunken chest", "Open {n:,} sunken chests", n),
        "annex_nodules": ngettext(
            "Stack {n:,} nodule at the annex", "Stack {n:,} nodules at the annex", n
        ),
        "achievements": ngettext("Win {n:,} achievement", "Win {n:,} achievements", n),
        "happy_seconds": ngettext("{n:,} second of happy crabs", "{n:,} seconds of happy crabs", n),
    }
    sentence = sentences.get(goal.stat, _("{figure}: {amount}"))
    return sentence.format(n=n, figure=goal_figure(goal), amount=threshold(goal))


def best_title(old: bool) -> str:
    return _("Best under the old rules") if old else _("Best time")


def workday_begins(game: Game) -> str:
    """The hour at which the next workday takes over, or nothing if it has."""
    if game.next_workday.matches(game.workday):
        return ""
    return hour(EVENING if DAWN <= game.clock.hour < EVENING else DAWN)


def period_name(period: Period) -> str:
    return _(PERIODS[period.name]) if period.name else f"{hour(period.start)}–{hour(period.end)}"


def doing(crab: Crab) -> str:
    if crab.airborne:
        return _("Hitching a ride")
    if crab.dance_partner is not None:
        return _("Dancing")
    return _(TASKS[crab.task])


def mood(crab: Crab) -> str:
    if crab.happy:
        return pgettext("a crab's mood", "Happy")
    return (
        pgettext("a crab's mood", "Grumpy") if crab.grumpy else pgettext("a crab's mood", "Content")
    )


def run_summary(game: Game) -> str:
    """A few lines about a game, to paste anywhere."""
    if game.expedition.sites > 1 and game.won_at is not None:
        result = _("Expedition finished in {time}").format(time=duration(game.won_at))
    elif game.bank.tycoon:
        result = _("Crab Tycoon in {time}").format(time=duration(game.bank.rank_ticks[-1]))
    else:
        rank, time = _(game.bank.rank.title), duration(game.clock.ticks)
        result = _("{rank} at {time}").format(rank=rank, time=time)
    won = [_(achievement.title) for achievement in game.achievements.won]
    lines = [
        _("Crabminer, site {site} (seed {seed}): {result}").format(
            site=game.site, seed=game.seed, result=result
        ),
        _("Earned: {earned}. Ingots sold: {ingots:,}. Crabs: {crabs}").format(
            earned=money(game.expedition.earned + game.bank.earned),
            ingots=game.tally.ingots_sold,
            crabs=len(game.crew.crabs),
        ),
        _("Achievements ({count}): {names}").format(count=len(won), names=listed(won) or "–"),
    ]
    return "\n".join(lines)


def contract_terms(game: Game) -> str:
    return ngettext(
        "{size} ingot within three days, for {bonus}. Failing costs a star.",
        "{size} ingots within three days, for {bonus}. Failing costs a star.",
        game.contract.size,
    ).format(size=game.contract.size, bonus=money(contracts.bonus(game)))
