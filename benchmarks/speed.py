"""Whole-process import beside BERTopic's defaults."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.tables import print_table
from sorespot.analysis.encoder import load_encoder
from sorespot.indexes.store.workspace import Workspace

SORESPOT = str(Path(sys.executable).with_name("sorespot"))
BERTOPIC = """
import sys, pandas, bertopic
texts = pandas.concat(map(pandas.read_csv, sys.argv[1:]))["text"].dropna().tolist()
bertopic.BERTopic().fit_transform(texts)
"""


def timed(*command: object, given: str = "") -> tuple[float, str]:
    """Seconds and peak memory. `given` is its standard input."""
    start = time.perf_counter()
    process = subprocess.Popen(list(map(str, command)), stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True)
    assert process.stdin
    with process.stdin:
        process.stdin.write(given)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{command[:2]} failed")
    return time.perf_counter() - start, f"{usage.ru_maxrss / 2**20:.2f} GB"


def imports(files: list[Path], folder: Path, opinions: bool, peer: bool) -> None:
    runs = {"import --quick": timed(SORESPOT, "import", *files, "--quick", "--workspace", folder)}
    if opinions:
        runs["second opinions"] = timed(SORESPOT, "import", "--workspace", folder)
    if peer:
        runs["BERTopic"] = timed(sys.executable, "-c", BERTOPIC, *files)
    db = Workspace(folder).db
    reviews, sentences = (
        db.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in ("reviews", "sentences")
    )
    print_table(
        [
            f"{reviews:,} reviews, {sentences:,} distinct sentences",
            "Seconds",
            "Reviews/s",
            "Sentences/s",
            "Peak memory",
        ],
        [
            [name, round(took), round(reviews / took), round(sentences / took), memory]
            for name, (took, memory) in runs.items()
        ],
    )
    texts = [text for (text,) in db.execute("SELECT text FROM sentences ORDER BY digest LIMIT 4000")]
    encoder, start = load_encoder(), time.perf_counter()
    encoder.encode(texts)
    print(f"The encoder alone: {len(texts) / (time.perf_counter() - start):.0f} sentences/s\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+", help="reviews to import")
    parser.add_argument("--workspace", type=Path, help="keep the result here")
    parser.add_argument("--opinions", action="store_true", help="time second opinions too")
    parser.add_argument("--bertopic", action="store_true", help="time BERTopic too, on CSV files with a `text` column")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        imports(options.files, options.workspace or Path(scratch), options.opinions, options.bertopic)


if __name__ == "__main__":
    main()
