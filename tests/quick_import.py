"""Importing files without analysing them, for tests of what is stored."""

from command_line import write_reviews

from sorespot.analysis.progress import silent
from sorespot.indexes.sources.importing import read_files, store_readings


def store(workspace, table, name="app.csv", app=None, date_order=None, category=None, **columns):
    """`table` is CSV text or a list of rows. Returns the numbers added, updated and unchanged."""
    path = workspace.folder.parent / name
    path.write_text(table, "utf-8") if isinstance(table, str) else write_reviews(path, table)
    read = read_files(workspace, [path], app, columns, date_order, silent)
    report = store_readings(workspace, read.readings, category, silent)
    return report.added, report.updated, report.unchanged


def stored(workspace, columns="text"):
    rows = workspace.db.execute(f"SELECT {columns} FROM reviews JOIN apps USING (app) ORDER BY 1")
    return [tuple(row) if len(row) > 1 else row[0] for row in rows]
