"""The text game's page: what a player needs for its next turn, in few tokens."""

from __future__ import annotations

from collections import Counter

from crab_env.sim import Game, den
from crab_env.sim.money import riser
from crab_env.sim.roles import ROLES
from crab_env.sim.stats import STATS
from crab_env.sim.verbs import Build, Equip, Research
from crab_env.text import status

MOST_OFFERS = 5  # of what can be bought; `look` lists the rest


def page(game: Game) -> str:
    sections = {
        "Time": _time(game),
        "Sea": status.sea(game.sea.conditions),
        "Site": status.site(game),
        "Money": _money(game),
        "Crew": _crew(game),
        "Upkeep": _upkeep(game),
        "Line": _line(game),
        "Diagnosis": status.diagnosis(game),
        "Owned": status.owned(game),
        "Now": status.happening(game),
        "Can buy": _affordable(game),
    }
    return "".join(f"{name}: {', '.join(facts)}\n" for name, facts in sections.items() if facts)


def _time(game: Game) -> list[str]:
    clock = game.clock
    minutes, seconds = divmod(int(clock.seconds), 60)
    return [
        f"{minutes}:{seconds:02} played",
        f"{'night' if clock.night else 'day'} {clock.hour:02}:00",
    ]


def _money(game: Game) -> list[str]:
    goal, overclock = game.goal, game.overclock
    return [
        f"{game.bank.credits} credits",
        f"{goal.stat} {STATS[goal.stat](game):.0f}/{goal.threshold:.10g}",
        f"{riser.income(game)} a minute",
        f"price {game.market.price:.0f}",
        f"overclock {overclock.seconds:.0f} s{' running' if overclock.on else ''}",
    ]


def _crew(game: Game) -> list[str]:
    crew = game.crew
    return [
        f"{len(crew.crabs)}/{den.room(game)}",
        *(f"{role.name} {crew.count(role)}" for role in ROLES if crew.count(role)),
    ]


def _upkeep(game: Game) -> list[str]:
    crabs, shift, coming = game.crew.crabs, game.workday.shift, game.next_workday.shift
    troubles = {
        "flat": sum(crab.flat for crab in crabs),
        "tired": sum(crab.tired for crab in crabs),
        "asleep": sum(crab.asleep for crab in crabs),
        "broken": len(game.crew.broken),
        "limping": len(game.crew.limping),
    }
    return [
        shift.name if coming is shift else f"{shift.name} then {coming.name}",
        f"batteries {sum(crab.battery for crab in crabs) / max(1, len(crabs)):.0%}",
        *(f"{count} {trouble}" for trouble, count in troubles.items() if count),
        *status.gaps(game),
    ]


def _line(game: Game) -> list[str]:
    piles = {"ore": game.ore_pile, "bars": game.bar_stack, "ingots": game.stockpile}
    reserves = {"reserve": game.riser.reserve, "fine_reserve": game.riser.fine_reserve}
    return [
        f"flags {len(game.field.flags)}",
        f"nodules {len(game.field.nodules)}",
        *(
            f"{name} {pile.count}{' full' * (pile.count >= pile.room)}"
            for name, pile in piles.items()
        ),
        *(f"{name} {kept}" for name, kept in reserves.items() if kept),
    ]


def _affordable(game: Game) -> list[str]:
    """The dearest first, since whoever can pay for those can pay for the rest."""
    prices = Counter(
        {
            verb.name: verb.cost(game)
            for verb in game.rules.verbs
            if isinstance(verb, Build | Research | Equip) and verb.refusal(game) is None
        }
    )
    more = [f"{len(prices) - MOST_OFFERS} cheaper"] if len(prices) > MOST_OFFERS else []
    return [*(f"{name} {price}" for name, price in prices.most_common(MOST_OFFERS)), *more]
