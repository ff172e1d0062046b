"""From stored reviews to askable ones. Every step finds its own unfinished work, so an interrupted run resumes."""

import threading
from collections.abc import Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait
from contextlib import contextmanager, nullcontext

from sorespot.analysis.categories import infer_category, sample_of
from sorespot.analysis.encoder import Encoder, load_encoder
from sorespot.analysis.language import foreign_share
from sorespot.analysis.progress import Progress, silent
from sorespot.indexes.pipeline.concerns import screen_concerns
from sorespot.indexes.pipeline.other_languages import fetched_encoder, read_other_languages
from sorespot.indexes.pipeline.sentence_findings import analyse_sentences, link_sentences, sum_up_reviews
from sorespot.indexes.pipeline.spam import mark_spam
from sorespot.indexes.pipeline.teaching import apply_teaching
from sorespot.indexes.pipeline.topics import update_topics
from sorespot.indexes.search.vector_index import discard_index, update_index
from sorespot.indexes.store.encoder_versions import forget_other_versions, has_other_versions
from sorespot.indexes.store.inferred_categories import set_inferred_category, uncategorised_apps
from sorespot.indexes.store.removal import drop_unused_sentences, finish_removals
from sorespot.indexes.store.status import apps_to_finish, has_pending_reviews
from sorespot.indexes.store.texts import texts_of_app
from sorespot.indexes.store.topics import REGROUP
from sorespot.indexes.store.workspace import Workspace


def catch_up(workspace: Workspace, progress: Progress = silent) -> None:
    encoder = load_encoder(workspace.weights)
    with workspace.writer:
        if has_other_versions(workspace, encoder.version):
            discard_index(workspace)
            forget_other_versions(workspace, encoder.version)
        _infer_categories(workspace, encoder, progress)
        if has_pending_reviews(workspace) or workspace.setting(REGROUP):
            link_sentences(workspace, progress)
            with workspace.write() as db:
                drop_unused_sentences(db)
        analyse_sentences(workspace, encoder, progress)
        read_other_languages(workspace, progress)
        apps = apps_to_finish(workspace)
        to_group = has_pending_reviews(workspace) or workspace.setting(REGROUP)
        with _indexing_meanwhile(workspace) if to_group else nullcontext():
            if to_group:
                with workspace.write(refresh=False):
                    workspace.set("unfinished", 1)
                update_topics(workspace, encoder, progress)
                sum_up_reviews(workspace, progress)
            if workspace.setting("unfinished"):
                apply_teaching(workspace)
                mark_spam(workspace, apps)
            screen_concerns(workspace)
            with workspace.write(refresh=False):
                workspace.set("unfinished", 0)
        finish_removals(workspace)
        update_index(workspace, progress)


@contextmanager
def _indexing_meanwhile(workspace: Workspace) -> Iterator[None]:
    """The last steps leave a core idle. What fails here is tried again, and reported, once the reviews are askable."""
    stopped = threading.Event()

    def carry_on(_step: str, _done: int, _total: int) -> None:
        if stopped.is_set():
            raise CancelledError

    with ThreadPoolExecutor(1) as pool:
        indexing = pool.submit(update_index, workspace, carry_on)
        try:
            yield
            wait([indexing])
        finally:
            stopped.set()


def _infer_categories(workspace: Workspace, encoder: Encoder, progress: Progress) -> None:
    for app in uncategorised_apps(workspace):
        sample = sample_of(texts_of_app(workspace, app))
        foreign = foreign_share(sample) > 0.5
        reader = (fetched_encoder(workspace, progress) if foreign else None) or encoder
        set_inferred_category(workspace, app, infer_category(encoder, reader.embed(sample)))
