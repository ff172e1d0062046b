"""The router sees neither filters nor subjects, and either can make a neighbouring tool the right one."""

from sorespot.analysis.errors import SorespotError
from sorespot.assistant.arguments import Wanted, grouping
from sorespot.assistant.bank import intents
from sorespot.assistant.reading.words import WORD, sense

_HOW_MANY = r"how many|what (?:share|percent|percentage|fraction|proportion|portion) of"
_TWO_VERSIONS = r"VERSION\b.*\b(?:vs|against|than|compared|not|wasn't|weren't|didn't)\b.*\bVERSION"
_COUNTED_BY = {"top_bugs": "bugs?", "top_requests": "(?:feature )?requests", "rank_frustrations": "complaints"}


def fitting_tool(name: str, wanted: Wanted) -> str:
    reading = wanted.reading
    if intents()[name].lists and reading.has("which (?:APP |app )?(?:version|release|build|update)"):
        return "compare_versions"
    while len(wanted.subjects) < 1 + (name == "compare_topics") and (other := intents()[name].without_subject):
        name = other
    senses = set(map(sense, WORD.findall(reading.text)))
    stars = {star for group in reading.stars for star in group}
    if name == "analyse_text" and not (reading.pasted or reading.quoted):
        raise SorespotError("Paste the text after a colon, like this: analyse this: the app crashes when I upload.")
    if reading.pasted and "response" in senses:
        reading.note("I draft replies only to reviews that are loaded; this is what I find in the text.")
    if name in ("trend", "summarise_topic") and reading.has("(?:worse|better|more common) (?:on|for|in) STORE"):
        return "compare"
    if name in ("overview", "rank_frustrations") and 5 in stars and min(stars) > 3:
        return (
            "rank_frustrations" if "displeasure" in senses or reading.has("problems?|issues?|wrong") else "top_praise"
        )
    if name == "overview" and stars:
        return "rank_frustrations"
    if name == "overview" and reading.has("doing") and reading.periods:
        return "weekly_digest"
    if name in ("summarise_topic", "find_examples") and wanted.subjects and reading.has(_HOW_MANY):
        return "count_reviews"
    if name == "summarise_topic" and reading.has(r"which (?:of (?:the|our|my) )?(?:LIMIT )?(?:apps?|games?)"):
        return "compare"
    if (name == "trend" or intents()[name].lists) and reading.has(_TWO_VERSIONS):
        return "compare_versions"
    if (
        name == "rating_change"
        and stars
        and not reading.periods
        and not reading.has(r"sudden\w*|spike|surge|wave|jump")
    ):
        return "rank_frustrations" if max(stars) < 5 else "top_praise"
    if name == "compare" and len(reading.stars) == 1 and reading.has("(?:more|most|many|fewer|fewest|share of) STARS"):
        return "count_reviews"
    if name == "trend" and reading.has("VERSION") and reading.has(r"better|worse|improv\w+|fix\w*|chang\w+|still"):
        return "compare_versions"
    if name == "count_reviews" and not grouping(reading) and not wanted.subjects:
        for ranking, noun in _COUNTED_BY.items():  # a ranking begins by counting the reviews of its kind
            if reading.has(rf"(?:many|number of|count)(?: APP| DATE| STORE)* (?:{noun})") and not stars:
                return ranking
    if name == "compare" and any(len(values) > 2 for values in (reading.periods, *reading.values.values())):
        return "count_reviews"
    if name == "count_reviews" and reading.has("(?:by|per|each|every) (?:day|week|quarter|year)"):
        return "trend"
    if name == "rating_change" and stars:
        reading.stars = []
        reading.note("A change in the rating is judged on reviews of all stars.")
    return name
