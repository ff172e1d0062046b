"""python -m benchmarks.conversations DATA: how many whole conversations are answered right, and how fast."""

import argparse
import json
import shutil
import tempfile
import uuid
from collections import Counter
from pathlib import Path
from typing import TextIO

import numpy as np
import pandas as pd

from benchmarks.conversations.expected import Conversation, read_set
from benchmarks.conversations.judge import Judge, has_figures
from benchmarks.conversations.reviews import import_reviews, read_reviews
from benchmarks.tables import print_table
from sorespot.assistant.assistant import Assistant
from sorespot.indexes.store.concerns import rulings
from sorespot.indexes.store.frames import all_apps, all_topics
from sorespot.indexes.store.topic_edits import teachings
from sorespot.indexes.store.workspace import Workspace

RIGHT, ASKED, WRONG, INVENTED = OUTCOMES = ("Fully right", "Asked back or declined", "Confidently wrong", "Invented")


def fresh_copy(folder: Path, scratch: Path) -> Assistant:
    assistant = Assistant(Workspace(shutil.copytree(folder, scratch / uuid.uuid4().hex)))
    list(assistant.ask("how many reviews mention the loading screen", "warming up", brief=True))
    return assistant


def edits(workspace: Workspace) -> object:
    """Differs after any edit of a topic, an app or a concern."""
    frames = all_topics(workspace), teachings(workspace)[1], all_apps(workspace), rulings(workspace)
    return [frame.to_csv() for frame in frames]


def converse(
    assistant: Assistant, reviews: pd.DataFrame, turns: Conversation, seconds: list[float], log: TextIO
) -> str:
    """A conversation ends at its first fault, which is its outcome."""
    judge, conversation, workspace = Judge(reviews), uuid.uuid4().hex, assistant.workspace
    for number, (question, expected) in enumerate(turns.items(), 1):
        before = edits(workspace)
        *_, answer = assistant.ask(question, conversation, brief=True)
        seconds.append(answer.facts_seconds)
        edited = edits(workspace) != before
        judge.renamed |= dict(zip(all_apps(workspace)["name"], all_apps(workspace)["app"], strict=True))
        invented = judge.invents(answer)
        if fault := "a quote that is in no review" if invented else judge.fault(expected, answer, edited):
            outcome = INVENTED if invented else WRONG if edited or has_figures(answer) else ASKED
            failure = {
                "asked": list(turns)[:number],
                "outcome": outcome,
                "fault": fault,
                "expected": expected.model_dump(exclude_defaults=True, by_alias=True),
                "calls": [{call.name: call.args} for call in answer.tools],
                "said": [*answer.caveats, *(finding.headline for finding in answer.findings)],
            }
            print(json.dumps(failure, default=str, ensure_ascii=False), file=log, flush=True)
            return outcome
        judge.remember(answer)
    return RIGHT


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("data", type=Path, help="the folder that holds reviews/")
    parser.add_argument("--workspace", type=Path, help="keep the imported reviews here, for the next run")
    parser.add_argument("--set", type=Path, default=Path(__file__).with_name("sealed.yaml"))
    parser.add_argument("--failures", type=Path, help="write each failure here, as a line of JSON")
    options = parser.parse_args()
    reviews, levels, rows = read_reviews(options.data), read_set(options.set), []
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        folder = options.workspace or scratch / "imported"
        if not any(folder.glob("*")):
            import_reviews(reviews, folder)
        assistant = fresh_copy(folder, scratch)
        unedited = edits(assistant.workspace)
        with (options.failures or scratch / "failures").open("w", encoding="utf-8") as log:
            for level, conversations in levels.items():
                outcomes, seconds = Counter[str](), list[float]()
                for turns in conversations:
                    if edits(assistant.workspace) != unedited:
                        shutil.rmtree(assistant.workspace.folder)
                        assistant = fresh_copy(folder, scratch)
                    outcomes[converse(assistant, reviews, turns, seconds, log)] += 1
                shares = [f"{outcomes[each]} ({outcomes[each] / len(conversations):.0%})" for each in OUTCOMES]
                times = " / ".join(f"{value:.2f}" for value in np.percentile(seconds, [50, 90]))
                rows.append([f"{len(conversations)} {level}", *shares, times])
    print_table(["Conversations", *OUTCOMES, "Seconds to the figures, median / 90th percentile"], rows)


if __name__ == "__main__":
    main()
