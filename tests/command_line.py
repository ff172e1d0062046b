"""Running `sorespot` in a test, and a small file to run it on."""

import contextlib
import csv
import io
import json
import sys
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

from sorespot.indexes.sources.sample import SAMPLE
from sorespot.ui.cli import main

COMMAND = str(Path(sys.executable).with_name("sorespot"))


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def records(self):
        assert self.status == 0, self.err
        return [json.loads(line) for line in self.out.splitlines()]


class Terminal(io.StringIO):
    def isatty(self):
        return True


def sorespot(*args, stdin="", terminal=False):
    """In this process, where the models are already loaded."""
    out, err = (Terminal(), Terminal()) if terminal else (io.StringIO(), io.StringIO())
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err), mock.patch("sys.stdin", io.StringIO(stdin)):
        status = main(list(map(str, args)))
    return Run(status, out.getvalue(), err.getvalue())


def exported(folder):
    return sorespot("export", "--format", "jsonl", "--workspace", folder).records


def write_reviews(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return path


def sample_file(path, app, count=40):
    with SAMPLE.open(encoding="utf-8", newline="") as file:
        return write_reviews(path, [row for row in csv.DictReader(file) if row["app"] == app][:count])
