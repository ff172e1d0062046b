"""What a request is about: the subjects that it spells out, or the rows and reviews that it points back to."""

import re

from sorespot.analysis.concerns.lookup import look_up
from sorespot.analysis.errors import SorespotError
from sorespot.assistant import following
from sorespot.assistant.answer import ToolCall
from sorespot.assistant.arguments import fields_of, grouping, named_concern, takes_subject
from sorespot.assistant.bank import intents
from sorespot.assistant.conversation import Focus
from sorespot.assistant.filters import MOST_SUBJECTS, app_names
from sorespot.assistant.reading.names import KNOWN, is_word, squash
from sorespot.assistant.reading.reading import QUOTED, Utterance
from sorespot.assistant.reading.subjects import LONGEST, one_subject
from sorespot.assistant.teaching import MOST_ALIKE, reviews_shown, shows_reviews
from sorespot.indexes.pipeline.concerns import concern_names, concerns_meant
from sorespot.indexes.search.subjects import topic_named
from sorespot.indexes.search.words import content_words
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.finding import Finding

REMEMBERED = 100  # names
FEW = 3  # rows of a list that "each of those" covers, unless a number was asked for
_WEIGHED_INSTEAD = ("summarise_topic", "count_reviews", "fix_first", "compare")  # when subjects are set side by side
_VERSION = re.compile(r"v?\d+(?:\.\d+)+")


def own_subjects(workspace: Workspace, reading: Utterance, focus: Focus, name: str) -> tuple[str, list[str]]:
    """The tool and its subjects. A ranking that is asked about one thing becomes that thing's summary."""
    intent, found = intents()[name], reading.subjects
    if sum(phrase.role == "side" for phrase in found) > 1 and (intent.with_subject or name in _WEIGHED_INSTEAD):
        name = "compare_topics"
    elif len(found) > 1 and all(phrase.role != "side" for phrase in found) and "subjects" not in fields_of(name):
        found = [one_subject(reading)]
    texts = [phrase.text for phrase in found]
    if not texts and takes_subject(name) and intent.drills:
        texts = [" or ".join(f"“{quote}”" for quote in reading.quoted)[:LONGEST]] if reading.quoted else []
    if not texts and intent.selects:
        texts = _part_of_a_concern(workspace, reading, intent.frame)
    subjects = list(dict.fromkeys(_written(workspace, reading, focus, text) for text in texts))[:MOST_SUBJECTS]
    if not subjects or takes_subject(name):
        return name, subjects
    if intent.with_subject:
        return intent.with_subject, subjects
    if intent.narrows:
        reading.contents.setdefault("about", []).extend(subjects)
    elif name != "analyse_text":
        reading.note(f"This answer is not limited to “{subjects[0].strip('“”')}”.")
    return name, []


def _part_of_a_concern(workspace: Workspace, reading: Utterance, frame: frozenset[str]) -> list[str]:
    """In a list after a concern's name, a part of it is only an example."""
    named = look_up(concern_names(workspace), reading.text)
    if named.concerns:
        return [named.narrower] if named.narrower and not (named.by_name and "," in reading.original) else []
    words = [word for word in content_words(reading.text) if word not in frame]
    meant = [word for word in words if concerns_meant(workspace, word).concerns]
    return [" or ".join(meant)[:LONGEST]] if meant else []


def take_contents(workspace: Workspace, reading: Utterance, focus: Focus) -> None:
    """The conditions on what a review says, beside the subject."""
    for phrase in reading.phrases:
        if phrase.role in ("bug", "request"):
            reading.contents.setdefault("kinds", []).append(phrase.role)
        elif phrase.role == "concern" and (concern := named_concern(workspace, Utterance(phrase.text, phrase.text))):
            reading.contents.setdefault("concerns", []).append(concern)
        elif phrase not in reading.subjects:
            field = "without" if phrase.role == "without" else "about"
            reading.contents.setdefault(field, []).append(_written(workspace, reading, focus, phrase.text))


def lapsed_contents(focus: Focus, name: str, subjects: list[str], same_subject: bool) -> set[str]:
    """Those of the last request's conditions on content that do not pass to this one."""
    lapsed = set() if same_subject else {"about", "kinds", "concerns"}
    # A ranking leaves out only rows, and another row's reviews may well raise that subject too.
    opens_a_row = focus.tool and intents()[focus.tool].lists and not intents()[name].lists
    return lapsed | {"without"} if opens_a_row or set(subjects) & set(focus.filter.without) else lapsed


def _written(workspace: Workspace, reading: Utterance, focus: Focus, text: str) -> str:
    """Quotation marks ask a tool for the exact words, so a topic's name loses them and an app's name gains them."""
    key = squash(text)
    brand = (key in KNOWN or key in map(squash, app_names(workspace))) and not is_word(key)
    if brand or reading.has(
        r"exact (?:words?|phrase|text)|contain\w*|the (?:words?|phrase|term)|(?:that|which|reviews) says? QUOTE"
    ):
        return text if QUOTED.search(text) else f"“{text[: LONGEST - 2]}”"

    def unquoted(quote: re.Match[str]) -> str:
        bare = quote[0][1:-1]
        named = bare in [*focus.listed, *focus.subjects, *focus.references] or topic_named(workspace, bare)
        return bare if named or reading.has("(?:about|like|similar to) QUOTE") else quote[0]

    return QUOTED.sub(unquoted, text)


def remembered(workspace: Workspace, focus: Focus, call: ToolCall, finding: Finding) -> dict[str, str]:
    """Topics' names last. A cause's or a feature's is often an everyday word, so it lasts only while it is in view."""
    in_view = [*focus.listed, *focus.subjects]
    kept = {name: meant for name, meant in focus.references.items() if meant.startswith("topic:") or name in in_view}
    for name, meant in finding.references.items():
        if not meant.startswith("cause:") or not (name == call.args.get("subject") or topic_named(workspace, name)):
            kept.pop(name, None)
            kept[name] = meant
    return dict(list(kept.items())[-REMEMBERED:])


def addressed(workspace: Workspace, focus: Focus, call: ToolCall) -> ToolCall:
    """A name from an earlier answer means what it did then, though it was a cause's or has been changed since."""

    def meant(name: str) -> str:
        reference = focus.references.get(name, name)
        return name if reference == f"topic:{topic_named(workspace, name)}" else reference

    one = {"subject": meant(call.args["subject"])} if "subject" in call.args else {}
    several = {key: list(map(meant, call.args[key])) for key in ("subjects", "topics") if key in call.args}
    return call.model_copy(update={"args": call.args | one | several})


def reviews_meant(reading: Utterance, focus: Focus, name: str) -> list[int]:
    """After examples, "reply to the second one" is about a review."""
    if reading.act == "alike" and name == "find_examples" and (shows_reviews(focus) or not focus.listed):
        return reviews_shown(reading, focus)[:MOST_ALIKE]
    if "reviews" not in fields_of(name) or not following.points_back(reading):
        return []
    if reading.items:
        of_reviews = focus.tool in ("find_examples", name) or not focus.listed or reading.has("reviews?")
        return [
            focus.quoted[item]
            for item in reading.items
            if of_reviews and -len(focus.quoted) <= item < len(focus.quoted)
        ]
    if following.has_filters(reading):
        return []
    return focus.quoted if following.points_at_several(reading) else focus.quoted[:1]


def rows_meant(workspace: Workspace, reading: Utterance, focus: Focus) -> list[str]:
    """The rows named by their place. A row that is an app or a version becomes a filter."""
    if reading.items and not focus.listed:
        raise SorespotError("There is no list yet for that to refer to. Ask for one first, or name the topic.")
    if any(item >= len(focus.listed) for item in reading.items):
        raise SorespotError(f"The last list ends at row {len(focus.listed)}. Pick one of those, or name the topic.")
    rows = [focus.listed[item] for item in reading.items]
    apps = [row for row in rows if row in app_names(workspace)]
    versions = [row for row in rows if _VERSION.fullmatch(row)]
    reading.apps, reading.versions = reading.apps + apps, reading.versions + versions
    return [row for row in rows if row not in apps + versions]


def inherited_subjects(reading: Utterance, focus: Focus, name: str, later: bool) -> list[str]:
    """The last subject; or, after a ranking, its leading rows."""
    if not takes_subject(name) or reading.items or not focus.tool:
        return []
    if focus.subjects or name == focus.tool or not intents()[focus.tool].lists or not intents()[name].drills:
        return focus.subjects
    if later and not focus.listed:
        raise SorespotError("That listed nothing, so I skipped the steps that depend on it.")
    several = later or following.points_at_several(reading)
    # "Split that by version" is about the same reviews; "which versions are those on" is about the rows.
    of_rows = later or reading.has("each|start|begin") or (several and (name == "trend" or grouping(reading)))
    if name in ("count_reviews", "trend") and not of_rows:
        return []
    single = not following.points_at_several(reading) and not (later and "limit" in focus.args)
    if single and reading.has("it|that|this"):
        return focus.listed[:1]
    return focus.listed[
        : min(reading.limit if "subjects" in fields_of(name) and reading.limit else focus.args.get("limit", FEW), 5)
    ]
