import pandas as pd
from pydantic import Field

from sorespot.analysis.significance import rating_gap, share_direction
from sorespot.indexes.store.filter import require, select
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.cells import Cell, Count, share_cell
from sorespot.tools.finding import Finding, Table
from sorespot.tools.shared.breakdown import standouts
from sorespot.tools.shared.contrast import SMALL_SAMPLE, listed, out_of, quoted, reports_of
from sorespot.tools.shared.evidence import best_quotes, coverage_notes, mean_stars, no_reviews, plural, scope, share
from sorespot.tools.shared.subject import SubjectText, find_subject
from sorespot.tools.shared.timeline import Timeline, Unit, slump, surge, timeline
from sorespot.tools.shared.window import DAY, day_range, span, undated_notes
from sorespot.tools.tool import Filtered, tool

TABLE_PERIODS = 12
FEWEST_MENTIONS = 5
_MOVES = ("no clear change", "a clear rise", "a clear fall")


class TrendArguments(Filtered):
    subject: SubjectText | None = None
    by: Unit | None = Field(default=None, description="The length of each step; by default one that fits")


@tool
def trend(workspace: Workspace, args: TrendArguments) -> Finding:
    """Chart a subject's share of reviews over time and say when it started; without a subject, the rating."""
    reviews = select(workspace, args.filter)
    if reviews.empty:
        return no_reviews(workspace, args.filter)
    require(reviews, "date")
    line = timeline(reviews, args.by)
    finding = _of_subject(workspace, args.subject, line) if args.subject else _of_rating(line)
    finding.scope = scope(workspace, args.filter, reviews)
    finding.notes += undated_notes(reviews)
    return finding


def _of_subject(workspace: Workspace, wording: str, line: Timeline) -> Finding:
    reviews = line.reviews
    subject = find_subject(workspace, wording, reviews)
    text = subject.label
    rows, notes = reports_of(subject)
    finding = Finding(headline=subject.tally(len(reviews)), notes=notes + coverage_notes(reviews), subjects=[text])
    if rows.empty:
        return finding.model_copy(update={"summarise": False})
    hit = pd.Series(reviews.index.isin(rows["review"]), reviews.index)
    dates = reviews["date"][hit]
    finding.headline = (
        f"{quoted(subject.name)} comes up in {out_of(len(rows), len(reviews))} reviews, "
        f"first on {dates.min():%Y-%m-%d} and last on {dates.max():%Y-%m-%d}. {_course(reviews, hit)}"
    )
    finding.headline = " ".join([finding.headline, *standouts(reviews, line.unit, dates.index)[:1]])
    finding.notes.append(f"The reviews looked at begin on {reviews['date'].min():%Y-%m-%d}; it may be older than that.")
    if reviews["app"].nunique() > 1:
        finding.notes.append("The chart pools several apps; a rise is judged against each app's own usual share.")
    cells: list[list[Cell]] = [
        [line.label(period), Count.of(own.index[own]), Count.of(own.index), share_cell(own.sum(), len(own))]
        for period, own in hit.groupby(line.periods)
    ]
    finding.tables, finding.charts = (
        [_table(line, ["Reviews", "Out of", "Share"], cells)],
        [line.share_chart(text, hit)],
    )
    first = rows["review"] == dates.idxmin()
    finding.quotes = best_quotes(workspace, rows[first], 1, "first mention") + best_quotes(workspace, rows[~first], 2)
    finding.review_keys = rows["review"].tolist()
    finding.follow_ups = [f"Show examples of {text}"]
    if reviews["version"][hit].notna().any():
        finding.follow_ups.append(f"Which version introduced {text}?")
    return finding


def _course(reviews: pd.DataFrame, hit: "pd.Series[bool]") -> str:
    """When the share rose and whether it has fallen back."""
    stretch = surge(reviews, hit)
    if stretch is None:
        return "That is too few to show a trend." if hit.sum() < FEWEST_MENTIONS else _drift(reviews, hit)
    first, last = stretch
    early, late = reviews["date"] < first, reviews["date"] >= last + DAY
    before, during, after = ((int(hit[part].sum()), int(part.sum())) for part in (early, ~early & ~late, late))
    alone = reviews["app"].nunique() == 1  # pooled shares also move when one app's file starts or ends
    rose, fell = (alone and share_direction(*during, *other) > 0 for other in (before, after))
    if rose:
        rise = f"The rise started on {first:%Y-%m-%d}, from {share(*before)} of reviews to {share(*during)}"
        return rise + (f"; after {last:%Y-%m-%d} it fell to {share(*after)}." if fell else ", and it has not eased.")
    if fell:
        return f"It has fallen, from {share(*during)} of reviews up to {last:%Y-%m-%d} to {share(*after)} since."
    return f"It stood out in {day_range(first, last)}, at {share(*during)} of reviews."


def _drift(reviews: pd.DataFrame, hit: "pd.Series[bool]") -> str:
    """A slow change has no first day. Pooled apps would show one whenever their mix changes."""
    halves = _halves(reviews)
    before, after = ((int(hit[half.index].sum()), len(half)) for half in halves)
    direction = share_direction(*after, *before) if reviews["app"].nunique() == 1 else 0
    if not direction:
        return "Its share shows no clear rise or fall."
    return (
        f"It has no clear turning point, but went {'up' if direction > 0 else 'down'} from {share(*before)} "
        f"({span(halves[0])}) to {share(*after)} ({span(halves[1])})."
    )


def _of_rating(line: Timeline) -> Finding:
    reviews = line.reviews
    totals = line.totals(reviews["rating"])[["size", "mean"]]
    latest = f"The latest {line.unit} ({line.label(totals.index[-1])}) has {plural(totals['size'].iloc[-1], 'review')}"
    finding = Finding(
        headline=f"These reviews have no star ratings, so this is their volume alone. {latest} so far.",
        charts=[line.volume_chart()],
        review_keys=reviews.index.tolist(),
        follow_ups=["Is anything on fire?"],
        summarise=False,
    )
    cells: list[list[Cell]] = [
        [line.label(period), Count.of(own.index), own.mean()] for period, own in reviews["rating"].groupby(line.periods)
    ]
    finding.tables = [_table(line, ["Reviews", "Mean stars"], cells)]
    rated = reviews[["app", "date", "rating"]].dropna()
    if rated.empty:
        return finding
    finding.charts.insert(0, line.rating_chart())
    finding.notes = ["These are means of the loaded reviews, which are not the store's rating."]
    finding.follow_ups.insert(0, "Why did the rating change?")
    finding.headline = f"The rating averages {mean_stars(rated)} stars over {plural(len(rated), 'review')}"
    finding.headline += f" in {span(rated)}. "
    if rated["app"].nunique() > 1:
        verdict, table = _by_app(rated)
        finding.headline += verdict
        finding.tables.insert(0, table)
    else:
        finding.headline += " ".join([_rating_course(rated), *standouts(rated, line.unit)[1:]])
        if pd.notna(mean := totals["mean"].iloc[-1]):
            finding.headline += f" {latest} so far, averaging {mean:.2f}."
    return finding


def _halves(reviews: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    later = reviews["date"] > reviews["date"].median()
    return reviews[~later], reviews[later]


def _rating_course(rated: pd.DataFrame) -> str:
    before, after = _halves(rated)
    if after.empty or len(rated) < SMALL_SAMPLE / 3:
        return "There are too few dated ratings to show a trend."
    move = _MOVES[rating_gap(after["rating"], before["rating"]).direction]
    course = f"It went from {mean_stars(before)} ({span(before)}) to {mean_stars(after)} ({span(after)}): {move}."
    if stretch := slump(rated):
        during = rated[rated["date"].between(stretch[0], stretch[1] + DAY, inclusive="left")]
        course += f" Its clearest low was {day_range(*stretch)}, at {mean_stars(during)}."
    return course


def _by_app(rated: pd.DataFrame) -> tuple[str, Table]:
    """A pooled mean moves whenever the mix of apps does, so each app is judged alone."""
    apps = rated.groupby("app", observed=True)
    rows: list[list[Cell]] = []
    for app, own in apps:
        before, after = _halves(own)
        move = _MOVES[rating_gap(after["rating"], before["rating"], tests=apps.ngroups).direction]
        rows.append([str(app), Count.of(own.index), span(own), before["rating"].mean(), after["rating"].mean(), move])
    moved = {verb: [str(row[0]) for row in rows if row[-1] == _MOVES[way]] for verb, way in (("rose", 1), ("fell", -1))}
    verdict = ", and ".join(f"clearly {verb} for {listed(names, 4)}" for verb, names in moved.items() if names)
    columns = ["App", "Ratings", "Written", "Earlier half", "Later half", "Change"]
    verdict = verdict or "shows no clear change for any app"
    return f"From the earlier to the later half of each app's reviews, it {verdict}.", Table(
        title="By app", columns=columns, rows=rows
    )


def _table(line: Timeline, columns: list[str], rows: list[list[Cell]]) -> Table:
    title = f"The latest {TABLE_PERIODS} {line.unit}s" if len(rows) > 3 * TABLE_PERIODS else None
    heading = "Week of" if line.unit == "week" else line.unit.capitalize()
    return Table(title=title, columns=[heading, *columns], rows=rows[-TABLE_PERIODS:] if title else rows)
