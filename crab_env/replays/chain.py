"""A Crabminer game's hash chain: what it starts from, and a link for each minute."""

import msgspec

from crab_env.kit.storage.hash_chain import HashChain
from crab_env.replays.recording import Recording
from crab_env.scenarios.loading import load_scenario, scenario_table
from crab_env.sim import Career
from crab_env.sim.clock import TICKS_PER_MINUTE


def start_chain(recording: Recording, player: str, assisted: bool) -> HashChain:
    # Both go through their readers, so that 3 and 3.0 hash alike.
    scenario = scenario_table(load_scenario(recording.scenario))
    career = msgspec.convert(msgspec.to_builtins(recording.career), Career)
    start = recording.rules, recording.seed, scenario, career, player, assisted
    return HashChain(start, recording.inputs)


def link_ticks(recording: Recording) -> range:
    """Every whole minute before the end."""
    return range(TICKS_PER_MINUTE, recording.ticks, TICKS_PER_MINUTE)
