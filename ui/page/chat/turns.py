"""A question being answered. It has a thread of its own, so Stop is immediate and a reload loses nothing."""

import re
import threading
from collections.abc import Sequence
from contextlib import suppress

from sorespot.analysis.errors import SorespotError
from sorespot.assistant.answer import Answer, ToolCall
from sorespot.indexes.store.conversations import join_chat, newest_turn
from sorespot.indexes.store.topic_history import edits_by
from sorespot.ui.page.render import explain
from sorespot.ui.page.site import Site, Visit

_starting = threading.Lock()


class Turn:
    def __init__(self, question: str, earlier: list[Answer]) -> None:
        self.answer, self.earlier = Answer(question=question), earlier
        self.problem: str | None = None
        self.stop, self.over = threading.Event(), threading.Event()
        self._begun = self._followed = False

    def show(self, answer: Answer) -> None:
        self.answer, self._begun = answer, bool(answer.findings)  # without any, it would not be saved
        if self._followed and self._begun:
            self.stop.set()

    def give_way(self) -> None:
        """Stop for the next question, but not before there is something to show for this one."""
        self._followed = True
        if self._begun:
            self.stop.set()

    @property
    def shown(self) -> Answer:
        """Stopped as soon as that is asked for, though the model may take a moment."""
        stopping = self.stop.is_set() and not self.over.is_set()
        return self.answer.model_copy(update={"stopped": True}) if stopping else self.answer


def current_turn(site: Site, visit: Visit) -> Turn | None:
    return site.turns.get((visit.workspace, visit.place.chat))


def is_being_answered(site: Site, visit: Visit, question: str) -> bool:
    turn = current_turn(site, visit)
    return bool(turn and turn.answer.question == question and not turn.stop.is_set() and not turn.over.is_set())


def saved_answers(visit: Visit) -> list[Answer]:
    from sorespot.assistant.conversation import history

    return history(visit.workspace, visit.place.chat)


def answers_before(visit: Visit, turn: Turn) -> list[Answer]:
    """One that failed may stay on show for long, and an app be removed meanwhile."""
    return saved_answers(visit)[: len(turn.earlier)] if turn.over.is_set() else turn.earlier


def start_turn(site: Site, visit: Visit, question: str, calls: Sequence[ToolCall] = ()) -> None:
    if not re.fullmatch(r"[0-9a-f]{32}", visit.place.chat):
        raise SorespotError("This address names no chat. Check the link, or press New chat.")
    with _starting:
        previous = current_turn(site, visit)
        if previous and not previous.over.is_set():
            previous.give_way()
        earlier = [*answers_before(visit, previous), previous.shown] if previous else saved_answers(visit)
        turn = Turn(question, earlier)
        site.turns[visit.workspace, visit.place.chat] = turn
    threading.Thread(target=_answer, args=(site, visit, turn, previous, calls), daemon=True).start()


def _answer(site: Site, visit: Visit, turn: Turn, previous: Turn | None, calls: Sequence[ToolCall]) -> None:
    workspace, chat = visit.workspace, visit.place.chat
    if previous:
        previous.over.wait()  # a follow-up needs it saved
        turn.earlier = [*answers_before(visit, previous), previous.shown]
    last = newest_turn(workspace, chat)
    try:
        with suppress(SorespotError):  # a full disk must not cost the answer
            join_chat(workspace, visit.visitor, chat)
        with edits_by(chat):
            for answer in site.assistant(workspace).ask(turn.answer.question, chat, calls=calls, stop=turn.stop):
                turn.show(answer)
    except Exception as error:
        turn.problem = explain(error)
    finally:
        with _starting:
            if current_turn(site, visit) is turn and not turn.problem and newest_turn(workspace, chat) != last:
                del site.turns[workspace, chat]
        turn.over.set()
