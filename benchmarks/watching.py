"""Dated games replayed day by day: the real incidents that `sorespot watch` catches, how late, and its false alarms.

Each game is imported once, and each day is judged by the reviews written up to its end. The topics are therefore those
of the whole file, which may group the first reports of a problem better than a live workspace would.
"""

from dataclasses import dataclass, field
from datetime import timedelta
from pathlib import Path
from statistics import median
from typing import Any

import pandas as pd
import yaml

from benchmarks.tables import data_folder, print_table
from sorespot.indexes.sources.readers.reviews import read_file
from sorespot.indexes.store.alerts import Incident
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.shared.window import DAY
from sorespot.tools.watching.alerts import new_incidents, watched_reviews
from sorespot.tools.watching.grave_reports import grave_reports
from sorespot.tools.watching.signs import AppHistory, Sign
from training.workspaces import workspace_of

LABELS = Path(__file__).with_name("incidents.yaml")
GRACE = timedelta(days=2)  # after an incident's last day
MONTH = 30.4

Labelled = list[dict[str, Any]]
Raised = list[tuple[pd.Timestamp, Sign]]


@dataclass
class Score:
    days: int = 0
    incidents: int = 0
    delays: list[int] = field(default_factory=list)  # of those caught
    repeats: int = 0
    false_alarms: int = 0
    concerns: int = 0

    def add(self, days: int, raised: Raised, labelled: Labelled) -> None:
        """An alert catches an incident if it comes during it. Any other is false, even if it is of something real."""
        self.days, self.incidents = self.days + days, self.incidents + len(labelled)
        alarms = [day for day, sign in raised if sign.kind != "grave concern"]
        self.concerns += len(raised) - len(alarms)
        for incident in labelled:
            first, last = incident["first"], incident["last"]
            if during := [day for day in alarms if first <= day.date() <= last + GRACE]:
                self.delays.append((during[0].date() - first).days)
                self.repeats += len(during) - 1
                alarms = [day for day in alarms if day not in during]
        self.false_alarms += len(alarms)


def incident_labels() -> dict[str, dict[str, Labelled]]:
    labels: dict[str, dict[str, Labelled]] = yaml.safe_load(LABELS.read_text("utf-8"))
    return labels


def replayed_days(dates: "pd.Series[pd.Timestamp]") -> pd.DatetimeIndex:
    """The last year, after the file's first two days."""
    last = dates.max().floor("D")
    return pd.date_range(max(dates.min().floor("D") + 2 * DAY, last - 364 * DAY), last)


def replay(workspace: Workspace) -> tuple[int, Raised]:
    """How many days were replayed, and each alert's day and leading sign."""
    reviews, reports = watched_reviews(workspace), grave_reports(workspace)
    history, days = AppHistory(workspace, reviews), replayed_days(reviews["date"])
    incidents: list[Incident] = []
    raised: Raised = []
    for day in days[days.isin(history.reviews["day"])]:
        opened = new_incidents(history, reports, incidents, (days[0], max(days[0], day - DAY)), day)
        raised += [(day, signs[0]) for _, signs in opened]
    return len(days), raised


def report(scores: dict[str, Score]) -> None:
    columns = ["Games", "App-months", "Caught", "Delays, days", "Median", "Repeats", "False alarms", "An app-month"]
    rows = [
        [
            part,
            round(score.days / MONTH),
            f"{len(score.delays)} of {score.incidents}",
            ", ".join(map(str, sorted(score.delays))),
            median(score.delays or [float("nan")]),
            score.repeats,
            score.false_alarms,
            score.false_alarms / score.days * MONTH,
            score.concerns / score.days * MONTH,
        ]
        for part, score in scores.items()
    ]
    print_table([*columns, "Grave concerns an app-month"], rows)


def main() -> None:
    games, scores = data_folder() / "reviews" / "games", {}
    for part, apps in incident_labels().items():
        scores[part] = Score()
        for app, labelled in apps.items():
            reviews = read_file(games / f"{app}.csv")[0].reviews
            # In date order, since a review's key says which reviews had come before it.
            with workspace_of(sorted(reviews, key=lambda review: str(review.date))) as workspace:
                days, raised = replay(workspace)
            scores[part].add(days, raised, labelled)
            for day, sign in raised:
                print(f"{app} {day:%Y-%m-%d}: {sign.statement}", flush=True)
    report(scores)


if __name__ == "__main__":
    main()
