"""The expert's choices, made through the text game. It shows what that game's turns cost.

crab bench agents/examples/expert_in_words.py:Dictation --track sprint --against expert
"""

from itertools import groupby

from crab_agents import Context, load_agent

STEPS_A_TURN = 8  # of 2 seconds each


class Dictation:
    """The expert plays a turn on a fork, whose luck is not the game's, and its verbs are said."""

    def reset(self, context: Context) -> None:
        self.fork = context.fork
        self.expert = load_agent("expert", context.track)
        if hasattr(self.expert, "reset"):
            self.expert.reset(context)

    def answer(self, page: str) -> str:
        env, verbs = self.fork(), []
        for _ in range(STEPS_A_TURN):
            verb = self.expert.act(env.observe(), env.action_masks())
            env.step(verb)
            verbs.append(env.verb_names[verb])
        orders = []
        for verb, run in groupby(verbs):
            steps = len(list(run))
            orders += [f"wait {2 * steps}"] if verb == "wait" else [verb] * steps
        return ", ".join([*orders, "wait 0"])  # with no wait of its own, a turn would get one
