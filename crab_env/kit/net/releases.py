"""Asking for the latest release. The reply is a stranger's: bounded, plain text, and never run."""

import json
import os
import re
import socket
import threading
import time
import urllib.request
from contextlib import suppress
from http.client import HTTPConnection, HTTPException, HTTPResponse
from importlib import metadata
from typing import Any, Final, NamedTuple
from urllib.parse import urlsplit

import msgspec
from packaging.version import Version

from crab_env.kit.errors import one_line
from crab_env.kit.net.addresses import LOOPBACK, confined
from crab_env.kit.version import VERSION

FEED: Final = "CRAB_RELEASES_URL"
PATIENCE: Final = 3.0  # seconds, in all
MOST_BYTES: Final = 1 << 20
LONGEST_NOTES: Final = 4000  # characters
LONGEST_PAGE: Final = 300
LONGEST_TAG: Final = 32
_HERE: Final = (LOOPBACK, "localhost", "::1")
_ON_GITHUB = re.compile(
    r"(?:https?|ssh|git)://(?:[^/@]*@)?(?:www\.)?github\.com/([\w-]+/[\w.-]+?)(?:\.git)?(?:/.*)?",
    re.ASCII | re.IGNORECASE,
)


class Release(NamedTuple):
    version: str
    notes: str
    page: str  # empty unless it is http(s)


class _Reply(msgspec.Struct):
    """The part of GitHub's latest release that is read."""

    tag_name: str
    body: str | None = None
    html_url: str | None = None


def feed() -> str:
    """Where to ask, or nothing if there is nowhere that may be asked."""
    url = os.environ.get(FEED, "").strip() or _feed_of_install()
    return url if _may_ask(url) else ""


def _feed_of_install() -> str:
    with suppress(metadata.PackageNotFoundError, ValueError, LookupError, TypeError):
        origin = json.loads(metadata.distribution("crab-env").read_text("direct_url.json") or "")
        if repository := _ON_GITHUB.fullmatch(origin["url"]):
            return f"https://api.github.com/repos/{repository[1]}/releases/latest"
    return ""


def _web_host(url: str) -> str:
    """Empty for anything but a plain http(s) address."""
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and re.fullmatch(r"[!-~]+", url):
            return "" if "@" in parts.netloc or "\\" in url else parts.hostname or ""
    return ""


def _may_ask(url: str) -> bool:
    host = _web_host(url)
    return host in _HERE if confined() else bool(host)


def newer_release(url: str) -> Release | None:
    """None too if anything goes wrong, since nobody asked to be told of that."""
    try:
        reply = msgspec.json.decode(_fetch(url), type=_Reply)
        if len(reply.tag_name) > LONGEST_TAG or Version(reply.tag_name) <= Version(VERSION):
            return None
    except (OSError, HTTPException, ValueError, RecursionError, msgspec.DecodeError):
        return None
    body, page = reply.body or "", reply.html_url or ""
    lines = "\n".join(map(one_line, body[: LONGEST_NOTES + 1].splitlines()))
    notes = re.sub(r"\n{3,}", "\n\n", lines).strip()
    if max(len(body), len(notes)) > LONGEST_NOTES:
        notes = f"{notes[:LONGEST_NOTES]}…"
    offered = len(page) <= LONGEST_PAGE and _web_host(page)
    return Release(str(Version(reply.tag_name)), notes, page if offered else "")


def _fetch(url: str) -> bytes:
    opener = urllib.request.OpenerDirector()  # with no handler for file: or ftp:
    opener.addheaders = [("User-Agent", "crab-env"), ("Accept", "application/json")]
    direct = confined() or _web_host(url) in _HERE
    for handler in (
        urllib.request.ProxyHandler({} if direct else None),
        _Hurried(time.monotonic() + PATIENCE),
        _Redirects(),
        urllib.request.HTTPErrorProcessor(),
        urllib.request.HTTPDefaultErrorHandler(),
        urllib.request.UnknownHandler(),
    ):
        opener.add_handler(handler)
    with opener.open(url) as response:
        reply: bytes = response.read(MOST_BYTES + 1)
    if len(reply) > MOST_BYTES:
        raise ValueError("the reply is too long")
    return reply


class _Hurried(urllib.request.HTTPHandler, urllib.request.HTTPSHandler):
    """Hangs up at the deadline. A timeout alone starts again with each byte that drips in."""

    def __init__(self, deadline: float) -> None:
        super().__init__()
        self._deadline = deadline

    def do_open(self, http_class: Any, req: urllib.request.Request, **options: Any) -> HTTPResponse:
        req.timeout = self._deadline - time.monotonic()
        if req.timeout <= 0 or not _may_ask(req.full_url):  # a redirect may lead anywhere
            raise OSError("it is not to be asked")

        def connection(host: str, **settings: Any) -> HTTPConnection:
            made = http_class(host, **settings)
            made.response_class = self._response
            return made  # type: ignore[no-any-return]

        return super().do_open(connection, req, **options)

    def _response(self, sock: socket.socket, *rest: Any, **options: Any) -> HTTPResponse:
        def hang_up() -> None:
            with suppress(OSError):
                socket.socket.shutdown(sock, socket.SHUT_RDWR)  # beneath any TLS

        timer = threading.Timer(self._deadline - time.monotonic(), hang_up)
        timer.daemon = True
        timer.start()
        return HTTPResponse(sock, *rest, **options)


class _Redirects(urllib.request.HTTPRedirectHandler):
    """GitHub redirects for a repository that has been renamed."""

    def redirect_request(self, req: Any, fp: Any, *rest: Any) -> Any:
        fp.close()  # or its body would be read, however long
        return super().redirect_request(req, fp, *rest)
