"""Clauses that say why the user asks, or what they don't want, and so must not pick the tool or the subject."""

import re

from sorespot.assistant.reading.words import PEOPLE, WORD, sense

_ASKS = (
    r"(?:what|which|how|why|when|where|who)(?:'s)?|(?:can|could|would|will) (?:you|we|i)|should|is|are|was|were|"
    r"do|does|did|has|have (?:we|people|users|any)|any\w*|please|show|give|list|tell|find|pull|get me|rank|"
    r"draft|write|compare|count|summari[sz]e|plot|chart|check|run|top|biggest|answer|reply|respond"
)
_WANTS = r"(?:i |we )?(?:just |really )?(?:need|want|would like)|(?:i|we)'d (?:like|love)"
_POLITE = r"(?:(?:so|and|but|ok|okay|now|just|anyway|also|hey|hi),? )*"
_BREAK = re.compile(
    rf"((?<=[.!?;]) | [-–—] |(?:[,:]| so| and| but) (?={_POLITE}(?:{_ASKS}|{_WANTS}|i|i'm|i've|my|we|we're)\b)"
    r"(?<! and (?=is|are|wa|we|do|did|ha))|, (?=(?:not|skip|ignore|leave|forget|never|don't|be) ))"
)
_SPEAKER = (
    r"(?:i|i'm|i've|i'll|we|we're|we've|my|our|the (?:\w+ )?(?:team|board|boss|ceo|vp|execs?)|leadership|management|"
    r"marketing|finance|legal|engineering|planning|standup|there's|it's|sorry|(?:for )?context|background|new here|"
    r"(?:got|have) (?:a|an|\d+) |(?:before|since|because|as) (?:i|we|my|our)|as (?:a|an|the) |for (?:a|an|my|our) |"
    r"(?:prepp|prepar|putt|head|work|writ|gett|do|try|runn|present|meet)ing "
    r"(?:for|together|into|on|a|an|the|up|to|with)|"
    rf"(?!(?:{_ASKS})\b)(?:\w+ ){{1,3}}(?:says|thinks|reckons|claims|told|wants|asked|is asking) |"
    r"(?:back|home) from|joined|got back|been)(?:(?<= )|\b)"
)
_UNWANTED = (
    r"(?:please )?(?:skip|ignore|forget|never mind|spare me|enough (?:with|about)|leave (?:out|.+ (?:out|aside))|not|"
    r"(?:i'm |i am )?not interested|(?:i |we )?(?:don't|do not) (?:care|need|want|give me|show me))\b"
)
_MANNER = r"(?:don't|do not|never) (?:admit|promise|commit|blame|apologi[sz]e)|be (?:nice|polite|kind|brief|friendly)\b"
_LEANS = (
    r"\b(?:it|that|this|those|these|them|the two|the same|a few|some|one|else|the fix|similar|others?|too|also|more)\b|"
    r"\b(?:say|saying|think|complaining|affected|examples|quotes|trend)\W*$"
)
_STATES_THE_MATTER = r"QUOTE|\d\.\d|\broll\w*out|\brolling|\b(?:ratings?|stars?|score|average)\b"
_FEEDBACK = rf"\b(?:reviews?|complain\w*|mention\w*|quotes?|examples?|tickets?|repl\w+|digest|summary|{PEOPLE})\b"
_LEAD_IN = re.compile(
    rf"{_POLITE}(?!(?:{_ASKS})\b)(?![\w' ]*\b{PEOPLE} (?:wants|needs|is|would|disagree|argu|debat|are|can't))"
    r"(?:(?:[\w']+ ){1,3}(?:(?:wants|needs|would like) to know|is (?:asking|wondering))|"
    r"(?:[\w']+ ){0,3}(?:i|me|we|we're|team) (?:and (?:\w+ ){1,2})?(?:are |is |keep )?"
    r"(?:disagrees?|arguing|debating|split|can't (?:agree|decide))(?: on| about| over)?)"
    r" (?=(?:what|which|how|why|when|where|who|whether|if)\b)"
)
# How to answer, which is neither a step nor a subject.
DELIVERY = (
    r"(?:just |only |give me |please )*(?:(?:the )?(?:short|quick|brief|condensed|long) (?:version|answer)|"
    r"settle (?:it|this|that)(?: for us)?|break the tie|you decide)(?: only|,? please)?\W*$"
)


def is_background(clause: str) -> bool:
    """Whether a clause tells of the asker's situation or rules something out, and asks for nothing."""
    return _opens(f"{_UNWANTED}|{_MANNER}", clause) or (_opens(_SPEAKER, clause) and not _asks_to_know(clause))


def split_background(text: str) -> tuple[str, list[str]]:
    """The request without the clauses that it can do without, and those clauses."""
    text = re.sub(rf"(?<=\w)(?:[,.;?!]| [-–—]) \(?{DELIVERY}", "", text)
    lead_in = _LEAD_IN.match(text)
    if not lead_in:
        return _split_clauses(text)
    request, dropped = _split_clauses(text[lead_in.end() :])
    return request, [lead_in[0], *dropped]


def _split_clauses(text: str) -> tuple[str, list[str]]:
    parts = _BREAK.split(text)
    clauses, joints = parts[::2], [*parts[1::2], ""]
    asked = " ".join(clause for clause in clauses if not is_background(clause) and _is_request(clause))
    if len(clauses) == 1 or not asked:
        return text, []
    leans = len(asked.split()) <= 3 or re.search(_LEANS, asked) is not None
    kept: list[str] = []
    dropped: list[str] = []
    for clause, joint in zip(clauses, joints, strict=True):
        follows_on = bool(dropped) and not kept and not _is_request(clause)
        refines = bool(kept)  # "show me reviews, I mean about refunds"
        if (is_background(clause) or follows_on) and not _is_needed(clause, leans or refines):
            dropped.append(clause)
        else:
            kept.append(clause + joint)
    return re.sub(r"(?:[,:]| (?:so|and|but|-)) $", "", "".join(kept)).strip(), dropped


def only_the_request(text: str) -> str:
    """Without even the background that the request leans on."""
    clauses = _BREAK.split(text)[::2]
    asked = [clause for clause in clauses if not is_background(clause)]
    return " ".join(asked) if len(asked) < len(clauses) and any(map(_is_request, asked)) else text


def _opens(pattern: str, clause: str) -> bool:
    return re.match(rf"{_POLITE}(?:{pattern})", clause) is not None


def _asks_to_know(clause: str) -> bool:
    wish = r"(?:need|want|like|love|trying|have) (?:to )?(?:know|see|read|understand|find|hear|check|compare|separate)"
    return bool(
        re.search(rf"\b(?:{wish}|wonder\w*|curious|looking for|interested in)\b", clause)
        or (_opens(_WANTS, clause) and re.search(_FEEDBACK, clause))
    )


def _is_request(clause: str) -> bool:
    return _opens(rf"(?:{_ASKS})\b", clause) or _asks_to_know(clause)


def _is_needed(clause: str, leans: bool) -> bool:
    """`leans` says that the request points at something said beside it, as in "is that true?"."""
    if _opens(f"{_UNWANTED}|{_MANNER}", clause):
        return re.search(r"QUOTE|APP|\d", clause) is not None
    words = WORD.findall(clause)
    telling = any(word == "SUBJECT" or sense(word) not in (None, "superior", "wish") for word in words)
    sides = re.search(r"\b(?:than|vs|or)\b", clause)
    return bool(re.search(_STATES_THE_MATTER, clause) or (leans and (telling or sides or re.search(_FEEDBACK, clause))))
