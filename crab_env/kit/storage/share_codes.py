"""The outside of a share code: plain data as a short text that survives a chat program.

    CRAB- then, in base64: version (1 byte), the body's length (3), the body, a CRC-32 of those (4)

That much is the same in every version, so a slip of the finger is never taken for a newer code.
The body is deflated MessagePack: the game, the kind of thing, and the thing itself.
"""

import base64
import os
import re
import zlib
from functools import reduce
from typing import Annotated, Any, NamedTuple

import msgspec

from crab_env.kit.errors import BadInputError, quoted
from crab_env.kit.i18n import N_, phrase

PREFIX = "CRAB-"
VERSION = 2
MOST_CHARACTERS = 100_000  # some 30,000 inputs
MOST_UNPACKED = 1 << 20  # bytes

_HEAD, _TAIL = 4, 4  # bytes
_RAW_DEFLATE = -15  # zlib's `wbits` for a stream with no header or checksum of its own
# What chat, mail and word processors add: spaces, soft hyphens, zero-width marks and quoting.
_PADDING = re.compile("[\\s\u00ad\u200b-\u200f\u2060\ufeff<>`'\"\u2018-\u201f«»‹›「」『』]+")
_Words = Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z0-9 ]{1,40}\Z")]
_KINDS = {
    # Translators: these go in "this code holds {kind}, not {wanted}".
    "game": phrase("a game"),
    "challenge": phrase("a challenge"),
    "scenario": phrase("a scenario"),
    "level": phrase("a level"),
    "round": phrase("a round"),
}


class Tag(NamedTuple):
    """What a code holds. It is in words, so that one game can name another's code."""

    game: str
    kind: str


def is_code(text: str) -> bool:
    """Whether it is meant as a code, sound or not. A file may be called crab-something.json."""
    start = _PADDING.sub("", text[:1000])
    return start.upper().startswith(PREFIX) and not re.search(r"[/\\]|\.\w{2,4}\Z", start)


def names_code(file_or_code: str) -> bool:
    """Whether it is a code, unless there is a file of that very name."""
    return is_code(file_or_code) and not os.path.lexists(file_or_code)


def wrap(tag: Tag, contents: object) -> str:
    plain = msgspec.msgpack.encode([*tag, contents])
    body = zlib.compress(plain, 9, _RAW_DEFLATE)
    checked = bytes([VERSION]) + len(body).to_bytes(_HEAD - 1) + body
    code = PREFIX + _base64(checked + zlib.crc32(checked).to_bytes(_TAIL))
    if len(code) > MOST_CHARACTERS or len(plain) > MOST_UNPACKED:
        raise BadInputError(N_("there is too much in it for a code; share its file instead"))
    return code


def unwrap(code: str, *wanted: Tag) -> tuple[Tag, object]:
    """Raises `BadInputError`, with the reason, for anything but a whole code with a wanted tag.

    The tags that are wanted are all one game's.
    """
    version, body = _checked_body(_digits(code))
    try:
        plain = zlib.decompressobj(_RAW_DEFLATE).decompress(body, MOST_UNPACKED + 1)
        found = _tagged(version, plain) if len(plain) <= MOST_UNPACKED else None
    except (zlib.error, msgspec.MsgspecError, RecursionError, TypeError, ValueError):
        raise BadInputError(N_("this code was not made by crab-env")) from None
    if found is None:
        raise BadInputError(
            phrase("this code unpacks to over the limit of {most:,} bytes", most=MOST_UNPACKED)
        )
    tag = found[0]
    if tag.game != wanted[0].game:
        words = N_("this code holds {kind} for {game}, not {wanted}")
        raise BadInputError(phrase(words, kind=_a(tag), game=tag.game, wanted=wanted[0].game))
    if tag not in wanted:
        kinds = reduce(lambda a, b: phrase("{one} or {other}", one=a, other=b), map(_a, wanted))
        raise BadInputError(
            phrase("this code holds {kind}, not {wanted}", kind=_a(tag), wanted=kinds)
        )
    return found


def _a(tag: Tag) -> str:
    return _KINDS.get(tag.kind, f"a {tag.kind}")


def _tagged(version: int, plain: bytes) -> tuple[Tag, object]:
    if version > 1:
        game, kind, contents = msgspec.msgpack.decode(plain, type=tuple[_Words, _Words, Any])
        return Tag(game, kind), contents
    # Version 1 has no tag. There was one game, and the shape of the contents tells their kind.
    contents = msgspec.msgpack.decode(plain)
    if not isinstance(contents, dict):
        return Tag("Crabminer", "game"), contents
    return Tag("Crabminer", "challenge" if "challenge" in contents else "scenario"), contents


def _base64(data: bytes) -> str:
    """With = for the slash, so that a code is never taken apart as a path."""
    return base64.b64encode(data).decode().rstrip("=").replace("/", "=")


def _digits(code: str) -> str:
    # The first test keeps a huge paste from being read at all. Padding may double a true code.
    if len(code) > 2 * MOST_CHARACTERS or len(text := _PADDING.sub("", code)) > MOST_CHARACTERS:
        raise BadInputError(
            phrase("this code is over the limit of {most:,} characters", most=MOST_CHARACTERS)
        )
    start, digits = text[: len(PREFIX)], text[len(PREFIX) :]
    if start.upper() != PREFIX:
        raise BadInputError(
            phrase("this is not a share code, which starts with {prefix}", prefix=PREFIX)
        )
    if stray := re.search("[^A-Za-z0-9+=]", digits):
        raise BadInputError(
            phrase(
                "this code is mistyped: {character} is never part of one",
                character=quoted(stray[0]),
            )
        )
    return digits


def _checked_body(digits: str) -> tuple[int, bytes]:
    """The version and the body."""
    whole_bytes = digits[:-1] if len(digits) % 4 == 1 else digits
    data = base64.b64decode(whole_bytes.replace("=", "/") + "==")
    checked, checksum = data[:-_TAIL], int.from_bytes(data[-_TAIL:])
    if len(checked) < _HEAD or zlib.crc32(checked) != checksum or _base64(data) != digits:
        if len(data) < _HEAD + int.from_bytes(data[1:_HEAD]) + _TAIL <= MOST_CHARACTERS:
            raise BadInputError(N_("this code is cut short, or has lost some characters"))
        raise BadInputError(N_("this code is mistyped: its checksum does not match"))
    if not 1 <= checked[0] <= VERSION:
        raise BadInputError(N_("this code is from a newer version of crab-env"))
    return checked[0], checked[_HEAD:]
