import csv
import gzip
import io
import json
import zipfile
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.sources.readers.dates import read_date
from sorespot.indexes.sources.readers.reviews import read_file
from sorespot.indexes.sources.readers.table import MAX_REVIEW_CHARACTERS
from sorespot.indexes.sources.readers.values import read_rating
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


@pytest.fixture
def read(tmp_path):
    def read(content, name="app.csv", **options):
        content = content if isinstance(content, str | bytes) else json.dumps(content)
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        (reading,) = read_file(tmp_path / name, **options)
        return reading

    return read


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


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_clean_files_reviews(read, form):
    reading = read(FORMS[form])
    assert (reading.reviews, reading.rejected) == (CLEAN, 0)


def test_play_console(read):
    header = (
        "Package Name,App Version Code,App Version Name,Reviewer Language,Device,Review Submit Date and Time,"
        "Review Submit Millis Since Epoch,Review Last Update Date and Time,Review Last Update Millis Since Epoch,"
        "Star Rating,Review Title,Review Text,Developer Reply Date and Time,Developer Reply Millis Since Epoch,"
        "Developer Reply Text,Review Link\n"
    )
    start = "com.example.run,41,4.10,en,husky,2026-11-08T15:52:12Z,1794153132000"
    links = [
        "https://x.example/?reviewId=gp%3Aa&b=1",
        "x#ReviewPlace:id=com.example.run&reviewid=b",
        "x#ReviewPlace:id=c",
    ]
    rows = [f'{start},2026-11-09T10:00:00Z,1794218400000,2,,"One\ntwo",,,Sorry,{link}\n' for link in links]
    reading = read((header + "".join(rows) + f"{start},,,5,,,,,,\n").encode("utf-16"))
    edited = datetime(2026, 11, 9, 10, tzinfo=UTC)
    assert reading.reviews[0] == Review(
        "com.example.run", "gp:a", "One\ntwo", None, 2, edited, "4.10", "google_play", None, "en", "husky",
        reply="Sorry", url=links[0],
    )  # fmt: skip
    assert [review.id for review in reading.reviews[1:]] == ["b", "c", "rating:20261108T155212:en:husky"]
    assert (reading.reviews[3].text, reading.reviews[3].rating, reading.reviews[3].date.day) == (None, 5, 8)


def test_play_api(read):
    comment = {"text": "Slow\tTakes ages", "starRating": 2, "lastModified": {"seconds": "1772359200", "nanos": 5}}
    comment |= {"reviewerLanguage": "en_GB", "device": "husky", "androidOsVersion": 34, "appVersionName": "1.10"}
    comments = [{"userComment": comment}, {"developerComment": {"text": "Sorry"}}]
    page = {"reviews": [{"reviewId": "r", "authorName": "Reviewer", "comments": comments}], "tokenPagination": {}}
    assert read(page).reviews == [
        Review(
            "app", "r", "Takes ages", "Slow", 2, datetime(2026, 3, 1, 10, tzinfo=UTC), "1.10", "google_play", None,
            "en_GB", "husky", "Android 14 (API 34)", "Sorry",
        )
    ]  # fmt: skip


def test_app_store_connect(read):
    attributes = {"rating": 1, "title": "No", "body": "Broken", "reviewerNickname": "Reviewer", "territory": "GBR"}
    entry = {
        "type": "customerReviews",
        "id": "r",
        "attributes": attributes | {"createdDate": "2026-03-01T02:00:00-08:00"},
    }
    entry["relationships"] = {"response": {"data": {"id": "x"}}}
    page = {"data": [entry], "included": [{"id": "x", "attributes": {"responseBody": "Sorry"}}], "links": {}}
    date = datetime(2026, 3, 1, 10, tzinfo=UTC)
    assert read([page]).reviews == [
        Review("app", "r", "Broken", "No", 1, date, None, "app_store", "GBR", reply="Sorry")
    ]


def test_apples_feed_with_one_entry_or_an_entry_for_the_app(read):
    labels = {"id": "77", "title": "Fine", "content": "It works", "im:rating": "4", "im:version": "2.10"}
    entry = {key: {"label": value} for key, value in labels.items()} | {"author": {"name": {"label": "Reviewer"}}}
    about = {"im:name": {"label": "Stridelark"}, "title": {"label": "Stridelark"}, "id": {"label": "1"}}
    for entries in (entry, [about, entry]):
        reading = read({"feed": {"entry": entries}})
        assert reading.reviews == [Review("app", "77", "It works", "Fine", 4, None, "2.10", "app_store")]


def test_apples_feed_as_xml(read):
    feed = """<?xml version="1.0" encoding="utf-8"?>
    <feed xmlns:im="http://itunes.apple.com/rss" xmlns="http://www.w3.org/2005/Atom"><title>Reviews</title>
      <entry><id>1</id><title>Stridelark</title><im:name>Stridelark</im:name></entry>
      <entry><id>77</id><title>Q &amp; A</title><content type="text">It works</content><im:rating>4</im:rating>
        <im:version>2.10</im:version><updated>2026-03-01T02:00:00-08:00</updated><author><name>Reviewer</name></author>
        <link href="https://itunes.apple.com/gb/review?id=1"/><content type="html">&lt;b&gt;It works</content></entry>
    </feed>"""
    date, url = datetime(2026, 3, 1, 10, tzinfo=UTC), "https://itunes.apple.com/gb/review?id=1"
    assert read(feed).reviews == [Review("app", "77", "It works", "Q & A", 4, date, "2.10", "app_store", "gb", url=url)]
    with pytest.raises(SorespotError, match="not valid XML"):
        read(feed[:-40])


def test_an_archive_is_read_as_a_folder_is(tmp_path):
    files = {"one.csv": TABLE, "two.xlsx": FORMS["excel"], "bad.json": '[{"text', "totals.csv": "month,sum\n1,2\n"}
    (tmp_path / "all.zip").write_bytes(as_zip(files | {"inner.zip": FORMS["zip"]}))
    readings = read_file(tmp_path / "all.zip")
    assert [(each.reviews[0].app, len(each.reviews)) for each in readings] == [("one", 3), ("two", 3)]
    for words in ("'bad.json' is not valid JSON", "'totals.csv' has no review text", "'inner.zip' is an archive"):
        assert words in " ".join(readings[0].notes)


def test_scrapers_name_their_store_and_leave_no_reviewer_name(read):
    play = read(
        "reviewId,userName,content,score,thumbsUpCount,reviewCreatedVersion,at,replyContent,repliedAt\n"
        "r,Reviewer,Fine,4,2,1.10,2026-03-01 10:00:00,Thanks,2026-04-01 10:00:00\n"
    )
    reply = {"id": 1, "body": "Thanks", "modified": "2026-04-01T10:00:00Z"}
    header = ["date", "developerResponse", "review", "rating", "isEdited", "userName"]
    apple = read(as_csv([header, ["2026-03-01 10:00:00", reply, "Fine", 4, False, "Reviewer"]]))
    expected = Review("app", "", "Fine", None, 4, datetime(2026, 3, 1, 10, tzinfo=UTC), reply="Thanks")
    assert play.reviews == [replace(expected, id="r", version="1.10", store="google_play", likes=2)]
    assert apple.reviews == [replace(expected, store="app_store")]
    assert read("content,score\nFine,4\n").reviews[0].store is None


def test_the_apps_name(read):
    assert read("app,text\nStridelark,a\n").reviews[0].app == "Stridelark"
    assert read("app,text\nStridelark,a\n", app="Mine").reviews[0].app == "Mine"
    assert read(gzip.compress(b"text\na\n"), "com.example.run.CSV.gz").reviews[0].app == "com.example.run"
    assert read([{"app": name, "reviews": [{"text": "a"}]} for name in "AB"]).reviews[1].app == "B"


def test_columns_are_found_by_contents_and_can_be_chosen(read):
    rows = [
        ["Reviewer One", "it keeps logging me out", "2", "2026-03-01"],
        ["Reviewer Two", "so good", "5", "2026-03-02"],
    ]
    for header in ([["who", "what", "mark", "when"]], []):
        review = read(as_csv(header + rows)).reviews[0]
        assert (review.text, review.rating, review.date.day) == ("it keeps logging me out", 2, 1)
    reading = read("text,english,score\nHola,Hello,4\n", columns={"text": "English", "title": "1", "rating": ""})
    assert reading.reviews == [Review("app", "", "Hello", "Hola")]
    assert reading.columns == {"text": "'english'", "title": "'text'"}
    with pytest.raises(SorespotError, match=r"no column 'body'\. Choose from 'text'"):
        read("text\na\n", columns={"text": "body"})


@pytest.mark.parametrize("scores", [[2, 9, 10, 7, 4, 8], [0, 1, 1, 0, 1, 1], [0.9, 0.2, 1, 0.5, 0.4, 0.7]])
def test_other_scales_are_not_taken_for_stars(read, scores):
    reading = read(as_csv([["text", "score"], *(["fine", score] for score in scores)]))
    assert {review.rating for review in reading.reviews} == {None}
    assert "does not hold ratings from 1 to 5" in reading.notes[0]


def test_ratings_as_people_write_them():
    fours = ["4", " 4.0", "4,0", "4 stars", "4/5", "Rated 4 out of 5 stars", "★★★★☆", "four stars", "４", "4.0E+00"]
    assert {read_rating(cell) for cell in fours} == {4}
    assert {read_rating(cell) for cell in ["", "0", "6", "4.5", "4/10", "-4", "inf", "1e999"]} == {None}


@pytest.mark.parametrize(
    "cell",
    [
        "2026-03-14T15:30:00.250+01:00", "2026-03-14 14:30:00 UTC", "2026/03/14 14:30", "14.03.2026 14:30",
        "14/3/26 2:30 pm", "March 14th, 2026 at 2:30 PM", "14-Mar-26 14:30", "Sat, 14 Mar 2026 06:30:00 -0800",
        "Sat Mar 14 2026 15:30:00 GMT+0100 (Central European Time)", "Sat Mar 14 10:30:00 EDT 2026",
        "14. März 2026 14:30", "2026年3月14日 14:30", "14 de marzo de 2026, 14:30",
        "1773498600", "1773498600000", "1773498600.0", "46095.6041666667", "20260314143000",
    ],
)  # fmt: skip
def test_dates_as_people_write_them(cell):
    assert read_date(cell, "dmy") == datetime(2026, 3, 14, 14, 30, tzinfo=UTC)


def test_partial_dates_are_not_completed():
    cells = [
        "March 2026",
        "14 March",
        "2026",
        "3 days ago",
        "14:30",
        "2026-02-30",
        "2026-03-14 14:30 IST",
        "0001-01-01",
    ]
    assert [cell for cell in cells if read_date(cell, "dmy")] == []


def test_day_or_month_first_comes_from_the_whole_column(read):
    early = "text,date\n" + "a,03/04/2026\n" * 1500
    assert read(early + "b,25/04/2026\n").reviews[0].date.month == 4
    assert read(early + "b,04/25/2026\n").reviews[0].date.month == 3
    assert read(early, date_order="mdy").reviews[0].date.month == 3
    for unclear in (early, early + "b,25/04/2026\nc,04/25/2026\n"):
        with pytest.raises(SorespotError, match="--date-order"):
            read(unclear)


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
