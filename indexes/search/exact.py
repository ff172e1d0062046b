"""Finding text as it is written, and words in any of their forms."""

import re
from functools import lru_cache

import pandas as pd

from sorespot.analysis.scripts import JOINED, searchable
from sorespot.indexes.store.full_text import sentences_with_forms
from sorespot.indexes.store.texts import sentences_of_reviews_like
from sorespot.indexes.store.workspace import Workspace

_LETTER = rf"[^\W_{JOINED}]"  # one that would make a longer word of its neighbour


def text_occurrences(workspace: Workspace, text: str) -> pd.DataFrame:
    """Each `review` that holds the text as whole words in any letter case, and the `sentence` in which it starts."""
    pattern = re.sub("['’]", "['’]", r"\s+".join(map(re.escape, text.split())))
    before, after = (not re.match(f"[{JOINED}]", end) for end in (text.strip()[:1], text.strip()[-1:]))
    exact = re.compile(f"(?<!{_LETTER})" * before + pattern + f"(?!{_LETTER})" * after, re.IGNORECASE)
    # LIKE ignores case only in ASCII, so any other character that may have one is left open and the pattern decides.
    like = "%" + "%".join(re.sub(f"[^A-Za-z0-9{JOINED}-]", "_", word) for word in text.split()) + "%"
    found = []
    for review, (title, body), sentences in sentences_of_reviews_like(workspace, like):
        whole = f"{title}\0{body}"
        if sentences and (match := exact.search(whole)):
            found.append((review, _sentence_at(whole, sentences, match.start())))
    return pd.DataFrame(found, columns=["review", "sentence"], dtype=int)


def _sentence_at(whole: str, sentences: list[tuple[int, str]], position: int) -> int:
    end = 0
    for key, text in sentences:
        end = whole.find(text, end) + len(text)
        if position < end:
            return key
    return sentences[-1][0]


def sentences_with_words(workspace: Workspace, words: list[str]) -> list[int]:
    """Those that have every one. The index's stemmer takes "added" for "ads", so its finds are checked."""
    wanted = lemmas(" ".join(words))
    return [key for key, forms in sentences_with_forms(workspace, words) if wanted <= lemmas(forms)]


@lru_cache(maxsize=4096)
def lemmas(text: str) -> frozenset[str]:
    from simplemma import lemmatize

    return frozenset(lemmatize(word, "en").lower() for word in re.findall(r"[^\W_]+", searchable(text).lower()))
