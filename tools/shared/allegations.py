"""What the concern tools share: which reports a question is about, their quotes, and what is still unread."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from pydantic import Field

from sorespot.analysis.concerns.definitions import UNSPECIFIED, Concern
from sorespot.analysis.concerns.lookup import hypotheses_meant, themes_named
from sorespot.analysis.encoder import load_encoder
from sorespot.indexes.pipeline.concerns import flagged
from sorespot.indexes.pipeline.second_opinions import unread_candidates
from sorespot.indexes.search.exact import sentences_with_words
from sorespot.indexes.search.words import content_words
from sorespot.indexes.store.frames import PROBLEMS
from sorespot.indexes.store.texts import occurrences, sentence_texts
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.finding import Finding
from sorespot.tools.shared.evidence import coverage_notes, plural, quote_sentences
from sorespot.tools.shared.subject import SubjectText, find_subject
from sorespot.tools.tool import Filtered

SURE = 1.5  # log-odds; a report below them is quoted last, and called less certain
TELLING_LENGTH = 60  # characters; a shorter sentence, such as "not safe", makes a poorer quote


class ReportArguments(Filtered):
    subject: SubjectText | None = Field(default=None, description="Only reports of this, such as stalking or gambling")
    limit: int = Field(default=6, ge=1, le=100, description="How many reviews to quote")
    skip: int = Field(default=0, ge=0, le=100_000, description="How many were quoted already, to get further ones")


def reports_in(
    workspace: Workspace, reviews: pd.DataFrame, concerns: Mapping[str, Concern], subject: str | None = None
) -> pd.DataFrame:
    """The rows of `flagged` for these reviews and concerns, with each review's `app`."""
    reports = flagged(workspace)
    reports = reports[reports["concern"].isin(list(concerns)) & reports["review"].isin(reviews.index)]
    reports = reports.assign(app=reviews["app"][reports["review"]].to_numpy())
    if subject is None or reports.empty:
        return reports
    parts = [content_words(part) for part in subject.split(" or ")]
    themes = [theme for concern in concerns.values() for theme in themes_named(concern, parts)]
    encoder = load_encoder(workspace.weights)
    hypotheses = [text for concern in concerns.values() for text in hypotheses_meant(concern, subject, encoder)]
    # Matching by meaning is as wide as a topic: it takes any danger for stalking. So it is the last resort.
    found = worded(workspace, subject) if themes or hypotheses else mentions(workspace, subject, reviews)
    # The sentence that names the subject is the one to quote, unless the triggering one does too.
    other = found[~found["review"].isin(found.merge(reports, on=["review", "sentence"])["review"])]
    quoted = reports["review"].map(other.drop_duplicates("review").set_index("review")["sentence"])
    reports["sentence"] = quoted.fillna(reports["sentence"]).astype(int)
    meant = reports["theme"].isin(themes) | reports["hypothesis"].isin(hypotheses)
    return reports[meant | reports["review"].isin(found["review"])]


def worded(workspace: Workspace, subject: str) -> pd.DataFrame:
    """Each `review` and `sentence` that has all the words of the subject, or of one of its alternatives."""
    parts = filter(None, map(content_words, subject.split(" or ")))
    sentences = {key for words in parts for key in sentences_with_words(workspace, words)}
    return occurrences(workspace, sentences)[["review", "sentence"]]


def mentions(workspace: Workspace, subject: str, reviews: pd.DataFrame) -> pd.DataFrame:
    """One row for each `review` that accuses the app of the subject: the `sentence`, and whether that is `worded`.

    "This is the best gambling game" has the word too, so the review must be unhappy or the sentence a complaint."""
    rows = find_subject(workspace, subject, reviews, "critical").rows.sort_values("closeness", ascending=False)
    stars = reviews["rating"].astype(float).reindex(rows["review"]).to_numpy()
    rows = rows[(stars <= 2) | (rows["type"].isin((*PROBLEMS, "vague_negative")) & (stars != 5))]
    rows = rows[["review", "sentence"]].astype(int)
    rows["worded"] = rows["sentence"].isin(worded(workspace, subject)["sentence"])
    ordered: pd.DataFrame = rows.sort_values("worded", ascending=False, kind="stable")
    return ordered.drop_duplicates("review", ignore_index=True)


def quote_reports(
    workspace: Workspace, finding: Finding, reports: pd.DataFrame, labels: "pd.Series[str]", args: ReportArguments
) -> None:
    """Add one page of quotes. The labels take turns, in the order of their first rows, while they have sure reports."""
    texts = sentence_texts(workspace, reports["sentence"])
    lengths = reports["sentence"].map(lambda key: len(texts.get(key, ""))).astype(float)
    rows = reports.assign(
        label=labels,
        order=pd.factorize(labels)[0],
        merit=reports["log_odds"] + 2 * np.minimum(lengths / TELLING_LENGTH, 1),
        doubtful=reports["log_odds"] < SURE,
    ).sort_values(["doubtful", "merit"], ascending=[True, False])
    rows = rows.drop_duplicates("review")
    rows["last"] = rows["doubtful"] | rows.duplicated("sentence") | (rows["theme"] == UNSPECIFIED)
    turn = rows.groupby(["last", "label"]).cumcount()
    rows = rows.assign(turn=turn.mask(rows["last"], 0), order=rows["order"].mask(rows["last"], 0))
    page = rows.sort_values(["last", "turn", "order"], kind="stable")[args.skip : args.skip + args.limit]
    caveats = np.select([page["confirmed"], page["doubtful"]], ["; confirmed by you", "; less certain"], "")
    notes = {key: label + caveat for key, label, caveat in zip(page["review"], page["label"], caveats, strict=True)}
    finding.quotes += [
        quote.model_copy(update={"note": notes[quote.key]}) for quote in quote_sentences(workspace, page)
    ]
    shown = args.skip + len(page)
    if args.skip:
        finding.headline += (
            f" These are {args.skip + 1:,} to {shown:,}." if len(page) else " There are no more to show."
        )
        finding.tables, finding.charts, finding.summarise = [], [], False
    if shown < len(rows):
        finding.follow_ups.insert(0, "Show me more")


def allegation_notes(workspace: Workspace, reviews: pd.DataFrame, names: list[str]) -> list[str]:
    notes = ["These are users' allegations, found by models: none is verified, and some are missed or misread."]
    unread = unread_candidates(workspace)
    due = unread[unread["concern"].isin(names) & unread["review"].isin(reviews.index)].groupby("review")["due"].any()
    if due.any():
        notes.append(
            f"Still unread: {plural(len(due), 'possible report')}. Second opinions are pending on {due.sum():,}, so "
            "the counts may change. Run `sorespot import` again, or leave the page open."
        )
    elif len(due):
        notes.append(
            f"Still unread: {plural(len(due), 'possible report')}, judged by quicker checks alone. "
            "To have more read closely, run `sorespot import` with a higher SORESPOT_OPINIONS, such as 10."
        )
    else:
        notes.append("No doubtful report is still unread.")
    return notes + coverage_notes(reviews.assign(spam=False))  # an allegation counts even in a review marked as spam


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]
