from pathlib import Path

from crab_env.routing import Board, Level, Replay, Round, arena
from crab_env.routing.levels import campaign
from tests.routing.levels import EXAMPLE


def test_solve_prints_a_line_for_the_level_and_draws_it(crab):
    Path("level.txt").write_text(EXAMPLE.replace("2,0 D", "1,0 U\nwrap: yes"))
    status, printed = crab("routing", "solve", "level.txt")
    assert status == 0
    assert printed.out.splitlines()[:4] == [
        "Solved with 1 post, of 2 allowed.",
        "solution: 2,0 D",
        "+-+-+-+-+",
        "|. . v .|",
    ]
    assert "line 5: wrap is off" in printed.err


def test_solve_tells_no_way_from_giving_up_and_from_a_wrong_level(crab):
    Path("level.txt").write_text(crab("routing", "puzzle", "--difficulty", "3")[1].out)
    assert crab("routing", "solve", "level.txt", "--budget", "1")[0] == 3
    Path("level.txt").write_text(Level.read("level.txt").replace(posts=1).text())
    status, printed = crab("routing", "solve", "level.txt")
    assert (status, printed.out) == (1, "No way to win with 1 post.\n")
    assert "own solution does not win" in printed.err
    Path("level.txt").write_text(EXAMPLE.replace("0,0", "0,1"))
    status, printed = crab("routing", "solve", "level.txt")
    assert status == 2
    assert printed.err.startswith("crab: level.txt: line 3: crab: 0,1 is rock")


def test_a_shared_level_is_solved_from_its_code_in_pieces(crab):
    Path("level.txt").write_text(EXAMPLE)
    code = crab("routing", "share", "level.txt")[1].out.strip()
    assert "solution: 2,0 D" in crab("routing", "solve", code[:30], code[30:])[1].out


def test_arena_prints_a_level(crab):
    _, printed = crab("routing", "arena", "--map", "ocean", "--seats", "6", "--seed", "7")
    assert Level.parse(printed.out) == arena("ocean", 6, 7)


def test_verify_gives_a_rounds_result_or_where_it_diverges(crab):
    played = Round(Board(arena("lagoon")))
    played.advance(400)
    Replay.of(played, ["Ann\x1b[2J"]).write("round.json")
    code = crab("routing", "share", "round.json")[1].out
    for source in ("round.json", code):
        status, printed = crab("routing", "verify", source)
        assert status == 0
        assert printed.out.startswith(r"Verified: lagoon, in progress at tick 400: Ann\x1b[2J ")
        assert played.board.state_hash() in printed.out
    Path("round.json").write_text(Path("round.json").read_text().replace("Ann", "Eve"))
    status, printed = crab("routing", "verify", "round.json")
    assert (status, printed.out) == (1, "Diverges: it differs by tick 300\n")


def test_levels_writes_the_campaign_with_its_solutions(crab):
    assert crab("routing", "levels", "--out", "all")[0] == 0
    written = [Level.read(path) for path in sorted(Path("all").iterdir())]
    assert written == [stage.level for stage in campaign.stages()]
    assert all(level.solution for level in written)


def test_levels_proves_each_stage_and_fails_on_one_with_a_spare_post(crab, monkeypatch):
    first, second = campaign.stages()[:2]
    stages = first, second._replace(level=second.level.replace(posts=2))
    monkeypatch.setattr(campaign, "chapters", lambda: [campaign.Chapter("One", "", stages)])
    status, printed = crab("routing", "levels", "--prove")
    lines = printed.out.splitlines()
    assert status == 1
    assert lines[1].endswith(" proved")
    assert lines[2].endswith("NOT PROVED: it can be won with 1 of its 2 posts")
    assert lines[3].startswith("1 of 2 are won")
