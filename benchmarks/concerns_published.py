"""The published method beside the cascade, on a small sample of short held-out investing reviews."""

from dataclasses import asdict

from benchmarks.concerns import WITH_NLI, out_of_fold, precision_recall_f1
from benchmarks.tables import data_folder, print_table
from sorespot.analysis.concerns.definitions import load_concerns
from sorespot.analysis.concerns.nli import Entailment
from sorespot.analysis.concerns.published import published_verdict
from sorespot.analysis.language_model import load_language_model
from training.concern_cases import remembered

SAMPLE = 40
LONGEST = 300  # characters; the method's cost grows with them


def main() -> None:
    reviews, cases = out_of_fold(data_folder())
    short = reviews[(reviews["source"] == "investing") & (reviews["body"].str.len() <= LONGEST)]
    sample = cases[cases["concern"] == "privacy"].set_index("review").loc[short.sample(SAMPLE, random_state=0).index]
    concern, nli, model = load_concerns()["privacy"], Entailment(), load_language_model()
    hypotheses = concern.hypotheses_for("finance")
    results = remembered(
        [(model.name, hypotheses, concern.reports, body) for body in reviews["body"][sample.index]],
        lambda new: [asdict(published_verdict(concern, hypotheses, case[-1], nli, model)) for case in new],
    )
    verdicts, seconds = [result["model"] for result in results["score"]], f"{results['seconds'].mean():.1f}"
    found = {
        "Published: NLI vote": ([odds is not None for odds in verdicts], "–"),
        "Published: vote, then zero-shot verdict": ([(odds or 0) > 0 for odds in verdicts], seconds),
        "Cascade": (list(sample[WITH_NLI]), "–"),
    }
    print_table(
        [f"Privacy, {sample['label'].sum()} of {SAMPLE}", "Precision", "Recall", "F1", "Processor seconds a review"],
        [[name, *precision_recall_f1(sample["label"], flags), cost] for name, (flags, cost) in found.items()],
    )


if __name__ == "__main__":
    main()
