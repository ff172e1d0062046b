"""A chat model that says what a test tells it to."""

from sorespot.analysis.language_model import LanguageModel
from sorespot.analysis.language_model.base import GLANCE, ModelTurn, check

HANG = object()  # in place of a reply: say nothing until stopped


class Scripted(LanguageModel):
    """`replies` are for `write` and `turns` for `act`, in order, and the last reply repeats. An exception is raised."""

    name = "scripted"

    def __init__(self, *replies):
        self.replies, self.turns = list(replies), []
        self.prompts, self.tools, self.writing = [], [], False

    def generate(self, messages, most_tokens, stop, schema):
        self.prompts.append(messages)
        reply = self.replies.pop(0) if len(self.replies) > 1 else next(iter(self.replies), "")
        self.writing = True
        try:
            while reply is HANG:
                stop.wait(GLANCE)
                check(stop)
            if isinstance(reply, Exception):
                raise reply
            text = reply(messages) if callable(reply) else reply
            yield from (f"{word} " for word in text.split(" "))
        finally:
            self.writing = False

    def act(self, messages, tools, stop=None):
        self.prompts.append(messages)
        self.tools = tools
        turn = self.turns.pop(0) if self.turns else ""
        if isinstance(turn, Exception):
            raise turn
        return ModelTurn(turn, []) if isinstance(turn, str) else ModelTurn("", turn)

    def yes_log_odds(self, messages):
        raise AssertionError("questions need no judging")


def echo(messages):
    """A summary that passes the check: the first excerpt that the model was shown."""
    excerpt = next(line for line in messages[-1]["content"].splitlines() if line.startswith('- "'))
    return f"A user says: {excerpt[3:-1].rstrip('.!?…')}."
