"""What numbers, stores, countries, languages and well-known apps are called."""

import re
from typing import Any

import yaml

from sorespot.prompts import PROMPTS

NAMES: dict[str, Any] = yaml.load((PROMPTS / "names.yaml").read_text("utf-8"), yaml.CSafeLoader)


def squash(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold().replace("&", "and"))
