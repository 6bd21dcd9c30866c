"""The coach, the Ledger and the previews, in the window."""

from unittest import mock

import pytest

from crab_agents.seating import seat_at
from crab_env.diagnosis import Preview, Reason, Tip, preview, read_ledger
from crab_env.kit.ui.widgets import Button, theme
from crab_env.play.worlds import HOME_SEA, STRANGE_SEA
from crab_env.render.field.scene import Scene
from crab_env.render.panels import coach_words
from crab_env.render.panels.hud import PAGES, SheetPage
from crab_env.render.panels.verb_words import verb_title
from crab_env.sim import Scenario, new_game
from crab_env.sim.roles import ROLES
from crab_env.sim.versions import RULES_1
from tests.play.driver import rich_game


def gold_buttons(player):
    with mock.patch.object(Button, "draw", autospec=True) as draw:
        player.top.gui.invalidate()
        player.top.gui.current_panes()
    player.top.gui.invalidate()
    buttons = [call.args[0] for call in draw.call_args_list]
    return {button.key for button in buttons if button.tone is theme.GOLD and not button.refusal}


@pytest.mark.parametrize("sea", [HOME_SEA, STRANGE_SEA])
def test_the_gold_button_takes_the_verb_of_the_agent_coach(play, sea):
    player = play(new_game(2, sea, rules=RULES_1))
    if player.top is not player.screen:
        player.click("close")
    game, agent, kinds = player.game, seat_at("coach", player.game), set()
    while game.clock.minutes < 5:
        player.frame(0)
        player.hud.counsel.update(2)
        verb, tip, taken = agent.choose(), player.consult(), len(game.inputs())
        assert tip.verb == verb
        if verb != "wait":
            gold, words = gold_buttons(player), player.words
            assert "coach" in gold
            assert gold <= {"coach", verb, "overclock", "offer", "reserve:up", "reserve:down"}
            assert coach_words.tip_title(tip) in words
            if verb.startswith("hire:"):
                assert (gold, words.count("needed")) == ({"coach", verb}, 1)
            player.click("coach")
            assert game.inputs()[taken][1] == verb
            kinds.add(verb.partition(":")[0])
        player.screen.session.run(2)
    assert {"hire", "move", "shift"} <= kinds


def test_one_press_plans_the_naps_and_a_double_click_buys_once(play):
    player = play(new_game(1, rules=RULES_1))
    player.consult()
    player.key("e", "e")
    assert len(player.game.inputs()) == 1
    for _ in range(40):
        player.screen.session.run(2)
        player.hud.counsel.update(2)
        if (tip := player.consult()).reason is Reason.SET_UP_NAPS:
            break
        player.key("e")
    taken = len(player.game.inputs())
    player.key("e")
    assert [verb for _tick, verb in player.game.inputs()[taken:]] == [tip.verb, *tip.then]
    assert len(tip.then) > 3


@pytest.mark.parametrize("haulers", [True, False])
def test_a_collapse_is_in_sight_from_every_tab_and_leads_to_the_ledger(play, haulers):
    player = play(new_game(1, rules=RULES_1))
    player.follow("all_hands", 13.2)
    while not (haulers or player.game.refusal("retire:hauler")):
        player.screen.session.act("retire:hauler")
    player.follow("idle", 14.4)
    player.key("space")
    player.wait(1)
    player.consult()
    ledger = read_ledger(player.game)
    assert ledger.sold < ledger.possible / 2
    for pages in PAGES.values():
        player.open_page(pages[-1])
        assert coach_words.ledger_line(ledger) in player.words
    player.click("ledger line")
    assert coach_words.RELIEFS[ledger.bottleneck] in player.words
    assert "darkness −" in player.words
    assert ("No haulers" in player.words) is not haulers


@pytest.mark.parametrize(
    ("page", "verb"),
    [("hiring", "hire:smelter"), ("upgrades", "build:den"), ("tech", "research:metallurgy")],
)
def test_what_is_on_sale_shows_its_gain_and_payback(play, page, verb):
    player = play(new_game(1, Scenario(credits=0)))
    player.open_page(SheetPage(page))
    state = player.game.state_hash()
    player.consult()
    line = coach_words.preview_words(preview(player.game, verb))
    assert "repaid in" in line or "slow to repay" in line
    assert line in player.words
    assert player.game.state_hash() == state


@pytest.mark.parametrize(
    ("gain", "share", "said"),
    [
        (40, 0.2, "+$40 a min, repaid in 2:30"),
        (4, 0.06, "+$4 a min, slow to repay"),
        (-0.3, -0.1, "Little change for now"),
    ],
)
def test_a_preview_promises_only_what_is_worth_having(gain, share, said):
    assert coach_words.preview_words(Preview(gain, share, price=100)) == said


def test_previews_follow_verbs_that_are_taken_between_two_drawings(play):
    player = play(rich_game())
    player.key("space")
    player.consult()
    for verb in ("build:den", "hire:smelter"):
        player.screen.session.act(verb)
        player.hud.counsel.settle(player.game)
    assert player.hud.counsel.preview("hire:smelter") == preview(player.game, "hire:smelter")


def test_what_the_coach_wants_is_never_said_to_change_little(play):
    player = play(rich_game())
    player.consult()
    counsel = player.hud.counsel
    idle = min(ROLES, key=lambda role: counsel.preview(f"hire:{role.name}").share)
    counsel.tip = Tip(Reason.HIRE, f"hire:{idle.name}", share=0.16)
    assert player.words.count("+16% income") == 2


def test_pointing_at_a_move_draws_the_walks_that_it_would_change(play):
    player = play(rich_game(), drawing=True)
    player.open_page(SheetPage.ARRANGE)
    player.point(player.spot("ore_pile:left").rect.center)
    with mock.patch.object(Scene, "tag", autospec=True) as tag:
        player.frame(0)
    assert any(call.args[1].startswith("Hauler -") for call in tag.call_args_list)
    assert verb_title("move:ore_pile:1") in player.words
    assert player.game.inputs() == []
