"""Both games through the lobby, at the real loop, with a second player who has no window."""

import time
from contextlib import ExitStack, closing

import pygame
import pytest

from crab_agents.seating import seat_at
from crab_env.kit.lobby import finding
from crab_env.kit.lobby.entrance import Entrance
from crab_env.kit.lobby.party import Party
from crab_env.kit.lobby.room_screen import RoomScreen
from crab_env.kit.net.addresses import Address
from crab_env.kit.net.client import Client, Joining
from crab_env.kit.net.discovery import Listing
from crab_env.kit.net.room import Room
from crab_env.play.free_play import FreePlay
from crab_env.play.lan.race import Course, Crabminer
from crab_env.play.lan.results import Results
from crab_env.play.voyage import Voyage
from crab_env.routing.lan import Dials, Routing
from crab_env.routing.play.menu.home import Home
from crab_env.routing.play.versus.cards import Result
from crab_env.routing.render.pictures import thumbnail
from tests.play.driver import Driver as MinerDriver
from tests.routing.play.driver import Driver as RoutingDriver


@pytest.fixture
def held():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def beach(held):
    held.callback((player := RoutingDriver()).quit)
    return player


@pytest.fixture
def miner(held):
    held.callback((player := MinerDriver()).quit)
    return player


def party_of(player):
    return next((each for each in player.app.services if isinstance(each, Party)), None)


def until(player, condition, *clients):
    give_up = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < give_up, f"it never happened: {player.words}"
        player.frame(0.05)
        for client in clients:
            client.update()
        time.sleep(0.002)


def type_in(player, key, text):
    player.click(key)
    player.post(pygame.TEXTINPUT, text=text)
    player.key("return")


def join_by_address(player, table):
    player.click("find")
    type_in(player, "address", str(table.address))


def test_hosting_versus_from_the_menu_to_the_result_and_home(beach, held):
    beach.click("lan")
    type_in(beach, "name", "Ann")
    beach.click("host", "seats:3")
    assert party_of(beach) is None
    beach.click("open", "start")
    assert "It takes 2 players." in beach.words
    beach.click("close")
    party = party_of(beach)
    bo = Client(Routing(), party.hosting.addresses[0], Joining("Bo", agent="fierce"))
    held.enter_context(closing(bo))
    until(beach, lambda: "Bo" in beach.words)
    beach.click("add bot", "bot:easy", "map:up")
    type_in(beach, "say", "ready?")
    until(beach, lambda: bo.chat and "Easy bot" in beach.words and "ready?" in beach.words, bo)
    assert (bo.greeting.title, bo.lobby.setup["map"]) == ("Ann's game", "small")

    party.as_host(Room.configure, Dials(round=300).setup())
    beach.click("start")
    until(beach, lambda: party.has_round and not party.client.round.status.held, bo)
    beach.click_at(tuple(map(round, beach.top.beach.grid.centre(0, 0))))
    until(beach, lambda: bo.round and bo.round.world.board.post_at(0, 0), bo)
    party.as_host(Room.pace, 16, False)
    until(beach, lambda: isinstance(beach.top, Result) and bo.round.ended, bo)
    assert beach.board.state_hash() == bo.round.world.state_hash()
    assert all(name in beach.words for name in ("Ann", "Bo", "Easy bot"))
    assert beach.screen.frame.names == ["Ann", "Bo", "Easy bot"]
    assert beach.figures["rounds"] == 1

    beach.click("lobby", "leave", "yes")
    until(beach, lambda: bo.ended, bo)
    assert (type(beach.top), party_of(beach)) == (Home, None)


def test_in_a_series_the_lobby_shows_the_standing_and_the_next_beach(beach, monkeypatch):
    shown = []

    def watched(level, *how):
        shown.append(level)
        return thumbnail(level, *how)

    monkeypatch.setattr("crab_env.routing.play.lan.side.thumbnail", watched)
    beach.click("lan", "host", "open", "add bot", "bot:fierce")
    party = party_of(beach)
    party.as_host(Room.configure, Dials(round=1800, best_of=3).setup())
    until(beach, lambda: party.client.lobby.setup["best_of"] == 3)
    assert "Round 2, best of 3" not in beach.words
    beach.click("start")
    until(beach, lambda: party.has_round and not party.client.round.status.held)
    party.as_host(Room.pace, 64, False)
    until(beach, lambda: isinstance(beach.top, Result) and party.client.lobby.earlier)
    beach.click("lobby")
    assert "Round 2, best of 3" in beach.words
    ((own, bots),) = party.client.lobby.earlier
    assert beach.words.count("★") == (own != bots)
    assert shown[-1].name == "small"
    beach.click("gull_period:up")
    until(beach, lambda: "Round 2, best of 3" not in beach.words)
    assert ("★" not in beach.words, shown[-1].name) == (True, "lagoon")


def test_joining_a_race_with_a_passphrase_and_playing_it(miner, host):
    course = Course("Short", 1, {"minutes": 0.5, "credits": 500})
    table = host(Crabminer(seat_at), course.setup(), passphrase="kelp", bots=("advisor",))
    miner.menu("play", "lan")
    join_by_address(miner, table)
    until(miner, lambda: "needs a passphrase" in miner.words)
    type_in(miner, "passphrase", "help")
    until(miner, lambda: "not the passphrase" in miner.words)
    miner.post(pygame.TEXTINPUT, text="kelp")
    miner.key("return")
    until(miner, lambda: isinstance(miner.top, RoomScreen))
    assert "Short" in miner.words

    table.hosting.do(Room.begin)
    until(miner, lambda: party_of(miner).has_round and miner.game.clock.ticks)
    miner.click("hire:drill", "seat:0")
    miner.key("space")
    assert "The host keeps the clock" in miner.toasts
    assert miner.screen.porthole.open
    until(miner, lambda: miner.game.inputs())
    table.hosting.do(Room.pace, 16, False)
    until(miner, lambda: isinstance(miner.top, Results))
    assert [verb for _tick, verb in table.room.referee.match.inputs_of(1)] == ["hire:drill"]
    assert "Crab on the left, advisor on the right" in miner.words
    miner.debrief()
    assert ("Par" in miner.words, "Try again" in miner.words) == (True, False)
    miner.click("close")
    miner.click("lobby", "leave")
    miner.settle()
    assert isinstance(miner.top, FreePlay)


def test_a_return_that_is_held_in_a_field_does_not_press_what_comes_next(beach):
    beach.click("lan", "name")
    for _ in range(3):
        beach.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0, unicode="")
    assert isinstance(beach.top, Entrance)
    beach.post(pygame.KEYUP, key=pygame.K_RETURN)
    beach.key("return")
    assert isinstance(beach.top, finding.FindScreen)


def test_an_expedition_sails_on_with_its_perk(miner, host):
    course = Course("Trip", 1, {"goal": {"earned": 0}, "sites": 2, "seas": "known"})
    table = host(Crabminer(seat_at), course.setup())
    miner.menu("play", "lan")
    join_by_address(miner, table)
    until(miner, lambda: isinstance(miner.top, RoomScreen))
    table.hosting.do(Room.begin)
    until(miner, lambda: isinstance(miner.top, Voyage))
    miner.click("perk:decorations", "sail:1")
    until(miner, lambda: miner.game.site == 2)
    assert table.room.referee.world[0].game.expedition.perks == ["decorations"]


def test_a_player_who_is_removed_is_told_so(beach, host):
    table = host()
    beach.click("lan")
    join_by_address(beach, table)
    until(beach, lambda: isinstance(beach.top, RoomScreen))
    table.hosting.do(Room.remove, "Crab")
    until(beach, lambda: "removed you" in beach.words)
    assert party_of(beach) is None or party_of(beach).client.ended


def test_the_list_keeps_the_cursor_on_its_game(beach, host, monkeypatch):
    greeting = host(seats=4, bots=("easy",)).room.greeting("")
    listed = [Listing(Address("127.0.0.1", port), greeting, 0) for port in (1, 2, 3)]
    monkeypatch.setattr(finding.Browser, "listings", lambda browser: listed.copy())
    beach.click("lan")
    beach.tab_to("find")
    beach.key("down")
    assert "1 of 4" in beach.words
    for change in lambda: listed.pop(0), listed.reverse:
        change()
        beach.frame()
        beach.top.gui.draw_attention(beach.app.surface)
        assert beach.top.gui.focus == "join:127.0.0.1:2"
