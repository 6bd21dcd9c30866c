"""The game in words, for language models: a status to read, and a verb's name to answer with."""

from __future__ import annotations

import string
from itertools import compress
from typing import Any

from gymnasium import spaces

from crab_env.episode import EpisodeConfig
from crab_env.kit.envs import OutsideSpaceError
from crab_env.kit.errors import quoted
from crab_env.sim.clock import TICKS_PER_MINUTE, TICKS_PER_SECOND
from crab_env.sim.rules import verb_named
from crab_env.text import menu
from crab_env.text.answers import Vocabulary
from crab_env.text.glosses import gloss
from crab_env.text.status import describe
from crab_env.wrappers.base import CrabWrapper, Env, Info, Step
from crab_env.wrappers.sharable_text import SharableText

LONGEST_OBSERVATION = 8192  # characters
LONGEST_ACTION = 200  # characters; no more of an answer is read
LETTERS = string.ascii_letters + string.digits + string.punctuation + " \n"

INSTRUCTIONS = """\
You run a crew of robot crabs on the sea floor. Scouts flag deposits, drills dig up nodules, \
haulers carry them, crushers press them into bars, smelters make ingots, and the riser sells \
those for credits. Energy, repair and maintenance bots keep the others going. The den limits the \
crew's size, and crabs that never rest slow down and break. The line is as fast as its slowest \
stage, which the Ledger calls the bottleneck.

{goal} Spending does not lower what you have earned.

Each turn you are shown the game and the verbs allowed, with any price in credits. Answer with \
one verb's name and nothing else, such as {example}. The game then runs for {seconds} s. An answer \
that is wrong or not allowed is a wait, and you are told why.

The verbs, with one example of each that ends in a number:
{verbs}
"""


class TextInterface(CrabWrapper):
    """Observations and actions are strings. `instructions` is a system prompt for them.

    Letter case, quotes and separators in an action do not matter: "Hire smelter." will do. A wrong
    one is a wait, with `info["refused"]` set. The next observation opens with a reply that says
    what was done or why not, which is also `info["reply"]`.
    """

    def __init__(self, env: Env) -> None:
        super().__init__(env)
        self.verb_names: list[str] = env.get_wrapper_attr("verb_names")
        self._vocabulary = Vocabulary(self.verb_names)
        self.action_space = spaces.Text(LONGEST_ACTION, min_length=0, charset=LETTERS)
        self.observation_space = SharableText(LONGEST_OBSERVATION, charset=LETTERS)

    @property
    def instructions(self) -> str:
        examples = {name.rstrip(string.digits): name for name in self.verb_names}.values()
        return INSTRUCTIONS.format(
            goal=_goal(self.unwrapped.config),
            example=self.verb_names[:2][-1],
            seconds=self.unwrapped.config.step_ticks // TICKS_PER_SECOND,
            verbs="\n".join(f"{name} - {gloss(verb_named(name))}" for name in examples),
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[str, Info]:
        _, info = self.env.reset(seed=seed, options=options)
        return self._page(_goal(self.unwrapped.episode.config), info), {**info, "reply": ""}

    def step(self, action: str) -> Step:
        if not isinstance(action, str):
            raise OutsideSpaceError(f"an action is a verb's name, not {quoted(action)}")
        answer = action.strip()[:LONGEST_ACTION]
        name = self._vocabulary.verb(answer)
        reply = self._correction(answer) if name is None else self._reply(name)
        _, reward, terminated, truncated, info = self.env.step(
            self.verb_names.index(name or "wait")
        )
        info = {**info, "refused": info["refused"] or name is None, "reply": reply}
        return self._page(reply, info), reward, terminated, truncated, info

    def _reply(self, name: str) -> str:
        refusal = menu.refusal(self.unwrapped.game, name)
        if refusal is None:
            return f"Done: {name}."
        return f"You waited, because {name} is not allowed now. {refusal}"

    def _correction(self, answer: str) -> str:
        guess = self._vocabulary.guess(answer)
        return (
            f"You waited, because {answer[:40]!a} is not a verb.{guess} "
            "Answer with one name from the list and nothing else."
        )

    def _page(self, opening: str, info: Info) -> str:
        episode = self.unwrapped.episode
        if episode.terminated:
            closing = f"You reached the goal in {episode.minutes:.2f} minutes."
        elif episode.truncated:
            closing = "Time is up."
        else:
            allowed = compress(self.verb_names, info["action_mask"])
            closing = f"Allowed:\n{menu.menu(episode.game, allowed)}"
        return f"{opening}\n\n{describe(episode.game)}\n{closing}\n"


def _goal(config: EpisodeConfig) -> str:
    scenario, minutes = config.scenario, config.limit / TICKS_PER_MINUTE
    goal = f"get '{scenario.goal.stat}' to {scenario.goal.threshold:,.10g}"
    if scenario.sites > 1:
        goal += f", then take a perk and sail on until {scenario.sites} sites' goals are met,"
    return f"Your goal: {goal} as soon as you can, within {minutes:.4g} minutes."
