import pytest
from planted_story import analysed, story


@pytest.fixture(scope="session")
def planted(tmp_path_factory):
    return analysed(tmp_path_factory.mktemp("planted"), story())
