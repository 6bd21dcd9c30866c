import datetime

import pytest

from crab_env import BadInputError
from crab_env.routing import Board, Level, Series, arena
from crab_env.routing.levels.arenas import MAPS, daily, has_room
from crab_env.routing.series import leader, team_scores, teams_of
from tests.routing.levels import open_level

NO_CASTLES = str.maketrans("012345", "......")
OTHER_WAY = str.maketrans("Tt", "tT")
SEATINGS = [(name, seats) for name in MAPS for seats in (2, 4, 6) if has_room(name, seats)]


@pytest.mark.parametrize(("name", "seats"), SEATINGS)
def test_an_arena_is_the_same_from_each_corner(name, seats):
    for seed in range(20):
        level = arena(name, seats, seed)
        w, h = level.width, level.height
        rows = [row.translate(NO_CASTLES) for row in level.rows]
        assert rows == [row[::-1].translate(OTHER_WAY) for row in rows]
        assert rows == [row.translate(OTHER_WAY) for row in rows[::-1]]
        assert level.walls == {(w - 1 - x - (to == "R"), y, to) for x, y, to in level.walls}
        assert level.walls == {(x, h - 1 - y - (to == "D"), to) for x, y, to in level.walls}
        spots = {spawner[:2] for spawner in level.spawners}
        assert spots == {(w - 1 - x, y) for x, y in spots} == {(x, h - 1 - y) for x, y in spots}
        (period,) = {spawner.period for spawner in level.spawners}
        assert 34 <= period * 2 / len(spots) <= 59
        assert (len(spots) == 6) == (w * h >= 240)
        castles = [(1, 1), (w - 2, h - 2), (w - 2, 1), (1, h - 2), (w // 2, 1), (w // 2, h - 2)]
        board = Board(level)
        assert [board.castle(seat) for seat in range(6)] == castles[:seats] + [None] * (6 - seats)
        assert (level.wrap, level.crabs, level.gulls) == (name == "ocean", (), ())
        assert (level.post_rule, level.raids, level.events) == (("evict", 3), True, True)
        assert Level.parse(level.text()) == level


def test_five_or_six_seats_need_a_wide_map_which_gets_a_centre_column():
    assert [arena(name, 5).width for name in ("large", "huge", "ocean")] == [17, 21, 17]
    with pytest.raises(BadInputError, match="'middle' has no castles for 5 seats"):
        arena("middle", 5)


def test_the_daily_is_one_arena_for_everyone_each_day():
    level = daily(datetime.date(1970, 1, 6))
    assert (level.seed, level.width, level.height, level.owners) == (
        0xDA110005,
        12,
        9,
        [0, 1, 2, 3],
    )


def test_teams_form_only_where_the_seats_divide():
    assert teams_of(4, "pairs") == ((0, 1), (2, 3))
    assert teams_of(6, "trios") == ((0, 2, 4), (1, 3, 5))
    assert teams_of(2, "pairs") == ((0,), (1,))
    assert teams_of(4, "trios") == teams_of(4)
    assert leader(team_scores([9, 0, 5, 5], teams_of(4, "pairs"))) == 1
    assert leader([7, 7, 1]) is None


@pytest.mark.parametrize(
    ("best_of", "rounds", "winner"),
    [(3, "00", 0), (3, "011", 1), (3, "0==", 0), (3, "01=", None), (5, "1011", 1), (1, "=", None)],
)
def test_a_series_ends_on_a_majority_or_its_last_round(best_of, rounds, winner):
    series = Series(best_of=best_of)
    for result in rounds:
        assert (series.over, series.winner) == (False, None)
        series.record({"0": [2, 1], "1": [1, 2], "=": [1, 1]}[result])
    assert (series.over, series.winner) == (True, winner)
    with pytest.raises(BadInputError, match="over"):
        series.level()


def test_each_round_has_a_new_seed_and_the_next_map_that_seats_everyone():
    own = [open_level("0.1", name="duel"), open_level("012.345", name="mine", seed=77)]
    series, levels = Series(seats=6, best_of=5, own_maps=own, round=3600), []
    while not series.over:
        levels.append(series.level())
        series.record([0] * 6)
    assert [level.name for level in levels] == ["large", "huge", "ocean", "mine", "large"]
    assert len({level.seed for level in levels}) == 5
    assert (levels[3].seed, levels[3].events, levels[3].kind) == (77, False, "arena")
    assert {level.round for level in levels} == {3600}
