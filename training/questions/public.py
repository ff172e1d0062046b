"""The data folder's questions, which are in an older notation: no stance, no kinds of decline, and untyped sides."""

import re
from collections.abc import Iterator
from pathlib import Path

from training.questions.lines import Call, read_turns

_GROUPS = {
    "OURS": r"us|we|ours|(?:our|my) apps?",
    "RIVALS": r"(?:our |the )?(?:competitors?|competition|rivals?)",
    "ALL": r"all(?: the| our)? apps|every app",
}
_SIDES = {
    "store": r"ios|android|iphone|.*\bstore|google play",
    "version": r"(?:v|version )?\d+\.[\d.x]+|v\d+",
    "stars": r"\S+[ -]stars?|pos(?:itive)?|neg(?:ative)?",
    "when": r"(?:this|last|prior|previous|past) .*|.*\b20\d\d|q[1-4]|summer|winter|spring|(?:janu|febru)ary|march|"
    r"april|may|june|july|august|(?:septem|octo|novem|decem)ber",
}
_STANCES = {
    "pos": r"\b(?:love|prais|enjoy|compliment|happy with|rave)",
    "neg": r"\b(?:complain|hate|gripe|unhappy|moan|grumbl|ask(?:ing|ed)? for|wants?\b|request|annoyed|angry|mad|upset)",
}


def stance_of(frame: str) -> str | None:
    return next((stance for stance, words in _STANCES.items() if re.search(words, frame.lower())), None)


def public_turns(data: Path) -> Iterator[tuple[list[Call], str, list[Call]]]:
    turns = list(read_turns((data / "questions").glob("*.txt")))
    known = {
        key: {value.lower() for *_, calls in turns for _, args in calls for value in args.get(key, [])}
        for key in ("app", "country", "about")
    }
    for last, question, calls in turns:
        if all(_retyped(args, known) for _, args in last + calls) and calls[0][0] != "decline":
            for verb, args in calls:
                frame = question.replace(args["about"][0], "") if "about" in args else ""
                if verb in ("count", "examples") and (stance := stance_of(frame)):
                    args["stance"] = [stance]
            of_a_release = any(
                (verb == "trend" and "version" in args)
                or (args.get("by") == ["version"] and "which" in question.lower())
                for verb, args in calls
            )
            if not (of_a_release or re.search(r"(?i)\b(?:all apps|unanswered|repro)\b", question)):
                yield last, question, calls


def _retyped(args: dict[str, list[str]], known: dict[str, set[str]]) -> bool:
    """False if the sides could be of several kinds."""
    if sides := args.pop("sides", None):
        lower = [side.lower() for side in sides]
        kinds = [key for key, form in _SIDES.items() if all(re.fullmatch(form, side) for side in lower)]
        kinds += ["country"] * (set(lower) <= known["country"])
        kinds += ["app"] * any(side in known["app"] or _group(side) != side for side in lower)
        kinds += ["about"] * ("app" in args or set(lower) <= known["about"])
        if not kinds or kinds[0] in args:
            return False
        args[kinds[0]] = sides
    if "app" in args:
        args["app"] = list(map(_group, args["app"]))
    return True


def _group(app: str) -> str:
    return next((group for group, words in _GROUPS.items() if re.fullmatch(words, app.lower())), app)
