"""Concerns after a default import of apps that the encoder and the word models never saw.

`concern_labels.jsonl` is the reference: likely reports and look-alikes, labelled before the cascade saw them. They are
imported among ordinary reviews of the same apps, which compete for the second opinions. `concern_readings.jsonl` labels
the other reviews that were then flagged, with or without the chat model; after retraining, read those that are counted
as unread. Of the billing flags, only those quoted and every third other were read.
"""

import tempfile
from pathlib import Path

import pandas as pd
import yaml

from benchmarks.concerns import precision_recall_f1
from benchmarks.tables import data_folder, print_table
from sorespot.analysis.concerns.cascade import Stage, log_odds
from sorespot.analysis.concerns.definitions import load_concerns
from sorespot.indexes.pipeline.catch_up import catch_up
from sorespot.indexes.pipeline.concerns import candidates
from sorespot.indexes.pipeline.second_opinions import give_second_opinions
from sorespot.indexes.store.frames import all_reviews
from sorespot.indexes.store.records import get_reviews, store_reviews
from sorespot.indexes.store.review import Review
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.risk.find_concerns import find_concerns
from training.concern_cases import MODEL_WRITTEN, model_labels, read_reviews
from training.data import HELD_OUT_APPS

REFERENCE, READINGS = (Path(__file__).with_name(f"concern_{name}.jsonl") for name in ("labels", "readings"))
TUNED_ON = 20_000  # of the ordinary reviews, in their shuffled order; the rest are scored
WITHOUT_CHAT_MODEL, ALL_STAGES = "Without the chat model", "All stages"
ABLATIONS: dict[str, tuple[Stage, ...]] = {
    "Screen alone": (),
    "Without NLI": ("model",),
    WITHOUT_CHAT_MODEL: ("nli",),
    ALL_STAGES: ("nli", "model"),
}
GRAVE = ("child_safety", "physical_safety")
ADDED = {
    "cheating": ["Other players cheat.", "The game is full of hackers."],
    "missing_orders": ["The food never arrived.", "Items were missing from the order."],
    "rude_staff": ["A driver was rude to the user.", "Customer service was rude to the user."],
}


def unseen_reviews(data: Path) -> pd.DataFrame:
    """As `read_reviews`, and whether each is `ordinary`."""
    reference = read_reviews(REFERENCE, data)
    public = pd.DataFrame(
        [(each.app, each.category, each.text) for each in model_labels(data).public if each.app in HELD_OUT_APPS],
        columns=["app", "category", "body"],
    ).drop_duplicates("body")
    ordinary = public[(public["body"] != "") & ~public["body"].isin(reference["body"])]
    ordinary = ordinary.sample(frac=1, random_state=0)[TUNED_ON:]
    return pd.concat([reference.assign(ordinary=False), ordinary.assign(ordinary=True)], ignore_index=True)


def default_import(workspace: Workspace, reviews: pd.DataFrame) -> None:
    (workspace.folder / "concerns").mkdir(exist_ok=True)
    for name, hypotheses in ADDED.items():
        (workspace.folder / "concerns" / f"{name}.yaml").write_text(yaml.safe_dump(hypotheses), "utf-8")
    for category, own in reviews.groupby("category"):
        rows = own[["app", "body"]].itertuples()
        store_reviews(workspace, [Review(app, str(row), body) for row, app, body in rows], str(category))
    catch_up(workspace)
    give_second_opinions(workspace)


def verdicts(workspace: Workspace, reviews: pd.DataFrame, readings: pd.DataFrame) -> pd.DataFrame:
    """One row a review and concern: the reference's `label`, that or a later reading as `right`, the verdict under
    each of ABLATIONS, and whether the answer about its app has it `quoted`."""
    names, stored = [*load_concerns(), *ADDED], get_reviews(workspace, all_reviews(workspace).index)
    row_of = {key: int(review.id) for key, review in stored.items()}
    found = candidates(workspace)
    found = found.assign(**{name: log_odds(found, stages) > 0 for name, stages in ABLATIONS.items()})
    read = readings.reindex(columns=["body", *names]).groupby("body").first().reindex(reviews["body"])
    labels = reviews.reindex(columns=names).astype(float)
    right = labels.fillna(read.set_axis(reviews.index).astype(float))
    cases = []
    for name in names:
        own = found[found["concern"] == name]
        own = own.set_index(own["review"].map(row_of))[list(ABLATIONS)].reindex(reviews.index, fill_value=False)
        apps = reviews["app"][own[ALL_STAGES]].unique()
        answers = [find_concerns(workspace, concern=name, filter={"apps": [app]}) for app in apps]
        quoted = reviews.index.isin([row_of[quote.key] for answer in answers for quote in answer.quotes])
        about = reviews[["app", "category", "source", "ordinary", "first_hand"]]
        cases.append(own.join(about).assign(concern=name, label=labels[name], right=right[name], quoted=quoted))
    return pd.concat(cases)


def _right(cases: pd.DataFrame) -> str:
    return f"{cases['right'].sum():.0f} of {cases['right'].count()}"


def report_dating(cases: pd.DataFrame) -> None:
    """Apart from the rest, since training has model-written reviews of this kind of app."""
    for name, own in cases[cases["label"].notna()].groupby("concern"):
        reports, others = own[own["label"] == 1], own[own["label"] == 0]
        for stages in ABLATIONS:
            found = f"{reports[stages].sum()} of {len(reports)} reports, {others[stages].sum()} of {len(others)} others"
            print(f"Long dating reviews, {name}, {stages.lower()}: {found}")


def report_chat_model(cases: pd.DataFrame) -> None:
    """On every review with a label or a reading. Recall is of the reports that are known."""
    known = cases[cases["right"].notna()].assign(label=lambda rows: rows["right"] == 1)
    rows = []
    for name, own in known.groupby(known["concern"].where(known["concern"].isin([*ADDED, *GRAVE]), "others")):
        changed = own[own[ALL_STAGES] != own[WITHOUT_CHAT_MODEL]]
        mended = int((changed[ALL_STAGES] == changed["label"]).sum())
        scores = [precision_recall_f1(own["label"], own[stages])[-1] for stages in (WITHOUT_CHAT_MODEL, ALL_STAGES)]
        rows.append([name, own["label"].sum(), *scores, mended, len(changed) - mended])
    print_table(["F1", "Positive", WITHOUT_CHAT_MODEL, ALL_STAGES, "Verdicts mended", "Verdicts spoilt"], rows)


def report(cases: pd.DataFrame) -> None:
    shipped = cases[~cases["concern"].isin(list(ADDED))]
    labelled = cases[cases["label"].notna()].astype({"label": bool})
    reference = labelled[~labelled["concern"].isin(list(ADDED))]
    rows = []
    for name, own in reference.groupby("concern"):
        flagged = shipped[(shipped["concern"] == name) & shipped[ALL_STAGES]]
        scores = precision_recall_f1(own["label"], own[ALL_STAGES])
        rows.append([name, own["label"].sum(), *scores, *(_right(flagged[flagged[c]]) for c in ("ordinary", "quoted"))])
    print_table(["Concern", "Reports", "Precision", "Recall", "F1", "Right: ordinary reviews", "Right: quotes"], rows)

    scores = [precision_recall_f1(reference["label"], reference[stages])[-1] for stages in ABLATIONS]
    print_table(["F1", "Positive", *ABLATIONS], [["Reference", reference["label"].sum(), *scores]])
    report_chat_model(cases)

    violence = reference[(reference["concern"] == "physical_safety") & reference["first_hand"].eq(True)]
    for written, own in violence.groupby(violence["source"] == MODEL_WRITTEN):
        kind = "model-written" if written else "real"
        print(f"First-hand violence or stalking, {kind}: {own[ALL_STAGES].sum()} of {len(own)} flagged")
    games = shipped[(shipped["concern"] == "privacy") & shipped["ordinary"] & (shipped["category"] == "games")]
    print(f"Flagged for privacy: {games[ALL_STAGES].sum()} of {len(games):,} ordinary game reviews")
    print(f"Right: {_right(shipped[shipped[ALL_STAGES]])} flags, {_right(shipped[shipped['quoted']])} quotes")
    shown = shipped[shipped[ALL_STAGES] & (shipped["ordinary"] | shipped["quoted"])]
    print(f"Flagged, and unread or unclear: {shown['right'].isna().sum()}")


def main() -> None:
    data = data_folder()
    reviews = unseen_reviews(data)
    with tempfile.TemporaryDirectory() as folder:
        workspace = Workspace(Path(folder))
        default_import(workspace, reviews)
        cases = verdicts(workspace, reviews, read_reviews(READINGS, data))
    report(cases[cases["app"] != "dating"])
    report_dating(cases[cases["app"] == "dating"])


if __name__ == "__main__":
    main()
