"""One BERT with every head, SIRA's Attr-CRF among them."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torchcrf import CRF
from transformers import PreTrainedModel

from sorespot.analysis.labels import CATEGORIES, FLAGS, KINDS, REMARK_TYPES, SENTIMENTS, STANCES, UX_LABELS, VECTOR_SIZE

ATTRIBUTE_SIZE = 16
SENTENCE_HEADS = (len(SENTIMENTS), len(KINDS), len(STANCES), len(UX_LABELS), len(FLAGS))
REACH = (12.0, 6.0, -12.0)  # where training starts: the weight of the issue, that of the gist, and the intercept


class Outputs(NamedTuple):
    vector: Tensor  # a sentence's meaning, for search
    sentiment: Tensor
    kind: Tensor
    stance: Tensor
    ux: Tensor
    flags: Tensor
    reach: Tensor  # for a subject: how a remark's likeness to it in issue and in gist become log-odds; see REACH
    feature_tags: Tensor  # from here on, one row a token; these are the CRF's emissions
    remark_tags: Tensor
    remark_type: Tensor
    gist: Tensor  # averaged over a remark, the vector of the name that its cause would have
    issue: Tensor  # the same for its topic, so that different symptoms of one problem lie together


def _mlp(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Dropout(0.1), nn.Linear(inputs, hidden), nn.GELU(), nn.Linear(hidden, outputs))


def mean_pool(states: Tensor, mask: Tensor) -> Tensor:
    weights = mask.unsqueeze(-1).to(states.dtype)
    return (states * weights).sum(1) / weights.sum(1)


class Network(nn.Module):
    def __init__(self, bert: PreTrainedModel) -> None:
        super().__init__()
        size = bert.config.hidden_size
        self.bert = bert
        self.vector = nn.Linear(size, VECTOR_SIZE)
        self.gist = nn.Linear(size, VECTOR_SIZE)
        self.issue = nn.Linear(size, VECTOR_SIZE)
        self.context = nn.Linear(size, VECTOR_SIZE, bias=False)
        self.reach = _mlp(size, 64, len(REACH))
        self.sentence = _mlp(size, size, sum(SENTENCE_HEADS))
        self.remark = _mlp(size, 128, 3 + len(REMARK_TYPES))
        self.category_embedding = nn.Embedding(len(CATEGORIES), ATTRIBUTE_SIZE)
        self.sentiment_embedding = nn.Linear(len(SENTIMENTS), ATTRIBUTE_SIZE, bias=False)
        self.feature = _mlp(size + 2 * ATTRIBUTE_SIZE, 128, 3)
        self.crf = CRF(3, batch_first=True)
        nn.init.normal_(self.category_embedding.weight, std=0.1)

    def states(self, ids: Tensor, mask: Tensor) -> Tensor:
        states: Tensor = self.bert(input_ids=ids, attention_mask=mask).last_hidden_state
        return states

    def forward(self, ids: Tensor, mask: Tensor, category: Tensor) -> Outputs:
        states = self.states(ids, mask)
        pooled = mean_pool(states, mask)
        sentiment, kind, stance, ux, flags = self.sentence(pooled).split(SENTENCE_HEADS, -1)
        # The paper looks up a score from an outside tool; here the embedding is weighted by our own prediction.
        attributes = torch.cat(
            [self.category_embedding(category), self.sentiment_embedding(sentiment.detach().softmax(-1))], -1
        )
        feature_tags = self.feature(torch.cat([attributes.unsqueeze(1).expand(-1, ids.shape[1], -1), states], -1))
        remark_tags, remark_type = self.remark(states).split([3, len(REMARK_TYPES)], -1)
        return Outputs(
            self.vector(pooled),
            sentiment,
            kind,
            stance,
            ux,
            flags,
            self.reach(pooled).float() + torch.tensor(REACH, device=ids.device),
            feature_tags,
            remark_tags,
            remark_type,
            self.gist(states),
            self.issue(states) + self.context(pooled).unsqueeze(1),
        )
