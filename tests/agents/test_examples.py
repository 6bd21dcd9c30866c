import runpy
from pathlib import Path

from crab_training.benchmark import Benchmark
from crab_training.games import play

EXAMPLES = Path(__file__).parents[2] / "agents" / "examples"


def test_the_custom_agent_reaches_crab_tycoon():
    outcome = play(f"{EXAMPLES / 'custom_agent.py'}:Foreman", 0).outcome
    assert (outcome.error, outcome.won, outcome.step_seconds) == (None, True, 4)


def test_the_text_agent_reaches_crab_tycoon(capsys):
    runpy.run_path(str(EXAMPLES / "text_agent.py"), run_name="__main__")
    assert "You reached the goal" in capsys.readouterr().out


def test_the_experts_choices_win_through_the_text_game_in_few_turns_and_characters():
    name = f"{EXAMPLES / 'expert_in_words.py'}:Dictation"
    results = Benchmark([name], range(6), baseline="expert", track="sprint").run()
    (row,) = results.standings
    assert (row.win_rate, row.mean.value < 1.15 * results.baseline.mean.value) == (1, True)
    assert max(game.turns for game in results.episodes) <= 60
    assert max(game.characters for game in results.episodes) < 40_000  # 2.5 or more to a token
