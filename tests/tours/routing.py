"""Every screen of Crab Routing, the title screen and the lobby."""

from contextlib import closing

from crab_env.kit.net.hosting import Hosting
from crab_env.kit.net.room import Invitation, Room
from crab_env.routing.lan import Dials, Routing
from crab_env.routing.levels import arenas, campaign
from crab_env.routing.play.editor.playtest import ArenaTest
from crab_env.routing.play.puzzles.stage_screen import StageScreen
from crab_env.routing.play.versus.cards import Result
from crab_env.routing.render.words import HEADLINES
from crab_env.routing.sim.events import Event
from crab_env.routing.sim.tides import TIDES
from tests.lan.test_screens import party_of, type_in, until

PAGES = {
    "settings": ("game", "keys", "display"),
    "records": ("badges", "figures"),
    "help": ("basics", "crabs", "beach", "tides"),
}


def tour(player):
    """Stops at every menu."""
    yield "title"
    player.click("routing")
    yield "home"
    for card, tabs in PAGES.items():
        player.click(card)
        for tab in tabs:
            player.click(f"tab:{tab}")
            yield tab
        player.click("close")
    player.click("versus", "seats:6", "teams:pairs", "best_of:3", "round:3600", "sitter:1:down")
    yield "versus"
    player.click("start")
    player.key("escape")
    yield "pause"
    player.key("escape")
    player.finish_round()
    yield "result"
    player.click("watch")
    yield "replay"
    player.click("menu", "home", "replays")
    yield "library"
    player.click("close")
    yield from tour_puzzles(player)
    yield from tour_editor(player)
    yield from tour_lobby(player)


def tour_puzzles(player):
    player.click("puzzles")
    yield "map"
    player.click("stage:0", "menu")
    yield "puzzle menu"
    player.click("resume")
    player.win(player.top.stage.level.solution)
    yield "solved"
    player.launcher.home()


def tour_editor(player):
    player.click("editor")
    yield "editor"
    player.click("rules")
    yield "rules"
    player.click("close", "save")
    yield "save"
    player.click("save", "open")
    yield "open"
    player.click("close", "back")


def tour_lobby(player):
    player.click("lan")
    yield "entrance"
    player.click("find")
    yield "find"
    player.click("close", "host")
    yield "host"
    player.click("open", "add bot")
    yield "bots"
    player.click("bot:easy")
    until(player, lambda: any(spot.key.startswith("remove:") for spot in player.top.gui.spots()))
    yield "lobby"


def menus(player):
    yield from tour(player)
    party = party_of(player)
    party.as_host(Room.configure, Dials(round=300, best_of=3).setup())
    player.click("start")
    until(player, lambda: party.has_round and player.board.ticks)
    yield "round on a LAN"
    party.open_lobby()
    yield "lobby #during a round"
    player.click("leave")
    yield "leaving"
    player.click("close", "close")
    party.as_host(Room.pace, 16, False)
    until(player, lambda: isinstance(player.top, Result))
    yield "result on a LAN"
    player.click("lobby")
    yield "lobby #between a series' rounds"
    player.click("leave", "lan", "find")
    type_in(player, "address", "127.0.0.1:0:0")
    yield "bad address"
    locked = Room(Routing(), Invitation("1", Dials().setup(), passphrase="kelp"))
    with closing(Hosting(locked, port=0)) as hosting:
        player.click("close", "find")
        type_in(player, "address", str(hosting.addresses[0]))
        until(player, lambda: player.top.gui.spot("passphrase"))
        yield "passphrase"


def each_choice(player, *keys):
    """Step each of these to both ends. A stepper is as wide for one choice as for another."""
    for key in keys:
        for way in ("down", "up"):
            while not player.spot(f"{key}:{way}").refusal:
                player.click(f"{key}:{way}")
                yield f"{key} #{way}"


def beaches(player):
    player.click("routing", "versus")
    yield from each_choice(player, "map", "sitter:1")
    player.click("close", "daily")
    yield "countdown"
    player.wait_until(lambda: player.board.ticks)
    yield "daily arena"
    events = [*(("tide", number) for number in range(len(TIDES))), ("lure", 0), ("raid", 12)]
    assert {*TIDES, "lure", "surge"} == HEADLINES.keys()
    for kind, value in events:
        player.board.listen().append(
            Event(kind, player.board.ticks, id=0, x=1, y=1, seat=1, value=value)
        )
        player.frame(0)
        yield "news" if kind == "raid" else f"news #{kind} {value}"
    player.finish_round()
    yield "daily result"
    player.launcher.home()
    player.launcher.open_code("CRAB-no")
    yield "bad code"
    player.launcher.home()
    yield from puzzles(player)
    yield from playtests(player)


def puzzles(player):
    player.click("puzzles")
    for page in range(len(player.top.pages)):
        player.top.turn_to(page)
        yield "late map" if page == 9 else f"map #{page}"
    for chapter in campaign.chapters():
        for stage in chapter.stages:
            player.app.push(StageScreen(player.launcher, chapter, stage))
            player.top.helped = 1
            shown = stage.number in (1, 83)
            yield f"puzzle {'' if shown else '#'}{stage.number}"
            player.app.screens.pop()  # without saving it
    player.launcher.home()


def playtests(player):
    player.click("editor")
    for tool in [spot.key for spot in player.top.gui.spots() if spot.key.startswith("tool:")]:
        player.click(tool)
        yield f"editor #{tool}"
    player.click("playtest")
    yield "playtest"
    player.app.pop()
    player.click("rules")
    yield from each_choice(player, "goal")
    player.click("close")
    player.app.push(ArenaTest(player.launcher, arenas.LAGOON))
    yield "arena's playtest"
