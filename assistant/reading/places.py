"""Whether a name stands where an app would, or where a subject would, as in "login with facebook"."""

import re

from sorespot.assistant.reading.reading import Utterance
from sorespot.assistant.reading.words import (
    PEOPLE,
    SUBJECT_WORDS,
    WORD,
    is_plain,
)

TOKEN = re.compile(r"[^\W_]+(?:[\-_.+][^\W_]+|'(?!s\b)[^\W_]+)*\+?|&")
_COMPARING = r"\b(?:compar\w+|vs|than|against|stack\w*|beat\w*|difference)\b"
OWNED = rf"(?:'s)? (?:STARS |DATE )?(?:{PEOPLE}|app|game|ratings?|score|reviews?)\b"
HEADS = rf"{OWNED}|'s |:| (?:complaints|bugs|issues|problems|feedback|top|pain|vs|doing|compare)\b"
TALKED_OF = (
    r"\b(?:mention\w*(?: of)?|contain\w*|nam(?:e|es|ing)|word|prefer\w*|recommend\w*|referenc\w+|bring up|"
    r"(?:someone|somebody|guy|post|thread|viral|trending|saw(?: \w+)?) on|"
    r"(?:switch\w*|mov\w+|go|goes|going|went|leav\w+|left|defect\w*|losing)(?: \w+)? (?:to|for)) $"
)
_VERBS_BEFORE = {
    "of": r"(?:accus|suspect|convict|warn|remind|inform|notif|rid|rob|cur)(?:e|es|s|y|ed|ied|ies|ing|ying)?",
    "down": r"(?:drag|bring|brought|pull|push|hold|weigh|mark|vot|rat|let|knock)g?t?(?:e|es|s|ed|ing)?|is|was",
}


class Place:
    """What the words around a name suggest."""

    def __init__(self, text: str, start: int, end: int, expected: frozenset[str]) -> None:
        self.before, self.after = text[:start], text[end:]
        self._expected = expected
        self.previous = [match[0] for match in re.finditer(rf"{WORD.pattern}|[^\w\s]", self.before)][-2:][::-1]
        self.previous += ["", ""]
        following = re.match(rf"(?:'s)? ({WORD.pattern})", self.after)
        self.next = following[1] if following else ""

    def is_content(self, word: str) -> bool:
        asked_with = word in self._expected and word not in SUBJECT_WORDS
        return word[:1].isalpha() and not (is_plain(word) or asked_with)

    @property
    def certain(self) -> bool:
        """Only an app can stand here."""
        return bool(
            re.match(
                rf"(?:'s)? (?:app|game)\b|'s (?:{PEOPLE}|ratings?|score|reviews|average|top|main|biggest)\b", self.after
            )
            or (self.previous[0] in ("does", "did", "has") and self.next in ("have", "get", "got", "had", "receive"))
            or re.search(
                r"\b(?:(?:we|us|APP|ours?)\b[\w' ]* (?:vs|against|than|compared? (?:to|with))|"
                r"compare (?:us|APP) (?:to|with|and)) $",
                self.before,
            )
            or (
                re.search(r"\b(?:rating|score|reviews|complaints|bugs|frustrations) for $", self.before)
                and not self.next
            )
            or re.match(r" (?:vs|against|compared? (?:to|with)) (?:us|APP)\b", self.after)
        )

    @property
    def likely(self) -> bool:
        leads = self.previous[0] in ("for", "of", "in", "on", "from", "about", "with", "just", "only", "vs", "than", "")
        listed = self.previous[0] in ("and", "or", ",") and self.previous[1] in ("APP", "")
        owns = re.match(HEADS, self.after)
        return self.certain or bool(owns) or ((leads or listed) and not self.is_content(self.next))

    @property
    def talked_of(self) -> bool:
        if re.search(r"\b(?:think|say|said|feel|claim)(?: that)? (?:APP|we|it)\b.* than $", self.before):
            return True
        if self.certain or re.match(OWNED, self.after):
            return False
        attached = self.previous[0] in ("with", "via", "through", "to", "using", "into") and (
            self.previous[1] in SUBJECT_WORDS | {"in", "up"} or self.is_content(self.previous[1])
        )
        comparing = re.search(_COMPARING, self.before)
        beside = (
            "APP" in self.before and self.previous[0] == "about" and not re.search(r"(?:what|how) about $", self.before)
        )
        passive = re.match(
            r" (?:(?:is|was|gets?|being) )?(?:mentioned|named|brought up|comes? up|mentions)\b", self.after
        )
        said = self.previous[0] in ("say", "says") and not self.next
        return bool(passive or said or re.search(TALKED_OF, self.before) or (not comparing and (attached or beside)))

    @property
    def acted_on(self) -> bool:
        """The object of a verb, which the next word belongs to: "accusing calm of", "dragging calm down"."""
        verbs = _VERBS_BEFORE.get(self.next)
        return bool(verbs and re.fullmatch(verbs, self.previous[0]))

    @property
    def ordinary(self) -> bool:
        """An ordinary word is meant."""
        return not (self.certain or self.acted_on or re.match(OWNED, self.after)) and (
            self.previous[0] in ("a", "an", "my", "feel", "feeling", "keep", "stay", "everything", "all", "things")
            or (self.previous[0] == "the" and not self.next)
            or (self.previous[0] == "the" and self.previous[1] in ("use", "with", "contain", "containing", "have"))
            or self.next in ("down", "of", "QUOTE")
            or self.previous[0] in ("bottom", "one", "off")
        )


def capitalised(reading: Utterance, phrase: str) -> bool:
    """Whether each word was typed with a capital that the start of a sentence or a shouted line does not explain."""
    typed = re.search(rf"(?<![\w]){re.escape(phrase)}(?!\w)", reading.original, re.IGNORECASE)
    if not typed or not all(word[0].isupper() for word in typed[0].split()) or typed[0].isupper():
        return False
    before = reading.original[: typed.start()].rstrip()
    opens = not before or before[-1] in ".?!:"
    return not reading.original.istitle() and (not opens or " " in phrase)
