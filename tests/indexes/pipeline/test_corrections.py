import shutil

import pytest
from command_line import exported, sorespot

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.progress import silent
from sorespot.indexes.pipeline.catch_up import catch_up
from sorespot.indexes.pipeline.corrections import train_on
from sorespot.indexes.sources.readers.reviews import read_file
from sorespot.indexes.sources.sample import SAMPLE
from sorespot.indexes.store.apps import remove_app
from sorespot.indexes.store.records import store_reviews
from sorespot.indexes.store.review import Review
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.edit.edit_topics import edit_topics
from sorespot.tools.rank.rank_frustrations import rank_frustrations

JARGON = "The kettle is singing on my dashboard."
DARK = "Please add a dark mode."


def kinds(workspace):
    return dict(workspace.db.execute("SELECT text, kind FROM sentences"))


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    """A workspace built by several imports and then trained, and its export from before the training."""
    folder = tmp_path_factory.mktemp("trained")
    workspace, reviews = Workspace(folder / "workspace"), read_file(SAMPLE)[0].reviews
    for some in (reviews[:40], reviews[40:80], [Review("A", "1", JARGON), Review("A", "2", DARK)]):
        store_reviews(workspace, some)
        catch_up(workspace)
    edit_topics(workspace, action="rename", topics=rank_frustrations(workspace).subjects[:1], name="Ours")
    assert kinds(workspace)[JARGON] != "request"
    before = exported(workspace.folder)
    (folder / "labels.csv").write_text(f"text,kind\n{JARGON},request\nLove it.,praise\n")
    train_on(workspace, folder / "labels.csv", silent)
    return workspace, before


@pytest.fixture
def workspace(trained, tmp_path):
    return Workspace(shutil.copytree(trained[0].folder, tmp_path / "workspace"))


def test_the_workspace_learns_a_correction_and_can_forget_it(trained, workspace):
    assert [kinds(workspace)[text] for text in (JARGON, DARK)] == ["request", "request"]
    assert sorespot("train", "--reset").out == "This workspace uses the shipped encoder again.\n"
    assert exported(workspace.folder) == trained[1]
    assert DARK in [each["text"] for each in sorespot("search", "--json", "dark theme").records]


def test_a_reset_keeps_an_edit_made_since_the_training(workspace):
    edit_topics(workspace, action="rename", topics=["Ours"], name="Theirs")
    assert "grouped afresh" in sorespot("train", "--reset").out
    assert kinds(workspace)[JARGON] != "request"
    assert "Theirs" in rank_frustrations(workspace).subjects


def test_removing_an_app_leaves_no_kept_results(workspace):
    kept = "SELECT count(*) FROM sqlite_master WHERE name GLOB 'kept_*'"
    assert workspace.db.execute(kept).fetchone()[0]
    remove_app(workspace, "A")
    assert not workspace.db.execute(kept).fetchone()[0]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("text,kind\nIt is slow,grumble\n", "line 2: “grumble” is not a kind"),
        ("text,problem_features\nIt is slow,search\n", "“search” is not in the text"),
        ("text,stars\nIt is slow,1\n", "needs a `text` column and at least one of"),
    ],
)
def test_bad_labels_are_refused(tmp_path, content, message):
    (tmp_path / "labels.csv").write_text(content)
    with pytest.raises(SorespotError, match=message):
        train_on(Workspace(tmp_path / "workspace"), tmp_path / "labels.csv", silent)
