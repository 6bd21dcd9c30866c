import pytest

from crab_env.routing import Board, Level
from crab_env.routing.levels import campaign
from crab_env.routing.play.profile.lifetime import reset_progress
from crab_env.routing.play.puzzles.attempt import Attempt
from crab_env.routing.play.puzzles.cards import WinCard
from crab_env.routing.play.puzzles.map import CampaignMap
from crab_env.routing.play.puzzles.progress import Progress
from crab_env.routing.play.puzzles.trails import Trails

STAGES = campaign.stages()


def solve_first(count):
    Progress(solved={stage.key for stage in STAGES[:count]}).save()


def test_a_puzzle_solved_with_the_mouse_opens_the_next_for_good(play):
    player = play(drawing=True, size=(960, 540))
    player.click("puzzles", "stage:1")
    assert player.spot("stage:1").refusal == "Solve puzzle 1 first."
    player.click("stage:0")
    player.win(STAGES[0].level.solution)
    assert player.figures["puzzles"] == 1
    player.click("next")
    assert player.top.stage == STAGES[1]
    player.quit()

    player = play()
    player.click("puzzles")
    assert player.top.gui.focus == "stage:1"
    assert [bool(player.spot(f"stage:{n}").refusal) for n in range(3)] == [False, False, True]


def test_a_puzzle_is_solved_by_keys_alone(play):
    player = play()
    player.key("return", "return", "w", "down", "space")
    player.wait_for(WinCard)
    player.key("return", "escape")
    player.tab_to("leave")
    assert isinstance(player.top, CampaignMap)
    assert Progress.load()[0].solved == {STAGES[0].key}


def test_a_puzzle_is_solved_by_gamepad_alone(play):
    player = play()
    player.pad(1, "a", "a", "left", "x", "l", "right", "up", "a")
    assert player.top.attempt.posts == [(2, 0, "D")]
    assert "RT" in player.words
    player.trigger(1, "right")
    player.wait_for(WinCard)
    player.pad(1, "left", "a", "r")
    assert player.top.stages == campaign.chapters()[1].stages


def test_a_crab_going_round_loses_early_and_the_posts_stay_even_after_quitting(play):
    player = play()
    player.click("puzzles", "stage:0")
    player.plant(1, 1, "U")
    player.plant(3, 1, "U")
    assert "no signposts left" in player.words
    player.click("run")
    player.wait_until(lambda: "round in circles" in player.top.notice, 15)
    player.wait(1.5)
    assert (player.board.ticks, player.top.attempt.posts) == (0, [(1, 1, "U")])
    player.quit()

    player = play()
    player.click("puzzles", "stage:0")
    assert player.top.attempt.posts == [(1, 1, "U")]
    player.key("backspace")
    assert player.top.attempt.posts == []


def test_help_gives_the_hint_and_then_a_post_at_a_time(play):
    stage = next(s for s in STAGES if s.level.posts == 2 and not campaign.is_lesson(s))
    solve_first(stage.number - 1)
    player = play()
    player.key("return", "return")
    assert stage.hint not in player.words
    for shown in (0, 1, 2, 2):
        player.key("f1")
        assert stage.hint in player.words
        assert [post[1:3] for post in player.top.beach.planned] == [
            post[:2] for post in stage.level.solution[:shown]
        ]


def test_a_click_anywhere_on_a_post_that_is_shown_plants_it_as_shown(play):
    player = play()
    player.click("puzzles", "stage:0")
    player.plant(2, 0, "L")
    assert player.top.attempt.posts == [(2, 0, "D")]


def test_the_speed_is_kept_and_runs_the_board_faster(play):
    player = play()
    player.click("puzzles", "stage:0", "speed:3", "run")
    player.wait(1)
    assert player.board.ticks == 90
    assert type(player.launcher.settings).load()[0].puzzle_speed == 3


def test_a_challenge_is_open_from_the_start_and_takes_only_three_posts(play):
    level = campaign.challenges()[0].level
    player = play()
    player.click("challenges", "stage:0")
    for post in (*level.solution, (3, 0, "U")):
        player.plant(*post)
    assert player.top.attempt.posts == list(level.solution)
    player.win([])
    assert (player.figures["challenges"], player.figures.get("puzzles")) == (1, None)


def test_progress_that_is_reset_during_a_puzzle_stays_reset(play):
    solve_first(3)
    player = play()
    player.key("return", "return")
    reset_progress()
    player.click("back")
    assert player.top.progress.solved == set()
    assert player.spot("stage:1").refusal


def test_damaged_progress_is_set_aside_with_a_notice(play):
    solve_first(3)
    Progress.path().write_text("{")
    player = play()
    player.click("puzzles")
    assert "set aside" in player.toasts[0]


def finished(trails):
    for _ in range(10_000):
        trails.update()
    return trails


@pytest.mark.parametrize("stage", STAGES[::6], ids=lambda stage: stage.key)
def test_footprints_tell_the_truth(stage):
    solved, bare = Attempt(stage.level, stage.level.solution), Attempt(stage.level)
    assert "home" in finished(solved.trails).steps.values() or stage.level.goal == "survive"
    assert solved.trails.hopeless_at is None
    if stage.level.goal == "all":
        assert "astray" not in solved.trails.steps.values()
        assert "astray" in finished(bare.trails).steps.values()
    assert solved.setup.ticks == 0


def test_footprints_mark_where_a_crab_is_eaten():
    level = Level("meal", 1, (".....0",), crabs=((0, 0, "R", "L", "common"),), gulls=((4, 0, "L"),))
    trails = finished(Trails(Board(level)))
    assert trails.meals == [(2, 0)]
    assert (trails.steps[0, 0, 1], trails.steps[4, 0, 3]) == ("astray", "gull")
