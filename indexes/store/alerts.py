"""The incidents that watching has raised, and how far each app has been watched. Apps go by the name shown."""

import json
import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd

from sorespot.indexes.store.frames import KEYS
from sorespot.indexes.store.workspace import Workspace


@dataclass(eq=False)
class Incident:
    kind: str
    first: pd.Timestamp
    last: pd.Timestamp  # the latest day on which it showed
    newest_key: int  # of the reviews that there were when it was raised
    about: set[str]  # what has shown it
    reviews: set[int]
    key: int | None = None  # once it is saved


def incidents_of(db: sqlite3.Connection, name: str) -> list[Incident]:
    return [
        Incident(
            row["kind"],
            pd.Timestamp(row["first"]),
            pd.Timestamp(row["last"]),
            row["newest_key"],
            set(json.loads(row["about"])),
            set(json.loads(row["reviews"])),
            row["key"],
        )
        for row in db.execute("SELECT i.* FROM alerts i JOIN apps USING (app) WHERE name = ? ORDER BY key", [name])
    ]


def add_alert(db: sqlite3.Connection, incident: Incident, review: int, finding: str, due: bool) -> None:
    """It goes when the app of this review does."""
    db.execute(
        """INSERT INTO alerts (app, kind, first, newest_key, finding, due, last, about, reviews)
           SELECT app, ?, ?, ?, ?, ?, ?, ?, ? FROM reviews WHERE key = ?""",
        [incident.kind, _day(incident.first), incident.newest_key, finding, due, *_course(incident), review],
    )


def update_incident(db: sqlite3.Connection, incident: Incident) -> None:
    db.execute("UPDATE alerts SET last = ?, about = ?, reviews = ? WHERE key = ?", [*_course(incident), incident.key])


def saved_alerts(workspace: Workspace, names: Sequence[str], limit: int) -> list[sqlite3.Row]:
    """Newest first: `key`, `name` and `finding`."""
    sql = f"""SELECT key, name, finding FROM alerts JOIN apps USING (app)
              WHERE NOT ? OR name IN {KEYS} ORDER BY key DESC LIMIT ?"""
    return workspace.db.execute(sql, [len(names), json.dumps(list(names)), limit]).fetchall()


def due_alerts(workspace: Workspace) -> list[sqlite3.Row]:
    """Oldest first: `key`, `name` and `finding`."""
    sql = "SELECT key, name, finding FROM alerts JOIN apps USING (app) WHERE due ORDER BY key"
    return workspace.db.execute(sql).fetchall()


def mark_delivered(workspace: Workspace, key: int) -> None:
    with workspace.write(refresh=False) as db:
        db.execute("UPDATE alerts SET due = 0 WHERE key = ?", [key])


def drop_baseless_alerts(db: sqlite3.Connection) -> None:
    """Those whose reviews have all gone, as when an import is taken back."""
    db.execute(
        """DELETE FROM alerts WHERE NOT EXISTS (
               SELECT 1 FROM json_each(alerts.reviews) j JOIN reviews r ON r.key = j.value)"""
    )


def watched_days(db: sqlite3.Connection, name: str) -> tuple[pd.Timestamp, pd.Timestamp] | None:
    sql = "SELECT min(first), max(last) FROM watched_apps JOIN apps USING (app) WHERE name = ?"
    first, last = db.execute(sql, [name]).fetchone()
    return (pd.Timestamp(first), pd.Timestamp(last)) if first else None


def mark_watched(db: sqlite3.Connection, name: str, day: pd.Timestamp) -> None:
    db.execute(
        """INSERT INTO watched_apps SELECT app, ?1, ?1 FROM apps WHERE name = ?2
           ON CONFLICT DO UPDATE SET last = ?1, first = min(first, ?1)""",
        [_day(day), name],
    )


def _course(incident: Incident) -> list[str]:
    return [_day(incident.last), json.dumps(sorted(incident.about)), json.dumps(sorted(incident.reviews))]


def _day(day: pd.Timestamp) -> str:
    return day.date().isoformat()
