"""The frozen model's states for the training texts, computed once and kept on disk."""

import pickle
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sorespot.analysis.hub import download
from sorespot.analysis.multilingual.base import BASE, FILES, SIZE, TAPPED, Base


class Read(NamedTuple):
    ids: list[int]
    offsets: list[tuple[int, int]]
    states: NDArray[np.float16]


def states_of(texts: Iterable[str], folder: Path) -> dict[str, Read]:
    index, rows, wanted = folder / "index.pickle", folder / "states.float16", list(dict.fromkeys(texts))
    known = pickle.loads(index.read_bytes()) if index.exists() else {}
    width = SIZE * len(TAPPED)
    if new := [text for text in wanted if text not in known]:
        base = Base(download(BASE, FILES))
        with rows.open("ab") as file:
            for text, encoding in zip(new, base.tokenize(new), strict=True):
                known[text] = (encoding.ids, encoding.offsets, file.tell() // (2 * width))
                file.write(base.states(encoding.ids).astype(np.float16).tobytes())
        index.write_bytes(pickle.dumps(known))
    states = np.asarray(np.memmap(rows, np.float16, "r")).reshape(-1, width)
    return {
        text: Read(ids, offsets, states[first : first + len(ids)])
        for text in wanted
        for ids, offsets, first in [known[text]]
    }
