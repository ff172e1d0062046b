"""Other tools' names for our fields, and their ways of laying reviews out."""

import csv
import io
import json
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from sorespot.indexes.sources.readers.dates import read_date
from sorespot.indexes.sources.readers.reviews import read_file
from sorespot.indexes.sources.readers.values import read_rating
from sorespot.indexes.store.review import Review

TEXTS = ["the map freezes on every long run", "my watch will not pair any more", "a great coach for the price"]
TITLES = ["Frozen map", "Watch Trouble", "Great"]
STARS = [1, 2, 5]
REPLY = "A fix is on its way."
WHEN = datetime(2026, 3, 14, 14, 30, tzinfo=UTC)


def as_csv(*rows):
    csv.writer(out := io.StringIO()).writerows(rows)
    return out.getvalue()


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        (tmp_path / "app.csv").write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
        first, *rest = read_file(tmp_path / "app.csv", **options)
        return replace(first, reviews=[review for each in (first, *rest) for review in each.reviews])

    return read


def field(reading, name):
    return [getattr(review, name) for review in reading.reviews]


@pytest.mark.parametrize(
    "header",
    [
        "Review Id,Review Content,Review Title,Review Stars,Review Created (UTC),Version,Company Response",
        "review_id,content,title,rating,date,app_version,answer_text",
        "recommendationid,review,header,consumer_rating,timestamp_created,reviewed_version,developer_response",
        "id,reviewBody,reviewHeadline,reviewRating.ratingValue,dates.publishedDate,Version utilisée,reply.message",
        "ID,Rezensionstext,Überschrift,Sterne,Bewertungsdatum,App-Version,Antwort des Entwicklers",
        "Identifiant,Texte de l'avis,Titre,Note,Date de l'avis,Version de l'application,Réponse du développeur",
        "ID de la reseña,Reseña,Título,Valoración,Fecha de la reseña,Versión de la app,Respuesta del desarrollador",
        "ID отзыва,Текст отзыва,Заголовок,Оценка,Дата отзыва,Версия приложения,Ответ разработчика",
        "Yorum ID,Yorum,Başlık,Puan,Yorum Tarihi,Sürüm,Geliştirici Yanıtı",
        "评论ID,评论内容,标题,星级,评论时间,应用版本,开发者回复",
        "レビューID,本文,タイトル,評価,投稿日時,バージョン,開発者の返信",
    ],
)
def test_fields_under_other_names(read, header):
    row = ["k7", TEXTS[0], TITLES[0], 1, WHEN.isoformat(), "2.10", REPLY]
    reading = read(as_csv(["Reply date", *header.split(",")], ["2026-04-01", *row]))
    assert reading.reviews == [Review("app", "k7", TEXTS[0], TITLES[0], 1, WHEN, "2.10", reply=REPLY)]


def test_steam_keyed_by_id_appfollow_and_appfigures(read):
    steam = {"review": TEXTS[0], "timestamp_created": 1773498600, "timestamp_dev_responded": 1774000000}
    reading = read({"query_summary": {"total": 2}, "reviews": {"71": steam, "72": steam | {"voted_up": False}}})
    assert reading.reviews == [Review("app", own, TEXTS[0], date=WHEN) for own in ("71", "72")]
    assert field(read({"71": steam}), "id") == ["71"]
    assert read("review,hour_played,title\nSlow,40,Mossling\n").reviews == [Review("Mossling", "", "Slow")]
    assert field(read({"Reviewer": steam, "Other reviewer": steam}), "id") == ["", ""]

    appfollow = {"id": 5, "review_id": 71, "content": TEXTS[0], "date": "2026-03-14", "time": "14:30:00", "store": "as"}
    appfollow |= {"created": "2026-03-20 01:00:00", "answer_date": "2026-03-21", "answer_text": REPLY}
    expected = Review("app", "71", TEXTS[0], date=WHEN, store="app_store", reply=REPLY)
    assert read({"reviews": {"list": [appfollow], "page": {"next": None}}}).reviews == [expected]

    appfigures = {"id": "71", "review": TEXTS[0], "stars": "1.00", "iso": "DE", "date": "2026-03-14T14:30:00"}
    appfigures |= {"product": 41, "product_name": "Stridelark", "store": "apple", "has_response": True}
    expected = replace(expected, app="Stridelark", rating=1, country="DE", reply=None)
    assert read({"total": 1, "reviews": [appfigures]}).reviews == [expected]


def test_serpapis_title_is_a_name_only_where_no_author_is(read):
    play = {"title": "Reviewer", "avatar": "https://x.example/a", "snippet": TEXTS[0], "date": "March 14, 2026"}
    play |= {"iso_date": "2026-03-14T14:30:00Z", "response": {"title": "Stridelark", "snippet": REPLY}}
    assert read({"reviews": [play]}).reviews == [Review("app", "", TEXTS[0], date=WHEN, reply=REPLY)]
    assert field(read([play | {"title": "Frozen", "author": {"name": "Reviewer"}}]), "title") == ["Frozen"]


@pytest.mark.parametrize(
    ("overall", "own", "values"),
    [
        ("rating", "score", [4, 4, 3]),
        ("rating", "review_stars", [4, 3, 2]),
        ("stars", "reviewRating", [4, 4, 4]),
        ("rating", "stars", [4.0, 4.4, 3.0]),
        ("Stars", "Rating given", [4, 4, 3]),
        ("company_stars", "given_stars", [4, 4, 3]),
    ],
)
def test_a_companys_overall_stars_are_not_the_rating(read, overall, own, values):
    reading = read(as_csv(["company", overall, own, "text"], *zip("AAB", values, STARS, TEXTS, strict=True)))
    assert field(reading, "rating") == STARS
    assert f"'{overall}' (rating?)" in reading.unused


def test_an_average_alone_is_no_rating(read):
    reading = read(as_csv(["company", "stars", "text"], *zip("AAB", [4.0, 4.0, 3.6], TEXTS, strict=True)))
    assert field(reading, "rating") == [None] * 3


def test_a_file_without_a_header_keeps_titles_and_replies_but_no_names(read):
    names, versions = ["Reviewer One", "runner88", "Reviewer Three"], ["2.10", "2.9.1", "2.10"]
    replies = ["Thanks for telling us, we will look into it as soon as we can.", "", ""]
    reading = read(as_csv(*zip(names, TITLES, TEXTS, STARS, ["March 14, 2026"] * 3, versions, replies, strict=True)))
    assert [field(reading, name) for name in ("title", "text", "rating", "version")] == [TITLES, TEXTS, STARS, versions]
    assert (reading.reviews[0].reply, reading.unused) == (replies[0], "Not used: column 1.")
    assert field(read(as_csv(*zip(names, TEXTS, STARS, strict=True))), "title") == [None] * 3
    assert field(read(as_csv(*[["Useless App", f"{TEXTS[0]}.", "14.3.2026"]])), "title") == ["Useless App"]
    assert len(read(as_csv([1, f"{TEXTS[0]}\n\nUpdated:\n{TEXTS[1]}"], [2, TEXTS[2]])).reviews) == 2
    assert len(read(as_csv(*[["Frozen", f"{TEXTS[0]}."]] * 12)).reviews) == 12


def test_two_tools_exports_in_one_table(read):
    play = {"reviewId": "g", "content": TEXTS[0], "score": 1, "thumbsUpCount": "", "reviewCreatedVersion": "2"}
    apple = {"review": TEXTS[1], "rating": 2, "isEdited": False, "title": TITLES[1]}
    joined = as_csv([*play, *apple], [*play.values(), *[""] * 4], [*[""] * 5, *apple.values()])
    for content in (joined, as_csv(play, play.values(), apple, apple.values()), [play, apple]):
        assert read(content).reviews == [
            Review("app", "g", TEXTS[0], rating=1, version="2", store="google_play"),
            Review("app", "", TEXTS[1], TITLES[1], 2, store="app_store"),
        ]


def test_the_first_of_two_pasted_tables_is_not_taken_for_titles(read):
    reading = read("Game review,stars\nSlow,1\ntitle,text,rating,version\nNo,Broken,2,3.1\n")
    assert reading.reviews == [Review("app", "", "Slow", rating=1), Review("app", "", "Broken", "No", 2, version="3.1")]
    assert field(read("App,Reviews\nStridelark,1\n\ntext,rating\nSlow,1\n"), "text") == ["Slow"]


def test_a_second_column_does_not_fill_the_blanks_of_one_that_it_overlaps(read):
    assert field(read("review,description,rating\nSlow,A running app,1\n,A running app,5\n"), "text") == ["Slow", None]


@pytest.mark.parametrize("write", [json.dumps, repr])
def test_a_list_of_reviews_in_one_cell(read, write):
    cell = write([{"Username": "Reviewer", "Rating": n, "Content": text} for n, text in zip(STARS, TEXTS, strict=True)])
    reading = read(as_csv(["Company Name", "Rating", "Reviews"], ["Stridelark", 4, cell], ["Cut", 4, cell[:60]]))
    assert reading.reviews == [Review("Stridelark", "", text, rating=n) for n, text in zip(STARS, TEXTS, strict=True)]
    assert reading.rejected == 1


def test_the_store_from_the_operating_system(read):
    reading = read("text,OS\nSlow,iOS 17.1\nSlow,android\nSlow,web\n")
    assert field(reading, "store") == ["app_store", "google_play", None]
    assert field(read("text,source\nSlow,Google Play\nSlow,Google Maps\n"), "store") == ["google_play", None]


def test_a_surveys_answer_is_its_text(read):
    assert read(f"Antwort,Sterne\n{TEXTS[0]},1\n").reviews == [Review("app", "", TEXTS[0], rating=1)]


def test_every_unused_column_is_named(read):
    header = ["text", "date", "Asennettu", "Vastaus", "userId", "mood", "empty"]
    reading = read(as_csv(header, [TEXTS[0], "2026-03-14", "2026-01-02", "Thank you for the report", "u1", "sad", ""]))
    assert reading.unused.startswith("Not used: 'Asennettu' (date?), 'Vastaus' (reply?), 'userId' (id?), 'mood'. ")
    assert read("text,rating\nSlow,1\n").unused is None


@pytest.mark.parametrize(
    "cell",
    [
        "14 марта 2026 г., 14:30", "14 мар. 2026 17:30 MSK", "14 березня 2026 14:30", "14 marca 2026 14:30",
        "14 Mart 2026 Cumartesi 14:30", "14 mrt. 2026 14:30", "14 Maret 2026 14:30", "14 mars 2026 à 14h30",
        "14 thg 3, 2026 14:30", "2026. 3. 14. 오후 2:30", "2026年3月14日 下午2:30", "sáb 14/03/2026 14:30",
    ],
)  # fmt: skip
def test_dates_in_other_languages(cell):
    assert read_date(cell, "dmy") == WHEN


def test_months_by_their_first_letters():
    for names in (
        "ene feb mar abr may jun jul ago sep oct nov dic",
        "gen feb mar apr mag giu lug ago set ott nov dic",
        "janv févr mars avr mai juin juil août sept oct nov déc",
        "sty lut mar kwi maj cze lip sie wrz paź lis gru",
        "Oca Şub Mar Nis May Haz Tem Ağu Eyl Eki Kas Ara",
        "янв февр мар апр мая июн июл авг сент окт нояб дек",
        "січ лют бер квіт трав черв лип серп вер жовт лист груд",
    ):
        assert [read_date(f"2 {name}. 2026", "mdy").month for name in names.split()] == [*range(1, 13)]


def test_ratings_in_other_languages():
    fours = ["Noté 4 sur 5 étoiles", "Bewertet mit 4 von 5 Sternen", "4 звезды", "5つ星のうち4.0", "4점", "stars-4.svg"]
    assert {read_rating(cell) for cell in fours} == {4}
    assert {read_rating(cell) for cell in ["4 of 10 stars", "4,5 étoiles", "started 4"]} == {None}


@pytest.mark.parametrize("name", ["likes", "Thumbs Up", "thumbs_up_cnt", "votes_up", "helpful_count", "review_likes"])
def test_likes(read, name):
    reading = read(as_csv(["text", name], *(["Slow", likes] for likes in (0, "1,204", "3.0", ""))))
    assert field(reading, "likes") == [0, 1204, 3, None]
