"""What a request is about. The tagger reads it first, so that no word of a subject is taken for anything else."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from sorespot.assistant.reading.names import KNOWN
from sorespot.assistant.reading.reading import QUOTED, Phrase, Utterance
from sorespot.assistant.reading.tagger import LOADED_APP, tag
from sorespot.assistant.reading.words import WORD, expand_shorthand, is_english

LONGEST = 200  # characters, as the tools allow
LONGEST_GAP = 24  # characters
QUOTE_SHOWN = 60  # characters
_JOINED_WORD = r"[^\W_]+(?:['\-_./][^\W_]+)*/?"


def find_phrases(text: str, app_names: Sequence[str], mend: Callable[[str], str]) -> tuple[list[Phrase], str]:
    """With the request's act. `app_names` are loaded apps as it spells them, and `mend` repairs a word's typos."""
    apps = "|".join(map(re.escape, sorted(app_names, key=len, reverse=True))) or "(?!)"
    words = list(re.finditer(rf"(?P<quote>{QUOTED.pattern})|(?P<app>{apps})(?!\w)|{_JOINED_WORD}|\S", text, re.I))

    def shown(word: re.Match[str]) -> str:
        if word["quote"]:
            return f'"{expand_shorthand(word[0][1:-1][:QUOTE_SHOWN].lower())}"'
        return LOADED_APP if word["app"] else mend(expand_shorthand(word[0].lower()))

    seen = list(map(shown, words))
    runs, act = tag(seen)
    phrases, taken = [], 0
    for run in runs:
        # The tagger takes a coined word for an app's name, but before a subject it is likelier the product's own term.
        coined = run.first > taken and _is_coined(seen[run.first - 1])
        start, end, taken = words[run.first - coined].start(), words[run.last - 1].end(), run.last
        if re.search(r"\w", text[start:end]):
            phrases.append(Phrase(start, end, _written(text[start:end]), run.role, run.stance, run.chance))
    return phrases, act


def drop_subjects_of(reading: Utterance, whole: str, clauses: Sequence[str]) -> None:
    """Forgets those in clauses of `whole`, the marked text, that are only background."""
    marked = [each for each in reading.subjects if not QUOTED.fullmatch(reading.original, each.start, each.end)]
    position = 0
    for clause in clauses:
        position = max(position, whole.find(clause, position))
        own = marked[whole.count("SUBJECT", 0, position) :][: clause.count("SUBJECT")]
        reading.phrases = [phrase for phrase in reading.phrases if phrase not in own]
        position += len(clause)


def one_subject(reading: Utterance) -> Phrase:
    """Of a request with several. With only a few plain words between them, they are pieces of one."""
    first, *_, last = reading.subjects
    if reading.has(rf"SUBJECT(?:[a-z,' ]{{1,{LONGEST_GAP}}}SUBJECT){{{len(reading.subjects) - 1}}}"):
        return replace(first, end=last.end, text=_written(reading.original[first.start : last.end]))
    surest = max(reading.subjects, key=lambda phrase: phrase.chance)
    reading.note(f"I took the subject to be “{surest.text.strip('“”')}”.")
    return surest


def _is_coined(word: str) -> bool:
    return word.isalpha() and not is_english(word) and word not in KNOWN


def _written(typed: str) -> str:
    """In lower case and without shorthand, but for quotations and error codes."""
    parts, position = [], 0
    for quote in QUOTED.finditer(typed):
        parts += [_plain(typed[position : quote.start()]), f"“{quote[0][1:-1].strip()}”"]
        position = quote.end()
    return "".join([*parts, _plain(typed[position:])]).strip(" ,;:?/")[:LONGEST]


def _plain(typed: str) -> str:
    codes = {word.lower(): word for word in WORD.findall(typed) if re.search(r"[\d_]", word)}
    return WORD.sub(lambda word: codes.get(word[0], word[0]), expand_shorthand(typed.lower()))
