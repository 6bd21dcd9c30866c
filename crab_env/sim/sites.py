"""Starting a game: from a scenario, or at a new dig site with a perk from the last."""

from __future__ import annotations

from dataclasses import replace

from crab_env.sim import ledger, setting_up
from crab_env.sim.crew.crab import Crab
from crab_env.sim.expedition import OFFERS
from crab_env.sim.game import Game
from crab_env.sim.research import TECHNOLOGIES
from crab_env.sim.rules import Rules
from crab_env.sim.scenario import Career, Scenario
from crab_env.sim.seas import draw_sea
from crab_env.sim.versions.rules_0 import RULES_0


def new_game(
    seed: int,
    scenario: Scenario | None = None,
    career: Career | None = None,
    rules: Rules = RULES_0,
) -> Game:
    """A game at its first tick. The scenario must be one that `crab_env.scenarios` has checked."""
    game = Game()
    game.rules = rules
    game.seed = seed
    game.scenario = scenario or game.scenario
    game.career = career or game.career
    game.site = game.career.site
    game.expedition.sites = game.scenario.sites
    if game.scenario.needs_seas and not rules.has_seas:
        raise ValueError(f"rules {rules.version} have only the home sea, and no expeditions")
    start = first_site(seed, game.scenario)
    setting_up.lay_out(game, f"{seed}/{game.site}", start)
    setting_up.take_on_crew(game, start)
    _bring_perk(game, game.career)
    setting_up.begin_work(game)
    ledger.keep_history(game)
    return game


def first_site(seed: int, scenario: Scenario) -> Scenario:
    """The scenario with the sea that the seed draws, if it asks for one. What it states stands."""
    if scenario.seas is None or scenario.conditions is not None:
        return scenario
    sea = draw_sea(f"{seed}/sea", scenario.seas)
    return replace(
        scenario,
        conditions=sea.conditions,
        crew=sea.crew if scenario.crew is None else scenario.crew,
        credits=sea.credits if scenario.credits is None else scenario.credits,
        layout=scenario.layout or sea.layout,
    )


def _bring_perk(game: Game, career: Career) -> None:
    game.den.decorations = list(career.decorations)
    for technology in TECHNOLOGIES:
        brought = career.perks[-1:] == (f"technology:{technology.name}",)
        if brought and technology not in game.technologies:
            game.technologies.append(technology)
    if career.veteran is not None:
        setting_up.take_on_veteran(game, career.veteran)


def best_crab(game: Game) -> Crab | None:
    return setting_up.best_of(game.crew.crabs)


def perks(game: Game) -> list[str]:
    """What could come along to a new dig site. There is no moving before Crab Tycoon."""
    if not game.bank.tycoon:
        return []
    choices = [f"technology:{technology.name}" for technology in game.technologies]
    return [*choices, "decorations", *(["crab"] if game.crew.crabs else [])]


def next_seas(game: Game) -> list[Scenario]:
    """Where a new dig site could be. Under rules with no seas, that is the home sea again."""
    if not game.rules.has_seas:
        return [Scenario()]
    seas = game.scenario.seas or "known"
    return [draw_sea(f"{game.key}/offer {number}", seas) for number in range(OFFERS)]


def new_site(game: Game, perk: str, sea: int = 0) -> Game:
    """A new game with the same workday, one of `perks(game)`, and a sea from `next_seas(game)`."""
    if perk not in perks(game):
        raise ValueError(f"{perk!r} is not a perk that this game can take to a new dig site")
    crab = best_crab(game)
    career = replace(
        game.career,
        site=game.career.site + 1,
        earned=game.career.earned + game.bank.earned,
        ingots_sold=game.career.ingots_sold + game.tally.ingots_sold,
        seconds=game.career.seconds + game.clock.seconds,
        perks=(*game.career.perks, perk),
        decorations=tuple(game.den.decorations) if perk == "decorations" else (),
        veteran=setting_up.veteran_of(crab) if perk == "crab" and crab is not None else None,
    )
    scenario = setting_up.with_same_workday(game, next_seas(game)[sea])
    return new_game(game.seed, scenario, career, game.rules)
