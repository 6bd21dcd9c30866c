import json
from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from crab_env import BadInputError
from crab_env.replays import Replay, codes, verify
from crab_env.replays.library import open_replay, replay_files, write_new
from crab_env.replays.recording import Recording, advance_noting
from crab_env.sim import new_game, new_site
from crab_training.games import play
from tests.released.samples import ADVISORS_WIN
from tests.replays.games import fidgety_game, replay_of, short_win


def with_inputs(replay, inputs):
    return replace(replay, recording=replace(replay.recording, inputs=inputs))


@pytest.mark.parametrize("seed", range(3))
def test_a_replay_comes_back_from_its_file_and_leads_to_the_same_state(tmp_path, seed):
    game = fidgety_game(seed, 60)
    replay_of(game).write(tmp_path / "game.json")
    verdict = verify(Replay.read(tmp_path / "game.json"))
    assert verdict.divergence is None
    assert verdict.game.state_hash() == game.state_hash()


@pytest.mark.parametrize("ticks", [0, 1, 3600, 3601, 7200])
def test_inputs_on_a_checkpoint_or_at_the_very_end_are_kept(ticks):
    game, hashes = new_game(1), []
    for verb, run in [("hire:smelter", min(ticks, 3600)), ("reserve:0", max(0, ticks - 3600))]:
        game.do(verb)
        advance_noting(game, run, hashes)
    game.do("reserve:5")
    assert Replay.of_noted(game, hashes) == Replay.of_noted(game, []) == replay_of(game)
    assert verify(replay_of(game)).game.state_hash() == game.state_hash()
    assert verify(replay_of(game)).divergence is None


def test_a_later_dig_site_replays_with_its_perk(tmp_path):
    game = new_site(play("advisor", 0).recording.play(), "crab")
    game.advance(4000)
    verdict = verify(Replay.read(write_new(replay_of(game), tmp_path)))
    assert (verdict.divergence, verdict.game.state_hash()) == (None, game.state_hash())


def test_changing_moving_or_dropping_any_one_input_is_caught_by_the_next_checkpoint():
    replay = short_win()
    inputs = replay.recording.inputs
    assert len(inputs) > 5
    for number, (tick, name) in enumerate(inputs):
        for changed in ([(tick, "reserve:7")], [(tick + 1, name)], []):
            verdict = verify(with_inputs(replay, inputs[:number] + changed + inputs[number + 1 :]))
            assert verdict.divergence
            assert tick <= verdict.game.clock.ticks <= (tick // 3600 + 1) * 3600


def test_inputs_that_cancel_out_are_caught_though_the_state_is_the_same():
    replay = short_win()
    idle = [(0, "reserve:5"), (0, "reserve:2")]
    padded = with_inputs(replay, idle + replay.recording.inputs)
    assert padded.recording.play().state_hash() == replay.recording.play().state_hash()
    assert "between 0:00.00 and 1:00.00" in verify(padded).divergence


@pytest.mark.parametrize(
    "change",
    [
        lambda replay: {"won_at": replay.won_at - 1},
        lambda replay: {"won_at": None},
        lambda replay: {"earned": replay.earned + 1},
        lambda replay: {"assisted": True},
        lambda replay: {"player": "me"},
        lambda replay: {"checkpoints": replay.checkpoints[:-1]},
        lambda replay: {"checkpoints": [*replay.checkpoints, "0000"]},
        lambda replay: {"recording": replace(replay.recording, seed=4)},
        lambda replay: {"recording": replace(replay.recording, ticks=replay.recording.ticks + 1)},
    ],
)
def test_changing_any_claim_fails_verification(change):
    assert verify(short_win()).divergence is None
    assert verify(replace(short_win(), **change(short_win()))).divergence


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_replay_as_an_editor_saves_it_is_the_same_replay(tmp_path, encoding):
    table = json.loads(ADVISORS_WIN.read_text())
    table["Won At"] = float(table.pop("won_at"))
    table["VERSION"] = float(table.pop("version"))
    inputs = table["recording"]["inputs"]
    inputs[:] = [[float(tick), name.upper().replace("_", "-")] for tick, name in inputs]
    path = tmp_path / "my gâme.JSON"
    path.write_text(json.dumps(table, indent=2), encoding, newline="\r\n")
    assert open_replay(str(path)) == Replay.read(ADVISORS_WIN)
    assert replay_files(tmp_path) == [path]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version":1', '"version":2', "newer version"),
        ('"rules":', '"rules":9', "newer version of the rules"),
        ('"earned"', '"earnd"', "did you mean 'earned'"),
        ('"seed":0', '"seed":-1', "seed"),
        ('"seed":0', '"seed":NaN', "seed"),
        ('"ticks":', '"ticks":99999', "ticks"),
        ("shift:a_and_b", "wait", "unknown verb"),
        ("}}", "", "line"),
    ],
)
def test_a_file_that_is_no_replay_is_refused_with_the_cause(tmp_path, old, new, cause):
    (tmp_path / "bad.json").write_text(ADVISORS_WIN.read_text().replace(old, new))
    with pytest.raises(BadInputError, match=cause):
        Replay.read(tmp_path / "bad.json")


def test_a_players_name_cannot_lead_a_file_out_of_its_folder(tmp_path):
    path = write_new(Replay.of(Recording(seed=1), "../../my agent.py:\x1b[31mRed"), tmp_path)
    assert path.parent == tmp_path
    assert Replay.read(path).player.isprintable()


def test_nonsense_in_any_field_of_a_file_is_one_clear_error_or_a_verdict(tmp_path):
    game = new_site(play("expert", 0).recording.play(), "crab")
    game.do("reserve:0")
    table = json.loads(msgspec.json.encode(replay_of(game)))
    nonsense = [
        None,
        -1,
        1e999,
        10**30,
        0.5,
        True,
        "",
        "\ud800",
        "x" * 300,
        [],
        [[]],
        {"\ud800": 1},
    ]
    outcomes = Counter()
    for holder, key in list(places(table)):
        sound = holder[key]
        for holder[key] in nonsense:
            (tmp_path / "odd.json").write_text(json.dumps(table))
            try:
                replay = Replay.read(tmp_path / "odd.json")
                codes.encode(replay)
                outcome = "diverges" if verify(replay).divergence else "verifies"
            except BadInputError:
                outcome = "refused"
            outcomes[outcome] += holder[key] != sound
        holder[key] = sound
    assert outcomes["verifies"] == 0
    assert min(outcomes["refused"], outcomes["diverges"]) > 0


def places(holder):
    """Every list or table in a file, with each of its keys."""
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from places(holder[key])
