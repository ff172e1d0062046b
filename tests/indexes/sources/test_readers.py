import gzip
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from review_files import CLEAN, FORMS, TABLE, as_csv, as_zip

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.sources.readers.dates import read_date
from sorespot.indexes.sources.readers.reviews import read_file
from sorespot.indexes.sources.readers.values import read_rating
from sorespot.indexes.store.review import Review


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
