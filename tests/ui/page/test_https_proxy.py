"""The page with a password, behind a proxy on loopback that ends TLS and adds no header to say so."""

import select
import socket
import ssl
import subprocess
import threading
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from types import SimpleNamespace

import httpx
from page_server import running
from playwright.sync_api import expect

from .browsing import expect_reviews, open_tab

PASSWORD = "a long phrase"


@contextmanager
def https_proxy(port, folder):
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    options = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1".split()
    subprocess.run(["openssl", *options, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)

    class Relay(BaseRequestHandler):
        def handle(self):
            with (
                suppress(OSError),
                tls.wrap_socket(self.request, server_side=True) as browser,
                socket.create_connection(("127.0.0.1", port)) as page,
            ):
                while data := (source := select.select([browser, page], [], [])[0][0]).recv(2**16):
                    (page if source is browser else browser).sendall(data)

    with ThreadingTCPServer(("127.0.0.1", 0), Relay) as proxy:
        proxy.daemon_threads = True
        threading.Thread(target=proxy.serve_forever, args=[0.01], daemon=True).start()
        trust = ssl.create_default_context(cafile=certificate)
        yield SimpleNamespace(url=f"https://127.0.0.1:{proxy.server_address[1]}", trust=trust)
        proxy.shutdown()


def test_the_password_is_asked_for_and_then_everything_works(workspace, visit, tmp_path):
    file = tmp_path / "Notely.csv"
    file.write_text("text\nIt crashes whenever I save a note\nSync loses my notes every day\n")
    with running(workspace, PASSWORD) as server, https_proxy(server.port, tmp_path) as proxy:
        with httpx.Client(base_url=proxy.url, verify=proxy.trust, trust_env=False) as client:
            assert [client.get("/", auth=auth).status_code for auth in (None, ("me", "wrong"))] == [401, 401]
        credentials = {"username": "me", "password": PASSWORD}
        with visit(proxy, "?tab=data", http_credentials=credentials, ignore_https_errors=True) as page:
            page.locator("#data input[type=file]").set_input_files(file)
            expect(page.locator("#data .job")).to_contain_text("2 added")
            open_tab(page, "Reviews")
            expect_reviews(page, 2)
            with page.expect_download() as download:
                page.get_by_role("link", name="as CSV").click()
            assert "Sync loses my notes" in download.value.path().read_text()
