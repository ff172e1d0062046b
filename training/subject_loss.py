"""Training for the question: does this remark raise the subject that a manager typed?"""

import random
from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

from sorespot.analysis.learning.examples import SentenceLabels
from sorespot.analysis.learning.losses import forward
from sorespot.analysis.learning.network import Network
from training.issues import LabelledApp, Wordings
from training.remark_loss import Remarks, Space, anchor_loss

GISTS, STRANGERS, UNIONS = 10, 3, 2  # subjects of each sort in a step, besides the app's issues
# By the pretrained network's likeness between phrases, where the labels do not say.
SAME_GIST, OTHER_GIST, OTHER_CAUSE, OTHER_ISSUE = 0.88, 0.7, 0.35, 0.45
SHARPNESS, SAME_ISSUE = 12.0, 0.68  # two remarks at this likeness are as likely one issue as not


def subject_loss(
    network: Network,
    remarks: Remarks,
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

    broad = [
        *app.issues,
        *rng.sample(app.umbrellas, min(2, len(app.umbrellas))),
        *(_union(app, rng) for _ in range(UNIONS)),
    ]
    narrow = rng.sample(range(len(labels)), min(GISTS, len(labels)))
    strange = [rng.choice(rng.choice(rng.choice(others).issues).texts) for _ in range(STRANGERS)]
    texts = [*(rng.choice(each.texts) for each in broad), *(labels[row].gist for row in narrow), *strange]

    same_issue = (own[:, None] == own) & (own >= 0)
    likeness, far = said @ said[narrow].T, torch.stack([space[text] for text in strange]).T
    truth = torch.cat(
        [
            torch.stack([torch.isin(own, own.new_tensor(each.issues)) for each in broad], 1),
            likeness > SAME_GIST,
            own.new_zeros(len(own), STRANGERS, dtype=torch.bool),
        ],
        1,
    )
    known = torch.cat(
        [
            torch.ones_like(truth[:, : len(broad)]),
            (likeness > SAME_GIST) | (likeness < torch.where(same_issue[:, narrow], OTHER_CAUSE, OTHER_GIST)),
            torch.maximum(said @ far, filed @ far) < OTHER_ISSUE,
        ],
        1,
    )

    seen = forward(network, [SentenceLabels(text) for text in texts])
    words = seen.mask.clone()
    words[:, 0] = 0
    words[torch.arange(len(texts)), seen.mask.sum(1) - 1] = 0
    asked_gists, asked_issues = (
        functional.normalize((each * words[..., None]).sum(1).float()) for each in (seen.out.gist, seen.out.issue)
    )
    with torch.autocast(gists.device.type, enabled=False):
        asked_gists = functional.normalize(asked_gists + functional.normalize(seen.out.vector))
        by_issue, by_gist, intercept = seen.out.reach.T
        log_odds = by_issue * (issues @ asked_issues.T) + by_gist * (gists @ asked_gists.T) + intercept
        together = SHARPNESS * (issues @ issues.T - SAME_ISSUE)
        choice = 1.5 * SHARPNESS * issues @ asked_issues[: len(app.issues)].T
    paired = ((own[:, None] >= 0) | (own >= 0)) & ~torch.eye(len(own), dtype=torch.bool, device=own.device)
    return (
        0.8 * functional.binary_cross_entropy_with_logits(log_odds, truth.float(), known.float(), reduction="sum")
        + 0.25
        * functional.binary_cross_entropy_with_logits(together, same_issue.float(), paired.float(), reduction="sum")
        + 0.5 * functional.cross_entropy(choice, own, ignore_index=-1, reduction="sum")
        # The pretrained vectors of the wordings bring what it knows of subjects that no labelled app has.
        + 3 * (1 - (issues * filed).sum(1)).sum()
        + 2 * (1 - (asked_issues[: len(app.issues)] * meanings).sum(1)).sum()
        + 0.3 * anchor_loss(seen, space)
    )


def _meaning(issue: Wordings, space: Space) -> Tensor:
    return functional.normalize(space[issue.texts[0]] + sum(space[text] for text in issue.texts), dim=0)


def _union(app: LabelledApp, rng: random.Random) -> Wordings:
    pair = rng.sample(app.issues, 2)
    return Wordings(
        [rng.choice((" or ", " and ", ", ")).join(rng.choice(issue.texts[:2]) for issue in pair)],
        [place for issue in pair for place in issue.issues],
    )
