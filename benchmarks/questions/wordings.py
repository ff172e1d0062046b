"""python -m benchmarks.questions.wordings: how often the reference's wordings of a subject reach a tool whole."""

import argparse
import re
import sys
from collections import defaultdict
from typing import Any

from benchmarks.tables import imported, print_table
from sorespot.assistant.agent.planner import Planner
from sorespot.assistant.answer import ToolCall
from sorespot.assistant.conversation import Focus
from sorespot.indexes.store.workspace import Workspace
from training.data import json_lines
from training.reference import REFERENCE

FRAMES: dict[str, tuple[str, dict[str, Any]]] = {
    "How many reviews {verb} {subject}?": ("count_reviews", {}),
    "How many 1 star reviews mention {subject} on Android?": ("count_reviews", {"store": "google_play", "stars": [1]}),
    "Show me reviews about {subject}": ("find_examples", {}),
    "What are users saying about {subject}?": ("summarise_topic", {}),
    "Are complaints about {subject} going up?": ("trend", {}),
}


def planned(workspace: Workspace, question: str) -> list[ToolCall]:
    return [call for step in iter(Planner(workspace, question, Focus()).next_step, None) for call in step.calls]


def bare(subject: str) -> str:
    return re.sub(r"^(?:the|an?) ", "", subject.lower().strip("“”"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--use", choices=["sealed", "tuning"], default="sealed")
    use, whole = parser.parse_args().use, defaultdict(list)
    for app in (row for row in json_lines(REFERENCE) if row["use"] == use):
        with imported(["It crashes."], app["app"]) as workspace:
            for issue, (frame, (tool, wanted)) in ((issue, pair) for issue in app["issues"] for pair in FRAMES.items()):
                for wording in issue["wordings"]:
                    verb = "ask for" if issue["type"] == "request" else "complain about"
                    question = frame.format(verb=verb, subject=wording)
                    calls = [
                        (call.name, bare(call.args.get("subject", "")), call.args.get("filter", {}))
                        for call in planned(workspace, question)
                    ]
                    whole[frame].append(calls == [(tool, bare(wording), wanted)])
                    if not whole[frame][-1]:
                        print(question, calls, file=sys.stderr)
    rows = [[frame, len(flags), sum(flags) / len(flags)] for frame, flags in whole.items()]
    print_table(["Question", "Wordings", "Right tool, whole subject and no other filter"], rows)


if __name__ == "__main__":
    main()
