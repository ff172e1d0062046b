"""Starts the web server."""

import os
import socket
import sys
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import uvicorn
from fastapi import FastAPI

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.sources.readers.table import MAX_FILE_BYTES
from sorespot.indexes.store.workspace import Workspace
from sorespot.ui.page.background_work import BackgroundWork
from sorespot.ui.page.guard import Guard, is_loopback
from sorespot.ui.page.routes import STATIC, add_routes
from sorespot.ui.page.site import Site, in_background

USUAL_PORT = 7860


def serve(workspace: Workspace, host: str = "127.0.0.1", port: int | None = None, open_browser: bool = True) -> None:
    """Until interrupted. Without a port it takes the usual one, or any if that is busy."""
    password = os.environ.get("SORESPOT_PASSWORD") or None
    if not password and not is_loopback(host):
        raise SorespotError(
            f"Listening on {host or 'every address'} would show your reviews to anyone on the network. "
            "Set SORESPOT_PASSWORD first, or leave out --host."
        )
    with _listen(host, port) as listener:
        server = create_server(workspace, password)
        name = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        address = f"http://{f'[{name}]' if ':' in name else name}:{listener.getsockname()[1]}"
        print(f"sorespot is at {address} (Ctrl+C stops it)", file=sys.stderr, flush=True)
        if open_browser:
            in_background(webbrowser.open, address)  # a terminal browser would not return
        with suppress(KeyboardInterrupt):
            server.run([listener])


def create_server(workspace: Workspace, password: str | None) -> uvicorn.Server:
    # Only this user can read the folder, unlike Gradio's shared one.
    uploads = TemporaryDirectory(prefix="sorespot-uploads-")
    os.environ["GRADIO_TEMP_DIR"] = uploads.name
    os.environ["GRADIO_ANALYTICS_CACHE_FREQUENCY"] = "1000000"  # or it tabulates every past event after each new one
    import gradio as gr

    from sorespot.ui.page.layout import THEME, build_page

    site = Site(workspace)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with uploads, BackgroundWork(site):
            yield

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    add_routes(app, site)
    # Given as `css`, they would be rewritten by a parser that breaks on nesting and on `:is(a, b)`.
    styles = "".join(path.read_text("utf-8") for path in sorted(STATIC.glob("*.css")))
    gr.mount_gradio_app(
        app,
        build_page(site),
        "/",
        theme=THEME,
        head=f"<style>{styles}</style>",
        favicon_path=str(STATIC / "icon.svg"),
        max_file_size=MAX_FILE_BYTES,
        footer_links=[],
        run_history=False,
        enable_monitoring=False,
        show_error=False,
        ssr_mode=False,
        mcp_server=False,
    )
    guarded = Guard(app, Path(uploads.name), password)
    return uvicorn.Server(uvicorn.Config(guarded, log_level="error", ws="none", timeout_graceful_shutdown=2))


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    if port is None:
        with suppress(OSError):
            return socket.create_server((host, USUAL_PORT), family=family)
    try:
        return socket.create_server((host, port or 0), family=family)
    except (OSError, OverflowError) as error:
        raise SorespotError(
            f"Cannot listen on {host}, port {port or USUAL_PORT}: it is in use or not available. "
            "Choose another with --port."
        ) from error
