"""Requests about the reviews just shown: more like them, or which topic they belong to."""

from sorespot.analysis.errors import SorespotError
from sorespot.assistant import following
from sorespot.assistant.answer import ToolCall
from sorespot.assistant.bank import intents
from sorespot.assistant.conversation import Focus
from sorespot.assistant.reading.reading import Utterance

EDITS = ("exclude", "include", "track")
MOST_ALIKE = 10


def shows_reviews(focus: Focus) -> bool:
    """After a ranking, "the second one" is a row."""
    return bool(focus.quoted) and not (focus.tool and intents()[focus.tool].lists)


def reviews_shown(reading: Utterance, focus: Focus) -> list[int]:
    """Those named by their place, or else all."""
    if not shows_reviews(focus):
        raise SorespotError("I haven't just shown any reviews. Ask for examples, then say which you mean.")
    if any(item >= len(focus.quoted) for item in reading.items):
        raise SorespotError(f"The last answer's reviews end at number {len(focus.quoted)}. Pick one of those.")
    return [focus.quoted[item] for item in reading.items] or focus.quoted


def teaching_call(reading: Utterance, focus: Focus) -> ToolCall:
    if "?" in reading.text:
        raise SorespotError("I change nothing on a question. To change the topic, say it again as an instruction.")
    reviews, named = reviews_shown(reading, focus), [phrase.text.strip("“”") for phrase in reading.subjects[:1]]
    if len(reviews) > 1 and not (reading.items or following.points_at_several(reading) or reading.has("these")):
        raise SorespotError("Which review? Name it by its place, such as “the second one”.")
    if reading.act == "track":
        if not named:
            raise SorespotError("What should the topic be called? Say, for example, “track these as Sync”.")
        typed = reading.original[reading.subjects[0].start : reading.subjects[0].end].strip("\"“”'`")
        return ToolCall(name="edit_topics", args={"action": "track", "name": typed, "reviews": reviews})
    # Reviews that were found by a subject are in it already, so they are being added to the topic last changed.
    elsewhere = focus.edited if reading.act == "include" and "like" not in focus.args else []
    topics = named or elsewhere or focus.subjects
    return ToolCall(name="edit_topics", args={"action": reading.act, "topics": topics, "reviews": reviews})
