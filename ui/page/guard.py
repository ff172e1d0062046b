"""Decides which requests reach the page. Gradio alone would serve files, fetch URLs and answer any host name."""

import base64
import ipaddress
import json
import re
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Any

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sorespot.indexes.sources.readers.table import MAX_FILE_BYTES

VISITOR_COOKIE = "sorespot_visitor"
UPLOAD = "/gradio_api/upload"
LARGEST_UPLOAD = 4 * MAX_FILE_BYTES  # all the files of one drop
LARGEST_EVENT = 2**20

# What the page itself asks for. Every other route of Gradio's, present or future, does not exist.
_ROUTES = re.compile(
    r"/(|config|theme\.css|favicon\.ico|manifest\.json|(assets|static|page)/[\w./-]+"
    r"|gradio_api/(queue/join|queue/data|upload|upload_progress|cancel|reset|app_id))"
)
_HEADERS = {
    # Gradio's own scripts need the two unsafe sources.
    "Content-Security-Policy": "default-src 'self'; script-src 'self' 'unsafe-inline' 'unsafe-eval'; "
    "style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "X-Accel-Buffering": "no",  # or nginx holds answers back as they stream
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class RefusedError(Exception):
    def __init__(self, status: int, reason: str) -> None:
        challenge = {"WWW-Authenticate": 'Basic realm="sorespot", charset="UTF-8"'} if status == 401 else None
        self.response = PlainTextResponse(reason, status, challenge)


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    return False


class Guard:
    def __init__(self, app: ASGIApp, uploads: Path, password: str | None) -> None:
        self.app, self.uploads, self.password = app, uploads.resolve(), password

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        request = Request(scope, receive)
        try:
            self._check_sender(request)
            if not _ROUTES.fullmatch(scope["path"]) or ".." in scope["path"] or "deep_link" in request.query_params:
                raise RefusedError(404, "There is nothing here.")
            if request.method not in ("GET", "HEAD"):
                receive = await self._check_body(request)
        except RefusedError as refusal:
            return await refusal.response(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                if scope["path"] == "/":
                    headers.append("Set-Cookie", _cookie(request))
                    headers["Cache-Control"] = "no-store"
            await send(message)

        return await self.app(scope, receive, send_with_headers)

    def _check_sender(self, request: Request) -> None:
        host = request.headers.get("host", "")
        # Another site can point its own name at this machine, but a browser gives that name no saved password.
        if not self.password and not is_loopback(re.sub(r":\d+$", "", host).strip("[]").lower()):
            raise RefusedError(403, "Open this page at localhost, or set SORESPOT_PASSWORD to use another name.")
        origin = request.headers.get("origin")
        elsewhere = request.headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
        follows_link = request.scope["path"] == "/" and request.headers.get("sec-fetch-dest") == "document"
        if (origin and origin not in (f"http://{host}", f"https://{host}")) or (elsewhere and not follows_link):
            raise RefusedError(403, "Another site cannot use this page.")
        # Browsers ask for the manifest, which holds only the page's name, without the password.
        needed = self.password if request.scope["path"] != "/manifest.json" else None
        if needed and not secrets.compare_digest(_given_password(request), needed.encode()):
            raise RefusedError(401, "Enter the page's password, with any user name.")

    async def _check_body(self, request: Request) -> Receive:
        """Returns a way to receive the body, since checking it may have used it up."""
        length, uploading = request.headers.get("content-length", ""), request.scope["path"] == UPLOAD
        if not length.isdecimal() or "transfer-encoding" in request.headers:
            raise RefusedError(411, "A request must state its length.")
        if int(length) > (LARGEST_UPLOAD if uploading else LARGEST_EVENT):
            raise RefusedError(413, "That is too large for the page. Import large files with `sorespot import`.")
        if uploading:
            return request.receive
        body = await request.body()
        try:
            json.loads(body, object_hook=self._check_file)
        except (ValueError, RecursionError, OSError):
            raise RefusedError(400, "The page does not send requests like this one.") from None
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive() -> Message:
            return unread.pop() if unread else await request.receive()

        return receive

    def _check_file(self, value: dict[str, Any]) -> None:
        """Gradio opens or downloads the `path` of any object in an event's data."""
        if "path" in value:
            path = Path(str(value["path"]))
            if not path.is_absolute() or not path.resolve().is_relative_to(self.uploads):
                raise RefusedError(403, "Only a file that was uploaded can be used.")


def visitor_of(request: Any) -> str:
    """A random name that one browser keeps; it is the key to that browser's list of chats."""
    name = dict(request.cookies).get(VISITOR_COOKIE, "")
    return name if re.fullmatch(r"[0-9a-f]{32}", name) else secrets.token_hex(16)


def _cookie(request: Request) -> str:
    secure = "; Secure" if request.headers.get("x-forwarded-proto") == "https" else ""
    return f"{VISITOR_COOKIE}={visitor_of(request)}; Max-Age={400 * 86400}; Path=/; HttpOnly; SameSite=Lax{secure}"


def _given_password(request: Request) -> bytes:
    with suppress(ValueError):
        return base64.b64decode(request.headers.get("authorization", "").removeprefix("Basic ")).partition(b":")[2]
    return b""
