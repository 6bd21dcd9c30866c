"""Share codes: a replay, a challenge or a scenario, packed small."""

import itertools
from typing import Any

import msgspec
import numpy as np

from crab_env.kit.errors import BadInputError
from crab_env.kit.i18n import N_, phrase
from crab_env.kit.storage import share_codes
from crab_env.kit.storage.hash_chain import LINK_DIGITS
from crab_env.replays.recording import Recording
from crab_env.replays.replay import Replay
from crab_env.scenarios.challenges import Challenge, load_challenge
from crab_env.scenarios.loading import (
    CHALLENGE_CODE,
    CODES,
    GAME_CODE,
    SCENARIO_CODE,
    load_scenario,
    scenario_table,
)
from crab_env.scenarios.rules import rules_of
from crab_env.sim import Career, Scenario

Shared = Replay | Challenge | Scenario

_GAP = np.dtype("<u4")


class _Game(msgspec.Struct, array_like=True):
    rules: int
    seed: int
    scenario: dict[str, Any]
    career: Career | None
    ticks: int
    player: str
    assisted: bool
    won_at: int | None
    earned: int
    links: bytes
    seal: bytes
    verbs: bytes  # each one's place among its rules' inputs
    gaps: bytes  # ticks since the input before: every lowest byte first, which deflates well


def encode(shared: Shared) -> str:
    """Raises `BadInputError` for a game too long for a code."""
    if isinstance(shared, Replay):
        return share_codes.wrap(GAME_CODE, _pack(shared))
    if isinstance(shared, Challenge):
        return share_codes.wrap(CHALLENGE_CODE, shared.table())
    return share_codes.wrap(SCENARIO_CODE, scenario_table(shared))


def decode(code: str) -> Shared:
    """Raises `BadInputError`, with the reason, for anything but a sound code."""
    tag, contents = share_codes.unwrap(code, *CODES)
    try:
        if tag == GAME_CODE:
            return _unpack(msgspec.convert(contents, _Game))
        table = msgspec.convert(contents, dict[str, Any])  # the loaders would take text for a path
        return load_challenge(table) if tag == CHALLENGE_CODE else load_scenario(table)
    except (msgspec.ValidationError, BadInputError) as error:
        raise BadInputError(phrase("this code cannot be used: {cause}", cause=error)) from None


def _pack(replay: Replay) -> _Game:
    played = replay.recording
    numbers = rules_of(played.rules).input_numbers
    gaps = np.diff([0, *(tick for tick, _ in played.inputs)]).astype(_GAP)
    return _Game(
        played.rules,
        played.seed,
        played.scenario,
        None if played.career == Career() else played.career,
        played.ticks,
        replay.player,
        replay.assisted,
        replay.won_at,
        replay.earned,
        bytes.fromhex("".join(replay.checkpoints)),
        bytes.fromhex(replay.seal),
        bytes(numbers[name] for _, name in played.inputs),
        gaps.view(np.uint8).reshape(-1, _GAP.itemsize).T.tobytes(),
    )


def _unpack(game: _Game) -> Replay:
    inputs = rules_of(game.rules).inputs
    if len(game.gaps) != len(game.verbs) * _GAP.itemsize or max(game.verbs or [0]) >= len(inputs):
        raise BadInputError(N_("its inputs make no sense"))
    planes = np.frombuffer(game.gaps, np.uint8).reshape(_GAP.itemsize, -1)
    ticks = itertools.accumulate(np.frombuffer(planes.T.tobytes(), _GAP).tolist())
    recording = Recording(
        rules=game.rules,
        seed=game.seed,
        scenario=game.scenario,
        career=game.career or Career(),
        inputs=[(tick, inputs[verb].name) for tick, verb in zip(ticks, game.verbs, strict=True)],
        ticks=game.ticks,
    )
    recording.start()
    claims = {name: getattr(game, name) for name in ("player", "assisted", "won_at", "earned")}
    links = game.links.hex(" ", LINK_DIGITS // 2).split()
    table = {**claims, "checkpoints": links, "seal": game.seal.hex(), "recording": recording}
    return msgspec.convert(table, Replay)
