"""A question being answered. It has a thread of its own, so Stop is immediate and a reload loses nothing."""

import threading
from contextlib import closing

from sorespot.assistant.answer import Answer
from sorespot.ui.page.render import explain
from sorespot.ui.page.site import Site, Visit


class Turn:
    def __init__(self, site: Site, visit: Visit, question: str, previous: "Turn | None") -> None:
        self.answer = Answer(question=question)
        self.problem: str | None = None
        self.stopped = False
        self.over = threading.Event()  # finished or stopped: nothing more will be shown
        self._previous = previous
        self._thread = threading.Thread(target=self._run, args=(site, visit), daemon=True)
        self._thread.start()

    def stop(self) -> None:
        if not self.over.is_set():
            self.stopped = True
            self.over.set()

    def _run(self, site: Site, visit: Visit) -> None:
        try:
            if self._previous:  # a follow-up needs it saved
                self._previous._thread.join()
                self._previous = None
            assistant = site.assistant(visit.workspace)
            with closing(assistant.ask(self.answer.question, visit.conversation())) as answers:
                for answer in answers:
                    if self.stopped:
                        break
                    self.answer = answer
        except Exception as error:
            self.problem = explain(error)
        finally:
            self.over.set()
