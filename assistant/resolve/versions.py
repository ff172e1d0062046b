"""App versions: "8.4", "v6", "8.4 and later", "the latest release"."""

import re

import pandas as pd

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.questions.reader import normal_form
from sorespot.analysis.version_order import version_order
from sorespot.assistant.resolve.numbers import spaced

RARE = 0.005  # a version with a smaller share of the reviews is a beta or a typo, not "the latest"
NUMBER = re.compile(r"\d+(?:\.\d+)*")
_BOUNDS = {"since": ">=", "after": ">", "before": "<", "until": "<="}


def versions_meant(phrase: str, reviews: pd.DataFrame, notes: list[str], edge: str | None = None) -> list[list[str]]:
    """Each side's entries for a filter. `reviews` are those of the apps in question."""
    numbers = NUMBER.findall(phrase)
    form = ["latest"] if phrase == "LATEST" else normal_form("version", spaced(NUMBER.sub("8.4", phrase)))
    if not numbers and (which := next((word for word in form if word in ("latest", "previous")), None)):
        numbers = [_recent(which, reviews)]
        notes.append(f"I took the {which} version to be {numbers[0]}.")
    if not numbers:
        raise SorespotError(f"Which version is “{phrase}”? Give me its number.")
    edge = next((word for word in form if word in (*_BOUNDS, "around")), edge)
    if "to" in form and len(numbers) == 2:
        first, last = sorted(numbers, key=version_order)
        return [[f">={first}", f"<={last}"]]
    if edge == "around":
        return [[f">={numbers[0]}"], [f"<{numbers[0]}"]]
    return [[_BOUNDS.get(edge or "", "") + number] for number in numbers]


def _recent(which: str, reviews: pd.DataFrame) -> str:
    counts = reviews["version"].value_counts()
    common = sorted(counts.index[(counts > 0) & (counts >= RARE * counts.sum())].astype(str), key=version_order)
    if not common:
        raise SorespotError(
            "These reviews have no versions, so I can't tell which are of that release. Ask with its date instead."
        )
    if len(apps := reviews.loc[reviews["version"].notna(), "app"].unique()) > 1:
        raise SorespotError(f"Each app has its own versions. Which do you mean: {', '.join(sorted(apps)[:12])}?")
    return str(common[-2:][0 if which == "previous" else -1])
