"""Levels for the tests: small ones drawn in a line, and random ones with everything in them."""

from crab_env.routing import Level
from crab_env.routing.sim.layout import PostRule, Spawner, StartingCrab, StartingGull
from crab_env.routing.sim.pieces import KINDS

EXAMPLE = """\
name: detour
posts: 2
crab: 0,0 R L common
solution: 2,0 D
map:
+-+-+-+-+
|. . . .|
+-+-+ +-+
|# ~ 0|K|
+-+-+-+-+
"""


def open_level(*rows, **fields):
    return Level(**{"name": "test", "posts": 3, "rows": rows} | fields)


def random_level(luck, most_side=5, busy=0.3):
    """`busy` is the chance of each thing that makes crabs depend on one another."""
    width, height = luck.randint(1, most_side), luck.randint(1, most_side)
    glyphs = "." * 14 + "#~K" + ("Tt1" if luck.random() < busy else "")
    tiles = {(x, y): luck.choice(glyphs) for y in range(height) for x in range(width)}
    tiles[luck.choice(list(tiles))] = "0"
    ground = [tile for tile in tiles if tiles[tile] not in "#K"]
    sand = [tile for tile in tiles if tiles[tile] == "."]
    edges = [(x, y, "R") for x, y in tiles if x < width - 1]
    edges += [(x, y, "D") for x, y in tiles if y < height - 1]

    def maybe(value, otherwise):
        return value if luck.random() < busy else otherwise

    def start(places):
        return *luck.choice(places), luck.choice("URDL")

    kinds = maybe([*KINDS, "sparkling", "sparkling"], ["common", "juvenile", "giant"])
    goal = maybe(luck.choice(["bank", "survive", "golden"]), "all")
    return Level(
        name="random",
        posts=2,
        rows=tuple("".join(tiles[x, y] for x in range(width)) for y in range(height)),
        walls=frozenset(edge for edge in edges if luck.random() < 0.15),
        seed=luck.getrandbits(64),
        rule=maybe(PostRule(luck.choice(["evict", "reject"]), luck.randint(1, 3)), None),
        crabs=tuple(
            StartingCrab(*start(ground), luck.choice("LR"), luck.choice(kinds))
            for _ in range(luck.randint(1, 4))
        ),
        gulls=maybe(tuple(StartingGull(*start(ground)) for _ in range(luck.randint(1, 2))), ()),
        spawners=maybe((Spawner(*start(sand), luck.randint(9, 200)),), ()) if sand else (),
        scores=(maybe(9, 0), 0, 0, 0, 0, 0),
        gull_period=maybe(luck.randint(50, 400), 0),
        round=maybe(luck.randint(1, 1200), None),
        wrap=luck.random() < 0.25,
        events=luck.random() < 0.6,
        goal=goal,
        goal_crabs=luck.randint(0, 5) if goal == "bank" else 0,
    )


def random_actions(luck, board, chance=0.1):
    return [
        (seat, luck.randint(-1, board.width), luck.randint(-1, board.height), luck.choice("URDLX"))
        for seat in range(6)
        if luck.random() < chance
    ]
