"""One set of reviews against another: their stars, a subject's share, and the topics that differ."""

from collections.abc import Hashable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from sorespot.analysis.significance import Gap, clearly_higher, excess_chance, share_direction
from sorespot.indexes.store.filter import Filter
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.cells import Cell, Count, Tally, out_of_cell
from sorespot.tools.finding import Chart, Point, Quote, Table
from sorespot.tools.shared.evidence import best_quotes, mean_stars, plural, share
from sorespot.tools.shared.subject import Subject

SMALL_SAMPLE = 30
HINT = 0.1  # the chance below which a difference that is not clear is still worth a row
CLEAR_NOTE = "“Clear” means more than chance would give, allowing for the sample sizes and the number of topics."


@dataclass(frozen=True)
class Side:
    label: str
    reviews: pd.DataFrame
    wanted: Filter | None = None  # where a filter chose them

    def __len__(self) -> int:
        return len(self.reviews)

    def among(self, rows: pd.DataFrame) -> pd.DataFrame:
        return rows[rows["review"].isin(self.reviews.index)]

    @property
    def stars(self) -> str:
        return f"{mean_stars(self.reviews)} stars over {plural(self.reviews['rating'].count(), 'review')}"


def out_of(part: int, whole: int) -> str:
    return f"{part:,} of {whole:,} ({share(part, whole)})"


def quoted(subject: str) -> str:
    """A subject may come with quotation marks of its own."""
    return "“" + subject.strip('“”"') + "”"


def listed(names: list[str], most: int = 5) -> str:
    shown = names if len(names) <= most else [*names[: most - 1], f"{len(names) - most + 1:,} more"]
    return " and ".join([", ".join(shown[:-1]), shown[-1]] if len(shown) > 1 else shown)


def reports_of(subject: Subject) -> tuple[pd.DataFrame, list[str]]:
    """The mentions to follow, with notes. "Login works again" is no report of a fault, unless praise is the subject."""
    approving = len(subject.mentions) - len(subject.complaints)
    if not approving or approving > len(subject.complaints):
        return subject.mentions, [subject.note]
    return subject.complaints, [subject.note, f"Left out because they speak well of it: {plural(approving, 'review')}."]


def gap_verdict(gap: Gap, lower: str = "lower", higher: str = "higher") -> str:
    if np.isinf(gap.margin):
        return "too few ratings to tell"
    if not gap.direction:
        return "no clear difference"
    return f"clearly {higher if gap.direction > 0 else lower}"


def gap_notes(gap: Gap) -> list[str]:
    if np.isinf(gap.margin):
        return []
    low, high = gap.stars - gap.margin, gap.stars + gap.margin
    return [f"The difference is {gap.stars:+.2f} stars (95% interval {low:+.2f} to {high:+.2f}), in loaded reviews."]


def subject_contrast(name: str, rows: pd.DataFrame, side: Side, base: Side) -> str:
    hits, base_hits = len(side.among(rows)), len(base.among(rows))
    verdicts = ("no clear difference", "clearly more common", "clearly less common")
    return (
        f"{quoted(name)} comes up in {out_of(hits, len(side))} reviews for {side.label}, against "
        f"{out_of(base_hits, len(base))} for {base.label}: "
        f"{verdicts[share_direction(hits, len(side), base_hits, len(base))]}."
    )


def small_sample_notes(*sides: Side) -> list[str]:
    small = [f"{side.label} ({len(side):,})" for side in sides if len(side) < SMALL_SAMPLE]
    return [f"Few reviews, so only a large difference would show: {listed(small)}."] if small else []


def topic_shifts(members: pd.DataFrame, side: Side, base: Side) -> pd.DataFrame:
    """By topic name: `hits`, `base_hits`, the `change` in share, its `chance`, and `direction` where it is clear."""
    counts = {
        "hits": side.among(members)["name"].value_counts(),
        "base_hits": base.among(members)["name"].value_counts(),
    }
    shifts = pd.DataFrame(counts).fillna(0).astype(int).query("hits + base_hits > 0").sort_index()
    forward = shifts["hits"].to_numpy(), len(side), shifts["base_hits"].to_numpy(), len(base)
    backward = *forward[2:], *forward[:2]
    shifts["change"] = shifts["hits"] / max(len(side), 1) - shifts["base_hits"] / max(len(base), 1)
    shifts["chance"] = np.minimum(excess_chance(*forward), excess_chance(*backward))
    shifts["direction"] = clearly_higher(*forward, sides=2).astype(int) - clearly_higher(*backward, sides=2)
    return shifts.set_axis(shifts.index.astype(str))


def leading(shifts: pd.DataFrame, direction: int, count: int) -> pd.DataFrame:
    """The topics that moved most in one direction: the clear ones, or failing those any hints."""
    moved = shifts[(shifts["change"] * direction > 0) & (shifts[["hits", "base_hits"]].max(axis=1) > 1)]
    clear = moved[moved["direction"] != 0].sort_values("change", ascending=direction < 0, kind="stable")
    return clear.head(count) if len(clear) else moved[moved["chance"] < HINT].nsmallest(min(count, 3), "chance")


def shift_phrase(shifts: pd.DataFrame, side: Side, base: Side) -> str:
    """The first topic of `shifts`, in words."""
    hits, base_hits = shifts["hits"].iloc[0], shifts["base_hits"].iloc[0]
    return f"“{shifts.index[0]}” ({share(hits, len(side))} of reviews against {share(base_hits, len(base))})"


def topic_cell(members: pd.DataFrame, name: Hashable, side: Side) -> Tally:
    return out_of_cell(Count.of(side.among(members[members["name"] == name])["review"]), len(side))


def shift_table(title: str, shifts: pd.DataFrame, members: pd.DataFrame, side: Side, base: Side) -> list[Table]:
    verdicts = ("could be chance", "clearly more", "clearly less")
    rows: list[list[Cell]] = [
        [rank, str(name), topic_cell(members, name, side), topic_cell(members, name, base), verdicts[direction]]
        for rank, (name, direction) in enumerate(shifts["direction"].items(), 1)
    ]
    return [Table(title=title, columns=["#", "Topic", side.label, base.label, "Difference"], rows=rows)] if rows else []


def shift_chart(title: str, shifts: pd.DataFrame, side: Side, base: Side) -> list[Chart]:
    points = [
        Point(x=round(100 * hits / len(each), 2), y=str(name), series=each.label, details=[out_of(hits, len(each))])
        for each, column in ((side, "hits"), (base, "base_hits"))
        for name, hits in shifts[column].items()
    ]
    chart = Chart(kind="bar", title=title, x_label="Share of reviews (%)", y_label="Topic", points=points)
    return [chart] if points else []


def topic_quotes(workspace: Workspace, members: pd.DataFrame, names: list[str], each: int = 1) -> list[Quote]:
    """Quotes for each topic, from different reviews."""
    quotes: list[Quote] = []
    for name in names:
        rows = members[members["name"] == name]
        quotes += best_quotes(workspace, rows[~rows["review"].isin([quote.key for quote in quotes])], each, name)
    return quotes
