"""`crab play`, and `crab routing play`, `watch` and `shot`."""

import pytest
from PIL import Image

from crab_env.kit.window.app import App
from crab_env.routing import Board, Replay, Round, arena
from crab_env.routing.players import bot, play


@pytest.fixture
def replay(tmp_path):
    played = Round(Board(arena("small", round=300), paced=True))
    play(played, [bot("fierce", played.board, 1)])
    Replay.of(played).write(tmp_path / "round.json")
    (tmp_path / "map.txt").write_text(played.board.level.text())
    return Replay.of(played)


@pytest.mark.parametrize(
    ("arguments", "screen"),
    [
        ("play", "TitleScreen"),
        ("routing play", "Home"),
        ("routing play --daily", "Versus"),
        ("routing play map.txt", "Seating"),
        ("routing play CODE", "ReplayScreen"),
        ("routing watch round.json", "ReplayScreen"),
        ("routing watch easy --against normal --seats 6", "Watching"),
        ("routing watch easy --map map.txt", "Watching"),
    ],
)
def test_each_way_in_opens_its_screen(crab, replay, monkeypatch, arguments, screen):
    opened = []

    def run(app):
        app.frame(0.2, [])
        opened.append(type(app.screens[-1]).__name__)
        app.window.destroy()

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(App, "run", run)
    assert crab(*arguments.replace("CODE", replay.code()).split(), "--language=en")[0] == 0
    assert opened == [screen]


def test_a_shot_shows_the_moment_and_the_source_that_are_asked_for(crab, replay, tmp_path):
    pictures = set()
    for arguments in ["--second 3", "--second 4", "round.json", "map.txt"]:
        assert crab("routing", "shot", "--size", "960x540", *arguments.split())[0] == 0
        with Image.open(tmp_path / "routing.png") as picture:
            assert picture.size == (960, 540)
            pictures.add(picture.tobytes())
    assert len(pictures) == 4


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play missing.txt", "missing.txt"),
        ("play --daily map.txt", "--daily"),
        ("watch feirce", "fierce"),
        ("watch easy --map oceon", "ocean"),
        ("watch easy --seats 6 --map small", "no castles for 6"),
        ("watch round.json --seed 1", "leave out --seed"),
        ("shot --second -1", "--second"),
        ("shot map.txt --out map.txt", "map.txt"),
        ("shot round.json --agent easy", "leave out --agent"),
    ],
)
def test_wrong_input_is_refused_before_a_window_opens(crab, replay, monkeypatch, arguments, cause):
    monkeypatch.delattr(App, "__init__")
    status, printed = crab("routing", *arguments.split())
    assert status == 2
    assert cause in printed.err
