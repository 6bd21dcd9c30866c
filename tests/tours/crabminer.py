"""Every screen of Crabminer."""

import math
import re
from datetime import date
from functools import cache
from itertools import cycle
from unittest import mock

from crab_agents.seating import seat_agent
from crab_env.diagnosis import Reason, Tip
from crab_env.kit.incremental import Computation
from crab_env.kit.net.room import Room
from crab_env.kit.updates import Release, ReleaseCard
from crab_env.kit.window.progress import ProgressDialog
from crab_env.play import launcher
from crab_env.play.editor import looks
from crab_env.play.editor.playtest import PlaytestCard, ProofPlayer
from crab_env.play.lan.race import Course
from crab_env.play.lan.results import Results
from crab_env.play.menu import card
from crab_env.play.rivals import checking
from crab_env.play.tutorial import STEPS
from crab_env.play.watching import Watching
from crab_env.play.worlds import EXPEDITION
from crab_env.render.panels import words
from crab_env.render.panels.hud import SheetPage
from crab_env.replays.library import library, write_new
from crab_env.scenarios import challenges, daily
from crab_env.sim import Goal, Scenario, new_game
from crab_env.sim.conditions import CONDITIONS
from crab_env.sim.goods import GOODS
from crab_env.sim.sea.trader import Visit
from crab_env.sim.versions import RULES_1
from crab_env.sim.workday import SHIFTS
from crab_training.speed.workloads import late_game
from tests.lan.test_screens import party_of, until
from tests.replays.games import short_win

DAY = date(2027, 9, 29)


def start(player, game):
    player.games.open_crabminer()
    player.games.miner.free_play(game)
    player.frame(0)


def quick_rivals():
    """The daily dig's five whole games would take longer than all of the tours."""
    return mock.patch.object(launcher, "playing", side_effect=lambda *_: checking(short_win()))


@cache
def busy_game():
    """Everything is built, and everyone is visiting at once."""
    game = late_game(minutes=1)
    now = game.clock.seconds
    for visitor in (game.order, game.contract, game.trader, game.octopus, game.eel, game.news):
        visitor.begin(now)
    game.order.size, game.order.sent, game.order.racing, game.contract.size = 40, 38, True, 99
    game.trader.visit, game.trader.offers, game.trader.closes_at = Visit.OPEN, GOODS[-4:], now + 60
    game.news.headline = "boom"
    game.bank.credits, game.bank.earned, game.bank.rank_ticks = 12_345, 2400, [0] * 4
    return game


def panels(player):
    start(player, new_game(1, rules=RULES_1))
    for number in range(len(STEPS)):
        player.screen.progress.tutorial_step = number
        yield f"tutorial #{number}" if number else "tutorial"
    player.click("skip tutorial")
    for page in SheetPage:
        player.hud.turn_to(page)
        player.top.gui.invalidate()  # so that the page asks for its previews
        player.consult()
        yield f"new game's {page}" if page in ("upgrades", "tech") else f"new game #{page}"
    player.hud.turn_to(SheetPage.ROSTER)
    verbs = dict.fromkeys(re.sub(r":\d+$", ":1", verb.name) for verb in RULES_1.verbs)
    for verb, reason in zip(verbs, cycle(Reason)):
        player.hud.counsel.tip = Tip(reason, verb, (verb,), 0.25, 75.0)
        yield f"coach #{verb}"
    player.hud.turn_to(SheetPage.WORKDAY)
    for shift in SHIFTS[1:]:
        player.screen.act(f"shift:{shift.name}")
        yield "custom workday" if shift.name == "custom" else f"workday #{shift.name}"
    player.games.miner.free_play(busy_game().clone())
    player.screen.wait_for_player()
    player.frame(0)
    for page in SheetPage:
        player.hud.turn_to(page)
        yield str(page)
    player.hud.turn_to(SheetPage.ROSTER)
    crabs = player.game.crew.crabs
    for crab, task in zip(crabs, words.TASKS, strict=False):
        crab.task = task
    player.hud.select(crabs[-1])
    yield "crab"
    player.hud.big_field = False
    player.frame(0)
    yield "docked"
    player.key("f1")
    yield "help"


def menus(player):
    write_new(short_win(), library())
    start(player, new_game(1, rules=RULES_1))
    with mock.patch.object(daily, "today", return_value=DAY), quick_rivals():
        for page in card.PAGES:
            player.menu(page)
            yield page
    player.click("key:pause")
    yield "key"
    player.key("o")
    yield "key in use"
    player.key("escape")
    player.menu("settings", "language")
    yield "languages"
    player.click(player.top.first_focus)
    player.app.push(ReleaseCard(player.app, Release("9.1.0", "", "https://127.0.0.1/9")))
    yield "update"
    player.click("close")
    player.menu("play", "strange sea")
    yield "new game"
    player.click("start")
    yield "sea"
    player.click("close")
    player.key("h")
    yield "hint"
    player.key("escape", "f1")
    player.click("shelf")
    yield "shelf"
    for first in range(0, len(CONDITIONS), 3):
        sea = {condition.name: 1 for condition in CONDITIONS[first : first + 3]}
        player.games.miner.free_play(new_game(1, Scenario(conditions=sea), rules=RULES_1))
        yield f"sea #{first}"
    player.games.miner.free_play(new_game(3, EXPEDITION, rules=RULES_1))
    yield "expedition"
    player.click("close")
    yield "site"
    player.game.goal = Goal("earned", 0)
    player.wait_for_card()
    yield "voyage"


def ending(player, name):
    player.wait_for_card()
    player.wait_until(lambda: player.top.debriefer.done)
    yield name


def contests(player):
    miner = player.games.miner
    start(player, new_game(1, Scenario(credits=500, goal=Goal("earned", 100)), rules=RULES_1))
    player.follow("idle")
    yield from ending(player, "win")
    player.debrief()
    yield "debrief"
    miner.race_replay(short_win())
    player.click("glance")
    yield "race"
    player.follow("idle", 2)
    player.click("compare")
    yield "comparison"
    miner.watch_replay(short_win())
    yield "replay"
    player.click("take over")
    yield "taking over"
    player.app.push(ProgressDialog(player.app, "", Computation(checking(short_win())), print, ""))
    yield "progress #"
    with quick_rivals():
        miner.daily(DAY)
    player.settle()
    yield "daily dig"
    for number, challenge in enumerate(challenges.built_in().values()):
        miner.challenge(challenge)
        yield f"challenge #{number}" if number else "challenge"
    player.app.replace(Watching(miner, seat_agent("advisor", 2, Scenario(credits=900))))
    player.wait(3)
    yield "watching"


def editor(player):
    start(player, new_game(1, rules=RULES_1))
    player.menu("challenges", "editor", "page:workday", "shift:custom")
    for page in looks.PAGES:
        player.click(f"page:{page}")
        yield page
    player.click("page:crew", "crew:drill:up", "crew:drill:up", "share")
    yield "fault"
    player.click("crew:drill:down", "save")
    yield "save"
    player.click("save", "open")
    yield "open"
    player.click("close")
    (proof := Computation(checking(short_win()))).work(math.inf)
    player.app.push(ProofPlayer(player.games.miner, proof.result))
    yield "proof"
    player.click("editor", "playtest")
    yield "playtest"
    player.top.game.goal = Goal("earned", 0)
    player.click("start")
    player.wait_until(lambda: isinstance(player.top, PlaytestCard))
    yield from ending(player, "medal")


def lan(player):
    start(player, new_game(1, rules=RULES_1))
    player.menu("play", "lan", "host", "listed", "open", "add bot")
    yield "bots"
    player.click(next(s.key for s in player.top.gui.spots() if s.key.startswith("bot:")))
    party = party_of(player)
    until(player, lambda: any(s.key.startswith("remove:") for s in player.top.gui.spots()))
    yield "lobby"
    for dial in party.side.dials(party.client.lobby.setup, 2):
        for name, setup in dial.choices:
            party.as_host(Room.configure, setup)
            until(player, lambda: name in player.words)  # noqa: B023
            yield f"lobby #{name}"
    party.as_host(Room.configure, Course("1", 1, {"minutes": 0.2}).setup())
    player.click("start")
    until(player, lambda: party.has_round and player.game.clock.ticks)
    yield "race"
    party.as_host(Room.pace, 16, False)
    until(player, lambda: isinstance(player.top, Results))
    yield from ending(player, "results")
