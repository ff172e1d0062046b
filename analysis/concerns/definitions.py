"""Concerns as their YAML files define them."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import AliasChoices, BaseModel, ConfigDict, Field, StringConstraints, ValidationError, model_validator

from sorespot import prompts
from sorespot.analysis.errors import SorespotError
from sorespot.analysis.labels import CATEGORIES

SHIPPED = Path(prompts.__file__).parent / "concerns"
GRAVEST = 3  # of a concern's `harm`
UNSPECIFIED = "unspecified"  # the theme of a bare warning

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=300)]


class Hypothesis(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    text: Text
    theme: Text | None = None
    categories: tuple[Literal[CATEGORIES], ...] = ()  # type: ignore[valid-type]

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: Any) -> Any:
        return {"text": value} if isinstance(value, str) else value


class Concern(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    name: str
    title: Text
    aliases: tuple[Text, ...] = ()
    harm: Literal[1, 2, 3] = 1  # 3 is the gravest, which second opinions and answers take first
    telling_words: tuple[Text, ...] = ()  # beginnings of words or phrases that earn a review a closer reading
    summary: Text | None = None  # one broad statement, which NLI tests in place of the hypotheses
    # What the language model checks, in place of the summary or the hypotheses.
    claim: Text | None = Field(default=None, validation_alias=AliasChoices("claim", "question"))
    reports: Text | None = None  # completes the published method's instruction, "Decide whether it reports ..."
    examples: tuple[Text, ...] = ()  # short reviews that the language model is shown
    counterexamples: tuple[Text, ...] = ()
    hypotheses: tuple[Hypothesis, ...] = Field(min_length=1)
    cues: dict[str, tuple[Text, ...]] = {}  # for each theme, the beginnings of words that point to it

    @property
    def learned(self) -> bool:
        """Whether the encoder has a head for it. Otherwise the screen is similarity to the hypotheses."""
        return (SHIPPED / f"{self.name}.yaml").exists()

    @property
    def digest(self) -> str:
        """Of what the models are asked. Their opinions last as long as it does."""
        asked = self.model_dump_json(exclude={"aliases", "harm", "telling_words"})
        return hashlib.sha256(asked.encode()).hexdigest()[:12]

    @property
    def themes(self) -> dict[str, str]:
        """Each hypothesis's theme. One that has none is its own."""
        return {each.text: each.theme or each.text.rstrip(".") for each in self.hypotheses}

    def hypotheses_for(self, category: str) -> list[str]:
        return [each.text for each in self.hypotheses if not each.categories or category in each.categories]


def load_concerns(own_folder: Path | None = None) -> dict[str, Concern]:
    """The shipped concerns, then the user's. A file with a shipped concern's name replaces its wording."""
    own = [path for path in own_folder.glob("[!.]*") if path.suffix in (".yaml", ".yml")] if own_folder else []
    return {concern.name: concern for concern in (*_shipped(), *map(_read, sorted(own)))}


@cache
def _shipped() -> list[Concern]:
    return [_read(path) for path in sorted(SHIPPED.glob("*.yaml"))]


def _read(path: Path) -> Concern:
    try:
        content = yaml.load(path.read_bytes(), yaml.CSafeLoader)
        fields = content if isinstance(content, dict) else {"hypotheses": content}
        title = path.stem.replace("_", " ").replace("-", " ").capitalize()
        return Concern.model_validate({"title": title, **fields, "name": path.stem})
    except ValidationError as error:
        first = error.errors()[0]
        problem = f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
    except (yaml.YAMLError, OSError) as error:
        problem = " ".join(str(error).split())
    raise SorespotError(
        f"Cannot read the concern in {path} ({problem}). "
        "It needs a line `hypotheses:` followed by lines such as `- The app drains the battery.`"
    )
