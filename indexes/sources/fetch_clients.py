"""The stores' clients: the public ones, and the owner's where credentials are set."""

import os
import re
import time
from urllib.parse import quote

import app_reviews as stores

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.store.review import Store

Client = stores.AppStoreReviews | stores.GooglePlayReviews

PLAY_KEY = "SORESPOT_PLAY_KEY_FILE"
APPLE_KEY = ("SORESPOT_APPLE_KEY_ID", "SORESPOT_APPLE_ISSUER_ID", "SORESPOT_APPLE_KEY_FILE")
THROTTLE_WAITS = (2.0, 8.0)  # seconds


class _PlayConnection(stores.HttpClient):
    """The library asks for English alone, and takes a throttled page, which comes as HTTP 200, for the last one."""

    def __init__(self, http: stores.HttpClient, language: str) -> None:
        super().__init__()
        self.shared, self.language = http, language

    def post(
        self, url: str, *, body: str, headers: dict[str, str] | None = None, follow_redirects: bool = True
    ) -> stores.HttpResponse:
        url = re.sub(r"(?<=[?&]hl=)[^&]*", quote(self.language), url)
        for wait in (0, *THROTTLE_WAITS):
            time.sleep(wait)
            response = self.shared.post(url, body=body, headers=headers, follow_redirects=follow_redirects)
            has_reviews = re.search(r'"wrb\.fr",\s*"\w+",\s*"', response.body)  # one of which may quote the error
            if has_reviews or "PlayGatewayError" not in response.body:
                return response
        return stores.HttpResponse(429, "")


def public_client(store: Store, part: str, http: stores.HttpClient) -> Client:
    if store == "google_play":
        return stores.GooglePlayReviews(http=_PlayConnection(http, part))
    return stores.AppStoreReviews(http=http)


def owner_client(store: Store, http: stores.HttpClient) -> Client | None:
    names = (PLAY_KEY,) if store == "google_play" else APPLE_KEY
    values = [os.environ.get(name, "") for name in names]
    if not any(values):
        return None
    if not all(values):
        raise SorespotError(f"App Store Connect needs all of {', '.join(names)}. Set the rest, or unset them all.")
    client: Client = (
        stores.GooglePlayReviews(auth=stores.GooglePlayAuth(values[0]), http=http)
        if store == "google_play"
        else stores.AppStoreReviews(auth=stores.AppStoreAuth(*values), http=http)
    )
    try:
        client.resolve_countries()  # loads the key
    except stores.AuthError:
        raise SorespotError(f"{names[-1]} does not name a readable key file. Correct it, or unset it.") from None
    return client
