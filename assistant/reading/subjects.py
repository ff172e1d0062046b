"""What a request is about, once its filters are taken and the words of asking are set aside."""

import re
from dataclasses import dataclass

from sorespot.assistant.reading.reading import Utterance
from sorespot.assistant.reading.words import (
    CLOSING,
    GLUE,
    JOINING,
    OPENING,
    PEOPLE,
    SUBJECT_WORDS,
    WORD,
    frequency,
    is_plain,
    is_subject_word,
    sense,
)

FILTER_MARKS = "APP|DATE|STARS|STORE|OS|DEVICE|COUNTRY|LANGUAGE|REPLIED|VERSIONS|LIMIT"
_LEAD = r"(?:\b(?:for|of|in|on|from|about|with|during|over|among|at|to|by|within|across|written in) )?(?:the |our )?"
_MARKER = re.compile(
    r"(?<!what )(?<!how )\babout$|\b(?:mention(?:s|ed|ing)?(?: of)?|regarding|concerning|related to|involving|"
    r"(?:ask|asks|asked|asking|search|look|looking) for|(?:problems?|"
    r"issues?|trouble|wrong|deal|beef|story|gripes?|frustrations?|complaints?) (?:with|around)|"
    r"(?:feedback|opinions?|comments?|reviews|word|thoughts|quotes|lowdown|take|views?|vibe|gist|rundown|verdict) on|"
    r"think of|bring(?:s|ing)? up|containing|contains?)$"
)
_NOUNS = frozenset(
    "ratings tickets replies search data help story stories builds charts groups lists limits score".split()
)
_ASIDE = re.compile(
    r"(?:please )?(?:(?:don't|do not|no need to|never) (?:give|show|"
    r"promise|include|mention|commit|want|need|make|bother|say)|"
    r"skip|ignore|leave out|exclud|none of|no |not |nothing|without|"
    r"keep (?:it|them)|be |even |i (?!mean|only|just want|want the)|i'm |i've |my |because|so )"
)
EVERYDAY = 3e-5  # a word's frequency in English
_QUALIFIED = r"complaints?|issues?|problems?|bugs?|gripes|requests|feedback|frustrations|related"
_NOT_ATTACHED = frozenset("app game check pull list chart graph count build change help word".split())
_LEFT_OUT = re.compile(
    r"\b(?:except(?: for)?|excluding|ignoring|besides|other than|"
    r"(?:apart|aside) from|(?:not|aren't) (?:about|counting)|"
    r"(?:don't|do not|doesn't|never) mention|without mentioning)(?: the)?$"
)
_LEADING = OPENING | frozenset("many much to get getting got be being able a the".split())
_INSIDE = (GLUE | CLOSING | JOINING | _LEADING | {"keeps"}) - frozenset("about what which how who why by per".split())
_INTRODUCES = (
    rf"\b(?:{PEOPLE}|any\w*|the|of|for|on|with|into|is|are|many|said|got|did|has|where|that|\w+i[sz]e|"
    r"(?:say|report|want|hate|like|explain|fix)s?(?: \w+)?)$"
)
_NOUN_FOLLOWS = (
    r"\b(?:the|its|our|of|for|on|with|is|are|was|were|does|fix\w*|(?:re)?solv\w+|remov\w+|stop\w*|cure\w*|compare)$"
)
_NOUN_PRECEDES = r"reviews|stuff|reports|mentions|fix|fixed|is|are|was|were|before|vs"
_BEFORE_A_COMPOUND = ("the", "about", "of", "is", "are", "for", "on", "did", "has", "have")
_PURPOSE = re.compile(
    r"(?<!ask )(?<!asks )(?<!asked )(?<!asking )(?<!requests )(?<!looking )(?<!search )"
    r"\bfor (?:a|an|my|our|the) (?:[a-z']+ )?(?:slides?|deck|presentation|memo|pitch|newsletter|write-?up|"
    r"one-pager|all-hands|qbr|okrs?|board|meeting)(?= ?[,.:;?!]| ?$| (?:please|i|i'm|we|we're|what|how)\b)|"
    r"\b(?:before|ahead of|until) (?:the|our) (?:(?:code|feature|release) freeze|"
    r"(?:freeze|deadline|cutoff|demo|all-hands|qbr)(?=[,.:;] \w| (?:what|which|where)\b))"
)
_BETWEEN = frozenset(("or", "vs", "than", "against", ","))


@dataclass(frozen=True)
class SubjectPhrase:
    text: str
    marked: bool  # introduced by "about", "mention" or the like, or quoted
    qualifies: bool = False  # stands before "complaints", "bugs" or the like
    placed: bool = False  # stands where only a noun can

    @property
    def sure(self) -> bool:
        return self.marked or any(map(is_subject_word, self.text.split()))


def without_filters(text: str, marks: str = FILTER_MARKS) -> str:
    return " ".join(re.sub(rf"{_LEAD}\b(?:{marks})\b(?:'s)?", " ", text).split())


def find_subjects(reading: Utterance, frame: frozenset[str], several: bool = False) -> list[SubjectPhrase]:
    """`frame` holds the words that are used to ask for the chosen tool. With `several`, "a or b" is two subjects."""
    possessed = re.sub(
        r"\bAPP's\b|(?<=\bon )APP(?= [a-z])|(?<=about )APP(?= [a-z])", "its", reading.text
    )  # keeps the "on" of "feedback on X's search"
    possessed = re.sub(r"(?<=\bwith the )APP (?=[a-z])", "", possessed)
    text = without_filters(
        re.sub(r"\b(did|does|do|has|have|had) APP\b", r"\1 it", possessed), f"{FILTER_MARKS}|VERSION"
    )
    text = _PURPOSE.sub("", text)
    tokens = re.findall(rf"{WORD.pattern}|[,;:?!.()/]", re.sub(" [-–—] ", " : ", text))
    quoted = iter(reading.quoted)
    aside = False  # in a clause such as "don't promise dates", which says how to answer and not about what
    subjects: list[SubjectPhrase] = []
    position = 0
    while position < len(tokens):
        if not tokens[position][0].isalnum() or (position and tokens[position] in ("but", "and")):
            aside = _ASIDE.match(" ".join(tokens[position + 1 : position + 5])) is not None
        if tokens[position] == "QUOTE":
            subjects += [SubjectPhrase(f"“{next(quoted)}”", marked=True)][aside:]
            position += 1
        elif not aside and (run := _run(tokens, position, frame, several)):
            start, position, marked = run
            before, after = " ".join(tokens[max(0, start - 2) : start]), " ".join(tokens[position : position + 1])
            qualifies = bool(re.fullmatch(_QUALIFIED, after)) or (not start and after == ":")
            placed = bool(re.search(_NOUN_FOLLOWS, before) or re.fullmatch(_NOUN_PRECEDES, after))
            subject = SubjectPhrase(_as_typed(" ".join(tokens[start:position]), reading), marked, qualifies, placed)
            if _LEFT_OUT.search(" ".join(tokens[max(0, start - 5) : start])):
                reading.note(f"I can't leave a subject out, so this includes the reviews about “{subject.text}”.")
            elif subject.sure or several or _stands_as_subject(tokens, start, position):
                subjects.append(subject)
        else:
            position += 1
    if several:
        return list({subject.text: subject for subject in subjects}.values())
    exact = [subject.text for subject in subjects if subject.text.startswith("“")]
    if exact:
        return [SubjectPhrase(" or ".join(exact), marked=True)]
    return sorted(subjects, key=lambda subject: (not subject.marked, not subject.sure, -len(subject.text)))[:1]


def _run(tokens: list[str], start: int, frame: frozenset[str], several: bool) -> tuple[int, int, bool] | None:
    """The stretch of subject words that begins here, and whether a marker introduces it."""
    lead = start
    while lead and tokens[lead - 1] in {"the", "a", "an", "our", "its", "their", "any"} | OPENING | JOINING:
        lead -= 1
    marked = any(_MARKER.search(" ".join(tokens[max(0, i - 3) : i])) for i in range(lead, start + 1))

    def content(i: int) -> bool:
        word = tokens[i]
        if not word[0].isalnum() or is_plain(word) or word in OPENING:
            return False
        if word[0].isdigit() and not re.search(r"[a-z]", word):
            return i > start or (i > 0 and tokens[i - 1] in ("error", "code"))
        return word not in frame or (word in SUBJECT_WORDS and (marked or i > start)) or (marked and i == start)

    word = tokens[start]
    # "about ratings" has a subject, though the word is one of asking.
    noun = marked and word in _NOUNS
    if not (content(start) or noun) or (not marked and _is_asking_verb(tokens, start)):
        return None

    if not start and tokens[1:2] and tokens[1] in ("says", "thinks", "reckons", "claims"):
        return None  # "support says ...": the speaker

    end = start + 1
    for i in range(start + 1, len(tokens)):
        word = tokens[i]
        if not word[0].isalnum() or word.isupper() or i - end >= 3 or (several and word in _BETWEEN | {"and", "with"}):
            break
        if content(i):
            end = i + 1
        elif word not in _INSIDE:
            break
    if not marked and not is_subject_word(tokens[start]) and "the" in tokens[start + 1 : min(end, start + 3)]:
        noun_start = tokens.index("the", start) + 1
        if "of" not in tokens[start:noun_start] and any(map(is_subject_word, tokens[noun_start:end])):
            start = noun_start  # "sorting out the gps"
    following = tokens[end] if end < len(tokens) else ""
    closes = following in CLOSING and re.fullmatch(
        r"(?:log|sign|lock|kick|cut|pop|ripp|pick|drop|check)\w*", tokens[end - 1]
    )
    belongs = following in JOINING - _NOT_ATTACHED
    if closes or belongs or (marked and following in ("requests", "ratings", "rating", "working", "work")):
        end += 1
    if start and tokens[start - 1] in JOINING - _NOT_ATTACHED and (start > 1 or tokens[0] not in frame):
        start -= 1
    elif start > 1 and tokens[start - 2] in _BEFORE_A_COMPOUND and _modifies(tokens[start - 1]):
        start -= 1  # "surge pricing", though "surge" is a word of asking
    opening = next((i for i in range(max(0, start - 3), start) if tokens[i] in OPENING), None)
    if opening is not None and all(word in _LEADING for word in tokens[opening:start]):
        start = opening
    return start, end, marked


def _modifies(word: str) -> bool:
    return sense(word) in ("rise", "fall", "alarm", "fakery", "response", "ticket") and not is_plain(word)


def _as_typed(text: str, reading: Utterance) -> str:
    """Error codes keep their capitals."""
    codes = {word.lower(): word for word in WORD.findall(reading.original) if re.search(r"[\d_]", word)}
    return " ".join(codes.get(word, word) for word in text.split())


def _stands_as_subject(tokens: list[str], start: int, end: int) -> bool:
    """Everyday words are chatter, unless they stand where a subject would."""
    before, after = " ".join(tokens[max(0, start - 2) : start]), " ".join(tokens[end : end + 1])
    if before in ("for our", "for my") and start == 2:
        return False  # what the answer is for
    return bool(
        any(frequency(word) < EVERYDAY for word in tokens[start:end])
        or re.search(_INTRODUCES, before)
        or re.fullmatch(rf"{_QUALIFIED}|reviews|stuff|reports|mentions|over|trend", after)
        or (not start and (end > 1 or len(tokens) < 4 or not after.isalnum()))
    )


def _is_asking_verb(tokens: list[str], position: int) -> bool:
    """An unfamiliar word where the asking verb goes: "how many did we rack up", "whip up a list"."""
    word = tokens[position]
    before, after = " ".join(tokens[max(0, position - 2) : position]), " ".join(tokens[position + 1 : position + 2])
    if is_subject_word(word) or re.fullmatch(_QUALIFIED, after):
        return False
    return bool(
        re.fullmatch(r"(?:did|does|do|has|have|had|can|could|would|will|should) (?:it|we|you|i)", before)
        or (not position and after in ("me", "up", "out", "us", "some", "the", "how", "what", "a", "together"))
        or (before.split()[-1:] == ["we"] and (word.endswith("ed") or after in ("the", "all")))
        or (before.endswith("what") and word.endswith(("s", "ed")))
        or (
            before.endswith(("many reviews", "many ratings"))
            and word.endswith("ed")
            and (not after.isalnum() or is_plain(after))
        )
        or (after == "about" and not before.endswith("the"))
        or (word.endswith("ly") and frequency(word) > 0 and word not in ("family", "reply", "supply"))
    )
