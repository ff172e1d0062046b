from dataclasses import dataclass, fields
from datetime import datetime
from typing import Literal

Store = Literal["google_play", "app_store"]
STORE_NAMES = {"google_play": "Google Play", "app_store": "the App Store"}


@dataclass(frozen=True, slots=True)
class Review:
    """A review as its source gave it. `app` and `id` together identify it."""

    app: str
    id: str
    text: str | None = None
    title: str | None = None
    rating: int | None = None
    date: datetime | None = None  # in UTC
    version: str | None = None
    store: Store | None = None
    country: str | None = None
    language: str | None = None
    device: str | None = None
    os: str | None = None
    reply: str | None = None
    url: str | None = None
    likes: int | None = None  # how many people found it helpful


REVIEW_FIELDS = tuple(field.name for field in fields(Review))
