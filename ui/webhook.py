"""Posting to a Slack-compatible webhook. Its address is a secret, and so is in no message, error or log."""

import asyncio
import logging
import os
import re
from collections.abc import Collection
from urllib.parse import urlsplit

import httpx2

from sorespot.analysis.errors import SorespotError
from sorespot.tools.finding import Finding
from sorespot.ui.markdown import one_line, source_of

VARIABLE = "SORESPOT_WEBHOOK_URL"
PATIENCE = 10.0  # seconds for a whole delivery, however slowly the answer trickles in
LONGEST_LINE = 1500

# Chat services differ in what they link and whom they notify, and Slack ignores a webhook's plea not to parse.
_DISARMED = (
    (re.compile(r"[@#~](?=[^\s\d])"), r"\g<0> "),  # a person, a group or a channel
    (re.compile(r"(?<=[^\W\d]):(?=\S)|:(?=//)"), "[:]"),
    (re.compile(r"(?<=\S)[.。．](?=[^\W\d_]{2})|\.(?=\d+[/:])"), "[.]"),
    (re.compile(r"\](?=\()"), "] "),
)


class Unreachable(SorespotError):
    """Further messages would fare no better."""


def webhook_address() -> str | None:
    address = os.environ.get(VARIABLE, "").strip()
    try:
        usable = urlsplit(address).port != 0 and httpx2.URL(address).scheme in ("http", "https")
        usable = usable and bool(httpx2.URL(address).host)
    except (ValueError, httpx2.InvalidURL):
        usable = False
    if address and not usable:
        raise SorespotError(f"{VARIABLE} is not a web address. Set it to the webhook's, from https:// on, or unset it.")
    return address or None


def message_lines(finding: Finding) -> list[str]:
    """A digest's bullets, or an alert and its quote."""
    if finding.draft:
        return finding.draft.split("\n")
    return [finding.headline, *(f"“{quote.shown}” — {source_of(quote)}" for quote in finding.quotes)]


def as_plain_text(line: str, apps: Collection[str] = ()) -> str:
    """Nothing in it can notify anyone or become a link. An app's package id keeps its dots."""
    ids = "|".join(re.escape(app) for app in apps if re.fullmatch(r"\w+(\.\w+){2,}", app)) or "(?!)"
    parts = re.split(rf"(?<!\S)({ids})(?=[:,]?(?:\s|$))", one_line(line)[:LONGEST_LINE])
    for pattern, replacement in _DISARMED:
        parts[::2] = [pattern.sub(replacement, part) for part in parts[::2]]
    return "".join(parts).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def post(address: str, finding: Finding, apps: Collection[str] = ()) -> None:
    """Raises SorespotError unless the webhook says that it took the message."""
    text = "\n".join(as_plain_text(line, apps) for line in message_lines(finding))
    for library in ("httpx2", "httpcore2"):  # they log each request's address
        logging.getLogger(library).setLevel(logging.WARNING)
    try:
        status = asyncio.run(_status(address, text))
    except (TimeoutError, httpx2.TimeoutException):
        raise Unreachable(f"The webhook did not answer within {PATIENCE:.0f} seconds.") from None
    except (httpx2.HTTPError, OSError, UnicodeError) as error:  # their own words may hold the address
        raise Unreachable(f"The webhook could not be reached ({type(error).__name__}).") from None
    if not 200 <= status < 300:
        raise SorespotError(f"The webhook answered with status {status}.")


async def _status(address: str, text: str) -> int:
    message = {"text": text, "mrkdwn": False, "unfurl_links": False, "unfurl_media": False}
    async with (
        asyncio.timeout(PATIENCE),
        httpx2.AsyncClient(timeout=None) as client,
        client.stream("POST", address, json=message) as response,
    ):
        return response.status_code
