"""What each verb does, in a sentence or two, for the text interface and the manual."""

from __future__ import annotations

from crab_env.sim.verbs import Build, Equip, Trade, Verb


def gloss(verb: Verb) -> str:
    match verb:
        case Build():
            detail = verb.upgrade.effect
        case Equip():
            detail = f"{verb.gear.effect} Needs research:{verb.gear.needs.name}."
        case Trade():
            price = {"bars": verb.good.bars, "ingots": verb.good.ingots}
            paid = ", ".join(f"{metal}: {count}" for metal, count in price.items() if count)
            detail = f"{verb.good.effect} Paid in {paid}."
        case _:
            detail = ""
    return f"{verb.title}. {detail}".rstrip()
