import itertools
import pickle

import pytest

from crab_env import BadInputError
from crab_env.kit.match import Contestant, Match, Unpaced
from crab_env.routing import Board, Replay, Round, arena, bot
from crab_env.routing.players import BOTS, PlayerSource, play
from crab_env.routing.series import teams_of
from crab_env.routing.sim import COMPILED
from crab_env.routing.sim.layout import StartingCrab, StartingGull
from tests.routing.levels import open_level
from tools.corner_seats import CHI_SQUARED_LIMITS, chi_squared, wins_by_seat

TICKS_PER_TILE = {"random": 2, "easy": 4, "normal": 3, "fierce": 2, "lookahead": 2}
OPEN = ["." * 9, ".0" + "." * 7, *["." * 9] * 3, "." * 7 + "1.", "." * 9]


def seated(names, level, teams=()):
    board = Board(level, paced=True)
    return board, [bot(name, board, seat, teams) for seat, name in enumerate(names)]


def in_a_match(board, players):
    contestants = [Contestant("", PlayerSource(player, board)) for player in players]
    return Match(Round(board), contestants, Unpaced())


@pytest.mark.parametrize(("weaker", "stronger"), [*itertools.pairwise(["idle", *BOTS[2:]])])
def test_each_bot_outscores_the_one_below(weaker, stronger):
    scores = {weaker: 0, stronger: 0}
    for seed in range(3 if stronger == "lookahead" else 10):
        for names in (weaker, stronger), (stronger, weaker):
            board, players = seated(names, arena(seed=seed, round=3600))
            play(Round(board), players)
            for name, score in zip(names, board.scores, strict=False):
                scores[name] += score
    assert scores[stronger] > 1.5 * scores[weaker]


@pytest.mark.skipif(not COMPILED, reason="1.6 million ticks")
def test_with_equal_bots_no_corner_has_a_clear_edge():
    wins = wins_by_seat("normal", 4, 300)
    assert sum(wins) > 290
    assert chi_squared(wins) < CHI_SQUARED_LIMITS[4] < chi_squared([100, 70, 65, 65])


@pytest.mark.parametrize("name", TICKS_PER_TILE)
def test_a_bot_asks_only_for_what_its_cursor_can_reach(name):
    board, (player, rival) = seated([name, "fierce"], arena("large", seed=3, round=1800))
    played, moves = Round(board), []
    while not board.over:
        move = player.choose(board) if player.next_turn(board.ticks) == board.ticks else None
        if move:
            assert played.take(0, move)
            moves.append((board.ticks, *move[:2]))
        play(played, [rival], 1)
    assert len(moves) > 5
    for (left, x, y), (came, to_x, to_y) in itertools.pairwise(moves):
        tiles = abs(to_x - x) + abs(to_y - y)
        assert tiles <= 1 or came - left >= 8 + (tiles - 1) * TICKS_PER_TILE[name]


def test_bots_play_the_same_in_a_match_and_when_they_join_late():
    level, teams = arena("ocean", 6, seed=5, round=900), teams_of(6, "trios")
    board, players = seated(BOTS, level, teams)
    play(Round(board), players, 401)
    play(Round(board), [bot(name, board, seat, teams) for seat, name in enumerate(BOTS)])

    shown, players = seated(BOTS, level, teams)
    match = in_a_match(shown, pickle.loads(pickle.dumps(players)))
    while not shown.over:
        match.advance(7)
    assert shown.state_hash() == board.state_hash()
    assert {seat for _, seat, _ in match.log} == {1, 2, 3, 4, 5}
    # The replay holds only their actions, so they drew none of the board's luck.
    assert Replay.of(match.simulation).verify().board.state_hash() == board.state_hash()


def test_lookahead_does_not_see_the_luck_to_come():
    board, players = seated(["lookahead", "fierce"], arena(seed=2))
    for _ in range(20):
        play(Round(board), players, 60)
        assert players[0].weigh(board) == players[0].weigh(board.fork(99))


def test_fierce_turns_a_gull_back_before_it_fetches_a_crab():
    crabs = (StartingCrab(5, 1, "D", "L", "common"), StartingCrab(1, 5, "R", "L", "golden"))
    board, (fierce, _) = seated(["fierce", "idle"], open_level(*OPEN, crabs=crabs))
    assert fierce.choose(board) == (2, 5, "U")
    threatened = Board(board.level.replace(gulls=(StartingGull(4, 1, "L"),)))
    assert fierce.choose(threatened) == (3, 1, "R")


def test_fierce_sends_no_gull_at_its_own_team():
    level = open_level(*OPEN, gulls=(StartingGull(7, 1, "R"),))
    board = Board(level)
    assert bot("fierce", board, 0).choose(board) == (8, 1, "D")
    assert bot("fierce", board, 0, ((0, 1),)).choose(board) is None


def test_a_wrong_bot_or_seat_is_named():
    board = Board(arena())
    with pytest.raises(BadInputError, match="did you mean 'fierce'"):
        bot("feirce", board, 0)
    with pytest.raises(BadInputError, match="seat: expected a whole number from 0 to 1"):
        bot("easy", board, 2)
