import csv

import pytest
from command_line import exported, write_reviews
from quick_import import store, stored

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.progress import silent
from sorespot.indexes.sources.importing import import_files, store_readings, undo_import
from sorespot.indexes.sources.readers.reviews import read_file
from sorespot.indexes.sources.sample import CATEGORIES, SAMPLE, is_sample, open_sample
from sorespot.indexes.store.apps import rename_app
from sorespot.indexes.store.filter import Filter, select
from sorespot.indexes.store.review import REVIEW_FIELDS
from sorespot.indexes.store.workspace import Workspace
from sorespot.ui.export import write_csv, write_jsonl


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


@pytest.mark.parametrize("write", [write_csv, write_jsonl])
def test_a_workspaces_own_export_changes_nothing(workspace, tmp_path, write):
    for month in ("March", "April"):
        rows = [{"id": 1, "text": f"It has crashed\x07 on every walk since {month}"}, {"id": 2, "text": f"{month} bug"}]
        import_files(workspace, [write_reviews(tmp_path / f"{month}.csv", rows)], app="Walker")
    rename_app(workspace, "Walker", "Rambler")
    before = exported(workspace.folder)
    with (tmp_path / "export").open("w", encoding="utf-8", newline="") as file:
        write(workspace, None, file)
    report = import_files(workspace, [tmp_path / "export"])
    assert (report.added, report.updated, report.unchanged) == (0, 0, 4)
    assert exported(workspace.folder) == before
    assert undo_import(workspace).endswith("0 reviews removed, 0 restored.")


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


def test_a_language_given_by_name_is_found_by_its_code(workspace):
    store(workspace, "text,language\nZu langsam,german\nViel zu teuer,de_AT\nToo slow,english\n")
    assert len(select(workspace, Filter(language="de"))) == 2
