"""WordPiece tokens, shared by training and inference."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Encoding, Tokenizer

from sorespot.analysis.sentences import blank_garbled

WEIGHTS = Path(__file__).parent / "weights"
MOST_TOKENS = 192


@cache
def _tokenizer() -> Tokenizer:
    tokenizer = Tokenizer.from_file(str(WEIGHTS / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(MOST_TOKENS)
    tokenizer.encode_special_tokens = True  # "[SEP]" in a review is text
    return tokenizer


def tokenize(texts: Sequence[str]) -> list[Encoding]:
    encodings: list[Encoding] = _tokenizer().encode_batch([blank_garbled(text) for text in texts])
    return encodings


def pad(encodings: Sequence[Encoding]) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Token ids and their attention mask."""
    lengths = np.array([len(encoding) for encoding in encodings])
    mask = np.arange(lengths.max()) < lengths[:, None]
    ids = np.zeros(mask.shape, np.int64)
    ids[mask] = np.concatenate([encoding.ids for encoding in encodings])
    return ids, mask.astype(np.int64)


def batches_by_length(encodings: Sequence[Encoding], tokens_per_batch: int) -> Iterator[list[int]]:
    """Positions of sentences of like length. Ties go by content, so the input's order cannot change a batch."""
    batch: list[int] = []
    for position in sorted(range(len(encodings)), key=lambda i: (len(encodings[i]), encodings[i].ids)):
        if batch and (len(batch) + 1) * len(encodings[position]) > tokens_per_batch:
            yield batch
            batch = []
        batch.append(position)
    if batch:
        yield batch
