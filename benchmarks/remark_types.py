"""How often what is counted as a fault, complaint or request is one, on apps kept out of training."""

import numpy as np
from sklearn.metrics import precision_recall_fscore_support

from benchmarks.tables import data_folder, print_table
from sorespot.analysis.labels import REMARK_TYPES
from sorespot.analysis.remark_types import CRITICAL, OUTCOMES, remark_type
from training.fit_remark_types import typed_spans
from training.sources import ModelLabels


def main() -> None:
    spans = typed_spans(ModelLabels(data_folder()), test=True)
    methods = {
        "sorespot": np.array([OUTCOMES.index(remark_type(signs)) for signs in spans.signs]),
        "The head for spans alone": spans.signs[:, : len(REMARK_TYPES)].argmax(1),
    }
    rows = []
    for name, found in methods.items():
        scores = [
            precision_recall_fscore_support(
                spans.outcomes[own] < CRITICAL,
                found[own] < CRITICAL,
                average="binary",
                sample_weight=spans.weights[own],
            )[:2]
            for own in (~spans.happy, spans.happy)
        ]
        rows.append([name, *scores[0], *scores[1]])
    print_table(
        [f"{len(spans.signs):,} spans", "1 to 3 stars: precision", "Recall", "4 or 5: precision", "Recall"], rows
    )


if __name__ == "__main__":
    main()
