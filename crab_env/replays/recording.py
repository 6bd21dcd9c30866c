"""A game as plain data: how it started and what was done when. Saves and replays hold one."""

from __future__ import annotations

from bisect import bisect_left
from typing import Any

import msgspec

from crab_env.kit import checks
from crab_env.kit.errors import BadInputError, quoted
from crab_env.kit.i18n import N_, at, phrase
from crab_env.kit.incremental import STRIDE, Incremental, finish
from crab_env.scenarios.fields import MOST_CREDITS, MOST_MINUTES, MOST_SEED
from crab_env.scenarios.loading import load_scenario, scenario_table
from crab_env.scenarios.rules import rules_of
from crab_env.sim import RULES_VERSION, Career, Game, den, new_game
from crab_env.sim.clock import TICKS_PER_MINUTE
from crab_env.sim.crew.names import NAMES
from crab_env.sim.crew.record import STARS_AT
from crab_env.sim.research import TECHNOLOGIES
from crab_env.sim.roles import ROLES
from crab_env.sim.verbs import WAIT

MOST_TICKS = MOST_MINUTES * TICKS_PER_MINUTE
INPUTS_A_STRIDE = 500  # any number of them may share a tick
MOST_SITES = 10_000
MOST_DECORATIONS = 100


class Recording(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    rules: int = RULES_VERSION
    seed: int
    scenario: dict[str, Any] = {}
    career: Career = Career()
    inputs: list[tuple[int, str]] = []  # an input at tick n is taken after n ticks have run
    ticks: int = 0

    @classmethod
    def of(cls, game: Game) -> Recording:
        return cls(
            rules=game.rules.version,
            seed=game.seed,
            scenario=scenario_table(game.scenario),
            career=game.career,
            inputs=game.inputs(),
            ticks=game.clock.ticks,
        )

    def start(self) -> Game:
        """The game at its first tick. Checks the whole recording, which may come from anyone."""
        rules = rules_of(self.rules)
        checks.whole(self.seed, 0, MOST_SEED, "seed")
        checks.whole(self.ticks, 0, MOST_TICKS, "ticks")
        previous = 0
        for number, (tick, name) in enumerate(self.inputs, 1):
            if type(tick) is not int or not previous <= tick <= self.ticks:  # the check is slow
                checks.whole(tick, previous, self.ticks, f"the tick of input {number}")
            previous = tick
            if name not in rules.input_numbers or name == WAIT.name:
                raise BadInputError(
                    phrase("input {number}: unknown verb {name}", number=number, name=quoted(name))
                )
        _check_career(self.career)
        return new_game(self.seed, load_scenario(self.scenario, rules), self.career, rules)

    def play(self, minute_hashes: list[str] | None = None) -> Game:
        """The game as it stood when it was recorded."""
        return finish(self.replaying(self.start(), self.ticks, minute_hashes))

    def play_on(self, game: Game, until: int) -> None:
        finish(self.replaying(game, until))

    def replaying(
        self, game: Game, until: int, minute_hashes: list[str] | None = None
    ) -> Incremental[Game]:
        """Bring a game that `start` made up to a tick. Inputs at that tick wait, bar at the end.

        It yields at every whole minute, among other times, once that minute's hash is noted.
        """
        inputs, clock = self.inputs, game.clock
        last = len(inputs) if until == self.ticks else bisect_left(inputs, (until, ""))
        due = [*inputs[len(game.log) // 2 : last], (until, None)]
        for number, (tick, name) in enumerate(due, 1):
            while clock.ticks < tick:
                stride = STRIDE - clock.ticks % STRIDE
                advance_noting(game, min(stride, tick - clock.ticks), minute_hashes)
                yield clock.ticks / until
            if name is not None and (refusal := game.do(name)) is not None:
                raise BadInputError(
                    phrase(
                        "{name} at tick {tick} is not allowed. {cause}",
                        name=name,
                        tick=tick,
                        cause=phrase(refusal),
                    )
                )
            if number % INPUTS_A_STRIDE == 0:
                yield clock.ticks / max(1, until)
        return game


def advance_noting(game: Game, ticks: int, minute_hashes: list[str] | None) -> None:
    """Advance a game, noting its state at each whole minute: its replay then costs nothing."""
    while ticks > 0:
        run = min(ticks, TICKS_PER_MINUTE - game.clock.ticks % TICKS_PER_MINUTE)
        game.advance(run)
        ticks -= run
        if minute_hashes is not None and game.clock.ticks % TICKS_PER_MINUTE == 0:
            minute_hashes.append(game.state_hash())


def _check_career(career: Career) -> None:
    checks.whole(career.site, 1, MOST_SITES, "career.site")
    checks.whole(len(career.perks), career.site - 1, career.site - 1, "the number of career.perks")
    checks.whole(len(career.decorations), 0, MOST_DECORATIONS, "the number of career.decorations")
    for total in ("earned", "ingots_sold", "seconds"):
        checks.number(getattr(career, total), 0, MOST_CREDITS * MOST_SITES, f"career.{total}")
    perks = ["decorations", "crab", *(f"technology:{tech.name}" for tech in TECHNOLOGIES)]
    _check_exact(career.perks, perks, "career.perks")
    _check_exact(career.decorations, den.DECORATIONS, "career.decorations")
    veteran = career.veteran
    perk = career.perks[-1] if career.perks else None
    if (career.decorations and perk != "decorations") or (veteran is not None) != (perk == "crab"):
        raise BadInputError(N_("career: what came along to this site is not its last perk"))
    if veteran is not None:
        _check_exact((veteran.name,), NAMES, "career.veteran.name")
        _check_exact((veteran.role,), [role.name for role in ROLES], "career.veteran.role")
        checks.whole(veteran.stars, 0, len(STARS_AT), "career.veteran.stars")
        checks.number(veteran.mood, 0, 1, "career.veteran.mood")
        for count in ("jobs", "backup_trips", "pearls", "chests", "rides", "dances", "legs_lost"):
            checks.whole(getattr(veteran, count), 0, MOST_CREDITS, f"career.veteran.{count}")


def _check_exact(names: tuple[str, ...], choices: list[str], where: str) -> None:
    for name in names:
        if name not in choices:
            raise BadInputError(at(where, phrase("unknown name {name}", name=quoted(name))))
