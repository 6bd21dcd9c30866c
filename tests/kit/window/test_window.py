"""A game that is not Crabminer, at the real loop."""

import json
from types import SimpleNamespace
from unittest import mock

import pygame
import pytest

from crab_env.kit.incremental import Computation
from crab_env.kit.window import gamepads
from crab_env.kit.window.app import App
from crab_env.kit.window.devices import KEYBOARD, MOUSE, Device
from crab_env.kit.window.dialogs import explain
from crab_env.kit.window.key_prompt import KeyPrompt
from crab_env.kit.window.keymap import Binding, Keymap
from tests.kit.window.toy_game import Hopping, Move, Naming, ToySettings

X = pygame.CONTROLLER_BUTTON_X
PADS = [Device("gamepad", number) for number in range(1, 7)]


@pytest.fixture
def app(tmp_path, monkeypatch):
    monkeypatch.setenv("CRAB_HOME", str(tmp_path))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    app = App("Toy", ToySettings())
    app.push(Hopping(app))
    yield app
    app.quit()
    app.window.destroy()


@pytest.fixture
def game(app):
    return app.screens[0]


def post(app, kind, **fields):
    app.frame(0, [pygame.Event(kind, **fields)])


def key(app, name, mod=0):
    post(app, pygame.KEYDOWN, key=pygame.key.key_code(name), mod=mod, unicode="")
    post(app, pygame.KEYUP, key=pygame.key.key_code(name))


def plug_in(app, instance_id, model):
    joystick = SimpleNamespace(get_instance_id=lambda: instance_id, get_guid=lambda: model)
    handle = SimpleNamespace(name=model, as_joystick=lambda: joystick)
    with mock.patch.object(gamepads.controller, "Controller", return_value=handle):
        post(app, pygame.CONTROLLERDEVICEADDED, device_index=0)


def test_a_command_says_which_of_eight_devices_asked(app, game):
    key(app, "h")
    post(app, pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_RIGHT, pos=(0, 0))
    for pad in PADS:
        plug_in(app, 10 + pad.number, "pad")
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP) * pad.number:
            post(app, kind, instance_id=10 + pad.number, button=X)
    assert game.hops == {KEYBOARD: 1, MOUSE: 1} | {pad: pad.number for pad in PADS}
    assert app.devices.connected == [KEYBOARD, MOUSE, *PADS]


def test_a_pad_gets_its_number_back_and_a_covered_screen_is_told(app, game):
    explain(app, "A card", "over the game")
    for instance_id, model in [(0, "red"), (1, "blue"), (1, "blue")]:
        plug_in(app, instance_id, model)
    post(app, pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    plug_in(app, 2, "green")
    plug_in(app, 3, "red")
    assert game.plugs == [(1, True), (2, True), (1, False), (3, True), (1, True)]


def test_each_pad_repeats_by_itself_and_unplugging_one_lets_go_of_only_that(app, game):
    for instance_id in (0, 1):
        post(app, pygame.CONTROLLERBUTTONDOWN, instance_id=instance_id, button=X)
    app.frame(0.4, [])
    post(app, pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    app.frame(0.1, [])
    assert game.hops == {PADS[0]: 2, PADS[1]: 3}
    assert [app.devices.held(pad) for pad in PADS[:2]] == [[], [Move.HOP]]


def test_a_screen_may_have_its_own_use_for_the_arrows(app):
    class Round(Hopping):
        keymap = Keymap({Move.HOP: Binding(("up",))})

    app.push(Round(app))
    key(app, "up")
    assert app.screens[-1].hops == {KEYBOARD: 1}


def test_a_games_own_key_is_changed_and_stored_under_its_name(app, game):
    app.push(KeyPrompt(app, app.keymap, Move.HOP, app.settings.keys.update))
    key(app, "j")
    app.settings_changed()
    key(app, "h")
    assert not game.hops
    key(app, "j")
    assert game.hops == {KEYBOARD: 1}
    assert json.loads(ToySettings.path().read_text())["keys"] == {"hop": ["j"]}


@pytest.mark.parametrize(
    ("damage", "cause"),
    [({"keys": {"hopp": ["j"]}}, "did you mean 'hop'"), ({"language": "xx"}, "language")],
)
def test_an_unknown_command_or_language_is_named(app, damage, cause):
    ToySettings.path().write_text(json.dumps({"version": 1} | damage))
    assert cause in ToySettings.load()[1]


def test_services_run_under_a_dialog_that_stops_the_game_and_close_with_the_window(app, game):
    service, computation = mock.Mock(busy=False), Computation(iter([0.5]))
    app.services.append(service)
    app.background.add(computation)
    explain(app, "A card", "over the game")
    app.frame(0.5, [])
    app.frame(0.5, [])
    assert (service.update.mock_calls, game.seconds) == ([mock.call(0.5)] * 2, 0)
    assert computation.done
    service.update.side_effect = lambda dt: app.quit()
    app.run()
    service.close.assert_called_once()


def test_a_busy_service_keeps_a_still_screen_from_sleeping(app):
    service = mock.Mock(busy=True)
    service.update.side_effect = lambda dt: setattr(service, "busy", service.update.call_count < 4)
    app.services.append(service)
    app.frame(5, [])
    pygame.event.clear()
    with mock.patch.object(pygame.event, "wait", return_value=pygame.Event(pygame.QUIT)):
        app.run()
    assert service.update.call_count >= 5


def test_typing_composing_and_pasting_reach_the_field_and_are_no_commands(app, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: " crab")
    app.push(card := Naming(app))
    post(app, pygame.KEYDOWN, key=pygame.K_h, mod=0, unicode="h")
    assert app.devices.held() == []
    post(app, pygame.TEXTINPUT, text="h")
    post(app, pygame.TEXTEDITING, text="かに", start=2, length=0)
    assert card.name.composing
    post(app, pygame.TEXTINPUT, text="蟹")
    key(app, "v", pygame.KMOD_LCTRL)
    assert card.name.text == "h蟹 crab"
