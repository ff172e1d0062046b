import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sorespot.analysis.encoder import load_encoder
from sorespot.indexes.search import ranking
from sorespot.indexes.search.vector_index import nearest_sentences
from sorespot.indexes.store.frames import all_reviews
from sorespot.indexes.store.records import get_reviews
from sorespot.indexes.store.review import Review
from sorespot.tools.explore.count_reviews import count_reviews
from sorespot.tools.explore.find_examples import find_examples


def ranked(workspace, text, limit=5):
    keys = ranking.rank_reviews(workspace, text, all_reviews(workspace), limit)["review"].tolist()
    found = get_reviews(workspace, keys)
    return [f"{found[key].title or ''} {found[key].text}".lower() for key in keys]


def test_meaning_and_typos(sample):
    assert all("dark" in text or "night" in text for text in ranked(sample, "night theme", 3))
    assert all("crash" in text for text in ranked(sample, "crahses", 3))


def test_every_review_is_ranked(load):
    workspace = load([Review("A", "1", "Sync fails"), Review("A", "2", "No funciona nada"), Review("A", "3", rating=5)])
    assert ranked(workspace, "syncing", 10) == [" sync fails", " no funciona nada", " none"]


def test_exact_strings_match_exactly_and_zero_means_zero(load):
    texts = ["Got error E-4012 at checkout", "e-4012 again", "Error E-40123 at checkout", "Error E-4013 at checkout"]
    workspace = load([Review("A", str(number), text) for number, text in enumerate(texts)])
    assert count_reviews(workspace, subject="error E-4012").review_keys in ([1, 2], [2, 1])
    assert set(ranked(workspace, "E-4012", 2)) == {" got error e-4012 at checkout", " e-4012 again"}
    nothing = find_examples(workspace, subject="E-9999")
    assert nothing.headline.startswith("0 of 4") and not nothing.quotes


def test_nothing_is_shown_when_nothing_fits(sample):
    assert find_examples(sample, subject="hotel breakfast buffet").quotes == []


def test_chroma_finds_what_a_full_scan_finds(sample, monkeypatch):
    monkeypatch.setattr(ranking, "nearest_sentences", lambda *args: None)
    scanned, asked = ranked(sample, "charged twice", 3), []
    monkeypatch.setattr(ranking, "SHORTLIST", 30)
    monkeypatch.setattr(ranking, "nearest_sentences", lambda *args: asked.append(nearest_sentences(*args)) or asked[0])
    assert ranked(sample, "charged twice", 3) == scanned
    assert len(asked[0]) == 30


def test_a_small_index_works_without_writing_uncleared_memory(load):
    workspace = load([Review("A", "1", "Sync fails every time."), Review("A", "2", "There are too many ads.")])
    for _ in range(2):
        assert [path.name for path in (workspace.folder / "chroma").iterdir()] == ["chroma.sqlite3"]
        assert len(nearest_sentences(workspace, load_encoder().embed(["sync"])[0], 5)) == 2


def test_more_like_a_review_finds_others_that_make_its_point(sample):
    (crash,) = find_examples(sample, subject="“crashes”", limit=1).quotes
    alike = find_examples(sample, like=[crash.key], limit=3).quotes
    assert len(alike) == 3 and crash.key not in [quote.key for quote in alike]
    assert sum("crash" in quote.quote.lower() for quote in alike) >= 2


@pytest.mark.parametrize("text", ['"', "crash NEAR(", "NOT * OR", "text: ^a", "%", "'; DROP TABLE reviews; --"])
def test_operators_are_just_words(sample, text):
    assert len(ranked(sample, text)) == 5


@settings(derandomize=True, deadline=None, max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text(min_size=1, max_size=30))
def test_whatever_is_asked_every_quote_is_real(sample, subject):
    quotes = find_examples(sample, subject=subject).quotes
    reviews = get_reviews(sample, [quote.key for quote in quotes])
    assert all(quote.quote in f"{reviews[quote.key].title}\0{reviews[quote.key].text}" for quote in quotes)
