"""Uploads and fetches. Each runs by itself and keeps its own report, so a reload or the next file loses nothing."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from sorespot.ui.page.render import Blocks, explain, render
from sorespot.ui.page.site import Site, in_background

JOBS_KEPT = 20  # for each browser


@dataclass(frozen=True)
class Options:
    app: str = ""
    category: str = ""
    dates: str = ""
    columns: str = ""


@dataclass
class Job:
    title: str
    paths: list[Path] = field(default_factory=list)  # uploaded, and neither imported nor discarded yet
    options: Options = Options()
    report: str | None = None  # HTML, once it has ended or waits for the user
    id: str = field(default_factory=lambda: secrets.token_hex(8))

    def delete_files(self) -> None:
        for path in self.paths:
            path.unlink(missing_ok=True)
        self.paths = []


def add_job(site: Site, visitor: str, job: Job) -> None:
    """Gradio keeps one copy of a file that is dropped twice, so an earlier job that waits on it gives way."""
    jobs = site.jobs.setdefault(visitor, [])
    for earlier in jobs.copy():
        if (earlier.report and set(earlier.paths) & set(job.paths)) or len(jobs) >= JOBS_KEPT:
            earlier.paths = [path for path in earlier.paths if path not in job.paths]
            remove_job(site, visitor, earlier)
    jobs.append(job)


def run_job(job: Job, work: Callable[[], str]) -> None:
    """`work` returns the report."""

    def run() -> None:
        try:
            job.report = work()
        except Exception as error:
            job.report = render("jobs.outcome", job, [explain(error)], "problem")

    job.report = None
    in_background(run)


def waiting_job(site: Site, visitor: str, job: str) -> Job | None:
    return next((each for each in site.jobs.get(visitor, []) if each.id == job and each.report), None)


def remove_job(site: Site, visitor: str, job: Job) -> None:
    site.jobs[visitor].remove(job)
    if job.report:
        job.delete_files()


def job_reports(site: Site, visitor: str) -> Blocks:
    return [job.report or render("jobs.running", job) for job in site.jobs.get(visitor, []).copy()]
