"""Raising alerts for what is new since the last look, and reading them back."""

import sqlite3
from collections.abc import Sequence

import pandas as pd

from sorespot.indexes.store import alerts as stored
from sorespot.indexes.store.alerts import Incident
from sorespot.indexes.store.frames import all_apps, all_reviews
from sorespot.indexes.store.records import get_reviews
from sorespot.indexes.store.texts import longest_sentences
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.finding import Finding
from sorespot.tools.shared.contrast import listed
from sorespot.tools.shared.evidence import best_quotes
from sorespot.tools.shared.window import DAY, WEEK
from sorespot.tools.watching.grave_reports import grave_reports, grave_signs
from sorespot.tools.watching.incidents import take_in
from sorespot.tools.watching.signs import REACH, AppHistory, Sign

MOST_SIGNS = 4  # in one message
MISDATED = 0.01  # a share of reviews so small that, if it lies in the future, it is a slip


def watched_apps(workspace: Workspace) -> list[str]:
    """The user's own, or all if none is marked."""
    apps = all_apps(workspace)
    return list(apps["name"][apps["own"] | (not apps["own"].any())].unique())


def watched_reviews(workspace: Workspace) -> pd.DataFrame:
    """Those with a date. One dated years ahead would be the newest for ever, and nothing else would be now."""
    reviews = all_reviews(workspace)
    reviews = reviews[reviews["app"].isin(watched_apps(workspace)) & reviews["date"].notna()]
    ahead = reviews["date"] > pd.Timestamp.now() + REACH * DAY
    return reviews[~ahead] if ahead.mean() <= MISDATED else reviews


def raise_alerts(workspace: Workspace, to_send: bool) -> list[Finding]:
    """Judge each watched app up to its newest review, and save what is new. `to_send` makes it due at the webhook."""
    reviews, reports, raised = watched_reviews(workspace), grave_reports(workspace), []
    with workspace.write(refresh=False) as db:
        stored.drop_baseless_alerts(db)
    for name, own in reviews.groupby("app", observed=True):
        app, day = str(name), own["date"].max().floor("D")
        watched, incidents = stored.watched_days(workspace.db, app), stored.incidents_of(workspace.db, app)
        findings = []
        current = day > reviews["date"].max() - WEEK * DAY  # an export that ended long ago is not happening now
        if current or (watched and day > watched[1]):
            history = AppHistory(workspace, own)
            opened = new_incidents(history, reports, incidents, watched or (day, day), day)
            findings = [(incident, _describe(workspace, history, signs, day)) for incident, signs in opened]
        with workspace.write(refresh=False) as db:
            for incident in incidents:
                if incident.key and incident.last > day - 2 * REACH * DAY:
                    stored.update_incident(db, incident)
            for incident, finding in findings:
                stored.add_alert(db, incident, finding.review_keys[0], finding.model_dump_json(), to_send)
            stored.mark_watched(db, app, day)
        raised += [_named(finding, app) for _, finding in findings]
    return raised


def new_incidents(
    history: AppHistory,
    reports: pd.DataFrame,
    incidents: list[Incident],
    watched: tuple[pd.Timestamp, pd.Timestamp],
    day: pd.Timestamp,
) -> list[tuple[Incident, list[Sign]]]:
    """As of `day`, given the first and last day that were `watched`. The days between are judged too, latest first."""
    reviews = history.reviews[history.reviews["day"] <= day]
    days = reviews["day"][reviews["day"] > max(watched[1], day - REACH * DAY)].tolist()
    since = max(watched[0] - (WEEK - 1) * DAY, min(watched[1], day) - REACH * DAY, day - 2 * REACH * DAY)
    signs = grave_signs(reports, reviews, since, day, incidents)
    signs += [sign for each in sorted({day, *days}, reverse=True) for sign in history.signs(each)]
    return take_in(signs, incidents, int(reviews.index.max()))


def recent_alerts(workspace: Workspace, apps: Sequence[str] = (), limit: int = 10) -> list[Finding]:
    """Newest first."""
    return [finding for row in stored.saved_alerts(workspace, apps, limit) if (finding := _read(workspace, row))]


def undelivered_alerts(workspace: Workspace) -> dict[int, Finding]:
    """By key, oldest first."""
    return {row["key"]: finding for row in stored.due_alerts(workspace) if (finding := _read(workspace, row))}


def _describe(workspace: Workspace, history: AppHistory, signs: list[Sign], day: pd.Timestamp) -> Finding:
    """Without the app's name, which may change."""
    lead, topics = signs[0], [sign for sign in signs if sign.topic]
    general = [sign for sign in signs if not sign.topic and not (topics and sign.about == "faults")]
    shown = [*topics[: max(1, MOST_SIGNS - len(general))], *general]
    versions = history.reviews["version"][lead.reviews].value_counts().loc[lambda counts: counts > 0]
    parts = [f"{version} ({count:,})" for version, count in versions.items()]
    unknown = len(lead.reviews) - versions.sum()
    which = listed(parts, 4) + (f"; unknown for {unknown:,}" if unknown else "") if parts else "unknown"
    further = [sign.statement for sign in shown if sign is not lead]
    if left := [f"“{sign.topic}”" for sign in topics if not any(sign is each for each in shown)]:
        further.append(f"Also up: {listed(left)}.")
    if lead.day < day:
        further.append(f"That was up to {lead.day:%Y-%m-%d}, and it has eased since.")
    sentences = (
        lead.sentences if len(lead.sentences) else longest_sentences(workspace, lead.reviews).assign(closeness=0)
    )
    return Finding(
        headline=" ".join([lead.statement, f"Versions: {which}.", *further]),
        scope=f"{lead.kind.capitalize()}, in the reviews up to {day:%Y-%m-%d}",
        quotes=best_quotes(workspace, sentences, 1),
        subjects=[sign.topic for sign in topics if sign.topic],
        references={sign.topic: sign.about for sign in topics if sign.topic},
        review_keys=lead.reviews.tolist(),
        summarise=False,
    )


def _read(workspace: Workspace, row: sqlite3.Row) -> Finding | None:
    """A quote lasts only as long as its review says it."""
    finding = Finding.model_validate_json(row["finding"])
    reviews = get_reviews(workspace, finding.review_keys)
    finding.review_keys = [key for key in finding.review_keys if key in reviews]
    finding.quotes = [
        quote
        for quote in finding.quotes
        if (review := reviews.get(quote.key)) and quote.quote in f"{review.title}\n{review.text}"
    ]
    return _named(finding, row["name"]) if reviews else None


def _named(finding: Finding, app: str) -> Finding:
    quotes = [quote.model_copy(update={"app": app}) for quote in finding.quotes]
    return finding.model_copy(update={"headline": f"{app}: {finding.headline}", "quotes": quotes})
