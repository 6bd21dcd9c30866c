import random

import pygame
import pytest

from crab_env.kit.ui import text
from crab_env.render.companion import Companion
from crab_env.render.companion.director import DWELL, HOLD, SCENE, Director
from crab_env.render.companion.lines import LINES, SMALL_TALK
from crab_env.render.companion.moods import GESTURES, MOODS, Timing
from crab_env.render.companion.reading import mood_of, results_in
from crab_env.render.companion.scenery import STATIONS
from crab_env.render.companion.view import caption_rows
from crab_env.sim import VERBS, Scenario, new_game
from crab_env.sim.events import Event, Happening
from crab_env.sim.ledger import STAGES

STEP = 0.125  # seconds; exact in binary
STRIP = pygame.Rect(10, 10, 560, 64)


def play(director, wanted, seconds):
    """The mood shown at each step."""
    shown = []
    for _ in range(round(seconds / STEP)):
        director.update(wanted, STEP)
        shown.append(director.mood)
    return shown


def drawn(companion, rect=STRIP):
    screen = pygame.Surface((600, 100), pygame.SRCALPHA)
    companion.draw(screen, rect)
    return screen


@pytest.mark.parametrize("name", MOODS)
def test_a_mood_has_a_station_a_prop_ten_lines_and_takes_of_two_beats(name):
    mood = MOODS[name]
    assert mood.station in STATIONS
    assert len(set(LINES[name].split("\n"))) == 10
    assert [len(take.beats) for take in mood.takes] == [2, 2, 2]
    for glyph in (mood.prop, *(beat.emote for take in mood.takes for beat in take.beats)):
        assert pygame.mask.from_surface(text.emoji(glyph, 16)).count() > 5, glyph


def test_there_is_never_a_heart_in_a_glum_mood():
    for name, mood in MOODS.items():
        for take in mood.takes if mood.glum else ():
            moves = take.work, *(beat.move for beat in take.beats)
            poses = [pose for move in moves for pose in move.keys]
            assert not any(p.effect == "hearts" or p.eyes == "loving" for p in poses), name
            assert not any(beat.emote[0] in "❤💔🥰😍" for beat in take.beats), name


def test_a_scene_is_a_work_loop_broken_by_two_beats_and_the_next_is_another_take():
    director = Director(random.Random(0), "drill")
    take, line, parts = director.take, director.caption[1], []
    for _ in range(round(SCENE / STEP) - 1):
        director.update("drill", STEP)
        part = director.beat() and director.beat()[0]
        parts += [part] if parts[-1:] != [part] else []
    assert parts == [None, take.beats[0], None, take.beats[1], None]
    director.update("drill", STEP)
    assert director.take is not take
    assert director.caption[0] == line != director.caption[1]


def test_all_ten_lines_are_said_before_any_is_repeated():
    director, said = Director(random.Random(0), "riser"), set()
    for _ in range(10):
        said.add(director.caption[1])
        director.update("riser", SCENE)
    assert said == set(LINES["riser"].split("\n"))


def test_a_look_dwells_eight_seconds():
    shown = play(Director(random.Random(0), "drill"), "smelter", 10)
    assert (shown.index("smelter") + 1) * STEP == DWELL == 8


def test_an_urgent_mood_cuts_in_at_once_and_ends_with_its_cause():
    director = Director(random.Random(0), "drill")
    director.announce("rank-up")
    assert play(director, "drill", STEP) == ["rank-up"]
    assert play(director, "raid", STEP) == ["raid"]
    assert play(director, "drill", STEP) == ["drill"]


def test_results_hold_five_seconds_each_and_wait_for_an_alarm_to_end():
    director = Director(random.Random(0), "raid")
    director.announce("order won")
    director.announce("rank-up")
    assert set(play(director, "raid", 2)) == {"raid"}
    shown = play(director, "drill", 12)
    assert shown.count("order won") * STEP == shown.count("rank-up") * STEP == HOLD == 5
    assert shown[-1] == "drill"


def test_every_steady_or_urgent_mood_can_come_up():
    game, seen = new_game(0, Scenario(credits=500)), {"dozing", *(stage.name for stage in STAGES)}
    for second in range(0, 1660, 2):
        game.advance(120)
        if verb := {100: "hire:smelter", 1200: "shift:relief"}.get(second):
            game.do(verb)
        seen.add(mood_of(game))
    for headline in ("boom", "glut"):
        quiet = new_game(0)
        quiet.news.headline = headline
        seen.add(mood_of(quiet))
    assert seen == {name for name, mood in MOODS.items() if mood.timing is not Timing.RESULT}


def test_every_result_has_an_event():
    events = [Event(kind, 0) for kind in Happening]
    for event in events:
        event.name = "overclock"
    results = {name for name, mood in MOODS.items() if mood.timing is Timing.RESULT}
    assert set(results_in(events)) == results


def test_it_shows_the_bottleneck_and_dozes_while_paused():
    game, companion = new_game(0), Companion()
    companion.update(game, [], STEP)
    assert (companion.mood, companion.meaning) == ("smelter", MOODS["smelter"].meaning)
    companion.update(game, [], STEP, paused=True)
    assert companion.mood == "dozing"
    assert companion.caption in LINES["dozing"]
    companion.update(game, [], STEP)
    assert companion.mood == "smelter"


def test_it_acts_out_every_verb_but_waiting():
    assert {verb.name.partition(":")[0] for verb in VERBS} - {"wait"} == GESTURES.keys()
    game, companion = new_game(0), Companion()
    companion.update(game, [], STEP)
    before = pygame.image.tobytes(drawn(companion), "RGBA")
    companion.act_out("wait")
    assert pygame.image.tobytes(drawn(companion), "RGBA") == before
    companion.act_out("shoo:eel")
    assert pygame.image.tobytes(drawn(companion), "RGBA") != before


def test_a_flurry_of_verbs_does_not_make_the_caption_flicker():
    game, companion, captions = new_game(0), Companion(), set()
    for step in range(16):
        companion.update(game, [], STEP)
        companion.act_out("reserve:3", f"Verb {step}")
        captions.add(companion.caption)
    assert captions == {"Verb 0", "Verb 8"}


@pytest.mark.parametrize("rect", [STRIP, pygame.Rect(10, 10, 300, 48), pygame.Rect(10, 10, 96, 64)])
def test_it_keeps_to_its_strip_or_corner(rect):
    companion = Companion()
    companion.update(new_game(0), [], STEP)
    companion.act_out("hire:smelter", "A line far too long for any strip. " * 9)
    inked = drawn(companion, rect).get_bounding_rect()
    assert rect.contains(inked)
    assert inked.contains(rect.scale_by(0.8))


def test_every_one_liner_can_be_read_whole_in_the_windows_strip():
    size, room = 12, 235  # pixels, at 1280x720
    for line in "\n".join([*LINES.values(), SMALL_TALK]).split("\n"):
        assert " ".join(row for row, _, _ in caption_rows("", line, size, room)) == line


def test_nothing_is_said_twice_in_a_quarter_of_an_hour_of_one_mood():
    director, said = Director(random.Random(0), "riser"), []
    for _ in range(int(900 / SCENE)):
        said += [director.caption[1]] * (said[-1:] != [director.caption[1]])
        director.update("riser", SCENE)
    assert len(said) == len(set(said)) > 20
