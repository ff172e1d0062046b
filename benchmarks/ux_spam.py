"""Spam marking: recall on referral spam, and how much else is marked."""

import random
from collections import Counter
from pathlib import Path

from benchmarks.tables import data_folder, imported, print_table
from sorespot.indexes.store.spam import spam_reasons
from training.data import fingerprint, held_out, read_rows

# Model-labelled: of the distinct held-out texts in referral_spam.csv, these are genuine and the others are spam.
GENUINE = frozenset(
    """
    26fc208dab6cc0 e0c7f4965119a9 943be7b856eb30 1ff29de06f60de 58c93cb01f473e 24d0af84fa0a41 ff479086969cbe
    de920e67ea6582 124d897739453b d33281e09d10a9 1781c2100e4436 00115d35c65b81
    """.split()
)
ORDINARY = 2000
HOTELS = 100


def marked(name: str, texts: list[str]) -> list[object]:
    with imported(texts) as workspace:
        reasons = Counter(spam_reasons(workspace).values())
    by_reason = ", ".join(f"{reason} {count}" for reason, count in reasons.most_common())
    return [name, len(texts), f"{reasons.total() / len(texts):.1%}", by_reason or "–"]


def main(data: Path) -> None:
    sample = random.Random(0).sample
    referrals: dict[str, str] = {}
    for row in read_rows(data / "reviews/referral_spam.csv"):
        if held_out(row["text"]):
            referrals.setdefault(fingerprint(row["text"].strip()), f"{row['title']}\n{row['text']}")
    sets = {
        "Referral spam (model-labelled)": [text for key, text in referrals.items() if key not in GENUINE],
        "Genuine reviews in the same file": [text for key, text in referrals.items() if key in GENUINE],
    }
    for folder, column in (("games", "text"), ("top20", "content")):
        rows = [row for path in sorted((data / "reviews" / folder).glob("*.csv")) for row in read_rows(path)]
        texts = [text for row in rows if (text := row[column]) and held_out(text)]
        sets[f"Ordinary reviews: {folder}"] = sample(texts, ORDINARY)
    hotels = read_rows(data / "labelled/deceptive_hotel_reviews.csv")
    for label in ("deceptive", "truthful"):
        sets[f"Ott's hotel reviews: {label}"] = sample([r["text"] for r in hotels if r["deceptive"] == label], HOTELS)
    print_table(["Reviews", "Count", "Marked as spam", "By reason"], [marked(*each) for each in sets.items()])


if __name__ == "__main__":
    main(data_folder())
