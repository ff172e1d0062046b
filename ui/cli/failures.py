import os
import sqlite3
import traceback

import click

from sorespot.analysis.errors import SorespotError


def explain(error: Exception) -> str:
    """The cause of a failure and its remedy, in a sentence or two."""
    if os.environ.get("SORESPOT_DEBUG"):
        traceback.print_exception(error)
    match error:
        case SorespotError():
            return str(error)
        case click.UsageError(ctx=click.Context() as ctx):
            return f"{error.format_message()} See `{ctx.command_path} --help`."
        case click.ClickException():
            return error.format_message()
        case OSError(strerror=str()):
            place = f" ({error.filename})" if error.filename else ""
            return f"{error.strerror}{place}. Check the path, its permissions and the free disk space, then try again."
        case sqlite3.Error(sqlite_errorname="SQLITE_CORRUPT" | "SQLITE_NOTADB"):
            return "The workspace's database is damaged. Restore a backup, or import your files into a new workspace."
        case sqlite3.Error(sqlite_errorname=name) if name.startswith(("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_BUSY")):
            return (
                f"Cannot use the workspace ({error}). Free some space or let the other import finish, then try again."
            )
        case UnicodeEncodeError(reason="surrogates not allowed"):
            return "A name that you gave is not valid UTF-8. Type it again, or rename the file."
        case MemoryError():
            return "The machine ran out of memory. Close other programs or import fewer files at once, then try again."
    return f"This is a fault in sorespot ({type(error).__name__}: {error}). Set SORESPOT_DEBUG=1 to see where."
