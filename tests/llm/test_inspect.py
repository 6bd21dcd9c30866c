import subprocess
import sys

import pytest

from crab_env.replays import codes, verify
from crab_env.scenarios.tracks import TRACKS

inspect_ai = pytest.importorskip("inspect_ai", reason="needs the llm extra")

from inspect_ai.model import ModelOutput, ModelUsage, get_model  # noqa: E402

from crab_env.llm import inspect_tasks  # noqa: E402


def evaluate(tmp_path, monkeypatch, task, **options):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    shown = []

    def reply(messages, *_):
        shown.append(messages)
        output = ModelOutput.from_content("mockllm", "<think>hm</think>hire:smelter, wait 180 x4")
        output.usage = ModelUsage()  # or the mock would download a tokenizer to count with
        return output

    model = get_model("mockllm/model", custom_outputs=reply, memoize=False)
    (log,) = inspect_ai.eval(task, model, log_dir=str(tmp_path), display="none", **options)
    assert log.status == "success"
    return log, shown


def test_inspect_finds_a_task_by_the_manuals_name(tmp_path):
    """In another process, since the clone's own egg-info hides from Inspect how it is installed."""
    code = "from inspect_ai.util import registry_create as make; make('task', 'crab_env/sprint')"
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True)


def test_a_model_is_evaluated_and_its_game_is_a_replay(tmp_path, monkeypatch):
    log, shown = evaluate(tmp_path, monkeypatch, inspect_tasks.sprint(1, first_seed=3, memory=1))
    (score,) = log.samples[0].scores.values()
    replay = codes.decode(score.explanation.removeprefix("crab watch "))
    assert (verify(replay).divergence, replay.recording.seed) == (None, 3)
    assert replay.recording.inputs == [(0, "hire:smelter")]
    means = {each.name: each.metrics["mean"].value for each in log.results.scores}
    assert (means["minutes"], means["won"], means["turns"], means["refused"]) == (40, 0, 4, 3)
    assert [len(messages) for messages in shown] == [1, 3, 3, 3]
    assert "THE LINE" in shown[-1][0].text
    assert "36:" in shown[-1][-1].text


def test_a_game_that_a_limit_cuts_short_is_a_loss(tmp_path, monkeypatch):
    log, _ = evaluate(tmp_path, monkeypatch, inspect_tasks.seas(1, seas="unseen"), message_limit=3)
    (score,) = log.samples[0].scores.values()
    assert (score.value["minutes"], score.value["won"]) == (60, 0)
    assert 0 < score.value["turns"] < 3


@pytest.mark.parametrize("track", TRACKS)
def test_each_track_has_a_task(track):
    task = getattr(inspect_tasks, track)(seeds=2)
    assert [sample.metadata["world"]["track"] for sample in task.dataset] == [track, track]
