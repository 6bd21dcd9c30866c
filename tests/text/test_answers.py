import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crab_env.sim.versions import RULES_1
from crab_env.text.answers import Unclear, Vocabulary, Wait

orders = Vocabulary(RULES_1.verb_names).orders


@pytest.mark.parametrize(
    "answer",
    [
        "hire:smelter",
        "Hire a smelter.",
        "Action: hire:smelter",
        "**Action:** `hire:smelter`",
        "Thought: retire:scout would be wrong.\nAction: hire:smelter\nThat should help.",
        "The line is slow. Action: hire smelter",
        "Final answer:\nhire:smelter",
        '{"action": "hire:smelter"}',
        '{"reason": "not retire:scout", "Verb": "hire:smelter"}',
        'Here it is:\n```json\n{"actions": [{"verb": "hire:smelter"}]}\n```',
        '["hire:smelter"]',
        "[hire:smelter]",
        '{"name": "play", "arguments": {"orders": "hire:smelter"}}',
        "```text\nhire:smelter\n```",
        "<think>retire:scout\nwait 60</think>\nhire:smelter",
        "retire:scout, perhaps</think>hire:smelter",
        "<think>hm</think>I will go with hire:smelter this turn.",
        "retire:scout is no good.\n<answer>hire:smelter</answer>",
        "Wait, I need to think. We could insure, or not.\nhire:smelter",
        'I could afford ["build:den"].\nAction: hire:smelter',
        "<|channel|>analysis<|message|>insure<|end|><|channel|>final<|message|>hire:smelter",
        "1. hire:smelter (46) - bars are piling up",
        "ｈｉｒｅ：ｓｍｅｌｔｅｒ",
    ],
)
def test_an_answer_is_understood_in_any_usual_shape(answer):
    assert orders(answer) == ["hire:smelter"]


def test_every_verb_is_understood_alone_and_in_a_row():
    verbs = RULES_1.verb_names[1:]
    assert [orders(verb) for verb in verbs] == [[verb] for verb in verbs]
    for separator in (", ", "\n", "; ", " then ", " "):
        assert orders(separator.join(verbs[-100:])) == verbs[-100:]


@pytest.mark.parametrize(
    ("answer", "meant"),
    [
        ("wait", [Wait()]),
        ("wait 30", [Wait(30)]),
        ("wait:30s", [Wait(30)]),
        ("wait(20), wait (for the money)", [Wait(20), Wait()]),
        (r"So: $\boxed{\text{insure, wait 20}}$", ["insure", Wait(20)]),
        ("Wait for 1.5 minutes.", [Wait(90)]),
        ("wait until something happens", [Wait(until="event")]),
        ("wait for the trader", [Wait(until="trader")]),
        ("wait 20 or until morning", [Wait(20, "dawn")]),
        ("wait until build:den, build:den", [Wait(until="build:den"), "build:den"]),
        ("wait until night_scouts:off", [Wait(until="night_scouts:off")]),
        ("wait 5 shoo:eel", [Wait(5), "shoo:eel"]),
        ("wait contract:accept", [Wait(), "contract:accept"]),
        ("hire:drill x2 and overclock off", ["hire:drill", "hire:drill", "overclock:off"]),
        ('{"actions": ["insure"], "wait": 20}', ["insure", Wait(20)]),
        ('{"action": "wait", "seconds": 20, "until": "night"}', [Wait(20, "night")]),
        ('{"until": "build:den"}', [Wait(until="build:den")]),
        ("Action: insure\nAction: wait 4", ["insure", Wait(4)]),
        ("hire:smeltr, insure", [Unclear("hire:smeltr"), "insure"]),
        ("insure, wait until pigs fly, look", ["insure", Unclear("wait until pigs fly"), "look"]),
    ],
)
def test_waits_and_several_orders(answer, meant):
    assert orders(answer) == meant


@pytest.mark.parametrize(
    "answer",
    [
        "",
        "...",
        "I should not retire:scout.",
        "<think>retire:scout",
        "reserve:13",
        "wait -5x",
        "{}",
    ],
)
def test_what_gives_no_order_is_unclear(answer):
    assert [type(order) for order in orders(answer)] == [Unclear]


PARTS = ["wait", "until", "x99", "hire:drill", "9", "{", "[", '"', "}", ":", ",", "\n", "</think>"]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PARTS) | st.text(max_size=3), max_size=40).map(" ".join))
def test_any_text_gives_a_modest_list(answer):
    assert 1 <= len(orders(answer)) < 5000
