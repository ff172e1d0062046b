"""Both stores, public and official, as one loopback server that follows their documented formats."""

import json
import re
import threading
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

import httpx
from app_reviews import HttpClient, RetryConfig

TOKEN = "stand-in-access-token"
NOW = datetime.now(UTC).replace(microsecond=0)
_ERROR = [8, None, [["type.googleapis.com/com.google.play.gateway.proto.PlayGatewayError", [1]]]]
THROTTLED = ")]}'\n\n" + json.dumps([["wrb.fr", "oCPfdb", None, None, None, _ERROR, "generic"]])


class Rerouted(httpx.HTTPTransport):
    """Every request goes to the stand-in, whatever host it names."""

    def __init__(self, port):
        super().__init__()
        self.port = port

    def handle_request(self, request):
        url = request.url.copy_with(scheme="http", host="127.0.0.1", port=self.port)
        copy = httpx.Request(request.method, url, headers=request.headers, content=request.read())
        copy.extensions = request.extensions
        return super().handle_request(copy)


class StandIn(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.pages = [[1, 2], [3, 4], [5]]  # review numbers; each is ten days older than the last
        self.faults = {}  # page index -> what its next requests get instead: a status, "hang" or "throttle"
        self.parts = {}  # Play language or Apple country -> its own pages; only English has any otherwise
        self.asked = set()  # languages and countries
        self.owner_status = 200
        self.requests = []  # (source, page index)
        self.released = threading.Event()

    def client(self, timeout=10):
        retry = RetryConfig(max_retries=1, backoff_factor=0)
        return HttpClient(timeout=timeout, retry=retry, transport=Rerouted(self.server_port))


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        if feed := re.search(r"/rss/.*page=(\d+)/(json|xml)", url.path):
            if feed[2] == "xml":
                return self.send(200, '<feed xmlns="http://www.w3.org/2005/Atom"/>')
            return self.page(apple_feed, int(feed[1]) - 1, url.path.split("/")[1])
        if self.server.owner_status != 200 or not self.headers.get("Authorization", "").startswith("Bearer "):
            return self.send(403, "{}")
        source = apple_api if url.path.endswith("customerReviews") else play_api
        return self.page(source, int(parse_qs(url.query).get("token", [0])[0]))

    def do_POST(self):
        form = parse_qs(self.rfile.read(int(self.headers["Content-Length"])).decode())
        if "assertion" in form:
            return self.send(200, json.dumps({"access_token": TOKEN, "expires_in": 3600}))
        paging = json.loads(json.loads(form["f.req"][0])[0][0][1])[1][2]
        (language,) = parse_qs(urlsplit(self.path).query)["hl"]
        return self.page(play_web, int(paging[2]) if len(paging) > 2 else 0, language)

    def page(self, source, index, part=None):
        self.server.asked.add(part)
        pages = self.server.parts.get(part, [] if source is play_web and part != "en" else self.server.pages)
        if not pages:
            return self.send(200, source([], None))
        self.server.requests.append((source.__name__, index))
        if faults := self.server.faults.get(index):
            fault = faults.pop(0)
            if fault == "throttle":
                return self.send(200, THROTTLED)
            return self.server.released.wait(20) if fault == "hang" else self.send(fault, "{}")
        numbers = pages[index] if index < len(pages) else []
        reviews = [(str(900 + n), f"Review {n} says it crashes", NOW - timedelta(days=10 * n)) for n in numbers]
        return self.send(200, source(reviews, str(index + 1) if index + 1 < len(pages) else None))

    def send(self, status, body):
        self.send_response(status)
        self.send_header("Retry-After", "0")
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


def play_web(reviews, cursor):
    rows = [
        [own, ["Unstoredname"], 2, None, text, [int(at.timestamp()), 0], 3, [None, "Thanks"], None, None, "1.10"]
        for own, text, at in reviews
    ]
    return ")]}'\n\n" + json.dumps([["wrb.fr", "oCPfdb", json.dumps([rows, [None, cursor]])]])


def play_api(reviews, cursor):
    def entry(own, text, at):
        comment = {"text": f"\t{text}", "starRating": 2, "lastModified": {"seconds": str(int(at.timestamp()))}}
        comment |= {"device": "husky", "androidOsVersion": 35, "appVersionName": "1.10"}
        comments = [{"userComment": comment}, {"developerComment": {"text": "Sorry"}}]
        return {"reviewId": own, "authorName": "Unstoredname", "comments": comments}

    return json.dumps({"reviews": [entry(*review) for review in reviews[:1]]} if cursor == "1" else {})


def apple_feed(reviews, cursor):
    def entry(own, text, at):
        labels = {"id": own, "title": "Crash", "content": text, "im:rating": "2", "im:version": "1.10"}
        labels["im:voteSum"] = "3"
        labelled = {key: {"label": value} for key, value in (labels | {"updated": at.isoformat()}).items()}
        return labelled | {"author": {"name": {"label": "Unstoredname"}}}

    return json.dumps({"feed": {"entry": [entry(*review) for review in reviews]} if reviews else {}})


def apple_api(reviews, cursor):
    def entry(own, text, at):
        attributes = {"rating": 2, "title": "Crash", "body": text, "createdDate": at.isoformat(), "territory": "DEU"}
        return {"type": "customerReviews", "id": f"api-{own}", "attributes": attributes}

    link = cursor and f"https://api.appstoreconnect.apple.com/v1/apps/123456789/customerReviews?token={cursor}"
    return json.dumps({"data": [entry(*review) for review in reviews], "links": {"next": link}})
