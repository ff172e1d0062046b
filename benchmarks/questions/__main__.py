"""python -m benchmarks.questions DATA: how many questions are answered fully right, and how fast."""

import argparse
import sys
import tempfile
import uuid
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import yaml

from benchmarks.questions.expected import FILES, faults, invents, quotes_are_real, table
from benchmarks.tables import print_table
from sorespot.assistant.answer import Answer
from sorespot.assistant.assistant import Assistant
from sorespot.assistant.resolve.apps import app_names
from sorespot.indexes.sources.importing import import_files
from sorespot.indexes.store.workspace import Workspace

HERE = Path(__file__).parent


@dataclass(frozen=True)
class Result:
    answer: Answer
    faults: list[str]
    invented: bool

    @property
    def by_model(self) -> bool:
        return any(call.chosen_by == "model" for call in self.answer.tools)


def run(assistant: Assistant, data: Path, name: str, summary_every: int) -> Iterator[Result]:
    conversation, listed = "", list[str]()
    for number, case in enumerate(yaml.safe_load((HERE / f"{name}.yaml").read_text("utf-8"))):
        conversation = conversation if case.get("follows") else uuid.uuid4().hex
        *_, answer = assistant.ask(case["ask"], conversation, brief=not summary_every or number % summary_every > 0)
        wrong = faults(data, case, answer, listed)
        if wrong:
            calls = [(call.name, call.chosen_by, call.args) for call in answer.tools]
            print(
                f"{name}: {case['ask']!r}: wrong {', '.join(wrong)}: {calls} {answer.findings[0].headline}",
                file=sys.stderr,
            )
        listed = next((finding.subjects for finding in answer.findings if len(finding.subjects) > 1), listed)
        real = all(quotes_are_real(table(data), finding) for finding in answer.findings)
        yield Result(answer, wrong, invents(answer) or not real)


def share(flags: list[bool]) -> str:
    return f"{sum(flags)} of {len(flags)} ({np.mean(flags):.0%})" if flags else "–"


def percentiles(seconds: list[float]) -> str:
    return " / ".join(f"{value:.2f}" for value in np.percentile(seconds, [50, 90])) if seconds else "–"


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("data", type=Path, help="the folder that holds reviews/")
    parser.add_argument("--workspace", type=Path, help="keep the imported reviews here, for the next run")
    parser.add_argument("--sets", nargs="+", default=sorted(file.stem for file in HERE.glob("*.yaml")))
    parser.add_argument("--summary-every", type=int, default=5, metavar="N", help="1 for all answers, 0 for none")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        workspace = Workspace(options.workspace or Path(scratch))
        for file in map(Path, FILES.values()):
            if file.stem not in app_names(workspace):
                import_files(workspace, [options.data / "reviews" / file], app=file.stem)
        assistant = Assistant(workspace)
        assistant.warm_up()
        print(assistant.model_status(), end="\n\n")
        sets = {name: list(run(assistant, options.data, name, options.summary_every)) for name in options.sets}
    print_table(
        [
            "Questions",
            "Fully right",
            "Right tool",
            "Routed by the model",
            "Right, of those",
            "Invented figure or quote",
        ],
        [
            [
                name,
                share([not result.faults for result in results]),
                share([not {"tool", "reply"} & set(result.faults) for result in results]),
                share([result.by_model for result in results]),
                share([not result.faults for result in results if result.by_model]),
                sum(result.invented for result in results),
            ]
            for name, results in sets.items()
        ],
    )
    answers = [result.answer for results in sets.values() for result in results]
    written = [answer.total_seconds for answer in answers if answer.summary]
    print_table(
        ["Seconds, warm", "Answers", "Median / 90th percentile"],
        [
            ["Computed part", len(answers), percentiles([answer.facts_seconds for answer in answers])],
            ["Whole answer, where it has a summary", len(written), percentiles(written)],
        ],
    )


if __name__ == "__main__":
    main()
