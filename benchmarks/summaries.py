"""How long a whole answer takes, and how often its summary passes the check: `python -m benchmarks.summaries DIR`."""

import sys
import time
from pathlib import Path

import numpy as np

from sorespot.analysis.sentences import split_sentences
from sorespot.assistant.assistant import Assistant
from sorespot.indexes.store.frames import all_apps
from sorespot.indexes.store.workspace import Workspace

QUESTIONS = ["Where are {} users frustrated?", "Summarise the second one", "What do {} users ask for?"]


def main(folder: str) -> None:
    assistant = Assistant(workspace := Workspace(Path(folder)))
    assistant.warm_up()
    seconds, sentences = [], []
    for app in all_apps(workspace)["name"].unique()[:4]:
        for question in QUESTIONS:
            began = time.process_time()
            *_, answer = assistant.ask(question.format(app), f"summaries of {app}")
            seconds.append((answer.total_seconds, time.process_time() - began))
            sentences.append(len(split_sentences(answer.summary or "")))
            print(f"{answer.question}\n  {answer.summary or answer.no_summary}", flush=True)
    print(f"{np.count_nonzero(sentences)} of {len(sentences)} have a summary, with {sum(sentences)} sentences in all.")
    for name, (median, slow) in zip(
        ("Seconds", "CPU seconds"), np.percentile(seconds, [50, 90], axis=0).T, strict=True
    ):
        print(f"{name}: {median:.1f} at the median, {slow:.1f} at the 90th percentile.")


if __name__ == "__main__":
    main(sys.argv[1])
