import random
import time
from dataclasses import replace

import pygame
import pytest

from crab_env.play.editor.draft import FRESH, KeptDraft
from crab_env.play.editor.looks import PAGES
from crab_env.play.editor.proving import with_medals_for
from crab_env.play.editor.screen import ScenarioEditor
from crab_env.play.modes.challenge import challenge_kind
from crab_env.play.profile.best_times import BestTimes
from crab_env.play.profile.statistics import Lifetime
from crab_env.replays import Replay, codes
from crab_env.replays.library import library, replay_files
from crab_env.scenarios import challenges
from crab_env.scenarios.challenges import OWN, Medal, load_challenge
from crab_env.scenarios.fields import FIELDS
from crab_env.sim import Goal, Scenario, new_game
from crab_env.sim.clock import TICKS_PER_MINUTE


@pytest.fixture
def maker(play):
    return in_editor(play(size=(960, 540)))


def in_editor(player):
    player.menu("challenges", "editor")
    assert isinstance(player.top, ScenarioEditor)
    return player


def work(maker):
    return maker.screen.draft.work


def write(maker, key, text):
    maker.click(key)
    maker.key("a", mod=pygame.KMOD_CTRL)
    maker.post(pygame.TEXTINPUT, text=text)


def pad(maker, *names):
    for name in names:
        button = getattr(pygame, f"CONTROLLER_BUTTON_{name.upper()}")
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            maker.post(kind, instance_id=100, button=button)


def wait_for_search(maker):
    give_up = time.monotonic() + 300
    while maker.top.proofs.search:
        assert time.monotonic() < give_up
        time.sleep(0.02)
        maker.frame(0)


def test_a_challenge_is_made_proved_saved_shared_and_won(play, clipboard, monkeypatch, tmp_path):
    maker = in_editor(play())
    write(maker, "goal", "150")
    write(maker, "minutes", "4")
    write(maker, "lesson", "Mind the “rock”.")
    maker.click("page:crew", "crew:smelter:up", "credits:up")
    maker.click("page:workday", "shift:custom", *["workday:length:up"] * 4, "workday:groups:up")
    maker.click("page:upgrades", "upgrades:riser:up")
    maker.click("page:tech", "worker_upgrades:twin_tongs")
    maker.click("page:layout", "layout:den:up")
    maker.click("page:sea", "conditions:hard_rock:up", "seed:up")
    maker.click("check")
    wait_for_search(maker)
    assert "It can be won" in maker.words
    proof = maker.top.proofs.wins(work(maker))[0]
    maker.click("medals", "watch")
    assert maker.top.run.replay == proof  # which it has verified
    maker.click("editor", "save")
    maker.post(pygame.TEXTINPUT, text="Hard going")
    maker.click("save", "share")

    made = work(maker)
    assert replace(made.scenario, crew=None) == Scenario(
        credits=140,
        shift="custom",
        workday={"start": 8, "length": 12, "shifts": 1, "rest": 3, "groups": 2},
        upgrades={"riser": 1},
        worker_upgrades=("twin_tongs",),
        layout=("workshop", "den", *FIELDS["layout"].kind.names[2:]),
        goal=Goal("earned", 150),
        minutes=4,
        conditions={"hard_rock": 0.25},
    )
    assert (made.scenario.crew["smelter"], made.seed, made.title) == (2, 2, "Hard going")
    assert proof.won_at < made.medal_ticks[Medal.GOLD] < 1.25 * proof.won_at
    assert load_challenge(challenges.own_folder() / "challenge-hard-going.toml") == made
    maker.click("menu")
    assert "Hard going" in maker.words
    maker.quit()

    monkeypatch.setenv("CRAB_HOME", str(tmp_path / "a friend's"))
    friend = play()
    friend.menu("play", "paste")
    assert friend.screen.challenge == made
    assert "Mind the “rock”." in friend.words
    friend.click("start")
    for tick, verb in proof.recording.inputs:
        friend.screen.session.advance(tick - friend.game.clock.ticks)
        friend.screen.act(verb)
    friend.screen.session.advance(proof.won_at - 30 - friend.game.clock.ticks)
    friend.wait_for_card()
    assert "Gold!" in friend.words
    assert BestTimes.load()[0].under_any_rules(challenge_kind(made)) == proof.won_at


def test_every_field_has_a_control_and_every_page_fits(maker):
    maker.click("page:workday", "shift:custom")
    found = set()
    for page in PAGES:
        maker.click(f"page:{page}")
        found |= {spot.key.partition(":")[0] for spot in maker.top.gui.spots()}
        assert [words for pane in maker.top.gui.panes for words in pane.pen.cut_short] == []
    assert found >= FIELDS.keys()


def test_a_fault_is_shown_by_its_field_and_keeps_a_challenge_from_going_out(maker, clipboard):
    maker.click("page:crew")
    button = maker.spot("crew:drill:up").rect
    maker.click("crew:drill:up", "crew:drill:up")
    assert maker.spot("crew:drill:up").rect == button
    assert "The crew is 11, but the den holds 10" in maker.words
    for way in ("share", "save", "playtest", "check"):
        maker.click("page:sea", way)
        assert (maker.top, maker.top.page) == (maker.screen, "crew")
        assert maker.spot("crew:fault").visible
    assert (clipboard.text, maker.top.proofs.search) == ("", None)
    maker.click("page:upgrades", "upgrades:den:up", "upgrades:annex:up")
    assert list(maker.top.faults) == ["upgrades.annex"]
    maker.click("upgrades:dunes:up", "page:sea", "sites:up", "rules:down")
    assert "sites" in maker.top.faults
    maker.click("rules:up", "page:goal")
    write(maker, "gold", "14:00")
    write(maker, "goal", "0")
    assert maker.top.faults == {
        "goal": "This is reached before the game starts. Ask for more.",
        "gold": "This is slower than silver.",
    }


def test_numbers_are_read_as_people_type_them(maker):
    for text, minutes in {"12:30": 12.5, "7,5": 7.5, " ９ ": 9, "1:00:00": 60}.items():
        write(maker, "minutes", text)
        assert (work(maker).clock, maker.top.faults) == (minutes, {})
    for text in ("soon", "0", "-3", "5:75", "10001", "nan"):
        write(maker, "minutes", text)
        assert (work(maker).clock, list(maker.top.faults)) == (60, ["minutes"])
    maker.click("minutes:up")
    assert (work(maker).clock, maker.top.faults) == (61, {})
    for text in ("2,500", "2.500", "2\u202f500"):
        write(maker, "goal", text)
        assert work(maker).scenario.goal.threshold == 2500
    write(maker, "goal", "2.5")
    assert "Type a whole number from 0 to 1,000,000,000." in maker.words


def test_what_is_typed_in_one_go_is_undone_in_one(maker):
    maker.click("title")
    for letter in "Spq":  # none of them a command
        maker.key(letter.lower())
        maker.post(pygame.TEXTINPUT, text=letter)
    maker.click("goal:up")
    maker.key("z")
    assert work(maker) == replace(FRESH, title="Spq")
    maker.key("z")
    assert (work(maker), maker.top.typed.buffers["title"].text) == (FRESH, "")
    maker.key("y", "y")
    assert (work(maker).title, work(maker).scenario.goal.threshold) == ("Spq", 1100)


def test_the_preview_is_the_start_that_a_player_gets(maker):
    maker.click("page:sea", "seas:known", "seed:up", "page:crew", "crew:scout:down")
    shown, start = maker.top.preview.hud.game, work(maker).start()
    assert shown.sea.conditions == maker.top.draft.values()["conditions"] != {}
    assert shown.state_hash() == start.state_hash()


def test_saving_replaces_no_other_challenge_without_asking(maker):
    def saved():
        return sorted((each.title, each.seed) for each in OWN.works())

    challenges.own_folder().mkdir()
    (challenges.own_folder() / "mine.json").write_text('{"challenge": {"seed": 77}}')
    write(maker, "title", "MINE")
    maker.click("save", "save")
    assert "You already have a challenge called “MINE”." in maker.words
    maker.key("return")  # which keeps both
    assert saved() == [("MINE 2", 1), ("Mine", 77)]
    maker.click("page:sea", "seed:up", "save", "save")
    assert saved() == [("MINE 2", 2), ("Mine", 77)]
    maker.click("seed:up", "open", "edit:1")
    assert "Drop your changes?" in maker.words
    maker.click("drop", "seed:up", "save", "save")
    assert saved() == [("MINE 2", 2), ("Mine", 78)]
    assert len(OWN.paths()) == 2


def test_a_draft_is_kept_even_with_its_faults(play, maker):
    maker.click("page:upgrades", "upgrades:annex:up")
    left = work(maker)
    maker.quit()
    again = in_editor(play())
    assert (work(again), list(again.top.faults)) == (left, ["upgrades.annex"])
    again.quit()
    KeptDraft.path().write_text('{"version": 1, "challenge": {"crew": 5}}')
    third = in_editor(play())
    assert work(third) == FRESH
    assert "set aside" in third.top.toasts.notices[0].title


def test_any_code_or_one_of_the_games_own_is_a_start(maker, clipboard):
    maker.click("open", "copy:worn_out")
    assert work(maker) == replace(challenges.built_in()["worn_out"], title="")
    game = new_game(5, Scenario(credits=7))
    for shared, seed in ((game.scenario, 0), (Replay.of_noted(game, []), 5)):
        clipboard.text = codes.encode(shared)
        maker.click("open", "paste", "drop")
        assert (work(maker).scenario.credits, work(maker).seed) == (7, seed)
    clipboard.text = "CRAB-nonsense"
    maker.click("open", "paste")
    assert "That code cannot be opened" in maker.words


def test_a_playtest_proves_it_and_counts_for_nothing(maker):
    write(maker, "goal", "20")
    maker.click("playtest", "start")
    maker.top.session.advance(2 * TICKS_PER_MINUTE)
    maker.wait_until(lambda: len(maker.app.screens) == 3)
    maker.click("onward")
    assert "You won it in" in maker.words
    assert (BestTimes.load()[0].ticks, replay_files(library())) == ({}, [])
    assert not Lifetime.load()[0].totals.get("games")
    maker.click("minutes:down")
    assert "You won it in" in maker.words
    maker.click("goal:up")
    assert "You won it in" not in maker.words


def test_trying_a_playtest_again_from_its_debrief_is_still_a_playtest(maker):
    write(maker, "minutes", "6")
    editor = maker.top
    maker.click("playtest", "start")
    maker.top.session.advance(6 * TICKS_PER_MINUTE)
    maker.wait_until(lambda: len(maker.app.screens) == 3)
    tick = maker.debrief().losses[0].tick
    maker.click("retry:0")
    assert maker.top.game.clock.ticks == tick
    maker.click("editor")
    assert (maker.app.screens, replay_files(library())) == ([editor], [])


def test_a_search_is_stopped_by_its_button_by_a_change_and_by_leaving(maker):
    for stop in (["check"], ["goal:up"], ["menu", "challenge:no_cover"]):
        editor = maker.top
        maker.click("check")
        search = editor.proofs.search
        maker.click(*stop)
        assert editor.proofs.search is None
        search._thread.join(60)
        assert search._process.status is not None


def test_no_win_is_reported_as_that(maker):
    write(maker, "minutes", "0:02")
    maker.click("check")
    wait_for_search(maker)
    assert "No agent found a win." in maker.words


def test_suggested_medals_are_in_order_and_in_reach():
    for won_at in (1, 3600, 40_000, 53_000, 54_000):
        suggested = with_medals_for(FRESH, won_at)
        assert load_challenge(suggested.table()).medal(won_at) is Medal.GOLD
    assert (with_medals_for(FRESH, 36_000).gold, with_medals_for(FRESH, 36_000).silver) == (11, 13)


def test_a_challenge_is_made_tried_and_saved_by_gamepad_alone(maker):
    def reach(key, way):
        for _ in range(12):
            if maker.top.gui.focus.startswith(key):
                return
            pad(maker, way)
        raise AssertionError(f"{way} never reaches {key}, but {maker.top.gui.focus}")

    pad(maker, "rightshoulder")
    reach("crew:drill", "dpad_down")
    pad(maker, "dpad_right")
    assert work(maker).scenario.crew["drill"] == 3
    pad(maker, "start", "start")
    reach("editor", "dpad_left")
    pad(maker, "a", "leftshoulder", "leftshoulder")
    reach("check", "dpad_down")
    reach("save", "dpad_up")
    reach("playtest", "dpad_right")
    reach("open", "dpad_left")
    pad(maker, "x")
    maker.frame(0)
    pad(maker, "a")
    assert [each.title for each in OWN.works()] == ["My challenge"]


def test_whatever_is_pressed_a_draft_with_no_fault_is_a_sound_file(maker):
    dice, sound = random.Random(0), 0
    for _ in range(70):
        fields = [s for s in maker.top.gui.spots() if s.key.split(":")[0] in FIELDS and s.press]
        if dice.random() < 0.25:
            maker.key("e")
        elif not (spot := dice.choice(fields)).refusal:
            spot.press()
            maker.frame(0)
        assert maker.top.draft.kept().draft().work == work(maker)
        if not maker.top.faults:
            sound += 1
            OWN.save(named := replace(work(maker), title="It"), OWN.folder() / "it.toml")
            assert OWN.works() == [named]
    assert sound > 20
