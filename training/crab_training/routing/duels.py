"""Playing one agent against another, and what is kept of each duel."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import msgspec

from crab_agents import apart
from crab_agents.dice import global_dice, seed_torch
from crab_agents.protocol import agent_seed
from crab_agents.routing import load_agent
from crab_env.kit.envs import OutsideSpaceError
from crab_env.kit.errors import one_line
from crab_env.routing import Level, Replay, Round
from crab_env.routing.agents import STEP_TICKS, AgentPlayer, seated
from crab_env.routing.levels import arenas
from crab_env.routing.players import Player, play


class Duelist(NamedTuple):
    name: str
    source: str  # `anchored`


class Duel(NamedTuple):
    agent: Duelist
    against: Duelist
    seed: int
    seat: int  # the agent's
    map: str | Level
    recorded: bool = False

    @property
    def by_seat(self) -> tuple[Duelist, Duelist]:
        return (self.against, self.agent) if self.seat else (self.agent, self.against)


class Outcome(msgspec.Struct, frozen=True, kw_only=True):
    """One duel, as `agent` had it."""

    agent: str
    seed: int
    won: bool
    drawn: bool
    against: str
    seat: int
    score: int = 0  # when it ended, or 0 if its process was lost
    against_score: int = 0
    forked: bool = False
    refused: int = 0  # actions that were not allowed, and so were waits
    forfeited_by: str | None = None
    error: str | None = None


class Played(NamedTuple):
    outcome: Outcome
    replay: Replay | None = None


def play_duel(duel: Duel) -> Played:
    """Whoever fails in any way loses, and the cause is kept."""
    sources = [each.source for each in duel.by_seat]
    users = [seat for seat, source in enumerate(sources) if apart.is_users_code(source)]
    if users:
        notes, fault = apart.attempt(tuple(sorted({sources[seat] for seat in users})), _turns, duel)
    else:
        notes, fault = list(_turns(duel)), None
    last = notes[-1] if notes else None
    if isinstance(last, Played):
        return last
    return Played(_forfeit(duel, last if last in users else users[0], fault))


def _turns(duel: Duel) -> Iterator[int | Played]:
    """Yields a seat before its agent's code runs, so that a lost process can be blamed on it."""
    round = Round(arenas.board(duel.map, 2, duel.seed))
    board = round.board
    players: list[Player] = []
    seat, error = 0, None
    with global_dice(dice := agent_seed(duel.seed)):
        try:
            for seat, duelist in enumerate(duel.by_seat):
                yield seat
                entrant = load_agent(duelist.source)
                seed_torch(dice)
                players.append(seated(entrant, board, seat))
            agents = [player for player in players if isinstance(player, AgentPlayer)]
            bots = [player for player in players if player not in agents]
            while not board.over:
                for agent in agents:
                    yield (seat := agent.seat)
                    if move := agent.choose(board):
                        round.take(seat, move)
                play(round, bots, STEP_TICKS)
        except OutsideSpaceError as fault:
            error = one_line(str(fault))
        except (Exception, SystemExit) as fault:
            error = apart.cause(fault)
    ours, theirs = board.scores[duel.seat], board.scores[1 - duel.seat]
    outcome = _forfeit(duel, seat, error) if error else _decided(duel, ours - theirs)
    player = players[duel.seat] if duel.seat < len(players) else None
    outcome = msgspec.structs.replace(
        outcome,
        score=ours,
        against_score=theirs,
        forked=bool(getattr(player, "forks", duel.agent.source == "lookahead")),
        refused=getattr(player, "refused", 0),
    )
    names = [each.name for each in duel.by_seat]
    yield Played(outcome, Replay.of(round, names) if duel.recorded else None)


def _decided(duel: Duel, lead: int) -> Outcome:
    return Outcome(
        agent=duel.agent.name,
        seed=duel.seed,
        won=lead > 0,
        drawn=lead == 0,
        against=duel.against.name,
        seat=duel.seat,
    )


def _forfeit(duel: Duel, seat: int, error: str | None) -> Outcome:
    outcome = _decided(duel, -1 if seat == duel.seat else 1)
    return msgspec.structs.replace(outcome, forfeited_by=duel.by_seat[seat].name, error=error)
