"""The daily dig, races, challenges and hints."""

from datetime import date

import pytest

from crab_agents.seating import seat_at
from crab_env.play.hints import PURPOSES
from crab_env.play.modes.comparison import Comparison, build_order
from crab_env.play.modes.race import Race
from crab_env.play.profile.best_times import BestTimes
from crab_env.play.profile.statistics import Lifetime
from crab_env.render.panels import words
from crab_env.render.panels.verb_words import verb_title
from crab_env.replays import Replay, verify
from crab_env.replays.library import library, replay_files, write_new
from crab_env.scenarios import challenges, daily
from crab_env.sim import Goal, Scenario, new_game
from crab_training import games
from tests.replays.games import short_win

DAY = date(2027, 1, 31)


@pytest.fixture(autouse=True)
def today(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: DAY)


def test_the_daily_dig_shows_the_benchmarks_times_and_keeps_a_best(play):
    player = play(new_game(7))
    player.menu("daily")
    minutes = games.play("nipper", 20270131, track="seas").outcome.minutes
    assert words.duration(round(minutes * 3600)) in player.words
    player.click("dig")
    player.wait(1)
    assert (player.game.seed, player.game.clock.ticks) == (20270131, 0)
    assert not player.hud.view.bites_allowed
    player.key("h", "return")
    assert "Hints are for free play" in player.toasts
    player.game.bank.earned = 6000
    player.screen.session.run(1)
    player.wait_for_card()
    assert BestTimes.load()[0].ticks == {"daily 2027-01-31, rules 1": player.game.won_at}
    player.click("menu")
    assert "Beaten" in player.words
    player.menu("play", "continue")
    assert player.game.seed == 7


def test_an_unfinished_daily_dig_carries_on_after_quitting(play):
    player = play()
    player.launcher.daily(DAY)
    player.follow("advisor", 1.5)
    state = player.game.state_hash()
    player.quit()
    player = play()
    player.menu("daily", "carry on")
    assert player.game.state_hash() == state
    player.follow("advisor", 2.5)
    player.quit()
    (path,) = replay_files(library())
    verdict = verify(Replay.read(path))
    assert (verdict.divergence, verdict.game.clock.minutes) == (None, 2.5)


def test_a_rival_plays_its_benchmark_game_in_step_with_the_player(play):
    player = play()
    player.menu("race", "race:Fiddler")
    race, seed = player.screen, player.game.seed
    player.click("start")
    player.wait(1)
    player.follow("expert", 3)
    player.key("space")
    truth = games.play("fiddler", seed, track="sprint").recording
    rival = truth.start()
    truth.play_on(rival, player.game.clock.ticks)
    assert race.ghost.state_hash() == rival.state_hash()
    assert f"Fiddler {words.money(rival.bank.earned)}" in player.words
    player.click("compare")
    assert "The race so far" in player.words
    assert "Crab Tycoon" not in player.words


@pytest.mark.parametrize(
    ("stand_in", "verdict", "wins"),
    [("expert", "You win", 1), ("advisor", "A dead heat", None), ("idle", "rival wins", None)],
)
def test_a_race_against_a_replay_ends_with_a_comparison(play, stand_in, verdict, wins):
    write_new(short_win(), library())
    player = play()
    player.menu(
        "replays",
        "race:0",
    )
    player.follow(stand_in)
    player.wait_for_card()
    assert isinstance(player.top, Comparison)
    assert verdict in player.words
    assert "A and B shifts" in player.words
    assert Lifetime.load()[0].totals.get("races_won") == wins
    player.click("rematch")
    assert (type(player.top), player.game.clock.ticks) == (Race, 0)


def test_a_glance_draws_the_rivals_field_and_changes_neither_game(play):
    player = play()
    player.launcher.race_replay(short_win())
    player.settle()
    race, surface = player.screen, player.app.surface
    player.follow("idle", 1)
    player.key("g")
    states = race.game.state_hash(), race.ghost.state_hash()
    assert f"{len(race.ghost.crew.crabs)} crabs" in player.words
    surface.fill(0)
    race.gui.current_panes()
    race.porthole.draw(surface)
    assert len({tuple(surface.get_at((x, 300))) for x in range(850, 1250)}) > 20
    assert (race.game.state_hash(), race.ghost.state_hash()) == states


def test_a_build_order_sorts_purchases_by_the_rank_they_led_to():
    game = new_game(0, Scenario(credits=900))
    for verb in ("build:den", "hire:smelter", "reserve:0", "apprentice:drill", "hire:smelter"):
        game.do(verb)
    while game.bank.rank.index == 0:
        game.advance(1)
    game.do("research:sonar")
    first, second, *rest = (stretch.order for stretch in build_order(game))
    assert list(first.items()) == [("Bigger den", 1), ("Smelter", 2), ("Apprentice: Drill", 1)]
    assert (second, any(rest)) == ({"Sonar lab": 1}, False)


def test_a_challenge_won_as_its_proof_wins_it_earns_gold_and_leads_to_the_next(play):
    proof = Replay.read(challenges.proof_file("lopsided_crew"))
    player = play()
    player.menu("challenges", "challenge:lopsided_crew")
    assert "far too much of it is drills" in player.words
    for tick, verb in proof.recording.inputs:
        player.screen.session.advance(tick - player.game.clock.ticks)
        player.screen.act(verb)
    player.follow("idle")
    player.wait_for_card()
    assert "Gold!" in player.words
    player.click("onward")
    assert player.screen.challenge.title == "Flat batteries"
    player.menu("challenges")
    assert words.duration(proof.won_at) in player.words
    player.menu("statistics")
    assert "1 / 8" in player.words
    player.menu("challenges", "solution:lopsided_crew")
    assert player.screen.run.replay == proof


def test_a_challenge_of_ones_own_can_be_lost_and_tried_again(play):
    challenges.own_folder().mkdir(parents=True)
    (challenges.own_folder() / "pearls.toml").write_text("goal = {pearls = 9}\nminutes = 0.02")
    player = play()
    player.menu("challenges", "challenge:own 0", "start")
    player.wait_for_card()
    assert "Time is up" in player.words
    assert "Pearls: 9" in player.words
    assert BestTimes.load()[0].ticks == {}
    player.click("onward")
    assert (player.game.clock.ticks, player.game.scenario.goal) == (0, Goal("pearls", 9))


def test_a_hint_is_the_learned_agents_move_and_costs_the_best_time_for_good(play):
    player = play(new_game(3))
    player.key("space", "h", "return")
    assert not player.screen.progress.draft.assisted
    state = player.game.state_hash()
    verb = seat_at("learned", player.game).choose()
    player.click("hint", "hint")
    player.wait(60)
    assert ("A champion's" if verb == "wait" else f"next move {verb_title(verb)}") in player.words
    assert player.game.state_hash() == state
    player.quit()
    player = play()
    player.follow("expert")
    player.wait_for_card()
    assert BestTimes.load()[0].ticks == {}
    assert Replay.read(*replay_files(library())).assisted


def test_a_hint_to_wait_says_what_for(play):
    player = play(new_game(3, Scenario(credits=0)))
    player.launcher.seating = lambda name, game: seat_at("all_hands", game)
    first_tick, first_verb = games.play("all_hands", 3, player.game.scenario).recording.inputs[0]
    player.screen.session.advance(first_tick - 120)
    player.key("h")
    player.click("hint")
    assert f"move in 0:03 {verb_title(first_verb)}" in player.words
    assert PURPOSES[first_verb.partition(":")[0]][:20] in player.words
    player.wait(32)
    assert "champion" not in player.words


def test_a_hint_numbers_plots_as_the_arrange_page_does():
    assert verb_title("move:ore_pile:0") == "Ore pile to plot 1"
