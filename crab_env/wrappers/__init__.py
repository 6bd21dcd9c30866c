"""Gymnasium wrappers for Crabminer. None of them loads pygame."""

from crab_env.wrappers.entities import EntityObservation
from crab_env.wrappers.masks import MaskInObservation
from crab_env.wrappers.pixels import PixelObservation
from crab_env.wrappers.record_replays import RecordReplays
from crab_env.wrappers.rewards import (
    AchievementReward,
    EarningsReward,
    LogReward,
    ScoreReward,
    TimeReward,
)
from crab_env.wrappers.subset import VerbSubset
from crab_env.wrappers.text import TextInterface

__all__ = [
    "AchievementReward",
    "EarningsReward",
    "EntityObservation",
    "LogReward",
    "MaskInObservation",
    "PixelObservation",
    "RecordReplays",
    "ScoreReward",
    "TextInterface",
    "TimeReward",
    "VerbSubset",
]
