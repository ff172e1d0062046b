"""A workspace folder and its SQLite record."""

import os
import shutil
import sqlite3
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock
from platformdirs import user_data_path

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.tokens import WEIGHTS

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
DATABASE = "reviews.sqlite"
OWN_ENCODER = "own_encoder"

T = TypeVar("T")


def default_folder() -> Path:
    return Path(os.environ.get("SORESPOT_WORKSPACE") or user_data_path("sorespot"))


class Workspace:
    """Safe to share between threads: each gets its own connection."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._local = threading.local()
        self._cache: dict[object, tuple[object, Any]] = {}
        self._cache_lock = threading.RLock()
        # Held for the whole of an import, and whenever Chroma is open: it is not safe across processes.
        self.writer = FileLock(folder / "writer.lock")
        self._database = folder / DATABASE
        self.read_only = self._database.exists() and not all(os.access(at, os.W_OK) for at in (folder, self._database))
        try:
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            if self.read_only:
                self._open_a_copy()
            else:
                self._migrate()
        except (OSError, sqlite3.DatabaseError) as error:
            raise SorespotError(
                f"Cannot open the workspace in {folder} ({error}). Check it and the disk space, or use --workspace."
            ) from error

    @property
    def db(self) -> sqlite3.Connection:
        if not hasattr(self._local, "db"):
            db = sqlite3.connect(self._database, timeout=120, isolation_level=None)
            db.row_factory = sqlite3.Row
            db.executescript("PRAGMA foreign_keys = ON; PRAGMA synchronous = NORMAL; PRAGMA cache_size = -65536;")
            self._local.db = db
        connection: sqlite3.Connection = self._local.db
        return connection

    @contextmanager
    def write(self, refresh: bool = True, derived: bool = False) -> Iterator[sqlite3.Connection]:
        """One transaction. Pass `refresh=False` for a change that no `per_revision` function reads.

        What is `derived` can be made again, so a read-only workspace takes it into its temporary copy.
        """
        if self.read_only and not derived:
            raise SorespotError(
                f"The workspace in {self.folder} is read-only. To change it, make it writable or work on a copy."
            )
        try:
            with self.db as db:
                db.execute("BEGIN IMMEDIATE")
                yield db
                if refresh:
                    db.execute("UPDATE settings SET value = value + 1 WHERE name = 'revision'")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname == "SQLITE_ERROR":  # a mistake in our SQL, not the user's to fix
                raise
            raise SorespotError(
                f"Cannot write to the workspace in {self.folder} ({error}). "
                "Nothing already saved is lost: free some space or let the other import finish, then try again."
            ) from error

    def setting(self, name: str) -> Any:
        row = self.db.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
        return row[0] if row else None

    def set(self, name: str, value: str | float | None) -> None:
        self.db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, value))

    @property
    def weights(self) -> Path:
        """The encoder that the user trained for this workspace, or else the shipped one."""
        own = self.folder / OWN_ENCODER
        return own if own.exists() else WEIGHTS

    def _open_a_copy(self) -> None:
        """SQLite writes beside a database even to read it, and an older format has to be upgraded somewhere."""
        self._scratch = tempfile.TemporaryDirectory(prefix="sorespot-")
        scratch = Path(self._scratch.name)
        for path in self.folder.glob(f"{DATABASE}*"):
            shutil.copyfile(path, scratch / path.name)
        self._database, self.writer = scratch / DATABASE, FileLock(scratch / "writer.lock")
        self._migrate()
        self.set("chroma_seal", None)  # Chroma also writes as it reads, so search does without it

    def _migrate(self) -> None:
        if self._format_version() == len(MIGRATIONS):
            return
        with self.writer:
            self.db.execute("PRAGMA journal_mode = WAL")
            for version, script in list(enumerate(MIGRATIONS, 1))[self._format_version() :]:
                self.db.executescript(f"BEGIN; {script.read_text('utf-8')}; PRAGMA user_version = {version}; COMMIT;")

    def _format_version(self) -> int:
        version: int = self.db.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise SorespotError(
                f"The workspace in {self.folder} has format {version}, and this sorespot reads up to "
                f"{len(MIGRATIONS)}. Upgrade sorespot to open it."
            )
        return version


def per_revision(load: Callable[[Workspace], T]) -> Callable[[Workspace], T]:
    """Keep a function's result until any process changes the workspace. Callers must not modify it."""
    return kept_while(lambda workspace: workspace.setting("revision"), load)


def kept_while(unchanged: Callable[[Workspace], object], load: Callable[[Workspace], T]) -> Callable[[Workspace], T]:
    @wraps(load)
    def cached(workspace: Workspace) -> T:
        with workspace._cache_lock:
            state = unchanged(workspace)
            if workspace._cache.get(load, (None,))[0] != state:
                workspace._cache[load] = (state, load(workspace))
            value: T = workspace._cache[load][1]
            return value

    return cached
