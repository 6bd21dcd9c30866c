import subprocess
import sys

import pytest

from crab_env.kit.match import Agent, Contestant, Local, Match, RealTime, Recorded, Unpaced


class Pot:
    """One world for all seats, in which the order of inputs and their ticks both matter."""

    def __init__(self, length=100):
        self.ticks, self.length, self.total, self.advances = 0, length, 1, 0

    @property
    def over(self):
        return self.ticks >= self.length

    def take(self, seat, number):
        if number > 0:
            self.total = (self.total * (seat + 2) + number * (self.ticks + 1)) % 1_000_003
        return number > 0

    def advance(self, ticks):
        self.ticks = min(self.length, self.ticks + ticks)
        self.advances += 1


def match_of(pot, *sources, clock=None):
    return Match(pot, [Contestant("", source) for source in sources], clock or Unpaced())


def bot(pot, step_ticks):
    return Agent(lambda: [(pot.total + pot.ticks) % 7], step_ticks)


def six_bots(pot):
    return match_of(pot, *(bot(pot, step) for step in range(1, 7)))


def test_real_time_keeps_fractions_of_a_tick_and_obeys_pause_and_speed():
    pot, clock = Pot(), RealTime(10)
    match = match_of(pot, Local(), clock=clock)
    for _ in range(8):
        match.update(1 / 16)
    assert pot.ticks == 5
    clock.paused = True
    match.update(3)
    clock.paused, clock.speed = False, 4
    match.update(1)
    assert pot.ticks == 45


def test_an_unpaced_match_runs_to_its_end_and_skips_over_quiet_ticks():
    pot = Pot(500)
    match = match_of(pot, Recorded([(7, 1), (7, 2), (300, 3), (500, 4)]), Local())
    match.update(0)
    assert (pot.ticks, pot.advances) == (500, 3)
    assert match.log == [(7, 0, 1), (7, 0, 2), (300, 0, 3)]


def test_a_persons_input_can_be_taken_while_paused_and_asks_no_agent_twice():
    pot, person = Pot(), Local()
    match = match_of(pot, person, Agent(lambda: [9], 10), clock=RealTime(10, paused=True))
    for number in (1, 0, 2):  # the rules refuse 0
        person.give(number)
        match.take_inputs()
    match.advance(10)
    assert match.log == [(0, 0, 1), (0, 1, 9), (0, 0, 2)]


@pytest.mark.parametrize("ticks_a_call", [1, 7])
def test_how_time_is_cut_up_changes_nothing(ticks_a_call):
    whole, cut = six_bots(Pot()), six_bots(Pot())
    whole.advance(100)
    while not cut.simulation.over:
        cut.advance(ticks_a_call)
    assert len(whole.log) > 100
    assert cut.log == whole.log


def test_a_slow_agent_is_named_and_waited_for_and_the_game_is_the_same():
    prompt, pot = Pot(), Pot()
    match_of(prompt, bot(prompt, 5), bot(prompt, 2)).advance(100)
    ready = iter([False, False, True] * 20)
    match = match_of(
        pot, Agent(lambda: [(pot.total + pot.ticks) % 7] if next(ready) else None, 5), bot(pot, 2)
    )
    match.advance(100)
    assert (pot.ticks, match.awaited, match.log) == (0, [0], [])
    while not pot.over:
        match.advance(100)
    assert (pot.total, match.awaited) == (prompt.total, [])


def test_a_spectator_catches_up_from_the_log_and_never_runs_ahead_of_it():
    host, sources = six_bots(Pot()), [Recorded([], known_until=0) for _ in range(6)]
    spectator = match_of(Pot(), *sources)
    for ticks in (40, 1, 59):
        since = host.simulation.ticks
        host.advance(ticks)
        for seat, source in enumerate(sources):
            news = [entry for entry in host.inputs_of(seat) if entry[0] >= since]
            source.extend(news, host.simulation.ticks)
        spectator.update(0)
        assert spectator.simulation.ticks == host.simulation.ticks
        assert spectator.simulation.total == host.simulation.total


def test_a_bot_takes_over_a_seat_that_has_gone_silent():
    match = match_of(Pot(), Agent(lambda: [1], 20), Recorded([(3, 2)], known_until=40))
    match.update(0)
    assert (match.simulation.ticks, match.awaited) == (40, [1])
    match.contestants[1].source = Agent(lambda: [5], 30)
    match.update(0)
    assert match.inputs_of(0) == [(tick, 1) for tick in range(0, 100, 20)]
    assert match.inputs_of(1) == [(3, 2), (60, 5), (90, 5)]


def test_a_match_of_crabminer_needs_no_pygame():
    check = "import sys, crab_env.play.session; assert 'pygame' not in sys.modules"
    subprocess.run([sys.executable, "-c", check], check=True)
