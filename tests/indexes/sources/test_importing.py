import csv
import tempfile
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.progress import silent
from sorespot.indexes.sources.importing import import_files, store_readings
from sorespot.indexes.sources.readers.reviews import read_file
from sorespot.indexes.sources.sample import CATEGORIES, SAMPLE, is_sample, open_sample
from sorespot.indexes.store.review import REVIEW_FIELDS
from sorespot.indexes.store.workspace import Workspace
from sorespot.ui.export import write_csv, write_jsonl

LONG = "The map goes blank whenever I lock the screen"


def store(workspace, table):
    """An import without the analysis."""
    path = workspace.folder / "app.csv"
    path.write_text(table, "utf-8")
    with workspace.writer:
        report = store_readings(workspace, read_file(path), None, silent)
    return report.added, report.updated, report.unchanged


def stored(workspace, columns="text"):
    rows = workspace.db.execute(f"SELECT {columns} FROM reviews ORDER BY 1")
    return [tuple(row) if len(row) > 1 else row[0] for row in rows]


def test_a_folder_is_imported_analysed_and_accounted_for(workspace, tmp_path):
    (folder := tmp_path / "reviews" / "march").mkdir(parents=True)
    (folder / "one.csv").write_text("userName,content,score\nUnstoredname,It keeps crashing,1\nUnstoredname,,\n")
    (folder / "two.jsonl").write_text('{"body": "Love it", "author": {"name": "Unstoredname"}}\n')
    (folder / "notes.txt").write_text("Exported on Monday\n")
    (folder / "logo.png").write_bytes(b"\x89PNG")
    lines = import_files(workspace, [folder.parent], category="health").describe()
    assert stored(workspace, "app, text") == [("one", "It keeps crashing"), ("two", "Love it")]
    assert workspace.db.execute("SELECT count(*) FROM review_findings").fetchone()[0] == 2
    assert "  Columns: text = 'content', rating = 'score'." in lines
    assert any(line.startswith("Skipped:") and "notes.txt" in line for line in lines)
    assert lines[-1] == "3 rows read: 2 added, 0 updated, 0 unchanged, 1 rejected."
    assert not any(b"nstoredname" in path.read_bytes() for path in workspace.folder.rglob("*") if path.is_file())


@pytest.mark.parametrize(
    ("name", "message"), [("gone.csv", "does not exist"), ("empty.csv", "is empty"), ("dir", "holds no")]
)
def test_one_bad_path_changes_nothing(workspace, tmp_path, name, message):
    (tmp_path / "good.csv").write_text("text\nFine\n")
    (tmp_path / "empty.csv").touch()
    (tmp_path / "dir").mkdir()
    with pytest.raises(SorespotError, match=f"{name} {message}"):
        import_files(workspace, [tmp_path / "good.csv", tmp_path / name])
    assert stored(workspace) == []


def test_two_people_who_wrote_good_stay_two(workspace):
    assert store(workspace, "text,rating\ngood,5\ngood,5\nslow,2\n") == (3, 0, 0)
    assert store(workspace, "Score;Content\n2,0;slow\n5;good\n5;good\n5;good\n") == (1, 0, 3)


def test_good_from_another_country_is_another_review(workspace):
    store(workspace, "text,country\ngood,US\n")
    assert store(workspace, "text,country\ngood,DE\n") == (1, 0, 0)
    assert store(workspace, "text,country\ngood,DE\ngood,US\n") == (0, 0, 2)


def test_a_copy_without_seconds_ids_or_versions_adds_and_erases_nothing(workspace):
    store(workspace, "id,text,date,version\nr1,good,2026-03-14 09:30:41,1.10\n")
    assert store(workspace, "text,date\ngood,14/03/2026 09:30\n") == (0, 0, 1)
    assert stored(workspace, "id, date % 60, version") == [("r1", 41, "1.10")]


def test_a_review_takes_its_real_id_when_a_file_brings_one(workspace):
    store(workspace, f"text\n{LONG}\n")
    assert store(workspace, f"id,text\nr1,{LONG}\n") == (0, 0, 1)
    assert stored(workspace, "id") == ["r1"]


def test_apples_two_sources_give_one_review_two_ids(workspace):
    store(workspace, f"id,text,date,store\n8044879566,{LONG},2026-03-14 09:30:41,App Store\n")
    assert store(workspace, f"id,text,date,store\n0000-abcd,{LONG},2026-03-14 09:30:41,App Store\n") == (0, 0, 1)


def test_the_latest_edit_wins_in_any_order(workspace):
    old, new = "r1,Broken,2026-03-01\n", "r1,Fixed now,2026-04-01\n"
    store(workspace, "id,text,date\n" + old)
    assert store(workspace, "id,text,date\n" + new + old) == (0, 1, 1)
    assert store(workspace, "id,text,date\n" + old) == (0, 0, 1)
    assert stored(workspace) == ["Fixed now"]


@pytest.mark.parametrize("first", [0, 1])
def test_row_numbers_never_overwrite_other_reviews(workspace, first):
    def numbered(*texts):
        return "id,text\n" + "".join(f"{number},{text}\n" for number, text in enumerate(texts, first))

    store(workspace, numbered("a", "b", "c"))
    assert stored(workspace, "id") == [str(first + i) for i in range(3)]
    assert store(workspace, numbered("d", "e", "c", "f")) == (3, 0, 1)
    assert store(workspace, numbered("d", "e", "c", "f")) == (0, 0, 4)
    assert store(workspace, numbered("a", "g", "b")) == (1, 0, 2)
    assert stored(workspace) == list("abcdefg")


def test_small_ids_that_agree_with_the_stored_ones_are_real(workspace):
    store(workspace, f"id,text\n1,{LONG}\n2,Broken\n3,good\n")
    assert store(workspace, f"id,text\n1,{LONG}\n2,Fixed now\n3,good\n4,good\n") == (1, 1, 2)


@pytest.mark.parametrize("ids", [["284815942"] * 4, ["1", "2", "1", "2"]])
def test_an_id_that_different_reviews_share_is_ignored(workspace, ids):
    assert store(workspace, "id,text\n" + "".join(f"{own},review {i}\n" for i, own in enumerate(ids))) == (4, 0, 0)


people = st.lists(st.tuples(st.sampled_from(["good", "slow", "ok", LONG]), st.integers(4, 5)), min_size=1, max_size=8)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(people, min_size=1, max_size=3), st.booleans())
def test_files_without_real_ids_merge_as_multisets(files, numbered):
    expected = Counter()
    with tempfile.TemporaryDirectory() as folder:
        workspace = Workspace(Path(folder))
        for rows in [*files, files[0][::-1]]:
            lines = (f"{i if numbered else ''},{text},{stars}\n" for i, (text, stars) in enumerate(rows))
            assert sum(store(workspace, "id,text,rating\n" + "".join(lines))) == len(rows)
            expected |= Counter(rows)
        assert Counter(stored(workspace, "text, rating")) == expected


@pytest.mark.parametrize("write", [write_csv, write_jsonl])
def test_an_export_imports_back(workspace, tmp_path, write):
    (tmp_path / "app.csv").write_text(
        "text,title,rating,date,version,store,country,language,device,os,reply,url\n"
        '"=1+1\nNA ",-,2,2026-03-14 09:30:41,1.10,Google Play,US,en,Pixel 8,15,@you sorry,https://example.com/r\n'
        ",,5,,,,,,,,,\n"
    )
    import_files(workspace, [tmp_path / "app.csv"])
    with (tmp_path / "export").open("w", encoding="utf-8", newline="") as file:
        write(workspace, None, file)
    copy = Workspace(tmp_path / "copy")
    assert store_readings(copy, read_file(tmp_path / "export"), None, silent).added == 2
    assert set(stored(copy, ", ".join(REVIEW_FIELDS))) == set(stored(workspace, ", ".join(REVIEW_FIELDS)))


def test_the_sample_is_whole_and_apart(sample):
    with SAMPLE.open(encoding="utf-8", newline="") as file:
        assert stored(sample) == sorted(row["text"] for row in csv.DictReader(file))
    assert dict(map(tuple, sample.db.execute("SELECT app, category FROM apps"))) == CATEGORIES
    own = Workspace(sample.folder.parent)
    assert (is_sample(sample), is_sample(own), stored(own)) == (True, False, [])


def test_the_sample_takes_no_other_reviews(sample_copy):
    assert open_sample(sample_copy).folder == sample_copy.folder
    with pytest.raises(SorespotError, match="fictional sample"):
        import_files(sample_copy, [SAMPLE], app="Mine")
