"""The rules of the text game, which a player is told once."""

from __future__ import annotations

from crab_env.episode import EpisodeConfig
from crab_env.scenarios.tracks import WINNABLE
from crab_env.sim import Game, Goal
from crab_env.sim.clock import TICKS_PER_MINUTE, TICKS_PER_SECOND
from crab_env.sim.conditions import CONDITIONS
from crab_env.sim.goods import GOODS
from crab_env.sim.line.layout import BUILDINGS
from crab_env.sim.research import TECHNOLOGIES, WORKER_UPGRADES
from crab_env.sim.roles import ROLES
from crab_env.text.signs import SIGNS

USUAL_WAIT = 10  # seconds, after a turn that has no wait of its own
QUIET_WAIT = 60  # at most, for a wait that says no more
LONGEST_WAIT = 180  # a day
MOST_ORDERS = 30  # in a turn

RULES = """\
You run a crew of robot crabs on the sea floor. {goal}

THE LINE. Scouts flag deposits, drills dig up nodules, haulers carry them to the ore pile, \
crushers press them into bars, smelters take those to the lava and bring back ingots, and the \
riser sells the ingots. The slowest stage sets the pace. Rich deposits give fine ingots, which \
sell for more. Spending never lowers what you have earned.

UPKEEP. A battery lasts about 36 s of work, and a flat crab crawls until an energy bot charges it \
from the engine. Repair bots mend broken bits, each for an ingot, and maintenance bots fit lost \
legs. A day is 180 s, and night is 20:00 to 06:00. At night, crabs that have not just slept are \
tired, and go at half pace outside lamp light. Crabs that never rest wear out, slow down and break \
more. Those that slept are faster the next morning. The diagnosis names what would add most to \
your income: one more of a role (power means energy), the riser, the engine, or rest at night.

YOUR TURN. Answer with orders, separated by commas, such as:
hire:smelter, wait until build:riser, build:riser, wait 20
They run in order, up to {most_orders}, and each verb takes {step} s. One that is not allowed is \
skipped, and you are told why. The game stands still while you think.
wait N - N seconds, up to {longest_wait}. A turn with no wait ends with wait {usual_wait}.
wait - until something happens, or {quiet_wait} s.
wait until X - X is a verb, meaning until it is allowed, or {signs}. wait N until X ends at \
whichever comes first.
look - the next page shows everything, and every verb that is allowed.

VERBS, with prices in credits.
hire:ROLE - {roles}. Each costs more than the last, and needs room in the den.
apprentice:ROLE - half price, and half pace for a day. retire:ROLE - refunds half.
shift:all_hands - nobody rests. shift:a_and_b - half the crew sleeps each night. shift:relief - a \
third sleeps at a time. shift:eight_hour, shift:two_eights, shift:custom - set hours, in which \
scouts work nights unless night_scouts:off.{notice}
custom:SETTING:up or :down - start, length, shifts, rest or groups.
overclock, overclock:off - sales bank up to 30 s of a 50% faster crew, at more power and wear.
move:BUILDING:N - swap to plot 0 to 6, for free. The field is beside plot 0 and the lava beside \
plot 6. Buildings: {buildings}.
post:N - pin the charging post, from 0 (far field) to 12 (lava); post:free.
reserve:N, fine_reserve:N - keep 0 to 12 ingots back, for repairs, trades or a better price.
contract:accept, contract:decline - send so many ingots in three days, for a bonus. Ships' orders \
need no answer, and pay a bonus if filled in time.
insure, insure:off - 30 a day, against the octopus and quakes. shoo:octopus, shoo:eel.
trade:GOOD - while the trader is in, for bars or ingots: {goods}.
{shop}
"""
NOTICE = " A change waits for 06:00 or 18:00."
SAILING = """\
At each site's goal, take a perk and then sail:0 or sail:1, to one of two seas. Everything but the \
perks starts over there. The perks: perk:technology:NAME (one that you have researched), \
perk:decorations, perk:crab (your best)."""


def briefing(game: Game, config: EpisodeConfig) -> str:
    return RULES.format(
        goal=_task(game, config),
        most_orders=MOST_ORDERS,
        step=config.step_ticks // TICKS_PER_SECOND,
        longest_wait=LONGEST_WAIT,
        usual_wait=USUAL_WAIT,
        quiet_wait=QUIET_WAIT,
        signs=", ".join(SIGNS),
        roles=", ".join(role.name for role in ROLES),
        notice=NOTICE if game.rules.workday_needs_notice else "",
        buildings=", ".join(BUILDINGS),
        goods=", ".join(good.name for good in GOODS),
        shop="\n".join(shop(game)),
    )


def the_sea(game: Game) -> str:
    """What its conditions mean, which is told on arriving."""
    strengths = game.sea.conditions
    return "".join(
        f"This sea has {each.name} at strength {strengths[each.name]:g}. {each.sentence}\n"
        for each in CONDITIONS
        if each.name in strengths
    )


def _task(game: Game, config: EpisodeConfig) -> str:
    within = f"within {config.limit / TICKS_PER_MINUTE:.4g} minutes"
    if config.track.name == "achievements":
        listed = " ".join(each.description for each in WINNABLE)
        return f"Win as many of these achievements as you can, {within}: {listed}"
    if game.expedition.sites > 1:
        sites = game.expedition.sites
        return f"Finish {sites} dig sites in a row as soon as you can, {within}. {SAILING}"
    return f"{_goal(game.goal)} as soon as you can, {within}."


def _goal(goal: Goal) -> str:
    if goal.stat == "earned":
        return f"Earn {goal.threshold:.10g} credits"
    return f"Get {goal.stat} to {goal.threshold:.10g}"


def shop(game: Game) -> list[str]:
    sea = game.sea
    lines = [
        f"build:{each.name} {'/'.join(map(str, sea.upgrade_costs[each.index]))} - {each.effect}"
        for each in game.rules.upgrades
    ]
    lines.append("Each research unlocks the gear under it, which then fits every crab of its role.")
    for technology in TECHNOLOGIES:
        lines.append(f"research:{technology.name} {sea.technology_costs[technology.index]}")
        lines += [
            f" equip:{gear.name} {sea.gear_costs[gear.index]} - {gear.role.name}: {gear.effect}"
            for gear in WORKER_UPGRADES
            if gear.needs is technology
        ]
    return lines
