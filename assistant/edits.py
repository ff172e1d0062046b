"""Requests that change the workspace. They are recognised by rule, so neither the router nor a model can make one."""

import re
from collections.abc import Callable

from sorespot.analysis.labels import CATEGORIES
from sorespot.assistant.answer import ToolCall
from sorespot.assistant.arguments import named_concern
from sorespot.assistant.conversation import Focus
from sorespot.assistant.reading.reading import QUOTED, without_filters
from sorespot.assistant.reading.request import Reader, tidy

VERBS = r"rename|merge|fold|combine|join|hide|unhide|mute|track|start tracking|undo|mark"
_POLITE = (
    r"^(?:(?:please|pls|ok|okay|now|also|and|then|actually|oops|let's|can you|"
    r"could you|go ahead and|i want to|i'd like to)\b[ ,]*)+"
)
_CATEGORY = rf"(?P<name>{'|'.join(CATEGORIES)}|game)"
_MARKING = r"(?:mark|set|treat|flag|tag|consider|count|make)"
_LASTING = r"(?:,? (?:from now on|going forward|now))?"
_OURS = rf"(?:one of )?(?:ours|mine|(?:our|my)(?: own)?(?: apps?| games?| products?)?|own(?: apps?)?){_LASTING}"
_RIVAL = (
    r"(?:(?:one of )?(?:a |the |our |my )?(?:main )?(?:competitors?|competition|rivals?)|"
    rf"not ours|not mine|not (?:our|my) apps?){_LASTING}"
)
_NAMING = (
    r"(?:,? (?:and |then )?(?:into|as|under|(?:call|name) (?:it|them|that|the result))(?: (?:one|"
    r"a single|a)(?: new)?(?: topic| app)?)?(?:,? (?:called|named))?(?: (?P<name>.+))?)?"
)
_NOT_AN_EDIT = r"\b(?:over time|by (?:day|week|month)|per (?:day|week|month)|down|reviews|complaints about|stars?)\b"


def as_plain_order(request: str) -> str:
    """ "A and B are the same thing, merge them" is "merge A and B"."""
    reasoned = re.fullmatch(
        r"(?i)(?P<what>.+?) (?:is|are|isn't|aren't|isnt|looks?|seems?) [^,.;]+[,.;] (?:so |please |just )*"
        r"(?P<verb>merge|combine|join|hide|mute|rename|mark|flag|treat) (?:it|them)\b(?P<rest>.*)",
        request,
    )
    if not reasoned or re.match(r"(?i)(?:what|which|who|how|why|where|when|if)\b", request):
        return request
    return f"{reasoned['verb']} {reasoned['what']}{reasoned['rest']}"


def find_edit(reader: Reader, request: str, focus: Focus) -> ToolCall | None:
    request = as_plain_order(request)
    text = re.sub(_POLITE, "", tidy(request), flags=re.IGNORECASE)
    asked = text != tidy(request) or not text.endswith("?")  # "merge these?" is not yet an order
    text = re.sub(r"(?:,? please)?[.!? ]*$", "", text)

    def said(pattern: str) -> re.Match[str] | None:
        return re.fullmatch(pattern, text, re.IGNORECASE) if asked else None

    def apps(phrase: str) -> list[str]:
        """The apps that the phrase consists of, if it holds nothing else."""
        reading = reader.read_names(f"for {_bare(phrase)}")
        return (
            [] if re.search(r"\b(?!and|for|the|apps?|both)\w", without_filters(reading.text, "APP")) else reading.apps
        )

    def topics(phrase: str) -> list[str]:
        names = []
        for part in _parts(phrase):
            items = reader.read_names(part).items
            if part.lower() in ("it", "that", "this", "that one", "them", "those", "these"):
                names += focus.subjects
            elif items:
                names += [focus.listed[item] for item in items if item < len(focus.listed) and focus.listed]
            else:
                names.append(part)
        return names

    verb, _, rest = text.lower().partition(" ")
    if (
        asked
        and verb in ("confirm", "dismiss", "reset")
        and focus.quoted
        and (ruling := _ruling(reader, verb, rest, focus))
    ):
        return ruling
    if said(
        r"(?:undo|revert|reverse(?= ))(?: (?:that|it|this|what i just did|"
        r"(?:(?:the|my|that) )?(?:last |latest |previous )?(?:topic )?(?:change|edit|merge|rename|one)))?"
    ):
        return _call("topics", "undo")
    rules: list[tuple[str, str]] = [
        (rf"{_MARKING} (?P<apps>.+?)(?: as)? {_OURS}|(?P<apps2>.+?) (?:is|are) {_OURS}", "own"),
        (
            r"(?:(?:our|my)(?: own)? (?:apps?|games?) (?:is|are)|we are|"
            r"we're|we make|we own|i work on|i own) (?P<apps>.+)",
            "own",
        ),
        (rf"{_MARKING} (?P<apps>.+?)(?: as)? {_RIVAL}|(?P<apps2>.+?) (?:is|are) {_RIVAL}", "disown"),
        (rf"(?:set|change) (?:the category of )?(?P<apps>.+?)(?:'s)?(?: category)? to {_CATEGORY}", "categorise"),
        (r"(?:set|change) (?:the )?category (?:of|for) (?P<apps>.+?) to (?P<name>.+)", "categorise"),
        (
            r"(?:categori[sz]e|file|put|move|mark) (?P<apps>.+?) (?:as|under|"
            rf"in|to)(?: an?| the)? {_CATEGORY}(?: app| category)?",
            "categorise",
        ),
    ]
    for pattern, action in rules:
        if (match := said(pattern)) and (named := apps(match["apps"] or match["apps2"])):
            category = (match.groupdict().get("name") or "").lower()
            return _call("apps", action, named, "games" if category == "game" else category)
    return _renaming(said, apps, topics) or _watching(said, topics)


Said = Callable[[str], re.Match[str] | None]
Resolve = Callable[[str], list[str]]


def _renaming(said: Said, apps: Resolve, topics: Resolve) -> ToolCall | None:
    old = r"(?:the )?(?:topic |app )?(?P<old>\"[^\"]+\"|“[^”]+”|.+)"
    if match := said(rf"(?:rename|relabel|retitle|change the name of) {old}(?: topic| app)? (?:to|as|->) (?P<name>.+)"):
        named = apps(match["old"])
        return _call("apps" if named else "topics", "rename", named or topics(match["old"]), _bare(match["name"]))
    if match := said(r"call (?P<old>\"[^\"]+\"|“[^”]+”|the .+? (?:topic|one)) (?P<name>.+?)(?: instead| from now on)?"):
        return _call("topics", "rename", topics(match["old"]), _bare(match["name"]))
    if match := said(
        rf"(?:merge|combine|join|fold|lump|consolidate) (?:the )?(?:topics |apps )?(?P<old>.+?)(?: together)?{_NAMING}"
    ):
        name, named = _bare(match["name"] or ""), apps(match["old"])
        if named:
            return _call("apps", "join", named + (apps(name) if len(named) == 1 else []), name)
        if not re.search(_NOT_AN_EDIT, QUOTED.sub("", match["old"])):
            merged = topics(match["old"])
            return _call("topics", "merge", merged + (topics(name) if len(merged) == 1 and name else []), name)
    return None


def _ruling(reader: Reader, action: str, which: str, focus: Focus) -> ToolCall | None:
    reading = reader.read(which)
    if not reading.items:
        return None
    reviews = [focus.quoted[item] for item in reading.items if -len(focus.quoted) <= item < len(focus.quoted)]
    asked_about = "child_safety" if focus.tool == "child_safety" else focus.args.get("concern")
    concern = named_concern(reader.workspace, reading) or asked_about
    return ToolCall(name="edit_concerns", args={"action": action, "reviews": reviews, "concern": concern})


def _watching(said: Said, topics: Resolve) -> ToolCall | None:
    if match := said(r"stop (?:tracking|watching|monitoring) (?!me\b|my\b|us\b)(?P<old>.+)"):
        return (
            None
            if re.search(r"\b(?:complaints|reviews|requests)\b", match["old"])
            else _call("topics", "hide", topics(match["old"]))
        )
    if match := said(r"(?:stop showing|don'?t show)(?: me)? (?P<old>.+? topic)(?: again| any ?more)?"):
        return _call("topics", "hide", topics(match["old"]))
    if match := said(r"(?P<verb>unhide|unmute|hide|mute) (?P<old>.+?)(?: from (?:now on|the \w+|rankings))?"):
        if not re.search(_NOT_AN_EDIT, QUOTED.sub("", match["old"])):
            return _call("topics", "unhide" if match["verb"].lower().startswith("un") else "hide", topics(match["old"]))
    elif match := said(
        r"(?:track|start (?:tracking|watching|monitoring)|monitor|keep track of|keep an eye on|keep tabs on|"
        r"watch (?:out )?for|(?:add|create|"
        r"make|start) a (?:new )?topic (?:for|called|about|named)) "
        r"(?:mentions of )?(?P<name>.+?)(?P<always>,? (?:from now on|going forward|as a (?:new )?topic|for me|too))*"
    ):
        name = QUOTED.sub("", match["name"])
        if not re.search(_NOT_AN_EDIT, name) and (
            match["always"] or not re.search(r"\b(?:how|our|rating|since|last|for|in)\b", name)
        ):
            return _call("topics", "track", name=_bare(match["name"]))
    return None


def _call(kind: str, action: str, targets: list[str] | None = None, name: str = "") -> ToolCall:
    args = {"action": action, kind: targets, "name": name}
    return ToolCall(name=f"edit_{kind}", args={key: value for key, value in args.items() if value})


def _parts(phrase: str) -> list[str]:
    if quoted := [match[0][1:-1] for match in QUOTED.finditer(phrase)]:
        return quoted
    if re.fullmatch(r"(?:the )?(?:first|second|third|\d\w\w|#\d)\b.*", phrase, re.IGNORECASE):
        return [phrase]
    parts = re.split(r",? (?:and|with|&|\+) |, ", phrase)
    return [re.sub(r"^(?:the )?(?:topic (?:about |on |called )?)?(?!top |last )| topics?$", "", part) for part in parts]


def _bare(name: str) -> str:
    return name.strip(" \"“”'`")
