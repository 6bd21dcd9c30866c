"""The optional parts of an install, and what to say when one is missing."""

from importlib.util import find_spec

from crab_env.kit.errors import BadInputError


def require(extra: str, purpose: str, *modules: str) -> None:
    """Raises `BadInputError` unless those modules of the extra are there. It imports none."""
    if not all(map(find_spec, modules)):
        raise BadInputError(
            f'{purpose} needs the {extra} extra: in a clone, pip install ".[{extra}]"'
        )
