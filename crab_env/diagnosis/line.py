"""A production line as plain values, so that a changed one can be imagined without playing it."""

from __future__ import annotations

from typing import NamedTuple

from crab_env.diagnosis.rota import RESTED, Day, Rota, days, nightfall
from crab_env.sim import Game, den, timesheet
from crab_env.sim.conditions import Sea
from crab_env.sim.line.layout import ANNEX_BUILDINGS, ANNEX_PLOTS, PLOTS
from crab_env.sim.research import WorkerUpgrade
from crab_env.sim.roles import ROLES, Role
from crab_env.sim.upgrades import DEN, Upgrade
from crab_env.sim.verbs import Build, Equip, FreePost, Hire, Move, PinPost, Retire, Verb

STAR_PACE = 0.05
APPRENTICE = 0.5  # of a trained crab
# Rounding keeps a line the same from second to second, and so its forecast and the advice.
WEAR_STEP = 100  # seconds
PILE_STEPS = (4, 12, 8, 5)
USUAL_PILES = (4, 6, 4, 2)
SLACK_STEPS = 5


class Line(NamedTuple):
    """It holds only what the screen shows, and none of the game's luck."""

    crew: tuple[int, ...]  # by role
    hands: tuple[float, ...]  # the same, weighted for stars and apprentices
    levels: tuple[int, ...]
    gear: int  # a bit for each worker upgrade
    plots: tuple[str, ...]
    annex_plots: tuple[str, ...]
    post: float | None  # where it is pinned
    rota: Rota
    wear: tuple[int, ...]  # each role's mean
    broken: int
    limping: int
    piles: tuple[int, ...]  # flags, nodules on the sand, ore and bars
    slack: tuple[float, ...]  # by role: of its last minute awake, with no work of its own
    overclocks: bool  # whether what sales bank gets spent
    sea: Sea
    dusk: int  # o'clock

    @classmethod
    def of(cls, game: Game) -> Line:
        hands, wear, crew = [0.0] * len(ROLES), [0.0] * len(ROLES), game.crew.counts()
        for crab in game.crew.crabs:
            trained = 1 + STAR_PACE * float(crab.stars)
            hands[crab.role.index] += APPRENTICE if crab.apprentice else trained
            wear[crab.role.index] += crab.wear / crew[crab.role.index]
        field, ore = game.field, game.ore_pile.count + game.annex_pile.count
        piles = len(field.flags), len(field.nodules), ore, game.bar_stack.count
        return cls(
            tuple(crew),
            tuple(hands),
            tuple(game.levels),
            game.equipped,
            tuple(game.layout.plots),
            tuple(game.layout.annex_plots),
            game.post.home if game.post.pinned else None,
            Rota.of(game),
            tuple([WEAR_STEP * round(mean / WEAR_STEP) for mean in wear]),
            len(game.crew.broken),
            len(game.crew.limping),
            tuple([step * round(n / step) for n, step in zip(piles, PILE_STEPS, strict=True)]),
            tuple([round(SLACK_STEPS * _slack(game, role)) / SLACK_STEPS for role in ROLES]),
            game.tally.overclock_seconds > 0,
            game.sea,
            nightfall(game),
        )

    def level(self, upgrade: Upgrade) -> int:
        return self.levels[upgrade.index]

    def has(self, gear: WorkerUpgrade) -> bool:
        return self.gear & gear.bit != 0

    def x_of(self, building: str) -> float:
        if building in ANNEX_BUILDINGS:
            return ANNEX_PLOTS[self.annex_plots.index(building)]
        return PLOTS[self.plots.index(building)]

    @property
    def days(self) -> tuple[Day, ...]:
        """By role."""
        return days(self.rota, self.dusk, self.crew)

    @property
    def free_beds(self) -> int:
        return den.ROOM[self.level(DEN)] - sum(self.crew)

    def rested(self) -> Line:
        """With all hands by day, and naps at night."""
        return self._replace(rota=RESTED)

    def settled(self) -> Line:
        """As it would run if well kept, with nothing of the moment. What to buy depends on this."""
        none = (0,) * len(ROLES)
        return self.rested()._replace(
            hands=self.crew,
            wear=none,
            broken=0,
            limping=0,
            piles=USUAL_PILES,
            slack=none,
            overclocks=True,
        )

    def with_crab(self, role: Role, hands: float = 1.0) -> Line:
        crew, all_hands = list(self.crew), list(self.hands)
        crew[role.index] += 1
        all_hands[role.index] += hands
        return self._replace(crew=tuple(crew), hands=tuple(all_hands))

    def without_crab(self, role: Role) -> Line:
        crew, hands = list(self.crew), list(self.hands)
        hands[role.index] *= 1 - 1 / crew[role.index]
        crew[role.index] -= 1
        return self._replace(crew=tuple(crew), hands=tuple(hands))

    def with_level(self, upgrade: Upgrade, step: int = 1) -> Line:
        levels = list(self.levels)
        levels[upgrade.index] += step
        return self._replace(levels=tuple(levels))

    def with_move(self, building: str, plot: int) -> Line:
        at_annex = building in ANNEX_BUILDINGS
        row = list(self.annex_plots if at_annex else self.plots)
        row[row.index(building)] = row[plot]
        row[plot] = building
        return (
            self._replace(annex_plots=tuple(row)) if at_annex else self._replace(plots=tuple(row))
        )

    def after(self, verb: Verb) -> Line:
        """The line once the verb is taken, whatever it costs. Most verbs leave it as it is."""
        match verb:
            case Hire():
                return self.with_crab(verb.role, APPRENTICE if verb.apprentice else 1.0)
            case Retire() if self.crew[verb.role.index]:
                return self.without_crab(verb.role)
            case Build() if self.level(verb.upgrade) < len(verb.upgrade.costs):
                return self.with_level(verb.upgrade)
            case Equip():
                return self._replace(gear=self.gear | verb.gear.bit)
            case Move():
                return self.with_move(verb.building, verb.plot)
            case PinPost():
                return self._replace(post=verb.x)
            case FreePost():
                return self._replace(post=None)
        return self


def _slack(game: Game, role: Role) -> float:
    row = game.timesheet.last_minute[role.index * timesheet.COLUMNS :]
    awake = sum(row[: timesheet.ASLEEP])
    busy = row[timesheet.WORKING] + row[timesheet.WALKING] + row[timesheet.HELD]
    return 1 - busy / awake if awake else 0.0
