"""What the chat model adds to the findings. Each sentence is shown only once it has passed the check."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass

from sorespot.analysis.concerns.nli import Entailment
from sorespot.analysis.language_model import LanguageModel, Stop
from sorespot.analysis.language_model.tasks import messages_for, sentences_in
from sorespot.analysis.replies import rewritten_reply, written_reply
from sorespot.analysis.sentences import split_sentences
from sorespot.assistant.agent.chat_model import TASKS
from sorespot.assistant.summary.checking import is_supported
from sorespot.assistant.summary.evidence import Passage
from sorespot.tools.finding import Reply


@dataclass
class Writer:
    model: LanguageModel
    entailment: Entailment
    stop: Stop = None
    asked: bool = False  # whether the model has had anything to sum up

    def sum_up(self, passages: Sequence[Passage]) -> Iterator[str]:
        """A sentence for each, written apart so that no cause borrows another's details."""
        for passage in passages:
            self.asked = True
            pieces = self.model.write(messages_for(TASKS["summary"], str(passage)), 60, self.stop)
            with closing(sentences_in(pieces)) as sentences:
                first = next(sentences, None)
            if first and is_supported(first, [passage], self.entailment):
                yield first

    def checked(self, text: str, passages: Sequence[Passage]) -> Iterator[str]:
        return (
            each for each in split_sentences(text.replace("**", "")) if is_supported(each, passages, self.entailment)
        )

    def reply(self, reply: Reply, instruction: str | None = None) -> str | None:
        if instruction and reply.text:
            return rewritten_reply(self.model, self.entailment, reply.text, instruction, reply.language, self.stop)
        return written_reply(self.model, self.entailment, reply.review, reply.language, self.stop)

    def rewrite(self, draft: str, instruction: str) -> str | None:
        messages = messages_for(TASKS["rewrite"], f"Draft:\n{draft}\n\nThe change: {instruction}")
        passages = [Passage(figures=line) for line in draft.splitlines() if line.strip()]
        written = "".join(self.model.write(messages, 100 + len(draft) // 2, self.stop))
        lines = [
            line if line in draft.splitlines() else " ".join(self.checked(line, passages))
            for line in written.splitlines()
        ]
        kept = list(filter(None, lines))
        return "\n".join(kept[:-1] if kept and kept[-1].endswith(":") else kept) or None  # no heading over nothing
