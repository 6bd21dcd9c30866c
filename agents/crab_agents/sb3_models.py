"""A Stable-Baselines3 or sb3-contrib model as an agent. Loading one runs code that is in it."""

from __future__ import annotations

import inspect
import os
import pickle
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from crab_agents.agent_files import NO_FILE
from crab_agents.protocol import Context
from crab_env.kit import extras
from crab_env.kit.errors import BadInputError
from crab_env.kit.storage.files import user_path
from crab_env.observation import Mask, Observation, observation_names
from crab_env.scenarios.tracks import track_named

MASK_KEYS = ("mask", "action_mask")  # that `MaskInObservation` uses


class Sb3Agent:
    """A policy with odds is sampled, as in its training. One with Q-values takes the best."""

    def __init__(self, policy: Any, normalizer: Any = None) -> None:
        self._policy = policy
        self._normalizer = normalizer
        self._takes_masks = "action_masks" in inspect.signature(policy.predict).parameters
        self._parts = getattr(policy.observation_space, "spaces", None)
        self._memory: Any = None  # a recurrent policy's

    def check_fits(self, track: str) -> None:
        rules = track_named(track).rules
        verbs, figures = len(rules.verbs), len(observation_names(rules))
        parts = self._parts or {"": self._policy.observation_space}
        shapes = [space.shape for key, space in parts.items() if key not in MASK_KEYS]
        actions = getattr(self._policy.action_space, "n", None)
        if (actions, shapes) != (verbs, [(figures,)]):
            raise BadInputError(
                f"this model has {actions} actions and sees {', '.join(map(str, shapes))}, but the "
                f"{track} track has {verbs} and ({figures},): give the --track that it learned on, "
                "or if it had wrappers, play it from a file.py"
            )

    def reset(self, context: Context) -> None:
        self.check_fits(context.track)
        self._memory = None

    def act(self, observation: Observation, mask: Mask) -> int:
        seen: Any = observation
        if self._parts:
            seen = {
                key: mask.astype(space.dtype) if key in MASK_KEYS else observation
                for key, space in self._parts.items()
            }
        if self._normalizer is not None:
            seen = self._normalizer.normalize_obs(seen)
        masks = {"action_masks": mask} if self._takes_masks else {}
        verb, self._memory = self._policy.predict(seen, self._memory, deterministic=False, **masks)
        return int(verb)


def adapted(found: Any) -> Any:
    """An agent in place of a model that is in memory. Anything else is left as it is."""
    is_model = hasattr(found, "policy") and hasattr(found, "get_vec_normalize_env")
    return Sb3Agent(found.policy, found.get_vec_normalize_env()) if is_model else found


def statistics_file(model: Path, named: str) -> Path | None:
    """Its VecNormalize file: the one that is named, or else one beside it with a usual name."""
    if named:
        return None if named.lower() == NO_FILE else user_path(named)
    stem = model.stem
    checkpoint = re.sub(r"(_\d+_steps)?$", r"_vecnormalize\1", stem, count=1)
    own = [checkpoint, f"{stem}_vec_normalize", f"{stem}.vecnormalize", stem]
    usual = ["vecnormalize", "vec_normalize", f"{stem}/vecnormalize"]  # the last is RL Zoo's
    return next(filter(os.path.isfile, (model.parent / f"{n}.pkl" for n in own + usual)), None)


def load(model: Path, named: str, track: str) -> Sb3Agent:
    """Only the policy is made again, so any algorithm's will do."""
    extras.require("train", "an SB3 model", "stable_baselines3", "sb3_contrib")
    if not os.path.isfile(model):  # noqa: PTH113 (Path's raises for a name that is too long)
        raise BadInputError(f"{model}: there is no such file")
    from stable_baselines3.common.save_util import load_from_zip_file

    with _loading(model, "an SB3 model"):
        data, weights, _ = load_from_zip_file(model, device="cpu")
        if not data:
            raise ValueError("it has no data")
        kind, keywords = data["policy_class"], dict(data["policy_kwargs"])
        if "lr_schedule" in inspect.signature(kind).parameters:
            keywords["lr_schedule"] = lambda _: 0.0
        policy = kind(data["observation_space"], data["action_space"], **keywords)
        policy.load_state_dict(weights["policy"])
    was_normalized = data.get("_last_original_obs") is not None  # only VecNormalize sets it
    agent = Sb3Agent(policy, _normalizer(model, named) if was_normalized or named else None)
    agent.check_fits(track)
    return agent


def _normalizer(model: Path, named: str) -> Any:
    from stable_baselines3.common.vec_env import VecNormalize

    if path := statistics_file(model, named):
        with _loading(path, "a VecNormalize file"):
            normalizer = pickle.loads(path.read_bytes())
            if not isinstance(normalizer, VecNormalize):
                raise TypeError(f"it holds a {type(normalizer).__name__}")
        return normalizer
    if not named:
        raise BadInputError(
            f"{model} learned under VecNormalize, and no vecnormalize.pkl is beside it: "
            f"name the file, as {model.name}:stats.pkl, or do without, as {model.name}:{NO_FILE}"
        )
    return None


@contextmanager
def _loading(path: Path, kind: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise BadInputError(f"{path} cannot be loaded as {kind}: {error!r}") from None
