"""Reports of grave harm, of which a single one is worth a message."""

import pandas as pd

from sorespot.indexes.pipeline.concerns import concern_names, flagged
from sorespot.indexes.store.alerts import Incident
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.shared.allegations import SURE
from sorespot.tools.shared.evidence import plural
from sorespot.tools.shared.window import BASELINE_DAYS, DAY, WEEK
from sorespot.tools.watching.signs import Sign

GRAVE = 3  # a concern's `harm`
ROUTINE = 3  # messages about one concern in four weeks, after which there is one a week


def grave_reports(workspace: Workspace) -> pd.DataFrame:
    """As `flagged`, with each concern's `title`. Doubtful reports are left to whoever asks for them."""
    titles = {name: concern.title for name, concern in concern_names(workspace).items() if concern.harm == GRAVE}
    rows = flagged(workspace)
    rows = rows[rows["concern"].isin(list(titles)) & (rows["log_odds"] >= SURE)]
    return rows.assign(title=rows["concern"].map(titles), closeness=rows["log_odds"])


def grave_signs(
    reports: pd.DataFrame, reviews: pd.DataFrame, since: pd.Timestamp, day: pd.Timestamp, earlier: list[Incident]
) -> list[Sign]:
    """One for each concern with reports in these days that no alert has counted."""
    told = [each for each in earlier if each.kind == "grave concern"]
    rows = reports.join(reviews["day"], on="review", how="inner").drop_duplicates("review")
    rows = rows[rows["day"].between(since, day) & ~rows["review"].isin([key for each in told for key in each.reviews])]
    signs = []
    for concern, own in rows.groupby("concern", observed=True):
        about = f"concern:{concern}"
        ages = [(day - each.last) / DAY for each in told if about in each.about]
        if sum(age < BASELINE_DAYS for age in ages) >= ROUTINE and min(ages) < WEEK:
            continue
        said = (
            f"{own['title'].iloc[0]}: {plural(len(own), 'review')} since {own['day'].min():%Y-%m-%d} "
            f"may report harm. A model flagged {'it' if len(own) == 1 else 'them'}, so read before you act."
        )
        signs.append(Sign("grave concern", about, own["day"].min(), day, said, pd.Index(own["review"]), own))
    return signs
