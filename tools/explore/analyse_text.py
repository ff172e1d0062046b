import pandas as pd
from pydantic import Field

from sorespot.analysis.concerns.screen import Sentences, nominate
from sorespot.analysis.encoded import Encoded
from sorespot.analysis.encoder import Encoder, load_encoder
from sorespot.analysis.language import ENGLISH, detect_language
from sorespot.analysis.masking import mask_contacts
from sorespot.analysis.multilingual.encoder import is_fetched, load_multilingual
from sorespot.analysis.sentences import split_sentences
from sorespot.indexes.pipeline.concerns import concern_names
from sorespot.indexes.store.filter import KIND_NAMES
from sorespot.indexes.store.frames import all_apps
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.cells import Cell
from sorespot.tools.finding import Finding, Table
from sorespot.tools.shared.contrast import listed
from sorespot.tools.shared.evidence import plural
from sorespot.tools.tool import Arguments, tool


class TextArguments(Arguments):
    text: str = Field(max_length=20_000, description="The review or message, as pasted")


@tool
def analyse_text(workspace: Workspace, args: TextArguments) -> Finding:
    """Analyse pasted text as if it were a review: each sentence's kind, its problem features, and any concerns."""
    sentences = split_sentences(args.text)
    categories = all_apps(workspace)["category"].dropna().unique()
    category = categories[0] if len(categories) == 1 else "other"
    encoder = load_encoder(workspace.weights)
    read = _read(sentences, encoder, category)
    if not read:
        problem = "That is not English, and the model for other languages is not here yet. It comes with such reviews."
        return Finding(headline=problem if sentences else "Paste the text after your question.", summarise=False)
    texts, found = [text for text, _ in read], [each for _, each in read]
    features = [[text[start:end] for start, end in each.features] for text, each in read]
    rows = [
        [text, each.kind, "; ".join(own), "; ".join(f"{r.type}: {text[r.start : r.end]}" for r in each.remarks)]
        for text, each, own in zip(texts, found, features, strict=True)
    ]
    tables = [Table(columns=["Sentence", "Kind", "Problem features", "Points made"], rows=_masked(rows))]
    concerns = _concerns(workspace, encoder, texts, found, category)
    tables += (
        [Table(title="Concerns", columns=["Concern", "Theme", "Sentence"], rows=_masked(concerns))] if concerns else []
    )

    kinds = [words for kind, words in KIND_NAMES.items() if any(each.kind == kind for each in found)]
    named = list(dict.fromkeys(f"“{mask_contacts(feature)}”" for own in features for feature in own))
    headline = [
        f"This reads as {listed(kinds)}." if kinds else "This reads as neither a bug report, a request nor praise.",
        f"Problem features: {listed(named)}." if named else "The extractor finds no problem feature.",
        f"Concerns: {listed([row[0].lower() for row in concerns])}." if concerns else "It raises no concern.",
    ]
    notes = [
        "The text is not saved as a review. Concerns come from a quick check; imported reviews get a closer reading."
    ]
    if skipped := len(sentences) - len(read):
        notes.append(f"Not analysed because they are not in English: {plural(skipped, 'sentence')}.")
    return Finding(headline=" ".join(headline), tables=tables, notes=notes, summarise=False)


def _read(sentences: list[str], encoder: Encoder, category: str) -> list[tuple[str, Encoded]]:
    """A question downloads nothing, so other languages are left out until an import has fetched their model."""
    english = [sentence for sentence in sentences if detect_language(sentence) == ENGLISH]
    found = dict(zip(english, encoder.encode(english, category), strict=True))
    if (others := [sentence for sentence in sentences if sentence not in found]) and is_fetched():
        found.update(zip(others, load_multilingual().encode(others), strict=True))
    return [(sentence, found[sentence]) for sentence in sentences if sentence in found]


def _masked(rows: list[list[str]]) -> list[list[Cell]]:
    return [[mask_contacts(cell) or None for cell in row] for row in rows]


def _concerns(
    workspace: Workspace, encoder: Encoder, sentences: list[str], found: list[Encoded], category: str
) -> list[list[str]]:
    """The title, theme and sentence of each concern that the screen would flag in a review of these sentences."""
    rows = pd.DataFrame({"review": 0, "text": sentences, "category": category})
    screened, raised = Sentences.just_encoded(rows, found), []
    for concern in concern_names(workspace).values():
        for each in nominate(concern, screened, encoder).to_dict("records"):
            if each["screen"] > 0:
                raised.append([concern.title, concern.themes[each["hypothesis"]], sentences[each["row"]]])
    return raised
