import pytest

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.progress import silent
from sorespot.indexes.pipeline.catch_up import catch_up
from sorespot.indexes.pipeline.corrections import forget_training, train_on
from sorespot.indexes.store.review import Review

JARGON = "The kettle is singing on my dashboard."


def kinds(workspace):
    return dict(workspace.db.execute("SELECT text, kind FROM sentences"))


def test_the_workspace_learns_a_correction_and_can_forget_it(load, tmp_path):
    workspace = load([Review("A", "1", JARGON), Review("A", "2", "Please add a dark mode.")])
    before = kinds(workspace)
    assert before[JARGON] != "request"
    labels = tmp_path / "labels.csv"
    labels.write_text(f"text,kind\n{JARGON},request\nLove it.,praise\n")

    train_on(workspace, labels, silent)
    assert kinds(workspace) == before | {JARGON: "request"}
    forget_training(workspace)
    catch_up(workspace)
    assert kinds(workspace) == before


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("text,kind\nIt is slow,grumble\n", "line 2: “grumble” is not a kind"),
        ("text,problem_features\nIt is slow,search\n", "“search” is not in the text"),
        ("text,stars\nIt is slow,1\n", "needs a `text` column and at least one of"),
    ],
)
def test_bad_labels_are_refused(workspace, tmp_path, content, message):
    (tmp_path / "labels.csv").write_text(content)
    with pytest.raises(SorespotError, match=message):
        train_on(workspace, tmp_path / "labels.csv", silent)
