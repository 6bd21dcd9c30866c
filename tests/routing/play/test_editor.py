import random

import pygame
import pytest

from crab_env.routing import Level
from crab_env.routing.levels import campaign
from crab_env.routing.play.editor.commands import KEYMAP
from crab_env.routing.play.editor.draft import FRESH, KeptDraft
from crab_env.routing.play.editor.painting import MOST, TOOLS, Brush, painted, resized
from crab_env.routing.play.editor.screen import EditorScreen
from crab_env.routing.play.profile import shelf
from crab_env.routing.replays import level_code
from tests.play.test_random_input import mash
from tests.routing.play.test_mishaps import mash_beach


@pytest.fixture
def maker(play):
    player = play()
    player.click("editor")
    return player


def level_of(player):
    return next(each for each in player.app.screens if isinstance(each, EditorScreen)).draft.level


def paint(player, tool, start, end=None):
    player.click(f"tool:{tool}")
    player.drag(player.pixel(*start), player.pixel(*end or start))


def save_as(player, name):
    player.click("save")
    player.post(pygame.TEXTINPUT, text=name)
    player.key("return")


def check(player):
    player.click("check")
    player.wait_until(lambda: player.top.verdict)
    return player.top.verdict


def test_a_level_is_made_validated_shared_and_played(maker, play, clipboard, monkeypatch, tmp_path):
    paint(maker, "fence", (3, 2.4), (5, 2))
    paint(maker, "rock", (2, 3))
    paint(maker, "rock", (6, 3))
    paint(maker, "rock", (4, 5))
    assert level_of(maker).walls == {(x, 2, "D") for x in (3, 4, 5)}
    assert check(maker).words == "It can be won with only 1 signpost."
    maker.click("rules", "posts:down", "close")
    assert check(maker).words == "It can be won, and it needs its 1 signpost."
    save_as(maker, "Rocky")
    maker.click("share")
    made = level_of(maker)
    assert shelf.saved_levels() == [made]
    assert {"levels_saved": 1, "levels_proved": 2, "codes": 1}.items() <= maker.figures.items()
    maker.click("back", "puzzles", "page:11", "stage:0")
    maker.win(made.solution)
    assert "Your Own: 1 of 1 solved" in maker.words
    maker.quit()

    monkeypatch.setenv("CRAB_HOME", str(tmp_path / "friend"))
    friend = play()
    friend.launcher.paste()
    assert friend.board.level == made
    friend.win(made.solution)
    friend.click("leave", "editor", "open", "paste")
    assert level_of(friend) == made


def test_a_level_is_made_checked_tried_and_saved_by_gamepad_alone(play):
    player = play()
    while player.top.gui.focus != "editor":
        player.pad(1, "down")
    player.pad(1, "a", "r", "a", "right", "a", "x")
    assert level_of(player).rows[1] == ".#......."
    player.trigger(1, "left")
    assert level_of(player).rows[1] == ".##......"
    player.pad(1, "back")
    player.wait_until(lambda: player.top.verdict)
    player.pad(1, "start", "start", "down", "down", "down", "down", "down", "a")
    assert isinstance(player.top, EditorScreen)
    player.pad(1, "b", "up", "up")
    for _ in range(10):
        if player.top.gui.focus != "save":
            player.pad(1, "right")
    player.pad(1, "a", "a")
    assert [level.name for level in shelf.saved_levels()] == ["My beach"]


def test_a_stroke_is_undone_as_one_and_can_be_redone(maker):
    paint(maker, "pool", (1, 5), (7, 5))
    paint(maker, "gull", (8, 0.3))
    whole = level_of(maker)
    assert (whole.rows[5], whole.gulls) == (".~~~~~~~.", ((8, 0, "D"),))
    maker.key("z", mod=pygame.KMOD_CTRL)
    maker.click("undo")
    assert level_of(maker) == FRESH
    assert maker.spot("undo").refusal
    maker.key("y")
    maker.key("z", mod=pygame.KMOD_CTRL | pygame.KMOD_SHIFT)
    assert level_of(maker) == whole


def test_the_right_button_erases_and_a_click_takes_a_fence_down(maker):
    paint(maker, "fence", (2.4, 2))
    assert level_of(maker).walls == {(2, 2, "R")}
    maker.click_at(maker.pixel(2.6, 2))
    maker.point(maker.pixel(4, 3))
    maker.post(pygame.MOUSEBUTTONDOWN, pos=maker.pixel(4, 3), button=3)
    maker.post(pygame.MOUSEBUTTONUP, pos=maker.pixel(4, 3), button=3)
    maker.point(maker.pixel(0, 0))
    assert level_of(maker) == FRESH.replace(rows=("." * 9,) * 7)
    assert check(maker).words == "Add a castle for the crabs to go to."


def test_the_solver_works_a_little_each_frame_until_it_is_stopped_or_the_level_changes(
    maker, clipboard
):
    endless = campaign.challenges()[0].level.replace(goal_crabs=99, posts=9, rule=None)
    clipboard.text = level_code(endless)
    maker.click("open", "paste")
    for stop in (lambda: maker.click("check"), lambda: paint(maker, "kelp", (3, 0))):
        maker.click("check")
        before = maker.top.solver.share
        maker.wait(1)
        assert before < maker.top.solver.share < 0.5
        assert "Stop looking" in maker.words
        stop()
        assert (maker.top.solver, maker.top.verdict) == (None, None)


def test_a_won_playtest_gives_a_solution_which_the_next_change_drops(maker):
    maker.click("playtest")
    maker.win([(4, 0, "D")])
    maker.click("leave")
    assert level_of(maker).solution == ((4, 0, "D"),)
    paint(maker, "rock", (4, 1))
    assert level_of(maker).solution == ()
    assert maker.figures == {}


def test_saving_replaces_only_the_level_that_was_opened_unless_told_to(maker):
    def saved():
        return [(level.name, level.rows[1][1]) for level in shelf.saved_levels()]

    save_as(maker, "Cove")
    paint(maker, "rock", (1, 1))
    maker.click("save", "save")
    assert saved() == [("Cove", "#")]
    maker.click("open", "new")
    paint(maker, "kelp", (1, 1))
    save_as(maker, " COVE ")
    assert "already have" in maker.words
    maker.key("return")
    assert sorted(saved()) == [("COVE 2", "K"), ("Cove", "#")]
    save_as(maker, "Cove")
    maker.click("replace")
    assert sorted(saved()) == [("COVE 2", "K"), ("Cove", "K")]


def test_the_key_that_opens_the_card_is_not_typed_over_the_name(maker):
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_s, mod=0, unicode="s"))
    maker.post(pygame.TEXTINPUT, text="s")
    maker.key("return")
    assert [level.name for level in shelf.saved_levels()] == ["My beach"]


def test_a_file_that_was_changed_elsewhere_is_not_replaced_unasked(maker):
    save_as(maker, "Cove")
    shelf.LEVELS.save(FRESH.replace(name="Cove", posts=7), shelf.LEVELS.stored()[0].path)
    maker.click("save", "save")
    assert "already have" in maker.words


def test_any_names_make_files_of_their_own_in_the_folder():
    names = ["a/b", "a b", "../../up", "con", "…", "?", "かに" * 100, "🦀"]
    for name in names:
        shelf.LEVELS.save(FRESH.replace(name=name))
    assert sorted(level.name for level in shelf.saved_levels()) == sorted(names)


def test_unsaved_work_outlives_the_window_and_is_dropped_only_on_purpose(maker, play):
    paint(maker, "rock", (1, 1))
    made = level_of(maker)
    maker.quit()
    again = play()
    again.click("editor", "open", "new")
    again.key("return")
    assert level_of(again) == made
    again.click("open", "new", "drop")
    assert level_of(again) == FRESH


def test_a_bad_file_or_code_is_named_and_changes_nothing(maker, clipboard):
    shelf.LEVELS.folder().mkdir(parents=True)
    (shelf.LEVELS.folder() / "bad.txt").write_text("name: x\npots: 1")
    maker.click("open")
    assert "did you mean 'posts'" in maker.words
    for text, cause in [("CRAB-abc", "cut short"), (level_code(resized(FRESH, 21, 5)), "20 × 13")]:
        clipboard.text = text
        maker.click("paste")
        assert cause in maker.words
        maker.click("close")
    maker.click("delete:0", "delete")
    assert (shelf.LEVELS.stored(), level_of(maker)) == ([], FRESH)


def test_the_largest_arena_is_tried_against_bots_and_joins_the_maps_of_versus(maker):
    maker.click("rules", "kind:arena", *["width:up"] * 12, *["height:up"] * 7, "close", "mirrors:2")
    paint(maker, "castle", (1, 1))
    paint(maker, "burrow", (5, 0.3))
    level = level_of(maker)
    assert (level.width, level.height, level.owners) == (20, 13, [0, 1, 2, 3])
    assert check(maker).words == "It is ready for up to 4 players."
    maker.click("playtest")
    maker.wait(2)
    assert (maker.board.seats, maker.board.ticks) == (4, 60)
    maker.key("escape")
    save_as(maker, "Big")
    maker.click("back", "versus")
    while "Big" not in maker.words:
        assert not maker.spot("map:up").refusal
        maker.click("map:up")
    maker.click("start")
    assert maker.board.level.name == "Big"


def mash_editor(player, rng, count):
    keys = [
        each.keys[0] for each in KEYMAP.bindings.values() if each.keys and each.keys != ("f11",)
    ]
    for _ in range(count):
        if not any(isinstance(screen, EditorScreen) for screen in player.app.screens):
            player.click("editor")
        mash(player, rng, keys) if rng.random() < 0.6 else mash_beach(player, rng)
        assert Level.parse(player.board.level.text()) == player.board.level


def test_random_input_leaves_only_sound_levels(maker):
    mash_editor(maker, random.Random(0), 150)
    maker.quit()
    assert KeptDraft.load()[1] == ""
    assert [each.trouble for each in shelf.LEVELS.stored() if each.trouble] == []


def test_shrinking_too_far_and_growing_again_loses_nothing(maker):
    maker.click("rules", *["width:down"] * 6, *["width:up"] * 6, "close")
    assert level_of(maker) == FRESH


def test_whatever_is_painted_is_a_level_within_the_limits(maker):
    paint(maker, "gull", (0, 5), (8, 5))
    paint(maker, "gull", (0, 6), (8, 6))
    assert len(level_of(maker).gulls) == MOST["gulls"]
    assert "up to 40 crabs" in maker.toasts[0]
    luck, level = random.Random(0), FRESH.replace(kind="arena")
    for _ in range(300):
        brush = Brush(luck.choice(TOOLS), luck.randrange(4), mirrors=luck.randrange(3))
        level = resized(level, luck.randint(3, 4), 3)
        level = painted(level, brush, luck.randrange(level.width), luck.randrange(3))
        assert Level.parse(level.text()) == level
