"""The expert's choices, made through the text game. It shows what that game's turns cost.

crab bench agents/examples/expert_in_words.py:Dictation --track sprint --against expert
"""

from crab_agents import Context, load_agent

STEPS_A_TURN = 8  # of 2 seconds each
PATIENCE = 4  # seconds
SPENDING = ("hire:", "apprentice:", "build:", "research:", "equip:")


class Dictation:
    """The expert plays a turn on a fork, whose luck is not the game's, and its verbs are said."""

    def reset(self, context: Context) -> None:
        self.fork = context.fork
        self.expert = load_agent("expert", context.track)
        if hasattr(self.expert, "reset"):
            self.expert.reset(context)

    def answer(self, page: str) -> str:
        env, orders, waited = self.fork(), [], 0
        for _ in range(STEPS_A_TURN):
            action = self.expert.act(env.observe(), env.action_masks())
            env.step(action)
            verb = env.verb_names[action]
            if verb == "wait":
                waited += 2
                continue
            if verb.startswith(SPENDING):  # the money may come sooner or later than on the fork
                orders.append(f"wait {waited + PATIENCE} until {verb}")
            elif waited:
                orders.append(f"wait {waited}")
            orders.append(verb)
            waited = 0
        return ", ".join([*orders, f"wait {waited}"])
