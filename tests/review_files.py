"""The same three reviews in every form of file, and ways to write others."""

import csv
import gzip
import io
import json
import zipfile
from datetime import datetime

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
from hypothesis import HealthCheck, settings

from sorespot.indexes.store.review import Review

seeded = settings(
    derandomize=True, deadline=None, max_examples=120, suppress_health_check=[HealthCheck.function_scoped_fixture]
)

HEADER = ["id", "text", "rating", "date", "version"]
ROWS = [
    ["a1", 'Très bien, mais "lent"; à revoir', "4", "2026-03-14 09:30:00", "1.10"],
    ["a2", " two\nlines ", "1", "2026-03-02 18:00:05", "1.1"],
    ["a3", "NA", "3", "2026-04-01 00:00:00", "2.0"],
]
CLEAN = [
    Review("app", own, text, rating=int(stars), date=datetime.fromisoformat(f"{date}Z"), version=version)
    for own, text, stars, date, version in ROWS
]
RECORDS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]


def as_csv(rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue()


def as_workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(out := io.BytesIO())
    return out.getvalue()


def as_zip(files):
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


def as_parquet(records):
    pq.write_table(pa.Table.from_pylist(records), out := io.BytesIO())
    return out.getvalue()


def texts(reading):
    return [review.text for review in reading.reviews]


TABLE = as_csv([HEADER, *ROWS])
TYPED = [[own, text, float(stars), datetime.fromisoformat(date), version] for own, text, stars, date, version in ROWS]
FORMS = {
    "csv": TABLE,
    "semicolons": as_csv([HEADER, *ROWS], delimiter=";"),
    "tabs": as_csv([HEADER, *ROWS], delimiter="\t"),
    "pipes and old Mac line ends": as_csv([HEADER, *ROWS], delimiter="|", lineterminator="\r", quoting=csv.QUOTE_ALL),
    "separator line": "sep=;\n" + as_csv([HEADER, *ROWS], delimiter=";"),
    "spaces after separators": as_csv([HEADER, *ROWS], quoting=csv.QUOTE_ALL).replace('","', '", "'),
    "titles and empty rows": as_csv([["Reviews"], ["App", "Stridelark"], [], HEADER, ROWS[0], [""] * 5, *ROWS[1:]]),
    "other names": as_csv([["Review ID", "review_description", "ratingStars", "Posted At ", "APP VERSION"], *ROWS]),
    "reversed columns": as_csv([row[::-1] for row in [HEADER, *ROWS]]),
    "backslash escapes": as_csv([HEADER, *ROWS], doublequote=False, escapechar="\\", quoting=csv.QUOTE_ALL),
    "loose names": as_csv([["id", "Player comments", "Rating (1-5)", "date", "author_app_version"], *ROWS]),
    "code fence": f"```csv\n{TABLE}```\n",
    **{name: TABLE.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")},
    "gzip": gzip.compress(TABLE.encode()),
    "zip": as_zip({"export/app.csv": TABLE, "__MACOSX/._app.csv": b"\0\5", "logo.png": b"\x89PNG"}),
    "json": RECORDS,
    "json lines": "".join(json.dumps(record) + "\n" for record in RECORDS),
    "json with a comment": "// exported\n" + json.dumps(RECORDS, indent=1),
    "json with numbers": json.dumps(RECORDS).replace('"1.10"', "1.10").replace('"4"', "4.0"),
    "json wrapped": {"meta": {"count": 3}, "description": "March", "reviews": RECORDS},
    "json pages": "\n".join(json.dumps({"result": {"page": [record]}}, indent=1) for record in RECORDS),
    "json nested": [{"review": record, "user": {"id": "u1", "name": "Reviewer"}} for record in RECORDS],
    "json by column": {name: {str(i): row[name] for i, row in enumerate(RECORDS)} for name in HEADER},
    "json of lists": {"columns": HEADER, "data": ROWS},
    "excel": as_workbook(notes=[["Made for the spring meeting"]], data=[["Reviews"], [], HEADER, *TYPED]),
    "parquet": as_parquet([dict(zip(HEADER, row, strict=True)) for row in TYPED]),
}
