from itertools import pairwise
from statistics import mean

import pytest

from crab_env.routing.levels import campaign
from crab_env.routing.levels.generator import faces_another
from crab_env.routing.levels.solving import wins
from tools.extract_messages import template

STAGES = campaign.stages()


def test_the_chapters_hold_82_puzzles_and_8_challenges_with_names_of_their_own():
    assert tuple(stage for chapter in campaign.chapters() for stage in chapter.stages) == STAGES
    assert [stage.number for stage in STAGES] == list(range(1, 91))
    timed = [s for s in STAGES if (s.level.rule, s.level.round) == (("evict", 3), 900)]
    assert timed == list(campaign.challenges()) == list(STAGES[82:])
    parts = [(s.key, s.level.name, s.hint, (s.level.rows, s.level.walls)) for s in STAGES]
    assert [len(set(part)) for part in zip(*parts, strict=True)] == [90] * 4


@pytest.mark.parametrize("stage", STAGES, ids=lambda stage: stage.key)
def test_a_stage_is_won_by_its_solution_and_lost_without_any_one_post_or_all(stage):
    level, solution = stage.level, stage.level.solution
    assert len(solution) == level.posts
    assert wins(level, solution)
    assert not faces_another(solution)
    assert not wins(level, [])
    for post in solution:
        assert not wins(level, [other for other in solution if other != post])
    assert (campaign.FOLDER / stage.file_name).read_text("utf-8") == stage.text()
    assert not level.notes


def test_the_puzzles_rise_steadily_to_four_posts():
    posts = [[stage.level.posts for stage in c.stages] for c in campaign.chapters()[:-1]]
    assert all(chapter == sorted(chapter) for chapter in posts)
    assert all(mean(early) <= mean(late) for early, late in pairwise(posts))
    assert (posts[0][0], posts[-1]) == (1, [4] * 8)


def test_no_puzzle_brings_in_two_ideas_at_once():
    met = campaign.ideas(STAGES[0].level)
    for stage in STAGES[1:82]:
        new = campaign.ideas(stage.level) - met
        assert len(new) <= 1, (stage.key, new)
        assert campaign.is_lesson(stage) == (bool(new) or stage.level.posts == 1)
        met |= new
    assert met >= {*"#K~T", "wrap", "gull", "burrow", "juvenile", "giant", "molting", "golden"}


def test_the_proof_finds_a_wrong_solution_and_a_post_too_many():
    first = STAGES[0].level
    assert campaign.flaw(first) == ""
    assert campaign.flaw(first.replace(solution=((0, 2, "U"),))) == "its solution does not win"
    assert campaign.flaw(first.replace(posts=2)) == "it can be won with 1 of its 2 posts"


def test_every_name_and_hint_is_offered_for_translation():
    offered = {message.id for message in template()}
    assert {words for stage in STAGES for words in (stage.level.name, stage.hint)} <= offered
    assert {words for chapter in campaign.chapters() for words in chapter[:2]} <= offered
