"""What a round adds to the lifetime figures, against the board's own counts."""

import pytest

from crab_env.routing import Board, Level, Replay, Round, arena
from crab_env.routing.play.versus.tally import figures
from crab_env.routing.players import bot, play

# A crab for the second seat at once; for the first, a giant after a long walk.
LATE_GIANT = """
name: late
posts: 3
round: 1000
crab: 0,0 R L giant
crab: 5,1 R L common
{}
map:
+-+-+-+-+-+-+-+
|. . . . . . 0|
+-+-+-+-+-+-+-+
|. . . . . . 1|
+-+-+-+-+-+-+-+
"""


def test_the_counts_of_all_seats_are_the_boards():
    played = Round(Board(arena("large", 6), paced=True))
    play(played, [bot("fierce", played.board, seat) for seat in range(6)])
    counts, bests = figures(Replay.of(played, teams="trios"), range(6))
    stats = played.board.stats()
    assert (counts["crabs"], counts["points"]) == (sum(stats["banked"]), sum(stats["score"]))
    assert [counts[name] for name in ("raids", "lures", "tides")] == [
        stats[name] for name in ("raids", "lures", "events")
    ]
    assert (counts["goldens"], counts["team_wins"]) == (played.board.goldens, 1)
    assert bests["best_score"] == max(stats["score"])


@pytest.mark.parametrize(
    ("more", "seat", "expected"),
    [
        ("", 0, {"wins", "comebacks", "unraided_wins", "giants"}),
        ("", 1, set()),
        ("score: 0 8\ngull: 5,0 R", 0, {"wins", "giants"}),
    ],
)
def test_a_comeback_is_from_behind_and_a_raid_spoils_a_clean_win(more, seat, expected):
    played = Round(Board(Level.parse(LATE_GIANT.format(more))))
    played.advance(1000)
    counts = figures(Replay.of(played), [seat])[0]
    named = {"wins", "comebacks", "unraided_wins", "giants", "team_wins"}
    assert {name for name in named if counts.get(name)} == expected
