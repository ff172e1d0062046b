"""Training for the question: does this remark raise the subject that a manager typed?"""

import random
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from sorespot.analysis.learning.examples import RemarkLabel, SentenceLabels
from sorespot.analysis.learning.losses import forward
from sorespot.analysis.learning.network import Network
from training.issues import LabelledApp, Wordings
from training.remark_loss import Asides, Remarks, Space, anchor_loss

GISTS, SYMPTOMS, STRANGERS, UNIONS = 6, 5, 3, 2  # subjects of each sort in a step, besides the app's issues
LISTED = 0.12  # how often an issue is asked for by a list of its gists
# By the pretrained network's likeness between phrases, where the labels do not say.
SAME_GIST, OTHER_GIST, OTHER_CAUSE, OTHER_ISSUE = 0.88, 0.7, 0.35, 0.45
SHARPNESS, SAME_ISSUE = 12.0, 0.68  # two remarks at this likeness are as likely one issue as not


class _Subjects(NamedTuple):
    """`truth` and `known` have a row a remark and a column a text."""

    texts: list[str]
    issues: list[list[int]]  # those that each may be part of
    truth: Tensor
    known: Tensor


def subject_loss(
    network: Network,
    remarks: Remarks,
    asides: Asides | None,
    app: LabelledApp,
    others: Sequence[LabelledApp],
    space: Space,
    rng: random.Random,
) -> Tensor:
    """Summed over some of an app's remarks, against its issues in any wording, its gists, and other apps' issues."""
    kept = [row for row, remark in enumerate(remarks.labels) if remark.type != "praise"]
    if not kept:
        return remarks.gists.new_zeros(())
    labels, gists, issues = [remarks.labels[row] for row in kept], remarks.gists[kept], remarks.issues[kept]
    own = torch.tensor([-1 if remark.issue is None else remark.issue for remark in labels], device=gists.device)
    said = torch.stack([space[remark.gist] for remark in labels])
    meanings = torch.stack([_meaning(issue, space) for issue in app.issues])
    filed = torch.where(own[:, None] >= 0, meanings[own], said)
    same_issue = (own[:, None] == own) & (own >= 0)
    sorts = [
        _broad(app, own, rng),
        _symptoms(app, labels, own, said, space, rng),
        _gists(labels, same_issue, said, rng),
        _strangers(others, said, filed, space, rng),
    ]
    truth, known = torch.cat([sort.truth for sort in sorts], 1), torch.cat([sort.known for sort in sorts], 1)

    seen = forward(network, [SentenceLabels(text) for sort in sorts for text in sort.texts])
    words = seen.mask.clone()
    words[:, 0] = 0
    words[torch.arange(len(words)), seen.mask.sum(1) - 1] = 0
    asked_gists, asked_issues = (
        functional.normalize((each * words[..., None]).sum(1).float()) for each in (seen.out.gist, seen.out.issue)
    )
    with torch.autocast(gists.device.type, enabled=False):
        asked_gists = functional.normalize(asked_gists + functional.normalize(seen.out.vector))
        by_issue, by_gist, intercept = seen.out.reach.T

        def log_odds(issues: Tensor, gists: Tensor) -> Tensor:
            odds: Tensor = by_issue * (issues @ asked_issues.T) + by_gist * (gists @ asked_gists.T) + intercept
            return odds

        loss = 2 * _yes_no(log_odds(issues, gists), truth, known)
        if asides:
            parts = [part for sort in sorts for part in sort.issues]
            apart = known.new_tensor([[raised.isdisjoint(part) for part in parts] for raised in asides.review_issues])
            loss = loss + _yes_no(log_odds(asides.issues, asides.gists), torch.zeros_like(apart), apart)
        together = SHARPNESS * (issues @ issues.T - SAME_ISSUE)
        choice = 1.5 * SHARPNESS * issues @ asked_issues[: len(app.issues)].T
    paired = ((own[:, None] >= 0) | (own >= 0)) & ~torch.eye(len(own), dtype=torch.bool, device=own.device)
    return (
        loss
        + 0.15 * _yes_no(together, same_issue, paired)
        + 2 * functional.cross_entropy(choice, own, ignore_index=-1, reduction="sum")
        # The pretrained vectors of the wordings bring what it knows of subjects that no labelled app has.
        + 0.7 * (1 - (issues * filed).sum(1)).sum()
        + 0.5 * (1 - (asked_issues[: len(app.issues)] * meanings).sum(1)).sum()
        + 0.3 * anchor_loss(seen, space)
    )


def _yes_no(log_odds: Tensor, truth: Tensor, known: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(log_odds, truth.float(), known.float(), reduction="sum")


def _broad(app: LabelledApp, own: Tensor, rng: random.Random) -> _Subjects:
    """The app's issues come first, in their order."""
    subjects = [
        *(_listed(app, issue, rng) if rng.random() < LISTED else issue for issue in app.issues),
        *rng.sample(app.umbrellas, min(1, len(app.umbrellas))),
        *(_union(app, rng) for _ in range(UNIONS)),
    ]
    truth = torch.stack([torch.isin(own, own.new_tensor(each.issues)) for each in subjects], 1)
    texts = [rng.choice(each.texts) for each in subjects]
    return _Subjects(texts, [each.issues for each in subjects], truth, torch.ones_like(truth))


def _symptoms(
    app: LabelledApp, labels: list[RemarkLabel], own: Tensor, said: Tensor, space: Space, rng: random.Random
) -> _Subjects:
    places = rng.sample(range(len(app.symptoms)), min(SYMPTOMS, len(app.symptoms)))
    chosen = [app.symptoms[place] for place in places]
    truth = own.new_tensor([[remark.symptom == place for place in places] for remark in labels], dtype=torch.bool)
    known = torch.ones_like(truth)
    for column, symptom in enumerate(chosen):  # a labeller sometimes gives only the issue
        known[:, column] = truth[:, column] | (said @ space[symptom.texts[0]] < SAME_GIST)
    return _Subjects([rng.choice(each.texts) for each in chosen], [each.issues for each in chosen], truth, known)


def _gists(labels: list[RemarkLabel], same_issue: Tensor, said: Tensor, rng: random.Random) -> _Subjects:
    rows = rng.sample(range(len(labels)), min(GISTS, len(labels)))
    likeness = said @ said[rows].T
    known = (likeness > SAME_GIST) | (likeness < torch.where(same_issue[:, rows], OTHER_CAUSE, OTHER_GIST))
    issues = [[] if (issue := labels[row].issue) is None else [issue] for row in rows]
    return _Subjects([labels[row].gist for row in rows], issues, likeness > SAME_GIST, known)


def _strangers(apps: Sequence[LabelledApp], said: Tensor, filed: Tensor, space: Space, rng: random.Random) -> _Subjects:
    texts = [rng.choice(rng.choice(rng.choice(apps).issues).texts) for _ in range(STRANGERS)]
    far = torch.stack([space[text] for text in texts]).T
    known = torch.maximum(said @ far, filed @ far) < OTHER_ISSUE
    return _Subjects(texts, [[] for _ in texts], torch.zeros_like(known), known)


def _meaning(issue: Wordings, space: Space) -> Tensor:
    return functional.normalize(space[issue.texts[0]] + sum(space[text] for text in issue.texts), dim=0)


def _union(app: LabelledApp, rng: random.Random) -> Wordings:
    pair = rng.sample(app.issues, 2)
    return Wordings(
        [rng.choice((" or ", " and ", ", ")).join(rng.choice(issue.texts[:2]) for issue in pair)],
        [place for issue in pair for place in issue.issues],
    )


def _listed(app: LabelledApp, issue: Wordings, rng: random.Random) -> Wordings:
    """As in "crashes, freezing or a black screen"."""
    remarks = [remark for sentence in app.sentences for remark in sentence.remarks or []]
    gists = [remark.gist for remark in remarks if remark.issue in issue.issues]
    *first, last = dict.fromkeys([rng.choice(issue.texts[:2]), *rng.sample(gists, min(3, len(gists)))])
    return replace(issue, texts=[", ".join(first) + rng.choice((" or ", " and ")) + last]) if first else issue
