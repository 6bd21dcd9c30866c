"""The text game: the rules once, then a short page and an answer of several orders, in turn."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import compress

from crab_env.episode import Episode, EpisodeConfig
from crab_env.kit import checks
from crab_env.kit.errors import BadInputError, quoted
from crab_env.scenarios.fields import MOST_SEED
from crab_env.scenarios.loading import ScenarioSource
from crab_env.sim.clock import TICKS_PER_SECOND
from crab_env.text import briefing, menu, signs
from crab_env.text.answers import LOOK, Order, Unclear, Vocabulary, Wait
from crab_env.text.page import page
from crab_env.text.status import describe

MOST_REFUSALS = 4  # that a page spells out
REMINDER = "Answer with orders, such as: hire:smelter, wait 20\n"
WAIT = 0  # the verb


@dataclass
class _Report:
    """What the next page says of a turn."""

    done: list[str] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)
    began: list[str] = field(default_factory=list)  # signs
    looking: bool = False
    needs_reminding: bool = False  # of the form of an answer


class TextGame:
    """An episode, played in turns. Each verb takes one of its steps, as it does for any agent."""

    def __init__(self, episode: Episode) -> None:
        self.episode = episode
        self.transcript: list[tuple[str, str]] = []  # each page, and its answer
        self.refused = 0  # orders that were not allowed or not understood
        self.rules = briefing.briefing(episode.game, episode.config)
        self._vocabulary = Vocabulary(episode.config.rules.verb_names)
        self._report = _Report()
        self._site_told = 0
        self._shop_told = briefing.shop(episode.game)

    @classmethod
    def new(
        cls,
        seed: int,
        track: str = "sprint",
        seas: str | None = None,
        scenario: ScenarioSource = None,
    ) -> TextGame:
        config = EpisodeConfig.of(scenario, track=track, seas=seas)
        return cls(Episode(config, checks.whole(seed, 0, MOST_SEED, "seed")))

    @property
    def over(self) -> bool:
        return self.episode.terminated or self.episode.truncated

    def page(self) -> str:
        """How the last turn went, and how the game stands. The first page opens with the rules."""
        game, report = self.episode.game, self._report
        parts = [] if self.transcript else [self.rules, "\n"]
        if game.site != self._site_told:
            parts += [briefing.the_sea(game), f"Plots: {', '.join(game.layout.plots)}\n"]
            parts += [f"{line}\n" for line in briefing.shop(game) if line not in self._shop_told]
        news = [signs.SIGNS[name].news for name in dict.fromkeys(report.began)]
        for name, facts in ("Done", report.done), ("Meanwhile", news):
            parts += [f"{name}: {', '.join(facts)}\n"] if facts else []
        parts += [f"{refusal}\n" for refusal in report.refusals[:MOST_REFUSALS]]
        if (more := len(report.refusals) - MOST_REFUSALS) > 0:
            parts.append(f"And {more} more were refused.\n")
        parts += [REMINDER] if report.needs_reminding else []
        return "".join([*parts, self.look() if report.looking else page(game), self._ending()])

    def look(self) -> str:
        """Everything about the game, and every verb that is allowed."""
        game = self.episode.game
        allowed = compress(game.rules.verb_names, game.allowed())
        return f"{describe(game)}Allowed:\n{menu.menu(game, allowed)}\n"

    def play(self, answer: str) -> str:
        """Take a turn, and return the next page."""
        if self.over:
            raise BadInputError("this game is over")
        for verb in self.steps(answer):
            self.episode.step(verb)
            if self.over:
                break
        return self.page()

    def steps(self, answer: str) -> Iterator[int]:
        """A turn as the verbs of one step or more. Run each step before asking for the next."""
        if not isinstance(answer, str):
            raise BadInputError(f"an answer is text, not {quoted(answer)}")
        answer = answer.encode(errors="replace").decode()  # half a character cannot be written
        self.transcript.append((self.page(), answer))
        self._report = _Report()
        self._site_told, self._shop_told = self.episode.game.site, briefing.shop(self.episode.game)
        orders = self._vocabulary.orders(answer)
        if (extra := len(orders) - briefing.MOST_ORDERS) > 0:
            self._refuse(f"A turn has room for {briefing.MOST_ORDERS} orders, so {extra} were cut.")
            del orders[briefing.MOST_ORDERS :]
        if not any(isinstance(order, Wait) for order in orders):
            orders.append(Wait(briefing.USUAL_WAIT))
        began_at = self.episode.game.clock.ticks
        for order in orders:
            yield from self._carry_out(order)
        if self.episode.game.clock.ticks == began_at:  # so that every game comes to an end
            yield from self._step(WAIT)

    def _carry_out(self, order: Order) -> Iterator[int]:
        game = self.episode.game
        if isinstance(order, Wait):
            yield from self._wait(order)
        elif isinstance(order, Unclear):
            guess = self._vocabulary.guess(order.text[:80], most=3)
            self._refuse(f"Not understood: {order.text[:40]!a}.{guess}")
            self._report.needs_reminding = True
        elif order == LOOK:
            self._report.looking = True
        elif reason := menu.refusal(game, order):
            self._refuse(f"Refused {order}. {reason}")
        else:
            self._report.done.append(order)
            yield from self._step(game.rules.input_numbers[order])

    def _wait(self, wait: Wait) -> Iterator[int]:
        game, began = self.episode.game, self._report.began
        seconds, until, told = wait.seconds, wait.until, len(began)
        if seconds is None and until is None:
            seconds, until = briefing.QUIET_WAIT, signs.EVENT
        elif seconds is None or seconds > briefing.LONGEST_WAIT:
            seconds = briefing.LONGEST_WAIT

        def has_come() -> bool:
            if until is None or until == signs.EVENT:
                return bool(until and began[told:])
            if until in signs.SIGNS:
                return signs.SIGNS[until].holds(game)
            return game.refusal(until) is None

        end = game.clock.ticks + round(seconds * TICKS_PER_SECOND)
        # A finished site earns nothing more, so no wait runs on past its goal.
        while game.clock.ticks < end and not has_come() and "goal" not in began[told:]:
            yield from self._step(WAIT)

    def _step(self, verb: int) -> Iterator[int]:
        before = signs.holding(self.episode.game)
        yield verb
        self._report.began += sorted(signs.holding(self.episode.game) - before)

    def _refuse(self, reason: str) -> None:
        self.refused += 1
        self._report.refusals.append(reason)

    def _ending(self) -> str:
        if self.episode.terminated:
            return f"You reached the goal in {self.episode.minutes:.2f} minutes.\n"
        return "Time is up.\n" if self.episode.truncated else "Your orders?\n"
