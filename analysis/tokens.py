"""WordPiece tokens, shared by training and inference."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import TypeVar

import numpy as np
from joblib import cpu_count
from numpy.typing import NDArray
from tokenizers import Encoding, Tokenizer

from sorespot.analysis.sentences import blank_garbled

WEIGHTS = Path(__file__).parent / "weights"
MOST_TOKENS = 192

T = TypeVar("T")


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


def on_every_core(
    read: Callable[[list[str], list[Encoding]], list[T]],
    texts: Sequence[str],
    encodings: Sequence[Encoding],
    tokens_per_batch: int,
) -> list[T]:
    """What `read` gives for each text, in their order. It is handed a batch at a time."""

    def run(batch: list[int]) -> dict[int, T]:
        return dict(zip(batch, read([texts[i] for i in batch], [encodings[i] for i in batch]), strict=True))

    results: dict[int, T] = {}
    with ThreadPoolExecutor(cpu_count()) as pool:
        for found in pool.map(run, batches_by_length(encodings, tokens_per_batch)):
            results |= found
    return [results[i] for i in range(len(texts))]
