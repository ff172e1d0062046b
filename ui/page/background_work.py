"""Work that the page does unasked: loading models, finishing analysis, and second opinions."""

from contextlib import suppress

from filelock import Timeout

from sorespot.indexes.pipeline.catch_up import catch_up
from sorespot.indexes.pipeline.second_opinions import give_second_opinions, pending_opinions
from sorespot.indexes.search.ranking import warm_up_search
from sorespot.indexes.store.filter import Filter
from sorespot.indexes.store.frames import all_reviews
from sorespot.indexes.store.status import has_reviews
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.dashboard.names import listed_topics
from sorespot.ui.page.overview.cards import draw_cards, overview_cards, topic_cards
from sorespot.ui.page.place import BrowserPlace
from sorespot.ui.page.render import explain
from sorespot.ui.page.site import Site, Visit, contents_mark, in_background

PAUSE = 2  # seconds between looks at the workspace


class _InterruptedError(Exception):
    pass


def _draw_ahead(workspace: Workspace) -> None:
    """So that nobody waits for the Overview, or for what any topic's view and any search read."""
    visit = Visit("", BrowserPlace(), workspace)
    list(draw_cards(visit, overview_cards(Filter())))
    for topic in listed_topics(workspace, [])[:1]:
        list(draw_cards(visit, topic_cards(workspace, Filter(), topic.reference)))
    warm_up_search(workspace)


class BackgroundWork:
    def __init__(self, site: Site) -> None:
        self.site = site
        self._stopped = False
        self._tended: dict[Workspace, str] = {}

    def __enter__(self) -> None:
        self.site.warm_up(self.site.own)
        in_background(self._watch)

    def __exit__(self, *_: object) -> None:
        self._stopped = True
        self.site.work_waiting.set()

    def _watch(self) -> None:
        while not self._stopped:
            self.site.work_waiting.clear()
            for workspace in filter(None, (self.site.own, self.site.sample)):
                mark = contents_mark(workspace)
                if self._tended.get(workspace) != mark and has_reviews(workspace):
                    # A timeout means that an import is running. It may be killed, so look again later.
                    with suppress(Timeout, _InterruptedError):
                        self._tend(workspace)
                        self._tended[workspace] = mark
            self.site.work_waiting.wait(PAUSE)

    def _tend(self, workspace: Workspace) -> None:
        self.site.warnings.pop(workspace, None)
        with self.site.working() as show:

            def progress(step: str, done: int, total: int) -> None:
                if self._stopped or self.site.work_waiting.is_set():
                    raise _InterruptedError
                show(step, done, total)

            try:
                with workspace.writer.acquire(blocking=False):
                    first_look = workspace not in self._tended
                    if first_look or workspace.setting("unfinished") or all_reviews(workspace)["pending"].any():
                        catch_up(workspace, progress)
                _draw_ahead(workspace)
                if pending_opinions(workspace):
                    give_second_opinions(workspace, progress)
            except (Timeout, _InterruptedError):
                raise
            except Exception as error:
                self.site.warnings[workspace] = explain(error)
