"""Bad cells, broken rows, old encodings and wrong files."""

import json
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st
from review_files import FORMS, RECORDS, as_csv, seeded, texts

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.sources.readers.table import MAX_REVIEW_CHARACTERS


def test_bad_cells_cost_a_field_and_empty_rows_are_rejected(read):
    long = "a" * (MAX_REVIEW_CHARACTERS + 1)
    reading = read(f"text,rating,date\nkept,seven,soon\n,5,2026-03-01\n,,2026-03-01\n{long},1,\nTotal,6,\n")
    assert [(review.text, review.rating) for review in reading.reviews] == [("kept", None), (None, 5)]
    assert reading.rejected == 3
    for words in ("(line 4): it has neither", "(line 5): it is over the limit", "'seven' is not one", "'soon' is not"):
        assert words in " ".join(reading.notes)


@pytest.mark.parametrize(
    ("body", "kept", "line"),
    [
        ('a,first,1\nb,"never closed,2\nc,third,3\nd,"fourth, fine",4\n', ["first", "third", "fourth, fine"], 3),
        ('a,first,1\nb,"stray,2\nc,third,3\nd,my 6",4\n', ["first", "third", 'my 6"'], 3),
        ('a,first,1\nb,"cut in the mid', ["first"], 3),
        ("a,first,1\nb,cut in the mid", ["first"], 3),
        ("a,first,1\nb,commas, unquoted,2\nc,third,3\n", ["first", "third"], 3),
        ("a,first,1\nid,text,rating\nc,third,3\n", ["first", "third"], 3),
    ],
)
def test_a_damaged_row_is_named_and_its_neighbours_survive(read, body, kept, line):
    reading = read("id,text,rating\n" + body)
    assert (texts(reading), reading.rejected) == (kept, 1)
    assert f"(line {line})" in reading.notes[0]


def test_damaged_json_lines(read):
    reading = read('{"text": "a\n{"text": "b \\ud83d"}\n{"text": "c')
    assert (texts(reading), reading.rejected) == (["b \ufffd"], 2)


def test_quotes_and_commas_that_nobody_escaped(read):
    assert texts(read('text\nslow, but fine\n"Free" they said\nreview\n')) == [
        "slow, but fine",
        '"Free" they said',
        "review",
    ]
    assert texts(read('text\trating\n"Free" they said\t1\n"odd\t2\n')) == ['"Free" they said', '"odd']


def test_utf8_that_is_cut_short_or_holds_control_characters_stays_utf8(read):
    reading = read("text\ndéjà vu ’ 😀\ncut 😀".encode()[:-1])
    assert texts(reading) == ["déjà vu ’ 😀", "cut \ufffd"]
    assert "1 damaged character" in reading.notes[-1]
    assert texts(read("text\nit went \x1b[31mred\n")) == ["it went \x1b[31mred"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("El niño no puede jugar, très cher", "cp1252"), ("Приложение постоянно вылетает после обновления", "cp1251")],
)
def test_older_encodings(read, text, encoding):
    reading = read(as_csv([["text", "rating"], *[[text, 1]] * 3]).encode(encoding))
    assert texts(reading) == [text] * 3
    assert f"Read as {encoding.upper()}." in reading.notes[0]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        ("text,rating\n", "holds no reviews"),
        ("{}", "holds no reviews"),
        ('{"feed": {"author": {}}}', "holds no reviews"),
        ('{"data": [], "links": {"self": "x"}}', "holds no reviews"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 4, "is not a table"),
        ("<!DOCTYPE html>\n<p>Sign in, please</p>", "is not a table"),
        ("name,street,price\nReviewer One,12 High Street North,3\n", "no column of review text"),
        ("Dear team, here is the plan\nwe ship on friday, if all goes well\n", "no column of review text"),
        ('{"name": "app", "private": true}', "no column of review text"),
        (json.dumps(RECORDS)[:-20], "not valid JSON at line 1"),
        ("[" * 100_000, "nested too deeply"),
        (FORMS["gzip"][:-12], "damaged gzip"),
        (FORMS["excel"][:-200], "not a spreadsheet"),
        (FORMS["parquet"][:-20], "damaged Parquet"),
    ],
    ids=range(15),
)
def test_wrong_files_get_a_plain_message(read, content, message):
    with pytest.raises(SorespotError, match=message):
        read(content)


awkward = st.sampled_from(
    ['"', ",", ";", "\t", "\n", "\r\n", " ", "NA", "null", "text", "5", "=1", "é", "😀", "\u2028"]
)
words = st.lists(awkward | st.text(st.characters(min_codepoint=32, codec="utf-8"), min_size=1), min_size=1).map("".join)
moments = st.integers(0, 4 * 10**8).map(lambda seconds: datetime(2015, 1, 1, tzinfo=UTC) + timedelta(seconds=seconds))
rows = st.lists(st.tuples(words, st.integers(1, 5), moments, words), min_size=1, max_size=6)


@seeded
@given(
    rows,
    st.sampled_from([*",;\t|", "json", "jsonl"]),
    st.sampled_from(["utf-8", "utf-8-sig"]),
    st.permutations(range(5)),
)
def test_whatever_is_written_is_read_back_unchanged(read, rows, form, encoding, order):
    rows = [("it " + rows[0][0], *rows[0][1:]), *rows[1:]]
    table = [["text", "rating", "date", "version", "id"]]
    table += [[text, stars, date.isoformat(), version, f"r{i}"] for i, (text, stars, date, version) in enumerate(rows)]
    table = [[row[i] for i in order] for row in table]
    records = [json.dumps(dict(zip(table[0], row, strict=True)), ensure_ascii=False) for row in table[1:]]
    written = {"json": f"[{','.join(records)}]", "jsonl": "\n".join(records)}.get(form) or as_csv(table, delimiter=form)
    assert [(r.text, r.rating, r.date, r.version) for r in read(written.encode(encoding)).reviews] == rows


@seeded
@given(st.integers(20, 400), st.booleans())
def test_a_cut_or_a_stray_quote_never_changes_rows_silently(read, position, cut):
    rows = [[f"r{i}", f"Review {i}, in quotes" if i % 3 else f"review {i}", i % 5 + 1] for i in range(18)]
    whole = as_csv([["id", "text", "rating"], *rows], lineterminator="\n")
    damaged = whole[:position] + ("" if cut else '"' + whole[position:])
    try:
        reading = read(damaged)
    except SorespotError:
        assert damaged.count("\n") == 1
        return
    assert len(reading.reviews) + reading.rejected == len(damaged.splitlines()) - 1
    assert len({*texts(reading)} - {row[1] for row in rows}) <= (0 if cut else 1)


@seeded
@given(st.sampled_from(sorted(FORMS)), st.integers(0, 600), st.binary(max_size=6))
def test_damage_never_ends_in_a_crash(read, form, position, junk):
    content = FORMS[form] if isinstance(FORMS[form], str | bytes) else json.dumps(FORMS[form])
    data = content if isinstance(content, bytes) else content.encode()
    try:
        assert read(data[:position] + junk + data[position + 3 :]).reviews
    except SorespotError as error:
        assert str(error).endswith(".")
