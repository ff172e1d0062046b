import gzip
import subprocess
import sys
import zipfile

import openpyxl
import pytest

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.sources.readers.reviews import read_file
from sorespot.indexes.sources.readers.table import MAX_FILE_BYTES

OPEN_DOCUMENT = """<office:document-content xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
    xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0"
    xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0"><office:body><office:spreadsheet>
    <table:table table:name="reviews">{}</table:table></office:spreadsheet></office:body></office:document-content>"""


def write_zip(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)


def write_open_document(path, *rows):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    empty = '<table:table-cell table:number-columns-repeated="1000"/>'
    body = "".join(
        f'<table:table-row table:number-rows-repeated="{times}">{text and cell.format(text)}{empty}</table:table-row>'
        for text, times in rows
    )
    files = {"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "META-INF/manifest.xml": "<manifest/>"}
    write_zip(path, files | {"content.xml": OPEN_DOCUMENT.format(body)})


def test_small_files_that_unpack_to_huge_ones_are_refused_in_little_memory(tmp_path):
    with (tmp_path / "large.csv").open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    commas = gzip.compress((b"," * 1023 + b"\n") * 1024)
    (tmp_path / "commas.gz").write_bytes(commas * 240)
    (tmp_path / "brackets.gz").write_bytes(gzip.compress(b"[") + gzip.compress(b"[]," * 2**18) * 300)
    (tmp_path / "wide.csv").write_text("text," * 20_000)
    write_zip(tmp_path / "many.zip", {f"{number}.csv.gz": commas * 12 for number in range(20)})
    rows = "".join(f'<row r="{row}"><c r="A{row}" t="s"><v>0</v></c></row>' for row in range(1, 20_000))
    parts = {"xl/sharedStrings.xml": f"<sst><si><t>{'a' * 30_000}</t></si></sst>", "xl/worksheets/sheet1.xml": rows}
    write_zip(tmp_path / "repeated.xlsx", parts | {"xl/workbook.xml": ""})
    write_open_document(tmp_path / "repeated.ods", ("a" * 30_000, 100_000))
    script = """
import pathlib, sys, tracemalloc
from sorespot.indexes.sources.readers.reviews import read_file
for path in pathlib.Path(sys.argv[1]).iterdir():
    tracemalloc.start()
    try:
        read_file(path)
    except Exception as error:
        print(error)
    assert tracemalloc.get_traced_memory()[1] < 200e6, path
    tracemalloc.stop()
assert not {"numpy", "pandas", "pyarrow", "python_calamine"} & set(sys.modules)
"""
    run = subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True, text=True, check=True)
    assert run.stdout.count("is over the limit of") == 7


def test_formatting_in_a_far_corner_is_no_table_but_a_value_there_is_named(tmp_path):
    book = openpyxl.Workbook()
    for row in (["text", "rating"], ["It crashes", 1]):
        book.active.append(row)
    book.active["AZ1048576"].number_format = "0.00"
    book.save(tmp_path / "app.xlsx")
    write_open_document(tmp_path / "app.ods", ("text", 1), ("It crashes", 1), ("", 1_048_574))
    for name in ("app.xlsx", "app.ods"):
        assert [review.text for review in read_file(tmp_path / name)[0].reviews] == ["It crashes"]

    book.active["AZ1048576"] = "x"
    book.save(tmp_path / "app.xlsx")
    with pytest.raises(SorespotError, match="column AZ and row 1,048,576"):
        read_file(tmp_path / "app.xlsx")
