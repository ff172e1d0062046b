"""python -m benchmarks.questions.plans: how the planner reads lines of two voices that it was not trained on."""

import argparse
import random
import sys
from collections.abc import Iterator
from dataclasses import dataclass

from benchmarks.tables import print_table
from sorespot.analysis.questions.grammar import WHOSE
from sorespot.analysis.questions.reader import load_reader
from sorespot.assistant.agent.planner import SURE
from sorespot.assistant.agent.readings import SUBJECTS, as_step, idle_keys, readings
from sorespot.assistant.conversation import Step
from training.questions.corpus import Sample, as_lines, as_sample, written_phrases
from training.questions.lines import read_turns
from training.questions.templates import FOLDER

HELD_OUT = FOLDER / "held_out"
SHARED = 0.5  # of two wordings' words, for them to be the same subject


@dataclass(frozen=True)
class Read:
    sample: Sample
    wanted: list[Step]
    steps: list[Step]
    chance: float

    @property
    def right_verbs(self) -> bool:
        return [step.verb for step in self.steps] == [step.verb for step in self.wanted]

    @property
    def right(self) -> bool:
        return self.right_verbs and all(map(_alike, self.steps, self.wanted))


def _alike(step: Step, wanted: Step) -> bool:
    """The same arguments. A copy may have a word more or less, and a subject half of its words."""

    def same(key: str, one: str, other: str) -> bool:
        first, second = (set(each.lower().strip("“”").split()) for each in (one, other))
        near = key in (*SUBJECTS, "cannot", "text") and len(first & second) >= SHARED * len(first | second)
        return near or first == second or (bool(first & second) and len(first ^ second) == 1 and key != "when")

    return step.words.keys() == wanted.words.keys() and all(
        len(values) == len(wanted.words[key])
        and all(any(same(key, value, other) for other in wanted.words[key]) for value in values)
        for key, values in step.words.items()
    )


def read_held_out(every: int = 1) -> Iterator[Read]:
    chance = random.Random(0)
    for line in as_lines(read_turns(set(HELD_OUT.glob("*.txt")) - {HELD_OUT / "phrases.txt"}))[::every]:
        sample = as_sample(line, chance)
        best = readings(sample.prompt)[0]
        wanted = [as_step(request, sample.prompt) for request in sample.requests]
        for step in (wanted[0], best.steps[0]):
            idle = idle_keys(step, sample.prompt)
            step.words = {key: values for key, values in step.words.items() if key not in (*idle, WHOSE)}
        yield Read(sample, wanted, best.steps, best.chance)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    reads = list(read_held_out())
    for read in (read for read in reads if not read.right):
        last = " ".join(symbol.partition(":")[2] for symbol in read.sample.prompt.context)
        got, wanted = ([(step.verb, step.words) for step in each] for each in (read.steps, read.wanted))
        print(f"{read.chance:.2f} {last} | {read.sample.prompt.text}\n  {got}\n  {wanted}", file=sys.stderr)
    phrases = list(written_phrases([HELD_OUT / "phrases.txt"]))
    shares = {
        "Right verbs": [read.right_verbs for read in reads],
        "Right plan": [read.right for read in reads],
        "Right plan, and sure of it": [read.right and read.chance >= SURE for read in reads],
        "Asked back": [read.chance < SURE for read in reads],
        "Wrong plan, and sure of it": [not read.right and read.chance >= SURE for read in reads],
        "Right normal form": [load_reader().plans(each.prompt)[0].requests == each.requests for each in phrases],
    }
    print_table(["", "Lines", "Share"], [[name, len(each), sum(each) / len(each)] for name, each in shares.items()])


if __name__ == "__main__":
    main()
