"""Days on which something may have gone wrong in a game, to be read and labelled in `incidents.yaml`.

They are found with hindsight from stars and raw words alone, so that they owe nothing to the watcher or its topics.
"""

import re
from pathlib import Path

import pandas as pd
from scipy.stats import binom

from benchmarks.tables import data_folder
from benchmarks.watching import incident_labels, replayed_days

LOW_STARS = "(1 or 2 stars)"
AROUND = 42  # days on each side that show what is usual
FEWEST = 5
CHANCE = {True: 1e-3, False: 5e-5}  # for low stars, and for one of thousands of words
SHOWN = 5


def candidates(path: Path) -> list[tuple[str, list[str]]]:
    """Each run of unusual days with what was unusual, and some of its reviews."""
    reviews = pd.read_csv(path, parse_dates=["date"]).dropna(subset="text")
    reviews["day"] = reviews["date"].dt.floor("D")
    days = pd.date_range(reviews["day"].min(), reviews["day"].max())
    critical = reviews[reviews["rating"] <= 3]
    words = critical["text"].str.lower().map(lambda text: sorted(set(re.findall(r"[a-z]{3,}", text)))).explode()
    words = pd.concat([words, pd.Series(LOW_STARS, reviews.index[reviews["rating"] <= 2])]).dropna()
    words = words[words.map(words.value_counts()) >= FEWEST]
    daily = pd.crosstab(reviews["day"][words.index].to_numpy(), words.to_numpy()).reindex(days, fill_value=0)
    sizes = reviews["day"].value_counts().reindex(days, fill_value=0)
    hits, around = (daily.rolling(span, center=True, min_periods=1).sum() for span in (3, 2 * AROUND + 1))
    size, size_around = (sizes.rolling(span, center=True, min_periods=1).sum() for span in (3, 2 * AROUND + 1))
    chance = binom.sf(hits - 1, around, (size / size_around).to_numpy()[:, None])
    unusual = (hits >= FEWEST) & (chance < [CHANCE[word == LOW_STARS] for word in daily.columns])
    marked = unusual.any(axis=1) & days.isin(replayed_days(reviews["day"]))
    found = []
    for _, run in unusual[marked].groupby((~marked).cumsum()):
        inside = slice(run.index[0] - pd.Timedelta(days=1), run.index[-1] + pd.Timedelta(days=1))
        excess = daily[inside].sum() - around[inside].mean() * sizes[inside].sum() / size_around[inside].mean()
        telling = (excess / (around[inside].mean() + 1) ** 0.5)[run.any()].nlargest(5).index
        counts = {word: daily[word][inside].tolist() for word in telling}
        holders = words.index[words.isin(telling[:2])].unique()
        texts = reviews.loc[holders].query("@inside.start <= day <= @inside.stop")["text"]
        shown = texts.sample(min(SHOWN, len(texts)), random_state=0).str[:125].tolist()
        found.append((f"from {inside.start:%Y-%m-%d}, of {sizes[inside].tolist()} a day: {counts}", shown))
    return found


def main() -> None:
    games = data_folder() / "reviews" / "games"
    for app in (app for part in incident_labels().values() for app in part):
        print(f"\n# {app}")
        for heading, texts in candidates(games / f"{app}.csv"):
            print(heading, *texts, sep="\n    ")


if __name__ == "__main__":
    main()
