"""The host's decisions, with peers that are lists and time that is handed in."""

import pytest

from crab_agents.seating import seat_at
from crab_env import BadInputError
from crab_env.kit.net import limits
from crab_env.kit.net import messages as m
from crab_env.kit.net.follower import Follower
from crab_env.kit.net.room import Invitation, Room
from crab_env.play.lan.race import Course, Crabminer
from crab_env.routing import arena
from crab_env.routing.lan import Dials, Routing

STEP = 0.1  # seconds


class Guest:
    """Keeps what it is sent, as it would be read."""

    def __init__(self, room, name, key=None, kind="person", watch=False):
        self.room, self.heard, self.dropped = room, [], None
        hello = m.Hello(m.PROTOCOL, "routing", 1, name, kind, key or name.lower(), watch=watch)
        self.visitor = room.admit(self, hello)

    def post(self, message):
        self.heard.append(m.read_from_host(m.encode(message)))

    def drop(self, reason):
        self.dropped = reason

    def last(self, kind):
        return next(message for message in reversed(self.heard) if isinstance(message, kind))

    def answer(self, *inputs):
        start, tick = self.last(m.Start), self.room.referee.world.ticks
        self.room.receive(self.visitor, m.Play(start.round, start.seat, tick, tick, list(inputs)))

    def followed(self):
        follower = Follower(self.room.game, self.last(m.Start))
        for message in self.heard[self.heard.index(self.last(m.Start)) :]:
            if isinstance(message, m.Ticks):
                follower.extend(message)
        while follower.behind:
            follower.stride(follower.known)
        return follower.world


def room_for(*names, seats=2, bots=(), **dials):
    room = Room(Routing(), Invitation("Test", Dials(**dials).setup(), seats, bots, seed=1))
    return room, *(Guest(room, name) for name in names)


def run(room, seconds, *answering):
    for _ in range(round(seconds / STEP)):
        for guest in answering:
            guest.answer()
        room.update(STEP)


def places(guest):
    return [(member.name, member.place) for member in guest.last(m.Lobby).members]


def test_a_silent_player_is_named_then_held_by_a_bot_and_comes_back():
    room, ann, bo = room_for("Ann", "Bo")
    room.begin()
    run(room, 2, ann, bo)
    run(room, 1.3, ann)
    stalled_at = room.referee.world.ticks
    assert ann.last(m.Status) == m.Status(awaited=[1])
    run(room, 4, ann)
    assert room.referee.world.ticks == stalled_at
    run(room, 20, ann)
    assert ann.last(m.Status) == m.Status(held=[1])
    assert room.referee.world.ticks > stalled_at + 19 * 30
    assert room.referee.match.inputs_of(1)
    run(room, STEP, ann, bo)
    assert ann.last(m.Status) == m.Status()


def test_a_player_who_answers_only_just_in_time_loses_the_seat_too():
    room, ann, bo = room_for("Ann", "Bo")
    room.begin()
    for _ in range(20):
        run(room, STEP, ann, bo)
        run(room, 2.9, ann)
    assert room.referee.helped == {1}
    assert room.referee.world.ticks > 0.8 * 60 * 30


def test_a_seat_goes_back_only_to_its_own_key():
    room, ann, bo = room_for("Ann", "Bo")
    room.begin()
    run(room, 1, ann, bo)
    room.part(bo.visitor)
    run(room, 10, ann)
    impostor, again = Guest(room, "Bo", key="other"), Guest(room, "Bo")
    assert (impostor.last(m.Start).seat, impostor.last(m.Lobby).you) == (None, "Bo 2")
    assert again.last(m.Start).seat == 1
    assert again.followed().state_hash() == room.referee.world.state_hash()
    assert Guest(room, "Ann").last(m.Start).seat is None  # she is still playing


def test_a_lingering_connection_gives_way_to_its_players_new_one():
    room, ann, bo = room_for("Ann", "Bo")
    room.begin()
    run(room, 1, ann, bo)
    run(room, 7, ann)
    assert Guest(room, "Bo").last(m.Start).seat == 1
    assert bo.dropped is m.Reason.REPLACED


def test_latecomers_watch_and_take_the_seats_that_come_free_in_order():
    room, ann, bo = room_for("Ann", "Bo", round=90)
    room.begin()
    run(room, 1, ann, bo)
    cy, _di = Guest(room, "Cy"), Guest(room, "Di")
    room.part(bo.visitor)
    run(room, 3, ann)
    assert cy.followed().state_hash() == ann.last(m.End).hash
    assert places(ann) == [("Ann", "seated"), ("Cy", "seated"), ("Di", "queued")]


def test_a_series_keeps_an_absent_players_seat_and_its_standing():
    room, ann, bo = room_for("Ann", "Bo", round=900, best_of=3)
    room.begin()
    room.part(bo.visitor)
    run(room, 31, ann)
    first = room.referee.world
    room.begin()
    assert ann.last(m.Start).earlier == [first.board.scores[:2]]
    assert ann.followed().board.level.name == "small"
    assert ann.last(m.Status).held == [1]


def test_posts_that_the_network_bunched_wait_for_the_cursor():
    room, ann, bo = room_for("Ann", "Bo")
    room.begin()
    ann.answer([0, 0, "R"], [9, 0, "L"], [0, 4, "U"])  # the last is on a rock
    run(room, 3, ann, bo)
    assert room.referee.match.inputs_of(0) == [(0, (0, 0, "R")), (24, (9, 0, "L"))]


def test_a_long_log_goes_in_pieces(monkeypatch):
    monkeypatch.setattr("crab_env.kit.net.referee.INPUTS_A_MESSAGE", 1)
    (room,) = room_for(seats=6, bots=("random",) * 6)
    room.begin()
    run(room, 20)
    late = Guest(room, "Late", watch=True)
    assert sum(isinstance(message, m.Ticks) for message in late.heard) > 50
    assert late.followed().state_hash() == room.referee.world.state_hash()


def test_the_host_pauses_arranges_and_removes():
    room, ann, bo = room_for("Ann", "Bo", seats=3, bots=("easy",))
    room.move_up("Bo")
    assert [name for name, _place in places(ann)] == ["easy", "Bo", "Ann"]
    room.begin()
    room.pace(1, True)
    run(room, 20)
    assert (room.referee.world.ticks, ann.last(m.Status)) == (0, m.Status(paused=True))
    room.pace(1, False)
    room.remove("Bo")
    run(room, 1, ann)
    assert (bo.dropped, ann.last(m.Status).held) == (m.Reason.REMOVED, [1])
    with pytest.raises(m.DroppedError) as refusal:
        Guest(room, "Someone else", key="bo")
    assert refusal.value.reason is m.Reason.REMOVED


def test_a_players_own_map_travels_and_must_seat_everyone():
    own = arena("small", 2, seed=9).replace(name="Mine")
    room, ann, _bo = room_for("Ann", "Bo", seats=3, level=own.text())
    room.add_bot("easy")
    with pytest.raises(BadInputError, match="too few castles"):
        room.begin()
    room.remove("easy")
    room.begin()
    assert ann.followed().board.level.rows == own.rows


def test_bots_from_one_file_go_by_their_classes():
    _room, ann = room_for("Ann", seats=3, bots=("class/work/bots.py:One", "class/work/bots.py:Two"))
    assert [member.name for member in ann.last(m.Lobby).members] == ["One", "Two", "Ann"]


def test_a_room_holds_only_so_many():
    room, *_guests = room_for(*(f"P{n}" for n in range(2 + limits.MOST_WATCHERS)))
    with pytest.raises(m.DroppedError) as refusal:
        Guest(room, "Extra")
    assert refusal.value.reason is m.Reason.FULL


def test_names_and_chat_stay_text():
    room, ann = room_for("Ann")
    odd = Guest(room, "\x1b[2J\u202e" + "x" * 99, key="odd")
    room.receive(odd.visitor, m.Say("a\nb\x07 {name}"))
    assert ann.last(m.Said) == m.Said(r"\x1b[2J\u202exxx", r"a b\x07 {name}")


def test_a_racer_who_leaves_after_finishing_was_not_helped():
    course = Course("Test", 1, {"goal": {"hires": 1}, "minutes": 1})
    room = Room(Crabminer(seat_at), Invitation("Test", course.setup()))
    ann, bo = Guest(room, "Ann"), Guest(room, "Bo")
    room.begin()
    ann.answer("hire:drill")
    run(room, 2, ann, bo)
    room.part(ann.visitor)
    run(room, 59, bo)
    assert bo.last(m.End).helped == []
    assert bo.followed().places() == [(1, 0), (2, 1)]
