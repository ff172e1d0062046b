"""Giving topics names that no two share, and each topic's causes theirs."""

from collections.abc import Collection
from typing import Any

import pandas as pd

from sorespot.analysis.encoded import unit
from sorespot.analysis.encoder import Encoder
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
        """The larger topic has the first choice."""
        if not wanted:
            return {}
        samples = self.samples(self.remarks, "topic", known["name"].to_dict())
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

    def samples(self, remarks: pd.DataFrame, level: str, former: dict[Any, str]) -> dict[int, Sample]:
        """Largest first."""
        ordered = remarks[remarks[level] != 0].sort_values("closeness", ascending=False, kind="stable")
        groups = sorted(ordered.groupby(level, sort=False), key=lambda pair: -pair[1]["reviews"].sum())
        keys = [own["key"].to_numpy()[:: len(own) // SAMPLED[level] + 1] for _, own in groups]
        texts = remark_texts(self._workspace, (key for own in keys for key in own))
        texts = texts[texts["language"] == ENGLISH]
        phrases, sentences = texts["phrase"].to_dict(), texts["text"].to_dict()
        return {
            int(own[level].iloc[0]): Sample(
                size=own["reviews"].sum(),
                use=_use(own),
                issues=self._vectors.issues(chosen),
                gists=self._vectors.gists(chosen),
                centre=unit(self._vectors.points(chosen).sum(0)),
                context=unit(self._vectors.sentences(chosen).sum(0)),
                phrases=[phrases[key] for key in chosen if key in phrases],
                sentences=[sentences[key] for key in chosen if key in sentences],
                former=former.get(group),
            )
            for (group, own), chosen in zip(groups, keys, strict=True)
        }


def _use(remarks: pd.DataFrame) -> str:
    types, reviews = remarks["type"].to_numpy(), remarks["reviews"].to_numpy()
    return next((use for use in ("request", "praise") if reviews[types == use].sum() > reviews.sum() / 2), "problem")
