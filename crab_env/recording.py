"""The public home of `Recording`, which `Replay.of` takes."""

from crab_env.replays.recording import Recording

__all__ = ["Recording"]
