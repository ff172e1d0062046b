"""Star ratings: "1 star", "2 stars or less", "under three stars", "1-2★"."""

import re

from sorespot.assistant.reading.reading import Utterance, negated
from sorespot.assistant.reading.words import PEOPLE, number

ALL = range(1, 6)
_N = r"(?:\d{1,2}(?:\.\d)?|zero|one|two|three|four|five|six|ten)"
_STAR = r"(?:[ -]?(?:stars?|starred|starrers?)\b| ?[*★⭐]\ufe0f?|/5| out of (?:5|five))"
_BEFORE = {
    "<": r"under|below|less than|fewer than|lower than|worse than|<",
    "<=": r"at most|up to|no more than|not more than|max|maximum|<=|≤",
    ">": r"over|above|more than|higher than|better than|greater than|>",
    ">=": r"at least|no less than|min|minimum|>=|≥",
}
_AFTER = {
    "<=": r" (?:or|and|&) (?:less|fewer|lower|below|under|worse|down)| max| at most",
    ">=": r" (?:or|and|&) (?:more|higher|above|over|better|up)|\+| plus",
}
_BOUND = f"(?P<before>{'|'.join(sorted('|'.join(_BEFORE.values()).split('|'), key=len, reverse=True))})"
_TAIL = "|".join(_AFTER.values())
_LIST = rf"(?P<list>{_N}(?:{_STAR}?-?(?:,? (?:or|and|&|to|through) |, ?| ?[-–/&] ?){_N})*)"
_RATED = r"(?:rated(?: it| us)?|(?:ratings?|scores?|stars)(?: of| is| =|=)|(?:ratings?|scores?|stars)(?= ?[<>≤≥]))"


def take_stars(reading: Utterance) -> None:
    reading.text = re.sub(
        r"(?:[★⭐]\ufe0f?){2,5}", lambda m: f"{len(m[0].replace(chr(0xFE0F), ''))} star", reading.text
    )
    reading.take(
        r"(?:all|any|every) (?:star )?ratings?(?=\W*$)|all stars|regardless of (?:rating|stars)|"
        r"(?:no|drop the|remove the|without the|forget the) (?:stars?|rating) filter",
        "STARS",
        lambda _: reading.cleared.add("stars"),
    )

    def accept(match: re.Match[str]) -> bool:
        before = match.string[: match.start()]
        # A goal or an average is not a condition on reviews.
        if re.search(
            r"(?:\b(?:get|getting|back|up|climb|dropped|drop|fell|fall|go|us|them|it|rating) to|reach|"
            r"(?:before|until) (?:they|giving)[\w' ]*|from (?:giving|being)(?: us| it| a)*|averag\w+(?: of)?) (?:a )?$",
            before,
        ):
            return False
        stars = _stars(match)
        if not stars:
            reading.obstacle = "Ratings run from 1 to 5 whole stars, so no review can match that."
        reading.stars.append([star for star in ALL if (star in stars) != negated(match)])
        return True

    bounded = rf"(?P<between>between )?(?:{_BOUND} ?)?{_LIST}(?P<middle>{_TAIL})?"
    reading.take(rf"{bounded}{_STAR}(?P<after>{_TAIL})?", "STARS", accept)
    reading.take(rf"{_RATED} ?(?:an? )?{bounded}(?P<after>{_TAIL})?(?!%)", "STARS", accept)
    reading.take(
        rf"(?:ratings?|scores?|(?:gave|give|giving|left)(?: it| us| APP)?(?= an? | \w+ \w+)) (?:an? )?"
        rf"(?={_BOUND.replace('?P<before>', '?:')}|[1-5](?:{_TAIL})|(?<=a )[1-5]){bounded}(?P<after>)",
        "STARS",
        accept,
    )
    noun = rf"(?= (?:APP )?(?:reviews?|ratings?|ones|quotes?|{PEOPLE})\b)"
    for words, stars in (
        (
            r"(?:low|poorly)[ -](?:rated|stars?|scoring)|(?:negative|bad|"
            rf"critical|low|scathing|nasty){noun}|angry(?= reviews)",
            [1, 2],
        ),
        (rf"(?:high|highly)[ -](?:rated|stars?|scoring)|(?:positive|good|glowing|nice){noun}", [4, 5]),
        (rf"neutral{noun}", [3]),
        (r"(?<!has the )(?<!got the )(?:worst|angriest|harshest|meanest)(?= (?:APP )?reviews?)", [1]),
        (r"(?<!has the )(?<!got the )(?:best|happiest|nicest)(?= (?:APP )?reviews)", [5]),
    ):
        if (
            not reading.stars
            and not reading.has(r"why|caus\w+|driv\w+|behind|ratio|positive (?:to|and|vs|or) negative")
        ) or reading.has("STARS vs"):
            found = re.search(rf"\b(?:{words})\b", reading.text)
            if found:
                reading.text = f"{reading.text[: found.start()]}STARS{reading.text[found.end() :]}"
                reading.stars.append(stars)
                reading.note(f'I took "{found[0]}" to mean {" or ".join(map(str, stars))} stars.')


def _stars(match: re.Match[str]) -> list[int]:
    listed = re.sub(r"/5\b| out of (?:5|five)", "", match["list"])
    values = [float(n) if n[0].isdigit() else 0 if n == "zero" else number(n) for n in re.findall(_N, listed)]
    low, high = min(values), max(values)
    tail = match["middle"] or match["after"] or ""
    bound = next((sign for sign, words in _BEFORE.items() if re.fullmatch(words, match["before"] or "")), None)
    bound = bound or next((sign for sign, words in _AFTER.items() if re.fullmatch(words, tail)), None)
    if bound:
        passes = {"<": high.__gt__, "<=": high.__ge__, ">": low.__lt__, ">=": low.__le__}[bound]
        return [star for star in ALL if passes(star)]
    if match["between"] or re.search(r"\b(?:to|through)\b|[-–] ?(?!star|or|and)\w", listed.replace("-star", "")):
        return [star for star in ALL if low <= star <= high]
    return [star for star in ALL if star in values]
