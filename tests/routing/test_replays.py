import random

import msgspec
import pytest
from msgspec.structs import replace

from crab_env import BadInputError
from crab_env.kit.match import Agent, Contestant, Local, Match, Unpaced
from crab_env.kit.storage import share_codes
from crab_env.routing import Board, Level, Replay, Round, arena
from crab_env.routing.replays import ROUND_TAG, DivergenceError, decode, level_code, open_replay
from tests.routing.levels import EXAMPLE


def random_match(played, seed=0):
    luck = random.Random(seed)

    def choose():
        return [(luck.randrange(12), luck.randrange(9), luck.choice("URDLX"))]

    return Match(played, [Contestant(name, Agent(choose, 7)) for name in "abcd"], Unpaced())


def replay_at(ticks):
    played = Round(Board(arena(seats=4, round=2000), seed=2**64 - 1, paced=True))
    random_match(played).advance(ticks)
    return Replay.of(played, ["Ann", "Bo"]), played


def test_a_match_plays_as_the_board_does_by_itself():
    _, played = replay_at(5000)
    board = Board(played.board.level, 2**64 - 1, paced=True)
    while not board.over:
        board.tick([action[1:] for action in played.actions if action[0] == board.ticks])
    assert len(played.actions) > 100
    assert (board.ticks, board.state_hash()) == (2000, played.board.state_hash())


def test_a_seat_has_one_action_a_tick_and_a_cursor_to_move():
    played = Round(Board(arena(), paced=True))
    assert [played.take(0, (x, 0, "U")) for x in (1, 2)] == [True, False]
    played.advance(1)
    assert [played.take(0, (x, 0, "U")) for x in (10, 2)] == [False, True]


def test_a_puzzle_takes_posts_only_before_its_run_and_stops_when_decided():
    played, person = Round(Board(Level.parse(EXAMPLE))), Local()
    match = Match(played, [Contestant("you", person)], Unpaced())
    person.give((1, 0, "R"))
    person.give((2, 0, "D"))
    match.advance(1)
    person.give((2, 0, "X"))
    match.advance(500)
    assert (played.board.outcome, played.ticks, len(match.log)) == ("won", 64, 2)
    assert decode(Replay.of(played).code()).verify().board.outcome == "won"


@pytest.mark.parametrize("ticks", [0, 1, 300, 777, 2000])
def test_a_file_and_a_code_hold_the_same_round_finished_or_not(tmp_path, ticks):
    replay, played = replay_at(ticks)
    replay.write(tmp_path / "round.json")
    (tmp_path / "code.txt").write_text(replay.code(), encoding="utf-16")
    for source in (tmp_path / "round.json", tmp_path / "code.txt", replay.code()):
        assert open_replay(str(source)) == replay
    assert replay.verify().board.state_hash() == played.board.state_hash()


def test_a_round_in_progress_is_played_on_from_its_code():
    _, played = replay_at(500)
    assert played.take(0, (*played.board.cursor(0), "L"))  # still waiting for its tick
    resumed = decode(Replay.of(played).code()).verify()
    for each in (played, resumed):
        random_match(each, seed=1).advance(5000)
    assert Replay.of(resumed) == Replay.of(played)


def test_any_change_to_a_replay_is_found():
    replay, _ = replay_at(2000)
    first, *others = replay.actions
    changes = {
        "differs by tick 300": {
            "actions": [(*first[:4], "U" if first[4] != "U" else "D"), *others]
        },
        "may not play 1,1 U at tick 0": {"actions": [(0, 0, 1, 1, "U"), *others]},
        "ends with scores": {"scores": [999, 0, 0, 0]},
        "over at tick 2000": {"ticks": 2001},
        "differs by tick": {"players": ["Eve", "Bo"]},
        "differs by its end": {"links": replay.links[:-1]},
    }
    for message, change in changes.items():
        with pytest.raises(DivergenceError, match=message):
            replace(replay, **change).verify()


def test_a_board_that_was_changed_behind_its_rounds_back_makes_no_replay():
    played = Round(Board(arena()))
    played.board.place(0, 1, 0, "U")
    with pytest.raises(ValueError, match="other than through its Round"):
        Replay.of(played)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"rules": 99}, "newer version"),
        ({"version": 99}, "newer version"),
        ({"ticks": 10**9}, "ticks"),
        ({"actions": [[5, -3], [0, 0], [0, 0], [0, 0], ["U", "U"]]}, "out of order"),
        ({"actions": [[0], [0], [0], [0], ["Q"]]}, "Q"),
        ({"actions": [[0], [0]]}, "length"),
        ({"actions": []}, "cannot be used"),
        ({"level": "posts: many"}, "the replay's level: line 1"),
    ],
)
def test_a_code_with_wrong_contents_is_refused_with_the_cause(change, cause):
    _, contents = share_codes.unwrap(replay_at(20)[0].code(), ROUND_TAG)
    with pytest.raises(BadInputError, match=cause):
        decode(share_codes.wrap(ROUND_TAG, contents | change)).verify()


def test_a_replays_file_may_be_tidied_by_an_editor(tmp_path):
    replay, _ = replay_at(100)
    path = tmp_path / "round.json"
    path.write_text(msgspec.json.format(replay.contents().decode()), "utf-8-sig", newline="\r\n")
    assert Replay.read(path) == replay


def test_a_level_is_a_code_too():
    level = Level.parse(EXAMPLE)
    assert decode(level_code(level)) == level
    with pytest.raises(BadInputError, match="a level, not a replay"):
        open_replay(level_code(level))
    with pytest.raises(BadInputError, match="for Crabminer, not Crab Routing"):
        decode(share_codes.wrap(share_codes.Tag("Crabminer", "scenario"), {}))
