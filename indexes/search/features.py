"""The problem features that the Attr-CRF found, with each one's wordings gathered under one name."""

from collections import Counter
from itertools import combinations

import numpy as np
import pandas as pd

from sorespot.analysis.clustering import NOWHERE, Grain, find_centres, place
from sorespot.analysis.encoder import load_encoder
from sorespot.analysis.own_names import tidy
from sorespot.indexes.search.exact import lemmas
from sorespot.indexes.search.words import content_words
from sorespot.indexes.store.texts import feature_phrases
from sorespot.indexes.store.workspace import Workspace, per_revision

RECURRING = 3  # sentences; a rarer wording goes to a recurring one that it contains
MOST_COMPARED = 800  # wordings whose vectors are clustered; the rest stand alone
GRAIN = Grain(alike=0.76, near=0.8, same=0.85, fewest=1)

Words = frozenset[str]


@per_revision
def all_features(workspace: Workspace) -> pd.DataFrame:
    """One row a span: its `sentence`, the `remark` nearest to it there (0 if none), and its feature's `name`."""
    spans = feature_phrases(workspace)
    said = Counter(spans["phrase"].tolist())
    words = {phrase: lemmas(" ".join(content_words(phrase))) for phrase in said}
    uses = Counter[Words]()
    for phrase, count in said.items():
        uses[words[phrase]] += count
    cores = {each: _core(each, uses) for each in uses}
    sizes, names = Counter[Words](), dict[Words, str]()
    for phrase, count in sorted(said.items(), key=lambda pair: (-pair[1], pair[0])):
        sizes[cores[words[phrase]]] += count
        names.setdefault(words[phrase], tidy(phrase))
    names |= _synonyms(workspace, [(core, names[core], size) for core, size in sizes.most_common(MOST_COMPARED)])
    return spans.assign(name=spans.pop("phrase").map({phrase: names[cores[words[phrase]]] for phrase in said}))


def _core(words: Words, uses: Counter[Words]) -> Words:
    """The wording itself, or for "log in to my old account" the "log in" that others say."""
    parts = (frozenset(part) for size in (3, 2, 1) for part in combinations(sorted(words)[:8], size))
    recurring = [part for part in parts if uses[part] >= max(RECURRING, 2 * uses[words])]
    return max(recurring, key=lambda part: (len(part), uses[part]), default=words)


def _synonyms(workspace: Workspace, largest_first: list[tuple[Words, str, int]]) -> dict[Words, str]:
    if not largest_first:
        return {}
    cores, names, sizes = zip(*largest_first, strict=True)
    vectors = load_encoder(workspace.weights).embed(names)
    groups = place(vectors, find_centres(vectors, np.array(sizes), GRAIN), GRAIN.near)[0]
    firsts: dict[int, str] = {}
    return {
        core: firsts.setdefault(group, name)
        for core, name, group in zip(cores, names, groups.tolist(), strict=True)
        if group != NOWHERE
    }
