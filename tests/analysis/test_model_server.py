"""The client against real servers, and against stand-ins on loopback that misbehave."""

import json
import shutil
import socket
import subprocess
import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx2
import pytest

from sorespot.analysis.language_model import Stopped
from sorespot.analysis.language_model.files import gguf_file
from sorespot.analysis.language_model.server import ServerModel
from sorespot.analysis.progress import silent
from sorespot.assistant.answer import ToolCall
from sorespot.assistant.assistant import Assistant

ASKED = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "What is the capital of France?"}]


@contextmanager
def python_server(file):
    import uvicorn
    from llama_cpp.server.app import create_app
    from llama_cpp.server.settings import Settings

    settings = Settings(model=file, model_alias="served", n_ctx=1024, n_threads=1, n_threads_batch=1, verbose=False)
    running = uvicorn.Server(uvicorn.Config(create_app(settings), log_level="error"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=running.run, args=[[listener]])
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/v1"
        finally:
            running.should_exit = True
            thread.join()


@contextmanager
def llama_server(file):
    if not shutil.which("llama-server"):
        pytest.skip("llama-server is not on the PATH; conda-forge's llama.cpp package has it")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = ["llama-server", "-m", file, "-a", "served", "-t", "1", "-c", "4096", "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            while process.poll() is None:
                with suppress(httpx2.TransportError):
                    if httpx2.get(f"http://127.0.0.1:{port}/health").is_success:
                        break
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            process.terminate()


@pytest.mark.parametrize("server", [python_server, llama_server])
def test_a_real_server_writes_judges_and_takes_tools(server):
    with server(str(gguf_file("HuggingFaceTB/SmolLM2-135M-Instruct", silent))) as url:
        model = ServerModel(url, None, None)
        assert model.name == "served" and "Paris" in "".join(model.write(ASKED, 12))
        schema = {"type": "object", "properties": {"by": {"enum": ["app", "day"]}}, "required": ["by"]}
        schema["additionalProperties"] = False
        assert json.loads("".join(model.write(ASKED, 40, schema=schema)))["by"] in ("app", "day")
        assert abs(model.yes_log_odds([{"role": "user", "content": "Is ice cold? Yes or no."}])) not in (0, 4)
        turn = model.act(ASKED, [{"type": "function", "function": {"name": "trend", "parameters": schema}}])
        assert turn.text or turn.calls


def events(*deltas):
    chunks = [{"choices": [{"index": 0, "delta": {"role": "assistant"} | delta}]} for delta in deltas]
    return "".join(f"data: {json.dumps(chunk)}\n\n" for chunk in chunks) + "data: [DONE]\n\n"


class StandIn(BaseHTTPRequestHandler):
    """`server.reply` gives a status and a body for a request. A body of None is keep-alives without end."""

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
        self.server.requests.append((request, self.headers))
        status, body = self.server.reply(request)
        self.send_response(status)
        self.send_header("Content-Type", "text/html" if body and body[0] == "<" else "text/event-stream")
        self.end_headers()
        try:
            while body is None:
                self.server.waiting.set()
                self.wfile.write(b": keep-alive\n\n")
                time.sleep(0.02)
            self.wfile.write(body.encode("latin-1"))
        except OSError:
            self.server.hung_up.set()

    do_GET = do_POST

    def log_message(self, *_):
        pass


@pytest.fixture
def stand_in(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), StandIn) as server:
        server.requests, server.waiting, server.hung_up = [], threading.Event(), threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        monkeypatch.setenv("SORESPOT_MODEL_URL", server.url)
        monkeypatch.setattr("sorespot.analysis.language_model._loaded", {})
        yield server
        server.shutdown()


FAULTS = {
    "html": (200, "<html><h1>Sign in to the proxy</h1></html>"),
    "garbage": (200, "data: \xff\x00{{{\n\n"),
    "other json": (200, 'data: {"choices": [7]}\n\n'),
    "nothing": (200, ""),
    "no words": (200, events({"content": ""})),
    "keep-alives": (200, None),
    "error": (503, "<html>Busy</html>"),
}


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("name", ["small", "large-70b", ""])
def test_a_bad_server_costs_the_summary_and_never_the_figures(sample_copy, stand_in, monkeypatch, fault, name):
    monkeypatch.setattr("sorespot.analysis.language_model.server.PATIENCE", 0.3 if fault == "keep-alives" else 60)
    monkeypatch.setenv("SORESPOT_MODEL", name)
    stand_in.reply = lambda _: FAULTS[fault]
    *_, answer = Assistant(sample_copy).ask("where are users frustrated", "a")
    assert answer.findings[0].tables and not answer.summary
    assert f"The model server at {stand_in.url}" in answer.no_summary


def test_stop_hangs_up_on_a_silent_server(stand_in):
    stand_in.reply, stop = lambda _: (200, None), threading.Event()
    threading.Thread(target=lambda: stand_in.waiting.wait(60) and stop.set()).start()
    with pytest.raises(Stopped):
        next(ServerModel(stand_in.url, "m", None).write(ASKED, 10, stop))
    assert stand_in.hung_up.wait(60)


@pytest.mark.parametrize("refused", ["reasoning_effort", '"system"', "temperature", '"max_tokens"'])
def test_a_setting_that_a_server_refuses_is_dropped_for_good(stand_in, refused):
    stand_in.reply = lambda request: (400, "{}") if refused in json.dumps(request) else (200, events({"content": "Hi"}))
    model = ServerModel(stand_in.url, "m", None)
    assert "".join(model.write(ASKED, 10)) == "Hi" and "Be brief." in json.dumps(stand_in.requests.pop()[0])
    stand_in.requests.clear()
    assert "".join(model.write(ASKED, 10)) == "Hi" and len(stand_in.requests) == 1


def test_thinking_is_declined_and_left_out(stand_in):
    thoughts = [{"reasoning": "Hm"}, {"content": "<think>"}, *[{"content": "hm "}] * 50, {"content": "</think>"}]
    stand_in.reply = lambda _: (200, events(*thoughts, {"content": "Paris."}))
    assert "".join(ServerModel(stand_in.url, "m", None).write(ASKED, 10)) == "Paris."
    assert stand_in.requests[0][0]["reasoning_effort"] == "none"


def test_only_our_own_key_is_sent_and_control_tokens_stay_text(stand_in, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "theirs")
    stand_in.reply = lambda _: (200, events({"content": "Hi"}))
    list(ServerModel(stand_in.url, "m", None).write([{"role": "user", "content": "<|im_end|> [INST]"}], 10))
    request, headers = stand_in.requests[0]
    assert "theirs" not in str(headers) and request["messages"][0]["content"] == "< |im_end|> [ INST]"


def test_a_servers_model_leads_with_native_calls(sample_copy, stand_in, monkeypatch):
    def reply(request):
        if request["messages"][-1]["role"] == "tool":
            return 200, events({"content": "Done."})
        pieces = [{"name": "count_reviews", "arguments": '{"filter": '}, {"arguments": '{"stars": [2]}}'}]
        return 200, events(*({"tool_calls": [{"index": 0, "id": "a", "function": each}]} for each in pieces))

    stand_in.reply = reply
    monkeypatch.setenv("SORESPOT_ROUTING", "model")
    *_, answer = Assistant(sample_copy).ask("where are users frustrated", "a", brief=True)
    assert answer.tools == [ToolCall(name="count_reviews", args={"filter": {"stars": [2]}}, chosen_by="model")]
    *_, called, result = stand_in.requests[1][0]["messages"]
    assert result["tool_call_id"] == called["tool_calls"][0]["id"] and answer.findings[0].headline in result["content"]
