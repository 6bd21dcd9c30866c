import runpy
from pathlib import Path

from crab_training.games import play

EXAMPLES = Path(__file__).parents[2] / "agents" / "examples"


def test_the_custom_agent_reaches_crab_tycoon():
    outcome = play(f"{EXAMPLES / 'custom_agent.py'}:Foreman", 0).outcome
    assert (outcome.error, outcome.won, outcome.step_seconds) == (None, True, 4)


def test_the_text_agent_reaches_crab_tycoon(capsys):
    runpy.run_path(str(EXAMPLES / "text_agent.py"), run_name="__main__")
    assert "You reached the goal" in capsys.readouterr().out
