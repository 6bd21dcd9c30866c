"""A spoilt expert's fault comes first, in its debrief and in the benchmark's report."""

import csv
import io
import json
import re

import pytest

from crab_env.diagnosis import debriefing, reviewing
from crab_env.kit.incremental import finish
from crab_env.replays.recording import Recording
from crab_env.sim import new_game
from crab_env.sim.versions import RULES_1
from crab_training.benchmark import Benchmark
from crab_training.benchmark.report import LOSS_TITLES, report
from crab_training.worlds import VALIDATION
from tools.diagnosis import spoilt


@pytest.fixture(scope="module")
def results():
    agents = {agent.cause: agent for agent in spoilt.SPOILT}
    return Benchmark(agents, VALIDATION[:1], baseline="expert", track="sprint").run()


@pytest.fixture(scope="module")
def page(results):
    return report(results).decode()


@pytest.mark.parametrize("cause", [agent.cause for agent in spoilt.SPOILT])
def test_the_fault_is_the_largest_loss(results, page, cause):
    played, par = (results.plotted[name][0].recording for name in (cause, "expert"))
    debrief = finish(debriefing(played, par))
    assert debrief.losses[0].cause == cause
    assert 0 <= debrief.losses[0].tick < debrief.splits[-1].tick
    words = " ".join(re.sub(r"<[^>]*>", " ", page).split())
    assert f"{cause} {LOSS_TITLES[cause]} {debrief.losses[0].minutes:.1f}" in words


def test_a_shortage_costs_nothing_until_it_would_have_paid_for_the_crab():
    def lost(seconds):
        game = new_game(0, rules=RULES_1)  # the starting crew is short of a smelter
        game.advance(60 * seconds)
        review = finish(reviewing(Recording.of(game)))
        return sum(loss.minutes for loss in review.losses if loss.cause == "smelter")

    assert lost(20) == 0 < lost(240)


def test_the_baseline_is_plotted_though_it_was_not_named(page):
    assert "The line of expert" in page


def test_the_json_and_the_csv_carry_stats(results):
    stats = results.plotted["layout"][0].recording.play().stats()
    assert json.loads(results.to_json())["episodes"][0]["stats"] == stats
    row = next(csv.DictReader(io.StringIO(results.to_csv().decode())))
    assert {name: float(row[f"stats.{name}"]) for name in stats} == stats


def test_a_game_that_never_got_going_has_a_report_and_ranks_last():
    scenario = {"minutes": 2, "crew": {}, "credits": 400}
    results = Benchmark(["idle", "coach"], VALIDATION[:1], scenario=scenario, track="sprint").run()
    assert [(row.agent, row.win_rate) for row in results.standings] == [("coach", 0), ("idle", 0)]
    assert "The line of idle" in report(results).decode()
