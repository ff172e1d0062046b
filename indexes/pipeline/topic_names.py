"""Giving topics names that no two share, and each topic's causes theirs."""

from collections.abc import Collection
from typing import Any

import pandas as pd
from numpy.typing import NDArray

from sorespot.analysis.encoded import unit
from sorespot.analysis.encoder import Encoder
from sorespot.analysis.grains import in_context
from sorespot.analysis.language import ENGLISH
from sorespot.analysis.naming import Sample, best_names
from sorespot.indexes.store.frames import name_key
from sorespot.indexes.store.remark_vectors import RemarkVectors
from sorespot.indexes.store.topics import remark_texts
from sorespot.indexes.store.workspace import Workspace

SAMPLED = {"topic": 100, "cause": 30}  # members that a name is judged on


class Namer:
    """`remarks` has each one's `key`, `type`, `topic`, `cause`, `closeness` and number of `reviews`."""

    def __init__(self, workspace: Workspace, encoder: Encoder, vectors: RemarkVectors, remarks: pd.DataFrame) -> None:
        self._workspace, self._encoder, self._vectors, self.remarks = workspace, encoder, vectors, remarks

    def topics(self, wanted: Collection[int], known: pd.DataFrame) -> dict[int, str]:
        """The larger topic has the first choice. Merged ones keep their names: each has only a part of the reviews."""
        wanted = set(wanted) - set(known.index[known["merge"]])
        if not wanted:
            return {}
        samples = self.samples(self.remarks, "topic", known["name"].to_dict(), wanted)
        ids = list(samples)
        places = [place for place, topic in enumerate(ids) if topic in wanted]
        family = "praise" if samples[ids[0]].use == "praise" else "issue"
        staying = known[
            ~known.index.isin(wanted) & (known.index.isin(ids) | known["edited"] | (known["family"] != family))
        ]
        taken = set(map(name_key, [*staying["name"], *known["label"].dropna()]))
        names = {}
        for place, choices in best_names(self._encoder, list(samples.values()), places, family == "issue").items():
            choices.append(f"{choices[0]} ({place + 1})")
            names[ids[place]] = next(name for name in choices if name_key(name) not in taken)
            taken.add(name_key(names[ids[place]]))
        return names

    def causes(self, topics: Collection[int]) -> dict[int, str]:
        """Two causes of a topic that earn the same name become one."""
        remarks = self.remarks[self.remarks["topic"].isin(topics) & (self.remarks["cause"] != 0)]
        if remarks.empty:
            return {}
        samples, topic_of = (
            self.samples(remarks, "cause", {}),
            dict(zip(remarks["cause"], remarks["topic"], strict=True)),
        )
        choices = best_names(self._encoder, list(samples.values()), range(len(samples)), broad=False)
        firsts: dict[tuple[int, str], int] = {}
        same = {cause: firsts.setdefault((topic_of[cause], choices[i][0]), cause) for i, cause in enumerate(samples)}
        self.remarks = self.remarks.assign(
            cause=self.remarks["cause"].map(same).fillna(self.remarks["cause"]).astype(int)
        )
        return {cause: name for (_, name), cause in firsts.items()}

    def samples(
        self, remarks: pd.DataFrame, level: str, former: dict[Any, str], wanted: Collection[int] | None = None
    ) -> dict[int, Sample]:
        """Largest first. Only those `wanted`, by default all, come with their words."""
        ordered = remarks[remarks[level] != 0].sort_values("closeness", ascending=False, kind="stable")
        keys, types, reviews = (ordered[name].to_numpy() for name in ("key", "type", "reviews"))
        groups: dict[Any, Any] = ordered.groupby(level).indices
        members = sorted(groups.items(), key=lambda pair: (-reviews[pair[1]].sum(), pair[1][0]))
        chosen = {group: keys[rows[:: len(rows) // SAMPLED[level] + 1]] for group, rows in members}
        texts = remark_texts(self._workspace, (key for group in wanted or chosen for key in chosen[group]))
        texts = texts[texts["language"] == ENGLISH]
        phrases, sentences = texts["phrase"].to_dict(), texts["text"].to_dict()
        samples = {}
        for group, rows in members:
            own = chosen[group]
            issues, contexts = self._vectors.issues(own), self._vectors.sentences(own)
            samples[int(group)] = Sample(
                size=reviews[rows].sum(),
                use=_use(types[rows], reviews[rows]),
                issues=issues,
                gists=self._vectors.gists(own),
                centre=unit(in_context(issues, contexts).sum(0)),
                context=unit(contexts.sum(0)),
                phrases=[phrases[key] for key in own if key in phrases],
                sentences=[sentences[key] for key in own if key in sentences],
                former=former.get(group),
            )
        return samples


def _use(types: NDArray[Any], reviews: NDArray[Any]) -> str:
    return next((use for use in ("request", "praise") if reviews[types == use].sum() > reviews.sum() / 2), "problem")
