"""What a board tells a view that listens. The rules never read these."""

from __future__ import annotations

from typing import NamedTuple


class Event(NamedTuple):
    """A field that does not apply is -1.

    | kind                           | x, y      | seat   | id       | value             |
    |--------------------------------|-----------|--------|----------|-------------------|
    | placed, removed, evicted,      | the post  | its    |          | its heading       |
    | expired, worn, broken, swept   |           |        |          |                   |
    | spawned, spilled, eaten        | the crab  |        | the crab | its kind          |
    | banked                         | castle    | owner  | the crab | its kind          |
    | monopolised                    | the crab  | banker | the crab | its kind          |
    | gull, took_off, landed, scared | the gull  |        | the gull |                   |
    | raid                           | castle    | owner  | the gull | the points lost   |
    | left (as raid, with raids off) | castle    | owner  | the gull |                   |
    | turnstile                      | turnstile |        |          |                   |
    | lure                           | castle    | owner  |          |                   |
    | tide                           |           | banker |          | its place in TIDES|
    """

    kind: str
    tick: int
    x: int
    y: int
    seat: int
    id: int
    value: int
