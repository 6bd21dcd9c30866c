"""What a hire, a purchase or a move is likely to bring. It asks the model, never the future."""

from __future__ import annotations

from typing import NamedTuple

from crab_env.diagnosis import plans
from crab_env.diagnosis.line import Line
from crab_env.diagnosis.model import forecast
from crab_env.diagnosis.walks import Walk, walks
from crab_env.sim import Game
from crab_env.sim.research import WORKER_UPGRADES
from crab_env.sim.upgrades import DEN
from crab_env.sim.verbs import Build, Hire, Research, Verb

SLIGHT = 0.05  # of the income. Just under this, the forecast has the wrong sign one time in four


class Preview(NamedTuple):
    gain: float  # credits a minute; a loss is negative
    share: float  # the same, as a share of the income
    price: int  # with whatever is in `then`
    then: tuple[str, ...] = ()  # what the gain also needs: a den's crabs, or a technology's gear

    @property
    def slight(self) -> bool:
        return abs(self.share) < SLIGHT

    @property
    def payback(self) -> float | None:
        """In minutes, or None if it gains too little to tell."""
        return None if self.share < SLIGHT else max(0, self.price) / self.gain


def preview(game: Game, name: str) -> Preview:
    """Of the named verb, whether or not it can be afforded."""
    line, verb = Line.of(game), game.rules.input(name)
    after, then, more = _followed_up(line, verb, plans.Aim(known=tuple(game.technologies)))
    now = forecast(line).income
    gain = forecast(after).income - now
    if isinstance(verb, Hire):
        gain = max(0.0, gain)  # the forecast charges a spare crab's upkeep, but on forks it helps
    return Preview(gain, gain / max(1.0, now), verb.cost(game) + more, then)


def _followed_up(line: Line, verb: Verb, aim: plans.Aim) -> tuple[Line, tuple[str, ...], int]:
    """The line afterwards, the verbs that must follow, and their price."""
    if isinstance(verb, Build) and verb.upgrade is DEN and line.level(DEN) < len(DEN.costs):
        plan = plans.bigger_den(line, aim)
        den = line.sea.upgrade_costs[DEN.index][line.level(DEN)]
        return plan.line, plan.verbs[1:], plan.price - den
    if isinstance(verb, Research):
        lines = {
            gear: line._replace(gear=line.gear | gear.bit)
            for gear in WORKER_UPGRADES
            if gear.needs is verb.technology
        }
        best = max(lines, key=lambda gear: forecast(lines[gear]).income)
        return lines[best], (f"equip:{best.name}",), line.sea.gear_costs[best.index]
    return line.after(verb), (), 0


def line_walks(game: Game) -> tuple[Walk, ...]:
    return walks(Line.of(game))


def changed_walks(game: Game, name: str) -> list[tuple[Walk, Walk]]:
    """Each walk that a `move:` or `post:` verb would change, as it is and as it would be."""
    line = Line.of(game)
    pairs = zip(walks(line), walks(line.after(game.rules.input(name))), strict=False)
    return [(now, then) for now, then in pairs if now != then]
