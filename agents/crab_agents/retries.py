"""Telling a service's passing failure, such as HTTP 429, from an agent's own, and trying again."""

from __future__ import annotations

import re
import sys
import time
from collections.abc import Callable, Iterator

from crab_agents.apart import cause

PAUSES = (1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 60.0)  # seconds, before each new try
LONGEST_PAUSE = 300.0  # that a Retry-After header may ask for
MOST_CAUSES = 5  # of an exception, that are looked at

# Each provider's client has classes of its own, but they name things alike.
_STATUSES = (408, 429, 500, 502, 503, 504, 529)
_CLASSES = re.compile("RateLimit|TooManyRequests|Timeout|Connect|Overloaded|ServiceUnavailable")
_MESSAGES = re.compile(
    r"(?:^|(?:http|status|error|code)\W{0,3})(?:429|50[234]|529)\b"
    r"|rate.?limit|too many requests|overloaded|service unavailable",
    re.IGNORECASE,
)


class PassingError(Exception):
    """The agent could not answer, through no fault of its own. Its game is not scored."""

    def __init__(self, reason: str, pause: float = 0.0) -> None:
        super().__init__(reason, pause)
        self.reason = reason
        self.pause = pause  # that the service asked for

    def __str__(self) -> str:
        return self.reason


def patiently(answer: Callable[[str], str], page: str) -> str:
    """Raises `PassingError` once the pauses have run out."""
    for pause in PAUSES:
        try:
            return once(answer, page)
        except PassingError as error:
            seconds = max(pause, error.pause)
            print(f"crab: {error}; trying again in {seconds:g} s", file=sys.stderr)
            time.sleep(seconds)
    return once(answer, page)


def once(answer: Callable[[str], str], page: str) -> str:
    try:
        return answer(page)
    except PassingError:
        raise
    except Exception as error:
        if not any(map(_is_passing, _causes(error))):
            raise
        raise PassingError(cause(error), max(map(_asked_pause, _causes(error)))) from error


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    for _ in range(MOST_CAUSES):
        if error is None:
            return
        yield error
        error = error.__cause__ or error.__context__


def _is_passing(error: BaseException) -> bool:
    holders = error, getattr(error, "response", None)
    codes = [
        getattr(each, name, None) for each in holders for name in ("status_code", "status", "code")
    ]
    if statuses := [code for code in codes if isinstance(code, int) and 400 <= code < 600]:
        return statuses[0] in _STATUSES
    classes = " ".join(kind.__name__ for kind in type(error).__mro__)
    return bool(_CLASSES.search(classes) or _MESSAGES.search(str(error)))


def _asked_pause(error: BaseException) -> float:
    for holder in error, getattr(error, "response", None):
        headers = getattr(holder, "headers", None)
        asked = str(headers.get("retry-after")) if hasattr(headers, "get") and headers else ""
        if re.fullmatch(r"[0-9]+(\.[0-9]+)?", asked):
            return min(float(asked), LONGEST_PAUSE)
    return 0.0
