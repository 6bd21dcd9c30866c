"""The outside of a share code: plain data as a short text that survives a chat program.

    CRAB- then, in base64: version (1 byte), the body's length (3), the body, a CRC-32 of those (4)

That much is the same in every version, so a slip of the finger is never taken for a newer code.
The body is deflated MessagePack: a table for a scenario, and a list for a game.
"""

import base64
import re
import zlib

import msgspec

from crab_env.kit.errors import BadInputError, quoted

PREFIX = "CRAB-"
VERSION = 1
MOST_CHARACTERS = 100_000  # some 30,000 inputs
MOST_UNPACKED = 1 << 20  # bytes

_HEAD, _TAIL = 4, 4  # bytes
_RAW_DEFLATE = -15  # zlib's `wbits` for a stream with no header or checksum of its own
# What chat and mail programs add: spaces, soft hyphens, zero-width marks, quoting and backticks.
_PADDING = re.compile("[\\s\u00ad\u200b-\u200f\u2060\ufeff>`'\"]+")


def is_code(text: str) -> bool:
    """Whether it is meant as a code, sound or not. A file may be called crab-something.json."""
    start = _PADDING.sub("", text[:1000])
    return start.upper().startswith(PREFIX) and not re.search(r"[/\\]|\.\w{2,4}\Z", start)


def wrap(contents: object) -> str:
    plain = msgspec.msgpack.encode(contents)
    body = zlib.compress(plain, 9, _RAW_DEFLATE)
    checked = bytes([VERSION]) + len(body).to_bytes(_HEAD - 1) + body
    code = PREFIX + _base64(checked + zlib.crc32(checked).to_bytes(_TAIL))
    if len(code) > MOST_CHARACTERS or len(plain) > MOST_UNPACKED:
        raise BadInputError("there is too much in it for a code; share its file instead")
    return code


def unwrap(code: str) -> object:
    """Raises `BadInputError`, with the reason, for anything but a whole code. It runs nothing."""
    body = _checked_body(_digits(code))
    try:
        plain = zlib.decompressobj(_RAW_DEFLATE).decompress(body, MOST_UNPACKED + 1)
        if len(plain) <= MOST_UNPACKED:
            return msgspec.msgpack.decode(plain)
    except (zlib.error, msgspec.MsgspecError, RecursionError, TypeError, ValueError):
        raise BadInputError("this code was not made by crab-env") from None
    raise BadInputError(f"this code unpacks to over the limit of {MOST_UNPACKED:,} bytes")


def _base64(data: bytes) -> str:
    """With = for the slash, so that a code is never taken apart as a path."""
    return base64.b64encode(data).decode().rstrip("=").replace("/", "=")


def _digits(code: str) -> str:
    # The first test keeps a huge paste from being read at all. Padding may double a true code.
    if len(code) > 2 * MOST_CHARACTERS or len(text := _PADDING.sub("", code)) > MOST_CHARACTERS:
        raise BadInputError(f"this code is over the limit of {MOST_CHARACTERS:,} characters")
    start, digits = text[: len(PREFIX)], text[len(PREFIX) :]
    if start.upper() != PREFIX:
        raise BadInputError(f"this is not a share code, which starts with {PREFIX}")
    if stray := re.search("[^A-Za-z0-9+=]", digits):
        raise BadInputError(f"this code is mistyped: {quoted(stray[0])} is never part of one")
    return digits


def _checked_body(digits: str) -> bytes:
    whole_bytes = digits[:-1] if len(digits) % 4 == 1 else digits
    data = base64.b64decode(whole_bytes.replace("=", "/") + "==")
    checked, checksum = data[:-_TAIL], int.from_bytes(data[-_TAIL:])
    if len(checked) < _HEAD or zlib.crc32(checked) != checksum or _base64(data) != digits:
        if len(data) < _HEAD + int.from_bytes(data[1:_HEAD]) + _TAIL <= MOST_CHARACTERS:
            raise BadInputError("this code is cut short, or has lost some characters")
        raise BadInputError("this code is mistyped: its checksum does not match")
    if checked[0] != VERSION:
        raise BadInputError("this code is from a newer version of crab-env")
    return checked[_HEAD:]
