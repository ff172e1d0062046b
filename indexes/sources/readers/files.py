"""From a path to tables. A file's contents decide its format, not its name."""

import gzip
import io
import lzma
import re
import zipfile
import zlib
from pathlib import Path, PurePath
from xml.etree.ElementTree import ParseError

import chardet

from sorespot.indexes.sources.readers.binary import NOT_A_WORKBOOK, read_parquet, read_workbook
from sorespot.indexes.sources.readers.delimited import read_delimited
from sorespot.indexes.sources.readers.nested import is_json, read_json, tabulate
from sorespot.indexes.sources.readers.store_replies import atom_records, is_atom
from sorespot.indexes.sources.readers.table import (
    MAX_FILE_BYTES,
    Allowance,
    FileTable,
    OversizeError,
    UnreadableError,
    check_size,
    counted,
    quoted,
)
from sorespot.indexes.sources.readers.workbook_size import is_workbook, measure_workbook

SUFFIXES = tuple(".csv .tsv .txt .json .jsonl .ndjson .xml .xlsx .xlsm .xls .ods .parquet .gz .zip".split())
_NOT_REVIEWS = "is not a table of reviews, or is damaged. Import a CSV, TSV, Excel, JSON, JSON Lines or Parquet file."
_UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]
_CODE_PAGES = ["cp1252", "cp1250", "cp1251", "cp932", "gb18030", "cp949"]
_MOST_IN_AN_ARCHIVE = 2_000
_CHUNK = 2**20


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if _may_hold_reviews(path.relative_to(folder)) and path.is_file())


def app_name(path: Path) -> str:
    name = Path(path.name.encode(errors="surrogateescape").decode(errors="replace"))
    while name.suffix.lower() in SUFFIXES:
        name = Path(name.stem)
    return re.sub(r"^reviews_(\w+\.[\w.]+)_\d{6}$", r"\1", name.name)  # Play Console's monthly files


def read_tables(path: Path) -> list[FileTable]:
    try:
        check_size(path.stat().st_size)
        with path.open("rb") as file:
            return _tables(file, Allowance())
    except FileNotFoundError:
        raise UnreadableError("does not exist. Check the path.") from None
    except OSError as error:
        raise UnreadableError(f"cannot be read ({error.strerror}). Check the path and its permissions.") from error


def _may_hold_reviews(path: PurePath) -> bool:
    return path.suffix.lower() in SUFFIXES and not any(part.startswith((".", "~$")) for part in path.parts)


def _tables(file: io.BufferedReader | zipfile.ZipExtFile, allowance: Allowance) -> list[FileTable]:
    data = _unpacked(file, allowance)
    if data.startswith(b"PK\x03\x04"):
        return _read_zip(data, allowance, is_nested=isinstance(file, zipfile.ZipExtFile))
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        return read_workbook(data)
    if data.startswith(b"PAR1"):
        return [read_parquet(data, allowance)]
    text, notes = _decode(data)
    del data
    if fenced := re.fullmatch(r"```\w*(\r?\n.*\n)```\s*", text, re.DOTALL):  # copied from a chat
        text = fenced[1]
    if not text or text.isspace():
        raise UnreadableError("is empty. Export or download it again.")
    if is_atom(text):
        return [tabulate(enumerate(atom_records(text), 1))]
    if re.match(r"\s*(<[!?a-z]|%PDF|\{\\rtf)", text) or len(re.findall(r"[\0-\x08]", text[:2000])) > 20:
        raise UnreadableError(_NOT_REVIEWS)
    table = read_json(text) if is_json(text) else read_delimited(text)
    table.notes += notes
    return [table]


def _unpacked(file: io.BufferedReader | zipfile.ZipExtFile, allowance: Allowance) -> bytes:
    """Measured as it arrives, so that a small file that unpacks to a huge one is refused before it has."""
    source = gzip.GzipFile(fileobj=file) if file.peek(2).startswith(b"\x1f\x8b") else file
    data = io.BytesIO()
    try:
        chunk = source.read(_CHUNK)
        is_packed = chunk.startswith((b"PK\x03\x04", b"PAR1"))  # these are counted when they are opened
        while chunk:
            if not is_packed:
                allowance.take_text(chunk)
            data.write(chunk)
            check_size(data.tell())
            chunk = source.read(_CHUNK)
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise UnreadableError("is a damaged gzip file, perhaps cut short. Download it again.") from error
    return data.getvalue()


def _read_zip(data: bytes, allowance: Allowance, is_nested: bool) -> list[FileTable]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if not is_workbook(archive):
                if is_nested:
                    raise UnreadableError("is an archive inside an archive. Unpack it.")
                return _read_archive(archive, allowance)
            measure_workbook(archive, allowance)
    except (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError, ParseError) as error:
        raise UnreadableError(NOT_A_WORKBOOK) from error
    return read_workbook(data)


def _read_archive(archive: zipfile.ZipFile, allowance: Allowance) -> list[FileTable]:
    """As a folder is read: a file in it that is no table is skipped and named."""
    members = [member for member in archive.infolist() if _may_hold_reviews(PurePath(member.filename))]
    if len(members) > _MOST_IN_AN_ARCHIVE:
        raise OversizeError(f"is over the limit of {_MOST_IN_AN_ARCHIVE:,} files an archive. Unpack it.")
    check_size(sum(member.file_size for member in members))
    tables, skipped = [], []
    for member in sorted(members, key=lambda member: member.filename):
        try:
            with archive.open(member) as file:
                assert isinstance(file, zipfile.ZipExtFile)
                found = _tables(file, allowance)
        except OversizeError:
            raise
        except UnreadableError as error:
            skipped.append(f"{quoted(member.filename)} {error}")
            continue
        for table in found:
            table.member = member.filename
        tables += found
    if not tables:
        raise UnreadableError(f"holds no table of reviews. {''.join(skipped[:1])}".strip())
    tables[0].skipped = skipped
    return tables


def _decode(data: bytes) -> tuple[str, list[str]]:
    found = chardet.detect(data, max_bytes=MAX_FILE_BYTES, include_encodings=_UNICODE + _CODE_PAGES, compat_names=False)
    encoding = found["encoding"] or "utf-8"  # it names none for text with control characters in it
    text = data.decode(encoding, "replace")
    notes = [f"Read as {encoding.upper()}. If letters look wrong, save it as UTF-8."] if encoding in _CODE_PAGES else []
    if damaged := text.count("\ufffd"):
        notes.append(f"Found {counted(damaged, 'damaged character')}, shown as \ufffd.")
    return text.removeprefix("\ufeff"), notes
