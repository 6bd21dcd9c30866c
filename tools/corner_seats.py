"""Whether any corner of Crab Routing's arenas has an edge, with the same bot in every seat.

python -m tools.corner_seats fierce --seats 4 --rounds 1000
"""

import argparse
from collections import Counter

from crab_env.routing import Round, bot
from crab_env.routing.levels import arenas
from crab_env.routing.players import BOTS, play
from crab_env.routing.series import leader

# Equal seats pass it 19 times in 20.
CHI_SQUARED_LIMITS = {2: 3.84, 3: 5.99, 4: 7.81}


def wins_by_seat(name: str, seats: int, rounds: int, map: str = "middle") -> list[int]:
    """On the first test worlds. A draw counts for nobody."""
    winners: Counter[int | None] = Counter()
    for seed in range(rounds):
        board = arenas.board(map, seats, seed)
        play(Round(board), [bot(name, board, seat) for seat in range(seats)])
        winners[leader(board.scores[:seats])] += 1
    return [winners[seat] for seat in range(seats)]


def chi_squared(wins: list[int]) -> float:
    even = sum(wins) / len(wins)
    return sum((each - even) ** 2 / even for each in wins)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bot", choices=BOTS)
    parser.add_argument("--seats", type=int, choices=CHI_SQUARED_LIMITS, default=4)
    parser.add_argument("--rounds", type=int, default=1000)
    parser.add_argument("--map", choices=arenas.MAPS, default="middle")
    args = parser.parse_args()
    wins = wins_by_seat(args.bot, args.seats, args.rounds, args.map)
    print("Wins by seat:", *wins)
    if any(wins):
        limit = CHI_SQUARED_LIMITS[args.seats]
        print(f"Chi-squared is {chi_squared(wins):.2f}; over {limit} would show an edge.")


if __name__ == "__main__":
    main()
