"""On apps kept out of training: counts by meaning, asked as a user would, and each issue against its best topic."""

from collections import defaultdict
from statistics import mean

from benchmarks.scores import f1
from benchmarks.tables import data_folder, print_table
from sorespot.assistant.assistant import Assistant
from sorespot.indexes.search.subjects import resolve
from sorespot.indexes.store.records import review_ids
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.rank.rank_frustrations import rank_frustrations
from sorespot.tools.rank.top_requests import top_requests
from training.reference import Issue, ReferenceApp, reference_apps
from training.workspaces import workspace_of

TOP, POOR = 25, 0.3
COLUMNS = ["Count F1", f"Issues under {POOR}", "Best topic F1", "Issues in the top ten", "Narrow F1", "Absent"]


def labelled(workspace: Workspace, app: ReferenceApp, keys: list[int]) -> set[str]:
    return {own for _, own in review_ids(workspace, keys)} & app.labelled


def counted(workspace: Workspace, app: ReferenceApp, issue: Issue) -> list[set[str]]:
    assistant, verb = Assistant(workspace), "ask for" if issue.request else "complain about"
    answers = [next(assistant.ask(f"How many reviews {verb} {each}?", each, brief=True)) for each in issue.wordings]
    keys = [[key for finding in answer.findings for key in finding.review_keys] for answer in answers]
    return [labelled(workspace, app, each) for each in keys]


def count_score(workspace: Workspace, app: ReferenceApp, issue: Issue) -> float:
    return mean(f1(found, issue.ids) for found in counted(workspace, app, issue))


def ranked_topics(workspace: Workspace, app: ReferenceApp, requests: bool) -> list[set[str]]:
    names = (top_requests if requests else rank_frustrations)(workspace, limit=TOP).subjects
    return [labelled(workspace, app, resolve(workspace, name).rows["review"].tolist()) for name in names]


def scores(workspace: Workspace, app: ReferenceApp) -> list[float]:
    counts = [count_score(workspace, app, issue) for issue in app.issues]
    narrow = mean(count_score(workspace, app, issue) for issue in app.narrow)
    strays = mean(len(found) for issue in app.absent for found in counted(workspace, app, issue))
    topics = {requests: ranked_topics(workspace, app, requests) for requests in (False, True)}
    best = [max((f1(topic, issue.ids) for topic in topics[issue.request]), default=0) for issue in app.issues]
    nearest = [
        max((f1(topic, issue.ids), place) for place, issue in enumerate(app.issues)) for topic in topics[False][:10]
    ]
    different = {place for score, place in nearest if score >= POOR}
    return [mean(counts), mean(score < POOR for score in counts), mean(best), len(different), narrow, strays]


def main() -> None:
    found: dict[bool, dict[str, list[float]]] = defaultdict(dict)
    for app in reference_apps(data_folder()):
        with workspace_of(app.reviews) as workspace:
            found[app.sealed][app.name] = scores(workspace, app)
    for sealed, apps in found.items():
        means = [float(mean(column)) for column in zip(*apps.values(), strict=True)]
        rows = [[name, *each] for name, each in (apps | {"Mean": means}).items()]
        print_table(["Sealed app" if sealed else "Tuning app", *COLUMNS], rows)


if __name__ == "__main__":
    main()
