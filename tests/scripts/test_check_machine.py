import pytest

from scripts.check_machine import obstacle

LINUX = {"python": (3, 12), "sqlite": (3, 45, 1), "macos": "", "processor": "x86_64"}


@pytest.mark.parametrize(
    "machine",
    [
        {"python": (3, 11), "sqlite": (3, 35, 0)},
        {"python": (3, 14), "processor": "aarch64"},
        {"macos": "14.0", "processor": "arm64"},
    ],
)
def test_a_supported_machine_passes(machine):
    assert obstacle(**LINUX | machine) is None


@pytest.mark.parametrize(
    ("machine", "words"),
    [
        ({"python": (3, 10)}, "this is 3.10"),
        ({"python": (3, 15)}, "this is 3.15"),
        ({"sqlite": (3, 34, 1)}, "has 3.34"),
        ({"sqlite": ()}, "has none"),
        ({"macos": "15.1"}, "Apple silicon"),
        ({"macos": "13.6", "processor": "arm64"}, "macOS 14"),
    ],
)
def test_an_unsupported_machine_gets_one_sentence(machine, words):
    sentence = obstacle(**LINUX | machine)
    assert words in sentence
    assert ". " not in sentence
