import json

import pytest

from sorespot.indexes.sources.readers.reviews import read_file


@pytest.fixture
def read(tmp_path):
    def read(content, name="app.csv", **options):
        content = content if isinstance(content, str | bytes) else json.dumps(content)
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        (reading,) = read_file(tmp_path / name, **options)
        return reading

    return read
