"""The page on a free loopback port, in a thread of the test's process."""

import os
import socket
import threading
import time
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

from sorespot.ui.page.server import create_server


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)


@contextmanager
def running(workspace, password=None):
    with patch.dict(os.environ, SORESPOT_OPINIONS="0"), socket.create_server(("127.0.0.1", 0)) as listener:
        server, port = create_server(workspace, password), listener.getsockname()[1]
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        eventually(lambda: server.started)
        try:
            yield SimpleNamespace(
                url=f"http://127.0.0.1:{port}", port=port, uploads=Path(os.environ["GRADIO_TEMP_DIR"])
            )
        finally:
            server.should_exit = True
            thread.join()


def uploaded_files(page):
    return [path for path in page.uploads.rglob("*") if path.is_file() and path.stat().st_size]
