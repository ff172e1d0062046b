"""Whole-process import beside BERTopic's defaults, and the time of every tool, all through what users run."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from benchmarks.tables import print_table
from sorespot.analysis.encoder import load_encoder
from sorespot.analysis.errors import SorespotError
from sorespot.indexes.store.frames import all_apps
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.tool import all_tools

SORESPOT = str(Path(sys.executable).with_name("sorespot"))
BERTOPIC = """
import sys, pandas, bertopic
texts = pandas.concat(map(pandas.read_csv, sys.argv[1:]))["text"].dropna().tolist()
bertopic.BERTopic().fit_transform(texts)
"""
ARGUMENTS = {"subject": "charged twice", "subjects": ["dark mode", "too many ads"], "text": "I can't upload a photo."}


def timed(*command: object) -> tuple[float, str]:
    """Seconds and peak memory."""
    start = time.perf_counter()
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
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


def tools(workspace: Workspace) -> None:
    """Each tool that only reads, warm, on everything and on single apps."""
    filters = [{}, *({"apps": [name]} for name in all_apps(workspace)["name"][::12])]
    rows, every = [], []
    for name, tool in sorted(all_tools().items()):
        fields, times = tool.arguments.model_fields, []
        for wanted in [] if tool.edits else [{}, *filters]:
            arguments = {key: value for key, value in (ARGUMENTS | {"filter": wanted}).items() if key in fields}
            start = time.perf_counter()
            try:
                tool(workspace, **arguments)
            except SorespotError:  # such as a trend of undated reviews; a refusal is no answer to time
                continue
            times.append(time.perf_counter() - start)
        if warm := times[1:]:
            rows.append([name, times[0], median(warm), max(warm)])
            every += warm
    print_table(["Seconds", "First", "Median", "Slowest"], rows)
    print(f"All warm calls: median {median(every):.2f} s, 90th percentile {quantiles(every, n=10)[-1]:.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="*", help="reviews to import")
    parser.add_argument("--workspace", type=Path, help="keep the result here; with no files, only time the tools")
    parser.add_argument("--opinions", action="store_true", help="time second opinions too")
    parser.add_argument("--bertopic", action="store_true", help="time BERTopic too, on CSV files with a `text` column")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.workspace or Path(scratch)
        if options.files:
            imports(options.files, folder, options.opinions, options.bertopic)
        tools(Workspace(folder))


if __name__ == "__main__":
    main()
