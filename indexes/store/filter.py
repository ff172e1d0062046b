"""The one way to say which reviews a question is about."""

import operator
import re
from collections.abc import Callable, Iterator
from datetime import date
from typing import Annotated, Literal

import pandas as pd
from pydantic import BaseModel, ConfigDict, Field

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.version_order import version_order
from sorespot.indexes.pipeline.concerns import concern_names, flagged
from sorespot.indexes.search.exact import sentences_with_words
from sorespot.indexes.search.subjects import resolve
from sorespot.indexes.store.frames import all_reviews
from sorespot.indexes.store.review import STORE_NAMES, Store
from sorespot.indexes.store.sentence_kinds import sentences_of_kind
from sorespot.indexes.store.texts import occurrences
from sorespot.indexes.store.workspace import Workspace

_COLUMN_OF = {"stars": "rating", "since": "date", "until": "date", "versions": "version"}
_PLURALS = {"rating": "star ratings", "country": "countries", "os": "OS versions"}
KIND_NAMES = {
    "bug": "a bug report",
    "request": "a request",
    "evaluation": "an opinion of a feature",
    "praise": "praise",
}
BY_CONTENT = {"mentions", "about", "about_any", "without", "kinds", "concerns"}
_BOUNDS = {
    ">=": (operator.ge, "{} or later"),
    "<=": (operator.le, "{} or earlier"),
    ">": (operator.gt, "after {}"),
    "<": (operator.lt, "before {}"),
}
_BOUND = re.compile(r"\s*([<>]=?)\s*(.*)", re.DOTALL)

Subjects = Annotated[list[Annotated[str, Field(min_length=1, max_length=200)]], Field(max_length=8)]


class Filter(BaseModel):
    """Which reviews to look at. Leave a field out to keep them all."""

    model_config = ConfigDict(extra="forbid")

    apps: list[str] = Field(default=[], description="Exact app names")
    store: Store | None = None
    stars: list[Annotated[int, Field(ge=1, le=5)]] = []
    since: date | None = Field(default=None, description="First day included, in UTC")
    until: date | None = Field(default=None, description="Last day included, in UTC")
    versions: list[str] = Field(
        default=[], description="6.1 includes 6.1.3 but not 6.10. Bounds, such as >=6.0 and <7, all apply"
    )
    language: str | None = Field(default=None, description="ISO 639-1 code")
    country: str | None = Field(default=None, description="ISO 3166 code")
    device: str | None = Field(default=None, description="Part of a device's name")
    os: str | None = Field(default=None, description="OS version, such as 15")
    replied: bool | None = Field(default=None, description="Whether the developer has replied")
    mentions: str | None = Field(default=None, description="Words that the review's title or text must contain")
    about: Subjects = Field(default=[], description="Subjects that the review must all raise")
    about_any: Subjects = Field(default=[], description="Subjects of which it must raise at least one")
    without: Subjects = Field(default=[], description="Subjects that it must not raise")
    kinds: list[Literal["bug", "request", "evaluation", "praise"]] = Field(
        default=[], description="It must have a sentence of one of these kinds"
    )
    concerns: list[str] = Field(default=[], description="It must raise one of these concerns, such as privacy")

    def leaving_out(self, *names: str) -> "Filter":
        return Filter.model_validate(self.model_dump(exclude=set(names)))

    def describe(self) -> str:
        dates = f"{self.since} to {self.until}" if self.since != self.until else f"on {self.since}"
        parts = [
            ", ".join(self.apps) or "all apps",
            self.store and f"on {STORE_NAMES[self.store]}",
            self.stars and describe_stars(self.stars),
            self.since and self.until and f"{dates} (UTC)",
            self.since and not self.until and f"since {self.since} (UTC)",
            self.until and not self.since and f"until {self.until} (UTC)",
            self.versions and f"version {_describe_versions(self.versions)}",
            *(f"{name} {value}" for name in ("language", "country", "device", "os") if (value := getattr(self, name))),
            self.replied is not None and ("with a reply" if self.replied else "without a reply"),
            self.mentions and f"mentioning “{self.mentions}”",
            self.about and f"about {_quoted(self.about, 'and')}",
            self.about_any and f"about {_quoted(self.about_any, 'or')}",
            self.without and f"not about {_quoted(self.without, 'or')}",
            self.kinds and f"with {' or '.join(KIND_NAMES[kind] for kind in self.kinds)}",
            self.concerns and f"flagged for {' or '.join(self.concerns).replace('_', ' ')}",
        ]
        return "; ".join(part for part in parts if isinstance(part, str))


def describe_stars(stars: list[int]) -> str:
    return f"{' or '.join(map(str, sorted(set(stars))))} star{'' if set(stars) == {1} else 's'}"


def in_version(version: str, wanted: str) -> bool:
    return re.match(rf"v?{re.escape(wanted.lower().removeprefix('v'))}(?!\d)", version.strip().lower()) is not None


def names_and_bounds(versions: list[str]) -> tuple[list[str], list[str]]:
    bounds = [each for each in versions if _BOUND.fullmatch(each)]
    return [each for each in versions if each not in bounds], bounds


def _describe_versions(versions: list[str]) -> str:
    bounds = [_BOUNDS[bound[1]][1].format(bound[2]) for bound in map(_BOUND.fullmatch, versions) if bound]
    return " and ".join(filter(None, [" or ".join(names_and_bounds(versions)[0]), *bounds]))


def _among_versions(version: str, wanted: list[str]) -> bool:
    """A bound reaches as deep as it is written: 6.0.3 is part of 6.0, and so not after it."""
    own, names = version_order(version)[0], names_and_bounds(wanted)[0]
    for bound in filter(None, map(_BOUND.fullmatch, wanted)):
        if not (edge := version_order(bound[2])[0]):
            raise SorespotError(f"“{bound[0]}” is no range of versions. Give it a number, as in {bound[1]}6.0.")
        if not own or not _BOUNDS[bound[1]][0]((own + (0,) * len(edge))[: len(edge)], edge):
            return False
    return not names or any(in_version(version, name) for name in names)


def select(workspace: Workspace, wanted: Filter) -> pd.DataFrame:
    """The rows of `all_reviews` that pass. A filter that cannot be applied is an error, never dropped."""
    reviews = all_reviews(workspace)
    if reviews.empty:
        raise SorespotError("No reviews are loaded yet. Upload a file on the page, or run `sorespot import FILE`.")
    if wanted.apps:
        require_apps(workspace, wanted.apps)
        reviews = reviews[reviews["app"].isin(wanted.apps)]
    for name in wanted.model_dump(exclude_defaults=True, exclude={"apps", "replied", *BY_CONTENT}):
        require(reviews, _COLUMN_OF.get(name, name))

    keep = pd.Series(True, reviews.index)
    if wanted.store:
        keep &= reviews["store"] == wanted.store
    if wanted.stars:
        keep &= reviews["rating"].isin(wanted.stars)
    if wanted.since:
        keep &= reviews["date"] >= pd.Timestamp(wanted.since)
    if wanted.until:
        keep &= reviews["date"].dt.floor("D") <= pd.Timestamp(wanted.until)
    if wanted.versions:
        keep &= _where(reviews["version"], lambda value: _among_versions(value, wanted.versions))
    if language := wanted.language:
        keep &= _where(reviews["language"], lambda value: _language_code(value) == language.lower())
    if country := wanted.country:
        keep &= _where(reviews["country"], lambda value: country_code(value) == country_code(country))
    if device := wanted.device:
        keep &= _where(reviews["device"], lambda value: device.lower() in value.lower())
    if system := wanted.os:
        keep &= _where(reviews["os"], lambda value: any(in_version(part, system) for part in [value, *value.split()]))
    if wanted.replied is not None:
        keep &= reviews["replied"] == wanted.replied
    for rows in passing_sentences(workspace, wanted):
        keep &= reviews.index.isin(rows["review"])
    if wanted.without:
        keep &= ~reviews.index.isin(_raising(workspace, wanted.without)["review"])
    return reviews[keep]


def passing_sentences(workspace: Workspace, wanted: Filter) -> Iterator[pd.DataFrame]:
    """For each condition on what a review says, each `review` that passes and the `sentence` by which it does."""
    if wanted.mentions:
        yield occurrences(workspace, sentences_with_words(workspace, [wanted.mentions]))
    for subjects in filter(None, [wanted.about_any, *([subject] for subject in wanted.about)]):
        yield _raising(workspace, subjects)
    if wanted.kinds:
        yield pd.concat(sentences_of_kind(workspace, kind) for kind in wanted.kinds)
    if wanted.concerns:
        if unknown := set(wanted.concerns) - set(known := concern_names(workspace)):
            raise SorespotError(
                f"There is no concern called {', '.join(sorted(unknown))}. Choose from {', '.join(known)}."
            )
        raised = flagged(workspace)
        yield raised[raised["concern"].isin(wanted.concerns)]


def _raising(workspace: Workspace, subjects: list[str]) -> pd.DataFrame:
    return pd.concat(resolve(workspace, subject).rows for subject in subjects)


def _quoted(subjects: list[str], joint: str) -> str:
    return f" {joint} ".join("“" + subject.strip('“”"') + "”" for subject in subjects)


def require_apps(workspace: Workspace, names: list[str]) -> None:
    loaded = list(all_reviews(workspace)["app"].cat.categories)
    if unknown := [name for name in names if name not in loaded]:
        raise SorespotError(
            f"No reviews of {' or '.join(unknown)} are loaded; add them with `sorespot import` or `sorespot fetch`. "
            f"Loaded: {', '.join(loaded[:12]) or 'nothing'}{' and more' if len(loaded) > 12 else ''}."
        )


def require(reviews: pd.DataFrame, column: str) -> None:
    if not reviews.empty and reviews[column].isna().all():
        raise SorespotError(
            f"These reviews have no {_PLURALS.get(column, column + 's')}, so I can't answer that. "
            "Import a file that includes them, or ask without that condition."
        )


def country_code(country: str) -> str:
    """Sources write "us", "USA" or "United States"."""
    import pycountry

    try:
        return str(pycountry.countries.lookup("GB" if country.upper() == "UK" else country).alpha_2)
    except LookupError:
        return country.upper()


def _language_code(language: str) -> str:
    """Sources write "de", "de_DE" or "German"."""
    import pycountry

    named = pycountry.languages.get(name=language) if len(language) > 3 else None
    return str(getattr(named, "alpha_2", re.split("[-_]", language.lower())[0]))


def _where(column: "pd.Series[str]", passes: Callable[[str], bool]) -> "pd.Series[bool]":
    return column.isin([value for value in column.cat.categories if passes(value)])
