"""Chroma, as an index over the sentences that make a remark. SQLite has every vector, so it can be rebuilt."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from filelock import Timeout

from sorespot.analysis.encoded import Vectors
from sorespot.analysis.errors import SorespotError
from sorespot.analysis.progress import Progress
from sorespot.indexes.store.blobs import unpack_vectors
from sorespot.indexes.store.sentences import count_to_index, vectors_to_index
from sorespot.indexes.store.workspace import Workspace

FOLDER = "chroma"
BATCH = 5000
# Whatever is not yet synced is inserted anew each time that the index is opened.
_GRAPH: Any = {"hnsw": {"space": "cosine", "ef_construction": 40, "max_neighbors": 12, "sync_threshold": 200}}


@contextmanager
def _collection(workspace: Workspace) -> Iterator[Any]:
    """Opened afresh under the writer's lock, because a client never sees what another process wrote."""
    import chromadb

    settings = chromadb.config.Settings(anonymized_telemetry=False)
    try:
        with chromadb.PersistentClient(workspace.folder / FOLDER, settings) as client:  # type: ignore[attr-defined]
            yield client.get_or_create_collection("sentences", configuration=_GRAPH, embedding_function=None)
    finally:
        # Until its first sync, a graph's files hold only uncleared memory, which may be a removed app's text.
        for graph in (workspace.folder / FOLDER).glob("*/"):
            if not (graph / "index_metadata.pickle").exists():
                shutil.rmtree(graph)


def _seal(workspace: Workspace) -> None:
    with workspace.write(refresh=False):
        workspace.set("chroma_seal", _fingerprint(workspace))


def _fingerprint(workspace: Workspace) -> str:
    files = sorted(path for path in (workspace.folder / FOLDER).rglob("*") if path.is_file())
    return str([(path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in files])


def _intact(workspace: Workspace) -> bool:
    """Whether the files are as we last left them. Chroma can crash the process on damaged ones, so we never try."""
    return bool(workspace.setting("chroma_seal") == _fingerprint(workspace))


def discard_index(workspace: Workspace) -> None:
    with workspace.write(refresh=False):
        workspace.set("chroma_seal", None)
        workspace.set("chroma_last", None)
    shutil.rmtree(workspace.folder / FOLDER, ignore_errors=True)


def update_index(workspace: Workspace, progress: Progress) -> None:
    if not _intact(workspace):
        discard_index(workspace)
    last = workspace.setting("chroma_last") or 0
    total = count_to_index(workspace, last)
    if not total:
        return
    from chromadb.errors import ChromaError

    try:
        with _collection(workspace) as collection:
            for done in range(0, total, BATCH):
                progress("Indexing", done, total)
                keys, vectors = zip(*vectors_to_index(workspace, last, BATCH), strict=True)
                collection.add(ids=list(map(str, keys)), embeddings=unpack_vectors(vectors))
                last = keys[-1]
    except ChromaError as error:
        raise SorespotError(
            f"Cannot write the search index in {workspace.folder} ({error}). Free some space and import again."
        ) from error
    progress("Indexing", total, total)
    with workspace.write(refresh=False):
        workspace.set("chroma_last", last)
    _seal(workspace)


def nearest_sentences(workspace: Workspace, vector: Vectors, count: int) -> list[int] | None:
    """None while an import is writing the index, or when it is waiting to be rebuilt."""
    try:
        with workspace.writer.acquire(blocking=False):
            if not _intact(workspace):
                return None
            with _collection(workspace) as collection:
                found = collection.query(query_embeddings=[vector], n_results=count, include=[])
            _seal(workspace)
            return list(map(int, found["ids"][0]))
    except Timeout:
        return None
