import random
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crab_env import BadInputError
from crab_env.routing import Board, Level
from crab_env.routing.sim.layout import PostRule, Spawner, StartingCrab
from tests.routing.levels import EXAMPLE, open_level, random_level

LEVEL = Level.parse(EXAMPLE)


def with_line(line):
    """It becomes line 5."""
    return EXAMPLE.replace("map:", f"{line}\nmap:")


def test_a_level_is_read_as_drawn():
    assert (LEVEL.name, LEVEL.posts, LEVEL.rows) == ("detour", 2, ("....", "#~0K"))
    assert LEVEL.walls == {(0, 0, "D"), (1, 0, "D"), (3, 0, "D"), (2, 1, "R")}
    assert (LEVEL.crabs, LEVEL.solution) == (((0, 0, "R", "L", "common"),), ((2, 0, "D"),))
    assert LEVEL.text() == EXAMPLE.replace("crab:", "kind: puzzle\ncrab:")


def test_any_level_is_read_back_from_its_text():
    luck = random.Random(0)
    for _ in range(200):
        level = random_level(luck, 6, 0.5)
        again = Level.parse(level.text())
        assert (again, again.notes) == (level, ())


def test_the_rule_and_the_kind_decide_the_cap_and_raids():
    stated, rivals = (
        Level.parse(with_line("rule: reject 1")),
        Level.parse(EXAMPLE.replace("K", "1")),
    )
    assert (LEVEL.kind, LEVEL.post_rule, LEVEL.raids) == ("puzzle", ("reject", 2), False)
    assert (stated.kind, stated.post_rule, stated.raids) == ("puzzle", ("reject", 1), True)
    assert (rivals.kind, rivals.post_rule, rivals.raids) == ("arena", ("evict", 3), True)


def test_some_keys_accumulate_and_for_the_rest_the_last_wins():
    lines = "posts: 9\nsolution: 0,0 U; 1,0 L;\nscore: 2 7\nspawner: 0,1 U 5\nspawner: 0,1 R 6"
    level = Level.parse(with_line(f"{lines}\ngoal: bank 3\ngoal: golden\ncrab: 0,1 U R giant"))
    assert (level.posts, len(level.solution), level.scores[2], level.goal) == (9, 3, 7, "golden")
    assert (level.spawners, Board(level).glyph(0, 1)) == ((Spawner(0, 1, "R", 6),), "S")


SAVED = {
    "windows": EXAMPLE.replace("\n", "\r\n"),
    "old mac": EXAMPLE.replace("\n", "\r"),
    "byte-order mark": "\ufeff" + EXAMPLE,
    "no last newline": EXAMPLE.rstrip(),
    "double spaced": EXAMPLE.replace("\n", "\n \n"),
    "a trailing space": EXAMPLE.replace("\n", " \n"),
    "two trailing spaces": EXAMPLE.replace("\n", "  \n"),
    "trailing tabs": EXAMPLE.replace("\n", "\t\n"),
    "indented": textwrap.indent(EXAMPLE, "    "),
    "no-break spaces": EXAMPLE.replace(" ", "\xa0"),
    "tabs in the header": EXAMPLE.replace(": ", " :\t").replace("R L", "R\t L"),
    "comments": "# mine\n" + EXAMPLE.replace("posts", "  # posts: 9\nposts"),
    "spaces for sand": EXAMPLE.replace("|. . . .|", "|"),
    "no border": EXAMPLE.replace("+-+-+-+-+", "+ + + + +"),
}


@pytest.mark.parametrize("text", SAVED.values(), ids=SAVED)
def test_a_level_is_the_same_however_it_was_saved(text):
    assert Level.parse(text) == LEVEL


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_may_be_in_any_usual_encoding(tmp_path, encoding):
    path = tmp_path / "level.txt"
    path.write_bytes(EXAMPLE.replace("detour", "Le détour à marée basse").encode(encoding))
    assert Level.read(path) == LEVEL.replace(name="Le détour à marée basse")


def test_what_the_format_allows_but_may_not_be_meant_is_noted():
    level = Level.parse(with_line("wrap: yes").replace("K|", "K| . .|"))
    assert level == LEVEL
    assert [note[:20] for note in level.notes] == ["line 5: wrap is off,", "line 10: it is cut t"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Posts: 2", "unknown key 'Posts'; did you mean 'posts'"),
        ("colour: red", "unknown key"),
        ("posts 2", "expected `key: value`"),
        ("posts: 256", "from 0 to 255"),
        ("posts: -1", "the like of `posts: 3`"),
        ("posts: " + "9" * 5000, "the like of"),
        (f"seed: {2**64}", "seed"),
        ("kind: maze", "puzzle or arena"),
        ("rule: evict 0", "the cap of evict is a whole number from 1"),
        ("rule: keep 3", "evict or reject"),
        ("crab: 0, 0 R L common", "the like of `crab: 0,2 R L common`"),
        ("crab: 4,0 R L common", "4,0 is off the board, which runs from 0,0 to 3,1"),
        ("crab: 0,1 R L common", "rock"),
        ("crab: 0,0 r L common", "a heading is U, R, D or L, not 'r'"),
        ("crab: 0,0 R U common", "a hand is L or R"),
        ("crab: 0,0 R L hermit", "a kind is common"),
        ("gull: 3,1 U", "kelp"),
        ("gull: 0,1 U", "rock"),
        ("spawner: 0,0 R 0", "its period is a whole number from 1"),
        ("spawner: 0,9 R 5", "off the board"),
        ("score: 6 1", "a seat is from 0 to 5"),
        (f"score: 1 {2**32}", "4,294,967,295"),
        ("round: 0", "from 1"),
        ("goal: bank", "the like of `goal: bank 4`"),
        ("goal: win", "all, bank, survive or golden"),
        ("solution: 0,0 U; 9,9 U", "off the board"),
        ("name: " + "x" * 201, "200 characters"),
    ],
    ids=lambda text: text[:24],
)
def test_a_wrong_header_line_is_named_with_its_cause(line, cause):
    with pytest.raises(BadInputError, match=r"^line 5: ") as caught:
        Level.parse(with_line(line))
    assert cause in str(caught.value)
    assert len(str(caught.value)) < 200


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "the level is empty"),
        (EXAMPLE.replace("~", "?"), "line 9: map: unknown tile '?' at 1,1"),
        (EXAMPLE.replace("posts: 2\n", ""), "line 4: there is no `posts:` line"),
        (EXAMPLE.replace("map:\n", ""), "line 5: expected `key: value`"),
        (EXAMPLE.partition("map:")[0], "line 4: the level ends with no `map:` line"),
        (EXAMPLE + "+-+\n", "line 11: the map has 6 lines"),
        (EXAMPLE.replace("+-+-+-+-+", "+-+-+-+-", 1), "line 6: the map is 8 characters"),
        (EXAMPLE.replace("+-+-+-+-+", "+" + "-+" * 256), "line 6: the map is 513 characters"),
        (with_line("gull: 0,0 U\n" * 1001), "line 1005: gull: a level lists at most 1,000"),
        ("#" * 2**21, "the level is over the limit"),
    ],
    ids=lambda text: text[:24],
)
def test_a_wrong_map_or_size_is_named_with_its_cause(text, message):
    with pytest.raises(BadInputError) as caught:
        Level.parse(text)
    assert str(caught.value).startswith(message)


@pytest.mark.parametrize(
    "fields",
    [
        {"rows": ("..", ".")},
        {"rows": ()},
        {"walls": frozenset({(1, 0, "R")})},
        {"rule": PostRule("evict", 0)},
        {"crabs": (StartingCrab(2, 0, "U"),)},
        {"name": "two\nlines"},
        {"spawners": (Spawner(1, 0, "U", 5),)},
    ],
)
def test_a_level_made_in_code_is_checked_too(fields):
    with pytest.raises(BadInputError):
        open_level(".0", **fields)


def test_the_largest_and_the_smallest_boards_play():
    for rows in (["." * 255] * 255, ["."], ["."] * 5, ["." * 5]):
        board = Board(Level.parse(open_level(*rows, gull_period=1).text()))
        board.advance(1000)
        assert len(board.gulls) == 6


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.lists(
        st.tuples(
            st.integers(0, len(EXAMPLE)),
            st.integers(0, 2),
            st.text("019#K|-+:,; \n\tR", max_size=2),
        ),
        max_size=3,
    )
)
def test_a_mistyped_level_plays_or_gets_its_line(slips):
    text = EXAMPLE
    for place, lost, typed in slips:
        text = text[:place] + typed + text[place + lost :]
    try:
        level = Level.parse(text)
    except BadInputError as error:
        refusal = str(error)
    else:
        assert Board(level).play_out() or level.kind == "arena"
        assert Level.parse(level.text()) == level
        return
    assert refusal.startswith("line ")
