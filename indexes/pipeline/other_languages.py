"""Reading the sentences that are not in English, once there are enough to be worth the multilingual model."""

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.multilingual.encoder import MultilingualEncoder, load_multilingual, top_version
from sorespot.analysis.progress import Progress
from sorespot.indexes.pipeline.sentence_findings import in_batches
from sorespot.indexes.search.vector_index import discard_index
from sorespot.indexes.store import other_languages as stored
from sorespot.indexes.store.sentences import save_findings
from sorespot.indexes.store.texts import sentence_texts
from sorespot.indexes.store.workspace import Workspace

# Of an app's reviews. Nearly every English file has a few strays, which are worth neither the download nor the wait.
WORTH_READING = 0.05
MANY = 2_000  # reviews that are worth reading, whatever their share


def read_other_languages(workspace: Workspace, progress: Progress) -> None:
    """A model that cannot be fetched fails nothing: the sentences stay unread, and the next import tries again."""
    read_with = workspace.setting(stored.READ_WITH)
    outdated = read_with is not None and read_with != top_version()
    unread = stored.unread_sentences(workspace)
    wanted = outdated or (unread and (read_with or _worth_reading(workspace)))
    if not wanted or (encoder := fetched_encoder(workspace, progress)) is None:
        return
    if outdated or min(unread) <= (workspace.setting("chroma_last") or 0):
        discard_index(workspace)  # it only ever adds sentences newer than its last
    with workspace.write() as db:
        if outdated:
            stored.forget_reading(db)
        workspace.set(stored.READ_WITH, top_version())
    for keys in in_batches("Analysing other languages", stored.unread_sentences(workspace), progress):
        texts = sentence_texts(workspace, keys)
        found = dict(zip(keys, encoder.encode([texts[key] for key in keys]), strict=True))
        with workspace.write() as db:
            save_findings(db, found)
            stored.reopen_reviews(db, keys)


def fetched_encoder(workspace: Workspace, progress: Progress) -> MultilingualEncoder | None:
    encoder, failure = None, None
    try:
        encoder = load_multilingual(progress)
    except SorespotError as error:
        failure = str(error)
    with workspace.write(refresh=False):
        workspace.set(stored.FAILURE, failure)
    return encoder


def _worth_reading(workspace: Workspace) -> bool:
    if workspace.setting("sample"):  # it downloads nothing, and has the same figures on every machine
        return False
    if workspace.setting(stored.ASKED_FOR):
        return True
    apps = stored.foreign_reviews_by_app(workspace)
    share = max((foreign / total for foreign, total in apps), default=0)
    return share >= WORTH_READING or sum(foreign for foreign, _ in apps) >= MANY
