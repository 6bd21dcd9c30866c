"""Replays: whole games as small files and codes, which anyone can play again and check.

replay = Replay.of(Recording.of(env.unwrapped.game), player="my agent")
replay.write(Path("game.json"))
verify(Replay.read(Path("game.json"))).divergence    # None
"""

from crab_env.replays.replay import Replay
from crab_env.replays.verifying import Verdict, verify

__all__ = ["Replay", "Verdict", "verify"]
