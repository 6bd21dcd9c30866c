import numpy as np
import pygame
import pytest

from crab_env.kit.ui.audio import Speaker
from crab_env.kit.ui.audio.synth import RATE
from crab_env.play.sound import EFFECTS, cues
from crab_env.sim.events import Event, Happening


@pytest.fixture
def sound(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    sound = Speaker(EFFECTS)
    yield sound
    sound.turn_off()


def loudest_pitch(samples):
    return np.fft.rfftfreq(len(samples), 1 / RATE)[np.abs(np.fft.rfft(samples)).argmax()]


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_audible_does_not_clip_and_starts_and_ends_in_silence(name):
    samples = EFFECTS[name]()
    assert 0.15 < np.abs(samples).max() < 0.8
    assert abs(samples[0]) < 0.01
    assert abs(samples[-1]) < 0.01


def test_the_quake_is_low_the_coin_is_high_and_the_whale_slides():
    assert loudest_pitch(EFFECTS["rumble"]()) < 120
    assert loudest_pitch(EFFECTS["coin"]()) > 900
    song = EFFECTS["whale"]()
    assert loudest_pitch(song[RATE : RATE * 3 // 2]) > 1.5 * loudest_pitch(song[: RATE // 3])


def test_sound_is_off_by_default_and_leaves_the_device_alone(sound):
    assert not sound.play("coin")
    assert pygame.mixer.get_init() is None


def test_sound_plays_once_turned_on_and_again_after_being_off(sound):
    for _ in range(2):
        assert sound.turn_on()
        assert sound.play("fanfare")
        assert pygame.mixer.get_busy()
        sound.turn_off()
        assert not sound.play("fanfare")


def test_a_long_effect_does_not_play_over_itself(sound):
    sound.turn_on()
    assert [sound.play("wind"), sound.play("wind"), sound.play("coin")] == [True, False, True]


def test_a_short_effect_plays_again_after_a_moment(sound, monkeypatch):
    sound.turn_on()
    monkeypatch.setattr("time.monotonic", iter([10.0, 10.01, 10.5]).__next__)
    heard = [sound.play("coin") for _ in range(3)]
    monkeypatch.undo()
    assert heard == [True, False, True]


def test_with_no_audio_device_sound_stays_off_and_says_so(sound, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-device")
    assert not sound.turn_on()
    assert sound.failed
    assert not sound.play("click")


def test_the_volume_stays_between_silence_and_full(sound):
    sound.turn_on()
    sound.volume = 3
    assert sound.volume == 1
    sound.volume = -1
    assert sound.volume == 0


def test_a_games_events_are_heard_and_every_effect_has_a_cause(sound):
    sound.turn_on()
    ride = Event(Happening.RIDE_BEGUN, 0)
    ride.name = "vent"
    events = [ride, *(Event(kind, 0) for kind in Happening)]
    assert set(filter(sound.play, [*cues(events), "whale", "click"])) == set(EFFECTS)


def test_a_turtle_ride_makes_no_bubbles():
    ride = Event(Happening.RIDE_BEGUN, 0)
    ride.name = "turtle"
    assert list(cues([ride])) == []
