"""The reviews that the conversations are about, read and filtered with none of the product's code."""

import re
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from sorespot.indexes.sources.importing import import_files
from sorespot.indexes.store.apps import set_own
from sorespot.indexes.store.workspace import Workspace

# The short name that a set uses: the app's name, its file, and how many rows of every six are kept.
APPS = {
    "farm": ("Farm Heroes Saga", "games/com.king.farmheroessaga.csv", 4),
    "bubble": ("Bubble Witch 3", "games/com.king.bubblewitch3.csv", 4),
    "garden": ("Gardenscapes", "games/com.playrix.gardenscapes.csv", 3),
    "adidas": ("Adidas", "wide/shopping.csv", 6),
    "uber": ("Uber", "ios/uber.csv", 2),
}
OWN = ["farm", "bubble"]
LAST_DAY = "2025-07-25"  # a Friday, on which the games' files end


def read_reviews(data: Path) -> pd.DataFrame:
    frames = []
    for name, file, kept in APPS.values():
        frame = pd.read_csv(data / "reviews" / file, dtype=str)
        frame = frame[frame["app"] == name] if file.startswith("wide") else frame
        frame = frame.rename(columns={"review": "text", "app_version": "version"}).reset_index(drop=True)
        frames.append(frame[frame.index % 6 < kept].assign(app=name))
    reviews = pd.concat(frames, ignore_index=True)[["app", "title", "text", "rating", "date", "version"]].fillna("")
    reviews = reviews[(reviews["date"].str[:10] <= LAST_DAY) & (reviews["text"].str.strip() != "")]
    return reviews.astype({"rating": int}).assign(
        id=reviews.index.astype(str), day=reviews["date"].str[:10], words=reviews["title"] + "\n" + reviews["text"]
    )


def import_reviews(reviews: pd.DataFrame, folder: Path) -> None:
    workspace = Workspace(folder)
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch) / "reviews.csv"
        reviews.drop(columns=["day", "words"]).to_csv(file, index=False)
        import_files(workspace, [file])
    for app in OWN:
        set_own(workspace, APPS[app][0], True)


def passing(reviews: pd.DataFrame, wanted: Mapping[str, Any]) -> pd.DataFrame:
    """`wanted` has the fields of a tool's filter. Only apps, stars, dates and versions count."""
    for field, column in (("apps", "app"), ("stars", "rating")):
        if wanted.get(field):
            reviews = reviews[reviews[column].isin(wanted[field])]
    reviews = reviews[reviews["day"].between(str(wanted.get("since") or ""), str(wanted.get("until") or LAST_DAY))]
    if versions := wanted.get("versions"):
        kept = [version for version in reviews["version"].unique() if version and _among(version, versions)]
        reviews = reviews[reviews["version"].isin(kept)]
    return reviews


def _among(version: str, wanted: list[str]) -> bool:
    def fits(condition: str) -> bool:
        edge = [int(part) for part in re.findall(r"\d+", condition)]
        own = [int(part) for part in re.findall(r"\d+", version)][: len(edge)]
        if own == edge:
            return "=" in condition or condition not in bounds
        return condition.startswith("<" if own < edge else ">")

    bounds = [condition for condition in wanted if condition.startswith(("<", ">"))]
    names = [condition for condition in wanted if condition not in bounds]
    return all(map(fits, bounds)) and (not names or any(map(fits, names)))
