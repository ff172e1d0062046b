"""Each step keeps its result in the work folder, and a step whose result is there is skipped."""

import argparse
import lzma
import pickle
from pathlib import Path

import torch

from analysis.learning.checkpoint import CHECKPOINT, load_network, save_network
from analysis.learning.export import export
from analysis.tokens import WEIGHTS
from training.corpus import Corpus, build_corpus
from training.direct import train_directly
from training.student import distil
from training.teachers import Teacher, embedder, train_teacher


def load_corpus(data: Path, work: Path) -> Corpus:
    path = work / "corpus.pickle.xz"
    if not path.exists():
        path.write_bytes(lzma.compress(pickle.dumps(build_corpus(data)), preset=2))
    corpus: Corpus = pickle.loads(lzma.decompress(path.read_bytes()))
    return corpus


def load_teacher(base: str, path: Path) -> Teacher:
    teacher = Teacher(base)
    teacher.load_state_dict(torch.load(path))
    return teacher


def train_one(seed: int, options: argparse.Namespace) -> None:
    path = options.work / f"teacher-{seed}.pt"
    if not path.exists():
        teacher = load_teacher(options.teacher, options.work / "embedder.pt")
        train_teacher(teacher, load_corpus(options.data, options.work), seed)
        torch.save(teacher.state_dict(), path)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.rebuild", description="Rebuild the shipped encoder.")
    parser.add_argument("data", type=Path, help="the folder that holds labelled/ and reviews/")
    parser.add_argument("--work", type=Path, default=Path("build/training"))
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    parser.add_argument("--teacher", default="sentence-transformers/all-mpnet-base-v2")
    parser.add_argument("--student", default="sentence-transformers/all-MiniLM-L6-v2")
    parser.add_argument("--teachers", type=int, default=3)
    parser.add_argument("--epochs", type=int, default=4)
    options = parser.parse_args()
    work = options.work
    work.mkdir(parents=True, exist_ok=True)

    if not (work / CHECKPOINT).exists() and not options.teachers:
        save_network(train_directly(options.student, load_corpus(options.data, work)), work)
    if not (work / CHECKPOINT).exists():
        corpus = load_corpus(options.data, work)
        if not (work / "embedder.pt").exists():
            torch.save(embedder(options.teacher, corpus).state_dict(), work / "embedder.pt")
        # One teacher leaves most of a GPU idle, so they train side by side.
        torch.multiprocessing.spawn(train_one, (options,), nprocs=options.teachers)
        teachers = [load_teacher(options.teacher, work / f"teacher-{seed}.pt") for seed in range(options.teachers)]
        space = load_teacher(options.teacher, work / "embedder.pt")
        save_network(distil(options.student, space, teachers, corpus, options.epochs), work)
    export(load_network(work), options.out)


if __name__ == "__main__":
    main()
