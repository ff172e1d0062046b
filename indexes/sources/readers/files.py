"""From a path to tables. A file's contents decide its format, not its name."""

import gzip
import io
import re
import zlib
from pathlib import Path

import chardet

from sorespot.indexes.sources.readers.binary import read_parquet, read_workbook
from sorespot.indexes.sources.readers.delimited import read_delimited
from sorespot.indexes.sources.readers.nested import is_json, read_json
from sorespot.indexes.sources.readers.table import MAX_FILE_BYTES, Table, UnreadableError, check_size, counted

SUFFIXES = (".csv", ".tsv", ".txt", ".json", ".jsonl", ".ndjson", ".xlsx", ".xlsm", ".xls", ".ods", ".parquet", ".gz")
_NOT_REVIEWS = "is not a table of reviews, or is damaged. Import a CSV, TSV, Excel, JSON, JSON Lines or Parquet file."
_UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]
_CODE_PAGES = ["cp1252", "cp1250", "cp1251", "cp932", "gb18030", "cp949"]


def files_in(folder: Path) -> list[Path]:
    return sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in SUFFIXES
        and path.is_file()
        and not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
    )


def app_name(path: Path) -> str:
    name = Path(path.name.encode(errors="surrogateescape").decode(errors="replace"))
    while name.suffix.lower() in SUFFIXES:
        name = Path(name.stem)
    return re.sub(r"^reviews_(\w+\.[\w.]+)_\d{6}$", r"\1", name.name)  # Play Console's monthly files


def read_tables(path: Path) -> list[Table]:
    data = _read_bytes(path)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        return read_workbook(data)
    if data.startswith(b"PAR1"):
        return [read_parquet(data)]
    text, notes = _decode(data)
    del data
    if fenced := re.fullmatch(r"```\w*(\r?\n.*\n)```\s*", text, re.DOTALL):  # copied from a chat
        text = fenced[1]
    if not text or text.isspace():
        raise UnreadableError("is empty. Export or download it again.")
    if re.match(r"\s*(<[!?a-z]|%PDF|\{\\rtf)", text) or len(re.findall(r"[\0-\x08]", text[:2000])) > 20:
        raise UnreadableError(_NOT_REVIEWS)
    table = read_json(text) if is_json(text) else read_delimited(text)
    table.notes += notes
    return [table]


def _read_bytes(path: Path) -> bytes:
    try:
        check_size(size := path.stat().st_size)
        with path.open("rb") as file:
            data = file.read(size or MAX_FILE_BYTES + 1)  # a pipe has no size
        check_size(len(data))
        if not data.startswith(b"\x1f\x8b"):
            return data
        with gzip.open(io.BytesIO(data)) as packed:
            check_size(packed.seek(MAX_FILE_BYTES + 1))  # seeking unpacks without keeping anything
        return gzip.decompress(data)
    except FileNotFoundError:
        raise UnreadableError("does not exist. Check the path.") from None
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise UnreadableError("is a damaged gzip file, perhaps cut short. Download it again.") from error
    except OSError as error:
        raise UnreadableError(f"cannot be read ({error.strerror}). Check the path and its permissions.") from error


def _decode(data: bytes) -> tuple[str, list[str]]:
    found = chardet.detect(data, max_bytes=MAX_FILE_BYTES, include_encodings=_UNICODE + _CODE_PAGES, compat_names=False)
    encoding = found["encoding"] or "utf-8"  # it names none for text with control characters in it
    text = data.decode(encoding, "replace")
    notes = [f"Read as {encoding.upper()}. If letters look wrong, save it as UTF-8."] if encoding in _CODE_PAGES else []
    if damaged := text.count("\ufffd"):
        notes.append(f"Found {counted(damaged, 'damaged character')}, shown as \ufffd.")
    return text.removeprefix("\ufeff"), notes
