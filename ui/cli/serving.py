"""The commands that keep running."""

import signal

import click

from sorespot.ui.cli.options import open_to_read, open_workspace, workspace_options


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), metavar="N", help="Default: 7860, or any if that is in use.")
@click.option(
    "--host", default="127.0.0.1", metavar="ADDRESS", help="Default: 127.0.0.1. Any other needs $SORESPOT_PASSWORD."
)
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
@workspace_options
def serve(port: int | None, host: str, no_browser: bool) -> None:
    """Open the chat page."""
    workspace = open_workspace(create=True)
    from sorespot.ui import page

    page.serve(workspace, host, port, not no_browser)


@click.command()
@workspace_options
def mcp() -> None:
    """Serve the tools to an editor, by MCP on standard input and output."""
    from sorespot.ui.mcp_server import serve_stdio

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python would wait for the thread that reads standard input
    serve_stdio(open_to_read(create=True))
