"""What a request is about: the subjects that it spells out, or the rows and reviews that it points back to."""

import re

from sorespot.analysis.errors import SorespotError
from sorespot.assistant import following
from sorespot.assistant.answer import ToolCall
from sorespot.assistant.arguments import fields_of, grouping, named_concern, takes_subject
from sorespot.assistant.bank import intents, vocabulary
from sorespot.assistant.filters import app_names
from sorespot.assistant.memory import Focus
from sorespot.assistant.reading.names import KNOWN, is_word, squash
from sorespot.assistant.reading.reading import Utterance
from sorespot.assistant.reading.subjects import SubjectPhrase, find_subjects
from sorespot.assistant.reading.words import WORD, mentions, sense
from sorespot.indexes.search.subjects import topic_named
from sorespot.indexes.store.workspace import Workspace

FEW = 3  # rows of a list that "each of those" covers, unless a number was asked for
# These are mostly asked without a subject, so a stray word is likelier to be a verb: "what's dragging us down".
_WHOLE_BY_DEFAULT = ("fix_first", "compare", "compare_versions")
_VERSION = re.compile(r"v?\d+(?:\.\d+)+")


def own_subjects(workspace: Workspace, reading: Utterance, focus: Focus, name: str) -> tuple[str, list[str]]:
    """The tool and its subjects. A ranking that is asked about one thing becomes that thing's summary."""
    intent = intents()[name]
    several = name == "compare_topics" or ("subjects" in fields_of(name) and reading.has("QUOTE and QUOTE"))
    frame = intent.frame
    if name == "trend":
        frame |= {word for word in WORD.findall(reading.text) if sense(word) in ("rise", "fall")}
    found = find_subjects(reading, frame, several)
    if found and intent.drills and (" vs " in found[0].text or (name == "summarise_topic" and reading.has("vs"))):
        sides = find_subjects(reading, intent.frame, several=True)
        name, found = ("compare_topics", sides) if len(sides) > 1 else (name, found)
    if name in _WHOLE_BY_DEFAULT:
        found = [subject for subject in found if subject.sure or subject.qualifies or subject.placed]
    if not found and name == "summarise_topic":
        found = [subject for subject in find_subjects(reading, frozenset()) if subject.sure]
    if found and not takes_subject(name):
        subject, found = found[0], []
        words = set(subject.text.split())
        topical = subject.qualifies and not words <= vocabulary() and mentions(workspace, subject.text) >= 3
        if intent.with_subject and (topical or (subject.sure and not words <= intent.frame)):
            name, found = intent.with_subject, [subject]
        elif (
            name == "find_concerns"
            and subject.marked
            and not words & vocabulary()
            and not named_concern(workspace, reading)
        ):
            name, found = "summarise_topic", [subject]
        elif subject.marked and not intent.selects and name != "analyse_text":
            reading.note(f"This answer is not limited to “{subject.text.strip('“”')}”.")
    return name, [_written(workspace, reading, focus, subject) for subject in found]


def _written(workspace: Workspace, reading: Utterance, focus: Focus, subject: SubjectPhrase) -> str:
    """Quotation marks ask a tool for the exact words, so a topic's name loses them and an app's name gains them."""
    bare = subject.text.strip("“”")
    brand = (squash(bare) in KNOWN or squash(bare) in map(squash, app_names(workspace))) and not is_word(squash(bare))
    if brand or reading.has(
        r"exact (?:words?|phrase|text)|contain\w*|the (?:words?|phrase|term)|(?:that|which|reviews) says? QUOTE"
    ):
        return f"“{bare}”"
    loosely = reading.has("(?:about|like|similar to) QUOTE") and " or " not in bare
    return (
        bare
        if loosely or bare in [*focus.listed, *focus.subjects, *focus.references] or topic_named(workspace, bare)
        else subject.text
    )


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
