"""A game's state in a few lines of plain text."""

from __future__ import annotations

from collections import Counter

from crab_env.diagnosis.ledger import read_ledger, reliefs
from crab_env.diagnosis.line import Line
from crab_env.sim import Game, Goal, den
from crab_env.sim.money import riser
from crab_env.sim.research import WORKER_UPGRADES
from crab_env.sim.roles import ROLES
from crab_env.sim.upgrades import UPGRADES

MOST_CAUSES = 2


def describe(game: Game) -> str:
    sections = {
        "Time": _time(game),
        "Sea": sea(game.sea.conditions),
        "Site": site(game),
        "Money": _money(game),
        "Market": _market(game),
        "Crew": _crew(game),
        "Workday": _workday(game),
        "Line": _line(game),
        "Plots": game.layout.plots,
        "Ledger": _ledger(game),
        "Owned": owned(game),
        "Now": happening(game),
    }
    return "".join(f"{name:<8}{', '.join(facts)}\n" for name, facts in sections.items() if facts)


def _time(game: Game) -> list[str]:
    clock = game.clock
    minutes, seconds = divmod(int(clock.seconds), 60)
    return [
        f"{minutes}:{seconds:02} played",
        f"day {clock.day} at {clock.hour:02}:{int(clock.time_of_day % 1 * 60):02}",
        f"tide {'rising' if game.tide.rising else 'falling'}",
    ]


def sea(conditions: dict[str, float]) -> list[str]:
    return [f"{name} {strength:g}" for name, strength in conditions.items()]


def site(game: Game) -> list[str]:
    """Only an expedition has more than one."""
    expedition = game.expedition
    if expedition.sites == 1:
        return []
    return [
        f"{len(expedition.perks) + 1} of {expedition.sites}",
        f"{game.goal_share():.0%} of {_goal(game.goal)}",
        *(f"brought {perk}" for perk in expedition.perks),
        *(
            f"sail:{number} is to {_goal(offer.goal)} in {' + '.join(sea(offer.conditions or {}))}"
            for number, offer in enumerate(expedition.offers)
        ),
    ]


def _goal(goal: Goal) -> str:
    return f"{goal.stat} {goal.threshold:,.10g}"


def _money(game: Game) -> list[str]:
    bank = game.bank
    rank = bank.next_rank
    return [
        f"{bank.credits:,} credits",
        f"{bank.earned:,} earned ({riser.income(game):,} a minute)",
        bank.rank.title + (f" ({rank.title} at {rank.earnings:,})" if rank else ""),
        *(["insured"] if bank.insured else []),
    ]


def _market(game: Game) -> list[str]:
    return [
        f"price {game.market.price:.1f}",
        f"flow x{riser.flow(game):.2f}",
        f"overclock {game.overclock.seconds:.0f} s {'running' if game.overclock.on else 'banked'}",
        f"reserve {game.riser.reserve} plain and {game.riser.fine_reserve} fine",
        f"reputation {game.order.reputation}",
    ]


def _crew(game: Game) -> list[str]:
    crew = game.crew
    troubles = {"broken": crew.broken, "limping": crew.limping}
    return [
        f"{len(crew.crabs)} of {den.room(game)}",
        *(f"{role.name} {crew.count(role)}" for role in ROLES),
        *(f"{len(crabs)} {trouble}" for trouble, crabs in troubles.items() if crabs),
    ]


def _workday(game: Game) -> list[str]:
    facts = [game.workday.shift.name, f"{sum(crab.asleep for crab in game.crew.crabs)} asleep"]
    if game.next_workday.shift is not game.workday.shift:
        facts.append(f"{game.next_workday.shift.name} from the next 06:00 or 18:00")
    return facts + gaps(game)


def gaps(game: Game) -> list[str]:
    """Only the first."""
    facts = []
    for gap in game.workday.gaps(game.crew.counts())[:1]:
        period = gap.period.name or f"{gap.period.start:02}:00 to {gap.period.end:02}:00"
        facts.append(f"no {gap.role.name} on duty ({period})")
    return facts


def _line(game: Game) -> list[str]:
    piles = {"ore": game.ore_pile, "bars": game.bar_stack, "ingots": game.stockpile}
    return [
        f"{len(game.field.flags)} flags",
        f"{len(game.field.nodules)} nodules on the sand",
        *(f"{name} {pile.count}/{pile.room}" for name, pile in piles.items()),
    ]


def diagnosis(game: Game) -> list[str]:
    """The two reliefs that would add most, and where the last minute went."""
    best = Counter(reliefs(Line.of(game))).most_common(2)
    facts = ["bottleneck " + " then ".join(name for name, _ in best)]
    ledger = read_ledger(game)
    if ledger.possible:
        lost = " then ".join(ledger.causes[:MOST_CAUSES])
        facts.append(f"{ledger.possible:.0f} possible")
        facts.append(f"{ledger.sold:.0f} sold" + (lost and f": {lost}"))
    return facts


def _ledger(game: Game) -> list[str]:
    ledger = read_ledger(game)
    return [
        *diagnosis(game),
        *(f"{stage.name} {stage.did:.0f} of {stage.possible:.0f}/min" for stage in ledger.stages),
        *(f"{each.name} {each.busy:.0%} busy" for each in ledger.upkeep),
    ]


def owned(game: Game) -> list[str]:
    return [
        *(f"{upgrade.name} {game.level(upgrade)}" for upgrade in UPGRADES if game.level(upgrade)),
        *(technology.name for technology in game.technologies),
        *(gear.name for gear in WORKER_UPGRADES if game.has(gear)),
    ]


def happening(game: Game) -> list[str]:
    now = game.clock.seconds
    order, contract = game.order, game.contract
    rival = f" (rival {order.rival_sent(now)})" if order.racing else ""
    order_left = f"{order.seconds_left(now):.0f} s left"
    contract_left = f"{contract.seconds_left(now):.0f} s left"
    offers = " / ".join(good.name for good in game.trader.offers) or "nothing"
    facts = {
        f"order {order.sent}/{order.size}{rival} with {order_left}": order.on,
        f"contract for {contract.size} on offer with {contract_left}": contract.on_offer,
        f"contract {contract.sent}/{contract.size} with {contract_left}": contract.accepted,
        f"news of a {game.news.headline}": game.news.on,
        f"the trader offers {offers}": game.trader.open,
        "octopus raid": game.octopus.can_be_shooed,
        "the eel is out": game.eel.on,
        "storm coming": game.storm.warned,
        "storm": game.storm.on,
        "lava surge": game.surge.on,
        "earthquake": game.quake.on,
        "chimney open": game.chimney.on,
        f"wreck with {game.wreck.plates} plates": game.wreck.plates > 0,
        "festival": game.clock.festival,
    }
    return [fact for fact, holds in facts.items() if holds]
