import os
import shutil

import pytest

os.environ["SORESPOT_MODEL"] = "HuggingFaceTB/SmolLM2-135M-Instruct"

from sorespot.indexes.pipeline.catch_up import catch_up
from sorespot.indexes.sources.sample import open_sample
from sorespot.indexes.store.records import store_reviews
from sorespot.indexes.store.workspace import Workspace


@pytest.fixture(autouse=True)
def away_from_the_real_workspace(tmp_path, monkeypatch):
    monkeypatch.setenv("SORESPOT_WORKSPACE", str(tmp_path / "workspace"))


@pytest.fixture
def workspace(tmp_path):
    return Workspace(tmp_path / "workspace")


@pytest.fixture
def load(workspace):
    """Store and analyse reviews in `workspace`."""

    def load(reviews, category=None):
        store_reviews(workspace, reviews, category)
        catch_up(workspace)
        return workspace

    return load


@pytest.fixture(scope="session")
def sample(tmp_path_factory):
    """The analysed sample, shared by every test: change only `sample_copy`."""
    return open_sample(Workspace(tmp_path_factory.mktemp("sample")))


@pytest.fixture
def sample_copy(sample, tmp_path):
    return Workspace(shutil.copytree(sample.folder, tmp_path / "copy"))
