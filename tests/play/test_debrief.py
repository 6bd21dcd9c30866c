"""The debrief after each kind of game, and trying again from a moment of it."""

from datetime import date

import pytest

from crab_env.diagnosis import Debrief, Split
from crab_env.play.free_play import FreePlay
from crab_env.play.modes.daily_dig import DailyDig
from crab_env.play.profile.best_times import BestTimes
from crab_env.play.profile.recorded_session import OWN_DAILY, ReplayDraft, new_name
from crab_env.play.profile.statistics import Lifetime
from crab_env.render.panels import words
from crab_env.replays import Replay, verify
from crab_env.replays.library import library, replay_files
from crab_env.replays.recording import Recording
from crab_env.scenarios import challenges, daily
from crab_env.sim import Goal, Scenario, new_game
from crab_env.sim.versions import RULES_1

DAY = date(2027, 1, 31)


def try_again(player):
    """From the first loss. The game must then be the one that was played, as it stood."""
    played = Recording.of(player.game)
    tick = player.debrief().losses[0].tick
    assert f"Try again from {words.duration(tick)}" in player.words
    player.click("retry:0")
    then = played.start()
    played.play_on(then, tick)
    player.wait(1)
    assert (player.game.clock.ticks, player.game.state_hash()) == (tick, then.state_hash())


def test_free_play_ends_with_par_and_a_lesson_and_a_second_try_sets_no_best_time(play):
    player = play(new_game(1, rules=RULES_1), size=(960, 540))
    player.follow("advisor")
    player.wait_for_card()
    best = BestTimes.load()[0].ticks
    debrief = player.debrief()
    par = debrief.splits[-1].par
    assert par < player.game.won_at
    for shown in (f"Par {words.duration(par)}", "Pebble Boss", "Bigger den", "min lost"):
        assert shown in player.words
    (card,) = player.top.gui.current_panes()
    assert (card.pen.cut_short, player.app.surface.get_rect().contains(card.rect)) == ([], True)
    player.click("close")
    assert f"Par {words.duration(par)}" in player.words
    player.click("close")
    first = player.game.won_at
    try_again(player)
    player.follow("expert")
    player.key("space")
    player.wait_for_card()
    assert isinstance(player.screen, FreePlay)
    assert player.game.won_at < first
    assert BestTimes.load()[0].ticks == best != {}


def test_a_game_with_no_mistake_is_tried_again_from_its_weakest_stretch(play):
    player = play(new_game(1, Scenario(goal=Goal("earned", 100)), rules=RULES_1))
    player.follow("coach")
    player.wait_for_card()
    player.debrief()
    splits = [Split(0.3, 200, 100), Split(0.6, 600, 200), Split(1, 700, 400)]
    player.top.debriefer._work.result = Debrief(splits, [], [], losses=[])
    player.click("retry:0")
    assert player.game.clock.ticks == 200


def test_a_game_that_runs_out_of_time_has_a_debrief_too(play):
    player = play(new_game(1, Scenario(minutes=3, goal=Goal("earned", 400))))
    player.follow("idle")
    player.wait_for_card()
    assert "Time is up" in player.words
    assert player.debrief().losses
    assert "Not finished" in player.words


def test_a_lost_challenge_is_tried_again_as_practice(play):
    player = play(new_game(7))
    player.launcher.challenge(challenges.built_in()["lopsided_crew"])
    player.follow("idle")
    player.wait_for_card()
    try_again(player)
    assert "Practice" in player.words
    player.follow("coach")
    player.wait_for_card()
    assert player.game.won_at is not None
    assert BestTimes.load()[0].ticks == {}
    replays = [Replay.read(path) for path in replay_files(library())]
    (practice,) = [replay for replay in replays if replay.assisted]
    assert verify(practice).divergence is None
    player.key("escape")
    player.menu("play", "continue")
    assert player.game.seed == 7


def test_a_race_is_tried_again_with_the_rival_where_it_was(play):
    player = play()
    player.launcher.race_agent("Nipper", new_game(1, Scenario(goal=Goal("earned", 1500))))
    player.follow("all_hands")
    player.wait_for_card()
    try_again(player)
    assert player.game.clock.ticks > 0
    player.follow("expert", player.game.clock.minutes + 1)
    rival = player.screen.rival.replay.recording
    truth = rival.start()
    rival.play_on(truth, min(rival.ticks, player.game.clock.ticks))
    assert player.screen.ghost.state_hash() == truth.state_hash()
    assert Lifetime.load()[0].totals.get("races_won") is None


def test_a_daily_dig_that_is_carried_on_stays_practice(play, monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: DAY)
    player = play()
    player.launcher.daily_runs = lambda day, rules: {}
    draft = ReplayDraft(new_name(OWN_DAILY), assisted=True)
    player.app.replace(DailyDig(player.launcher, DAY, daily.daily_game(DAY), draft))
    player.follow("idle", 0.2)
    player.launcher.resume_daily(DAY, player.screen.recorded.replay(), draft.name)
    assert (player.game.clock.minutes, player.screen.practice) == (pytest.approx(0.2), True)
