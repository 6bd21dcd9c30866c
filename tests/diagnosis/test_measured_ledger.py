"""The Ledger and the previews, held to what games really do."""

from itertools import islice

import pytest

from crab_env import CrabminerEnv
from crab_env.diagnosis import advise, advising, changed_walks, preview, read_ledger
from crab_env.kit.incremental import finish
from crab_training.worlds import VALIDATION
from tools.diagnosis import accuracy, forks

AMPLE = {"scout": 3, "drill": 4, "hauler": 3, "crusher": 3, "smelter": 4, "energy": 4, "repair": 1}
ROOMY = {"den": 4, "riser": 2, "engine": 2}


def game_after(seconds, **scenario):
    env = CrabminerEnv(track="sprint", scenario=scenario)
    env.reset(seed=1)
    env.game.advance(60 * seconds)
    return env.game


@pytest.mark.parametrize(
    ("short", "named"),
    [("scout", "scout"), ("drill", "drill"), ("crusher", "crusher"), ("smelter", "smelter"),
     ("energy", "power")],
)  # fmt: skip
def test_the_missing_job_is_the_bottleneck(short, named):
    game = game_after(100, crew=AMPLE | {short: 0}, upgrades=ROOMY)
    assert read_ledger(game).bottleneck == named


def test_a_crew_that_never_sleeps_loses_its_nights_to_darkness_and_wear():
    ledger = read_ledger(game_after(5 * 180 - 5, crew=AMPLE, upgrades=ROOMY))
    assert ledger.sold < 0.7 * ledger.possible
    assert {"darkness", "wear"} <= set(ledger.causes)


def test_rest_is_the_bottleneck_when_lone_crabs_sleep_through_the_daylight():
    crew = dict.fromkeys(AMPLE, 1) | {"smelter": 2}
    assert read_ledger(game_after(100, crew=crew, shift="relief")).bottleneck == "rest"


def test_what_a_stage_did_and_lost_add_up_and_match_the_tally():
    game = game_after(40, crew=AMPLE, upgrades=ROOMY)
    before = game.tally.ingots_smelted
    game.advance(3600)
    stages = {stage.name: stage for stage in read_ledger(game).stages}
    for stage in stages.values():
        assert stage.did + sum(lost.ingots for lost in stage.lost) == pytest.approx(stage.possible)
    assert stages["smelter"].did == pytest.approx(game.tally.ingots_smelted - before, rel=0.25)


def test_a_move_previews_its_gain_and_the_walks_that_it_changes():
    game = game_after(30)
    nearer, further = preview(game, "move:bar_stack:6"), preview(game, "move:bar_stack:0")
    assert further.gain < 0 < nearer.gain
    assert further.payback is None
    changed = changed_walks(game, "move:bar_stack:6")
    now, then = next(
        pair for pair in changed if (pair[0].start, pair[0].end) == ("bar_stack", "lava")
    )
    assert then.length < now.length


def test_nothing_changes_the_game_or_reads_its_luck():
    def told(game):
        return read_ledger(game), advise(game), preview(game, "build:scanner")

    game = game_after(200)
    before = game.state_hash()
    assert told(game) == told(game.fork(1)) == told(game.fork(2))
    assert finish(advising(game)) == advise(game)
    assert game.state_hash() == before


def test_one_more_crab_is_never_said_to_lose_money():
    game = game_after(0)
    assert min(preview(game, f"hire:{role}").gain for role in AMPLE) == 0


def test_on_forks_the_named_relief_beats_the_formulas_and_previews_have_the_right_sign():
    moments = list(islice(forks.moments(VALIDATION), 0, 10, 2))
    trials = [forks.tried(each, forks.reliefs(each.env.game).values(), 3) for each in moments]
    named, best, _ = accuracy.relief_gains(trials, accuracy.measured)
    assert named >= best / 2 > 0  # five moments say no more; the tool takes 200
    assert named > accuracy.relief_gains(trials, accuracy.by_formula)[0]
    signs = [same for each in moments for _, same in accuracy.signs(each, 4)]
    assert sum(signs) >= 0.75 * len(signs) > 10
