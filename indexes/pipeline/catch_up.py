"""From stored reviews to askable ones. Every step finds its own unfinished work, so an interrupted run resumes."""

from sorespot.analysis.categories import infer_category
from sorespot.analysis.encoder import Encoder, load_encoder
from sorespot.analysis.progress import Progress, silent
from sorespot.indexes.pipeline.concerns import screen_concerns
from sorespot.indexes.pipeline.sentence_findings import analyse_sentences, link_sentences, sum_up_reviews
from sorespot.indexes.pipeline.spam import mark_spam
from sorespot.indexes.pipeline.topic_edits import refresh_defined_topics
from sorespot.indexes.pipeline.topics import update_topics
from sorespot.indexes.search.vector_index import discard_index, update_index
from sorespot.indexes.store.apps import drop_unused_sentences
from sorespot.indexes.store.workspace import Workspace


def catch_up(workspace: Workspace, progress: Progress = silent) -> None:
    encoder = load_encoder(workspace.weights)
    with workspace.writer:
        _forget_other_models(workspace, encoder)
        _infer_categories(workspace, encoder)
        if _has_pending_reviews(workspace):
            with workspace.write(refresh=False):
                workspace.set("unfinished", 1)
            link_sentences(workspace, progress)
            with workspace.write() as db:
                drop_unused_sentences(db)
            analyse_sentences(workspace, encoder, progress)
            update_topics(workspace, encoder, progress)
            sum_up_reviews(workspace, progress)
        if workspace.setting("unfinished"):
            refresh_defined_topics(workspace)
            mark_spam(workspace)
        screen_concerns(workspace)
        with workspace.write(refresh=False):
            workspace.set("unfinished", 0)
        update_index(workspace, progress)


def _has_pending_reviews(workspace: Workspace) -> bool:
    sql = "SELECT (SELECT count(*) FROM reviews) > (SELECT count(*) FROM review_findings)"
    return bool(workspace.db.execute(sql).fetchone()[0])


def _forget_other_models(workspace: Workspace, encoder: Encoder) -> None:
    """Topics stay: every version of the encoder is trained to the same vector space."""
    stale = "FROM sentences WHERE model < ?1 OR model > ?1"  # unlike `!=`, this can use the index
    if workspace.db.execute(f"SELECT 1 {stale}", (encoder.version,)).fetchone():
        discard_index(workspace)
        with workspace.write() as db:
            db.execute("DELETE FROM review_findings")
            db.execute(f"DELETE FROM remarks WHERE sentence IN (SELECT key {stale})", (encoder.version,))
            db.execute(f"UPDATE sentences SET model = NULL WHERE key IN (SELECT key {stale})", (encoder.version,))


def _infer_categories(workspace: Workspace, encoder: Encoder) -> None:
    for (app,) in workspace.db.execute("SELECT app FROM apps WHERE category IS NULL").fetchall():
        rows = workspace.db.execute("SELECT text FROM reviews WHERE app = ? AND text IS NOT NULL", (app,))
        category = infer_category(encoder, (text for (text,) in rows))
        with workspace.write() as db:
            db.execute("UPDATE apps SET category = ? WHERE app = ?", (category, app))
