"""Everything a player can do. Nothing else changes a game, bar the food web's two bites.

Each verb has a name, a reason in words whenever it is not allowed, and an effect. The action
space, the mask, the buttons and the replays all come from the table at the end.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim import den, expedition, purchases
from crab_env.sim.crew import roster
from crab_env.sim.goods import GOODS, Good
from crab_env.sim.line import power
from crab_env.sim.line.layout import ANNEX_BUILDINGS, ANNEX_PLOTS, BUILDINGS, PLOTS
from crab_env.sim.money import insurance, overclock
from crab_env.sim.money.riser import MOST_RESERVE
from crab_env.sim.research import TECHNOLOGIES, WORKER_UPGRADES, Technology, WorkerUpgrade
from crab_env.sim.roles import ROLES, Role
from crab_env.sim.sea import bites, eel, octopus, trader
from crab_env.sim.upgrades import ANNEX, CLAIM, Upgrade
from crab_env.sim.workday import CUSTOM_LIMITS, SHIFTS, Shift

if TYPE_CHECKING:
    from crab_env.sim.game import Game

TOO_DEAR: Final = "Not enough credits."


class Verb:
    """Waiting, and the base of every other verb."""

    def __init__(self, name: str, title: str, steady: bool = False) -> None:
        self.name = name
        self.title = title
        self.steady = steady  # whether it is allowed changes only when a verb is taken

    def __repr__(self) -> str:
        return f"<verb {self.name}>"

    def cost(self, game: Game) -> int:
        """In credits. A refund is negative."""
        return 0

    def refusal(self, game: Game) -> str | None:
        """Why it is not allowed now, or None if it is."""
        return None

    def apply(self, game: Game) -> None:
        """Its effect. Call `Game.do`, which checks and records it."""

    def _too_dear(self, game: Game) -> str | None:
        return TOO_DEAR if game.bank.credits < self.cost(game) else None


class Hire(Verb):
    def __init__(self, role: Role, apprentice: bool) -> None:
        verb, grade = ("apprentice", "an apprentice") if apprentice else ("hire", "one more")
        super().__init__(f"{verb}:{role.name}", f"Hire {grade} {role.title.lower()}")
        self.role = role
        self.apprentice = apprentice

    def cost(self, game: Game) -> int:
        return roster.hire_price(game, self.role, self.apprentice)

    def refusal(self, game: Game) -> str | None:
        if len(game.crew.crabs) >= den.room(game):
            return "The den is full."
        if game.clock.ticks < game.crew.teams[self.role.index].hires_from:
            return "Nobody will take that job so soon after a retirement."
        return self._too_dear(game)

    def apply(self, game: Game) -> None:
        roster.hire(game, self.role, self.apprentice)


class Retire(Verb):
    def __init__(self, role: Role) -> None:
        super().__init__(
            f"retire:{role.name}", f"Retire the newest {role.title.lower()}", steady=True
        )
        self.role = role

    def cost(self, game: Game) -> int:
        return -roster.refund(game, self.role) if game.crew.count(self.role) else 0

    def refusal(self, game: Game) -> str | None:
        return None if game.crew.count(self.role) else "There is no such crab in the crew."

    def apply(self, game: Game) -> None:
        roster.retire(game, self.role)


class SetShift(Verb):
    def __init__(self, shift: Shift) -> None:
        super().__init__(f"shift:{shift.name}", f"Change the workday: {shift.title}", steady=True)
        self.shift = shift

    def refusal(self, game: Game) -> str | None:
        return "That is the workday already." if game.next_workday.shift is self.shift else None

    def apply(self, game: Game) -> None:
        game.next_workday.shift = self.shift
        roster.give_notice(game)


class SetCustom(Verb):
    def __init__(self, setting: str, up: bool) -> None:
        super().__init__(
            f"custom:{setting}:{'up' if up else 'down'}",
            f"{'Raise' if up else 'Lower'} the custom workday's {setting}",
            steady=True,
        )
        self.setting = setting
        self.step = 1 if up else -1
        self.limit = CUSTOM_LIMITS[setting][1] if up else CUSTOM_LIMITS[setting][0]

    def refusal(self, game: Game) -> str | None:
        at_limit = getattr(game.next_workday.custom, self.setting) == self.limit
        return "That setting goes no further." if at_limit else None

    def apply(self, game: Game) -> None:
        custom = game.next_workday.custom
        setattr(custom, self.setting, getattr(custom, self.setting) + self.step)
        roster.give_notice(game)


class Switch(Verb):
    """A verb that turns something on, or with `:off` turns it off."""

    def __init__(self, name: str, on: bool, on_title: str, off_title: str) -> None:
        super().__init__(name if on else f"{name}:off", on_title if on else off_title)
        self.on = on


class NightScouts(Switch):
    def __init__(self, on: bool) -> None:
        super().__init__("night_scouts", on, "Put scouts on nights", "Put scouts on the set hours")

    def refusal(self, game: Game) -> str | None:
        return (
            "Scouts have those hours already."
            if game.next_workday.night_scouts == self.on
            else None
        )

    def apply(self, game: Game) -> None:
        game.next_workday.night_scouts = self.on
        roster.give_notice(game)


class SetOverclock(Switch):
    def __init__(self, on: bool) -> None:
        super().__init__("overclock", on, "Overclock", "Stop overclocking")

    def refusal(self, game: Game) -> str | None:
        if game.overclock.on == self.on:
            return "Overclock is running already." if self.on else "Overclock is not running."
        if self.on and game.overclock.seconds < 1.0:
            return "Less than a second is banked. Sales fill the bank."
        return None

    def apply(self, game: Game) -> None:
        overclock.switch(game, self.on)


class Insure(Switch):
    def __init__(self, on: bool) -> None:
        super().__init__("insure", on, "Take out insurance", "Cancel the insurance")

    def cost(self, game: Game) -> int:
        return insurance.PREMIUM if self.on else 0

    def refusal(self, game: Game) -> str | None:
        if game.bank.insured == self.on:
            return "The line is insured already." if self.on else "The line is not insured."
        return self._too_dear(game)

    def apply(self, game: Game) -> None:
        if self.on:
            insurance.take_out(game)
        else:
            game.bank.insured = False


class Build(Verb):
    def __init__(self, upgrade: Upgrade) -> None:
        super().__init__(f"build:{upgrade.name}", f"Build: {upgrade.title}")
        self.upgrade = upgrade

    def cost(self, game: Game) -> int:
        return purchases.build_price(game, self.upgrade)

    def refusal(self, game: Game) -> str | None:
        if game.level(self.upgrade) == len(self.upgrade.costs):
            return "It is fully built."
        if self.upgrade is ANNEX and game.level(CLAIM) == 0:
            return "Claim the middle dune first."
        return self._too_dear(game)

    def apply(self, game: Game) -> None:
        purchases.build(game, self.upgrade)


class Research(Verb):
    def __init__(self, technology: Technology) -> None:
        super().__init__(f"research:{technology.name}", f"Research: {technology.title}")
        self.technology = technology

    def cost(self, game: Game) -> int:
        return game.sea.technology_costs[self.technology.index]

    def refusal(self, game: Game) -> str | None:
        if game.knows(self.technology):
            return "It is researched already."
        if game.sea.closed and self.technology.name in game.sea.closed:
            return "It is closed in this sea."
        return self._too_dear(game)

    def apply(self, game: Game) -> None:
        purchases.research(game, self.technology)


class Equip(Verb):
    def __init__(self, gear: WorkerUpgrade) -> None:
        super().__init__(f"equip:{gear.name}", f"Equip: {gear.title}")
        self.gear = gear

    def cost(self, game: Game) -> int:
        return game.sea.gear_costs[self.gear.index]

    def refusal(self, game: Game) -> str | None:
        if game.has(self.gear):
            return "The crew has it already."
        if not game.knows(self.gear.needs):
            return "Research its technology first."
        return self._too_dear(game)

    def apply(self, game: Game) -> None:
        purchases.equip(game, self.gear)


class Move(Verb):
    def __init__(self, building: str, plot: int) -> None:
        title = f"Move the {building.replace('_', ' ')} to plot {plot}"
        super().__init__(f"move:{building}:{plot}", title, steady=True)
        self.building = building
        self.plot = plot
        self.at_annex = building in ANNEX_BUILDINGS

    def refusal(self, game: Game) -> str | None:
        if self.at_annex and game.level(ANNEX) == 0:
            return "Build the annex first."
        plots = game.layout.annex_plots if self.at_annex else game.layout.plots
        return "It stands there already." if plots[self.plot] == self.building else None

    def apply(self, game: Game) -> None:
        game.layout.move(self.building, self.plot)


class PinPost(Verb):
    def __init__(self, pin: int) -> None:
        super().__init__(f"post:{pin}", f"Pin the post at {power.pin_x(pin):.0f}")
        self.pin = pin
        self.x = power.pin_x(pin)

    def refusal(self, game: Game) -> str | None:
        post = game.post
        there = post.pinned and post.home == self.x and post.x == self.x
        return "The post is pinned there already." if there else None

    def apply(self, game: Game) -> None:
        power.pin_post(game, self.pin)


class FreePost(Verb):
    def refusal(self, game: Game) -> str | None:
        return None if game.post.pinned else "The post is free already."

    def apply(self, game: Game) -> None:
        game.post.pinned = False


class SetReserve(Verb):
    def __init__(self, ingots: int, fine: bool) -> None:
        verb, grade = ("fine_reserve", "fine") if fine else ("reserve", "plain")
        super().__init__(f"{verb}:{ingots}", f"Set the {grade} reserve to {ingots}", steady=True)
        self.ingots = ingots
        self.fine = fine

    def refusal(self, game: Game) -> str | None:
        reserve = game.riser.fine_reserve if self.fine else game.riser.reserve
        return "That is the reserve already." if reserve == self.ingots else None

    def apply(self, game: Game) -> None:
        if self.fine:
            game.riser.fine_reserve = self.ingots
        else:
            game.riser.reserve = self.ingots


class ShooOctopus(Verb):
    def refusal(self, game: Game) -> str | None:
        return None if game.octopus.can_be_shooed else "There is no octopus to shoo."

    def apply(self, game: Game) -> None:
        octopus.shoo(game)


class ShooEel(Verb):
    def refusal(self, game: Game) -> str | None:
        return None if game.eel.on else "The eel is in its crack."

    def apply(self, game: Game) -> None:
        eel.shoo(game)


class Trade(Verb):
    def __init__(self, good: Good) -> None:
        super().__init__(f"trade:{good.name}", f"Trade for: {good.title}")
        self.good = good

    def refusal(self, game: Game) -> str | None:
        if not game.trader.open:
            return "The trader's shop is not open."
        if self.good not in game.trader.offers:
            return "That is not on offer."
        if game.bar_stack.count < self.good.bars:
            return "Not enough bars on the stack."
        if game.stockpile.count < self.good.ingots:
            return "Not enough ingots on the stockpile."
        return None

    def apply(self, game: Game) -> None:
        trader.trade(game, self.good)


class AnswerContract(Verb):
    def __init__(self, answer: str) -> None:
        super().__init__(f"contract:{answer}", f"{answer.title()} the contract")
        self.accept = answer == "accept"

    def refusal(self, game: Game) -> str | None:
        return None if game.contract.on_offer else "No contract is on offer."

    def apply(self, game: Game) -> None:
        if self.accept:
            game.contract.accept(game.clock.seconds)
        else:
            game.contract.end(game.clock.seconds)


class ChoosePerk(Verb):
    def __init__(self, perk: str, title: str) -> None:
        super().__init__(f"perk:{perk}", f"Take along: {title}")
        self.perk = perk

    def refusal(self, game: Game) -> str | None:
        return expedition.perk_refusal(game, self.perk)

    def apply(self, game: Game) -> None:
        expedition.choose_perk(game, self.perk)


class Sail(Verb):
    def __init__(self, offer: int) -> None:
        super().__init__(f"sail:{offer}", f"Sail to the {('first', 'second')[offer]} sea on offer")
        self.offer = offer

    def refusal(self, game: Game) -> str | None:
        if not game.expedition.offers:
            return "There is no next site to sail to."
        return None if game.expedition.perk else "Choose a perk first."

    def apply(self, game: Game) -> None:
        expedition.sail(game, self.offer)


class SharkRescue(ShooOctopus):
    def apply(self, game: Game) -> None:
        bites.shark_rescue(game)


class GullTheft(Verb):
    def refusal(self, game: Game) -> str | None:
        return None if bites.gull_prey(game) else "No crab is carrying nodules on the back dune."

    def apply(self, game: Game) -> None:
        bites.gull_theft(game)


WAIT: Final = Verb("wait", "Wait")
BITES: Final[tuple[Verb, ...]] = (
    SharkRescue(bites.SHARK, "A shark scares the octopus off"),
    GullTheft(bites.GULL, "A gull steals a nodule"),
)


def site_verbs(upgrades: tuple[Upgrade, ...]) -> tuple[Verb, ...]:
    """The verbs within a dig site, in order. A version adds any new kind of verb after these."""
    verbs = [WAIT]
    verbs += [Hire(role, False) for role in ROLES]
    verbs += [Hire(role, True) for role in ROLES]
    verbs += [Retire(role) for role in ROLES]
    verbs += [SetShift(shift) for shift in SHIFTS]
    verbs += [SetCustom(setting, up) for setting in CUSTOM_LIMITS for up in (True, False)]
    verbs += [NightScouts(True), NightScouts(False), SetOverclock(True), SetOverclock(False)]
    verbs += [Build(upgrade) for upgrade in upgrades]
    verbs += [Research(technology) for technology in TECHNOLOGIES]
    verbs += [Equip(gear) for gear in WORKER_UPGRADES]
    verbs += [Move(name, plot) for name in BUILDINGS for plot in range(len(PLOTS))]
    verbs += [Move(name, plot) for name in ANNEX_BUILDINGS for plot in range(len(ANNEX_PLOTS))]
    verbs += [PinPost(pin) for pin in range(power.PINS)]
    verbs += [FreePost("post:free", "Let the energy bots move the post")]
    verbs += [SetReserve(n, fine) for fine in (False, True) for n in range(MOST_RESERVE + 1)]
    verbs += [ShooOctopus("shoo:octopus", "Shoo the octopus"), ShooEel("shoo:eel", "Shoo the eel")]
    verbs += [Trade(good) for good in GOODS]
    verbs += [AnswerContract("accept"), AnswerContract("decline"), Insure(True), Insure(False)]
    return tuple(verbs)


def expedition_verbs() -> tuple[Verb, ...]:
    titles = [technology.title for technology in TECHNOLOGIES] + ["Decorations", "The best crab"]
    verbs: list[Verb] = list(map(ChoosePerk, expedition.PERKS, titles))
    return (*verbs, *map(Sail, range(expedition.OFFERS)))
