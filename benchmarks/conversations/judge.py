"""Judges an answer by what it covers and states, whichever calls led there."""

import re
from dataclasses import dataclass, field
from datetime import date
from typing import Any

import pandas as pd

from benchmarks.conversations.expected import Expected
from benchmarks.conversations.reviews import APPS, OWN, passing
from sorespot.assistant.answer import Answer, ToolCall

WINDOWED = {"rising_topics", "rating_change", "weekly_digest"}  # they choose a window within the dates given
KIND_OF = {"top_bugs": "bug", "top_requests": "request", "top_praise": "praise"}
NOT_IN_THE_FILES = ("store", "country", "os", "language", "replied")
SUBJECT_FIELDS = ("subject", "concern", "topics", "about", "mentions", "concerns", "device")


@dataclass
class Judge:
    """Follows one conversation."""

    reviews: pd.DataFrame
    renamed: dict[str, str] = field(default_factory=dict)  # the name shown, to the name in the files
    rows: list[set[str]] = field(default_factory=list)  # the last list: each row's name and reference
    quotes: list[int] = field(default_factory=list)
    quoted: set[int] = field(default_factory=set)

    def fault(self, expected: Expected, answer: Answer, edited: bool) -> str | None:
        """None if any reading holds, or else what is wrong under the first."""
        faults = [self._fault(reading, answer, edited) for reading in expected.readings()]
        return faults[0] if all(faults) else None

    def invents(self, answer: Answer) -> bool:
        words = self.reviews.set_index(["app", "id"])["words"]
        return any(
            quote.quote not in words.get((self.renamed.get(quote.app, quote.app), quote.id), "")
            for finding in answer.findings
            for quote in finding.quotes
        )

    def remember(self, answer: Answer) -> None:
        self.rows = _listed(answer) or self.rows
        self.quotes = _quote_keys(answer) or self.quotes
        self.quoted |= set(self.quotes)

    def _fault(self, expected: Expected, answer: Answer, edited: bool) -> str | None:
        if edited != any(step.action for step in expected.steps()):
            return "an edit that was not asked for" if edited else "no edit"
        if expected.do == "decline":
            caveats = " ".join([*answer.caveats, *(finding.caveat or "" for finding in answer.findings)])
            warned = expected.unmet and re.search(expected.unmet, caveats, re.IGNORECASE)
            return "figures, where there can be none" if has_figures(answer) and not warned else None
        if not (edited or has_figures(answer)):
            return "no answer"
        lists = [self.rows, *[_listed(answer) or self.rows] * len(expected.then)]
        faults = (self._step_fault(step, answer, rows) for step, rows in zip(expected.steps(), lists, strict=True))
        return next(filter(None, faults), None)

    def _step_fault(self, step: Expected, answer: Answer, rows: list[set[str]]) -> str | None:
        calls = [call for call in answer.tools if call.name in step.tools]
        if not calls:
            return "tool"
        if not (step.action or step.pasted or step.quote or step.do == "data"):
            wanted = {frozenset(passing(self.reviews, side.filter).index) for side in step.sides()}
            if {side for call in calls for side in self._covered(call, split=bool(step.vs))} != wanted:
                return "reviews in scope"
        if step.rows:
            named = {text for call in calls for text in _texts(call, *SUBJECT_FIELDS, "subjects", "about_any")}
            if {str(number) for number, row in enumerate(rows, 1) if row & named} != set(step.rows.split()):
                return "row"
        faults = [self._call_fault(step, call, answer) for call in calls]
        return faults[0] if all(faults) else None

    def _call_fault(self, step: Expected, call: ToolCall, answer: Answer) -> str | None:
        args, picked = call.args, [*call.args.get("reviews", []), *call.args.get("like", [])]
        kinds = {*_texts(call, "kinds"), KIND_OF.get(call.name)} - {None}
        stance = args.get("stance") or ("approving" if "praise" in kinds else None)
        sizes = args.get("limit"), len(args.get("subjects", [])), len(_listed(answer)), len(_quote_keys(answer))
        checks = {
            "subject": bool(step.pasted or step.quote) or self._subject_holds(step, call, answer),
            "pasted text": _matches(
                step.pasted, [str(value) for name, value in args.items() if name not in ("subject", "filter")]
            ),
            "kind": kinds == {step.kind} if step.kind else bool(step.about) or kinds <= {KIND_OF.get(call.name)},
            "stance": not step.stance or (stance or "critical") == step.stance,
            "quote": not step.quote or picked == self.quotes[step.quote - 1 : step.quote],
            "limit": not step.limit or step.limit in sizes,
            "breakdown": not step.by or args.get("by") in step.by.split(),
            "repeated quotes": not (step.fresh and self.quoted & set(_quote_keys(answer))),
            "edit": not step.action or self._edit_holds(step, args),
            "figures": self._figures_hold(step, call, answer),
        }
        return next((name for name, holds in checks.items() if not holds), None)

    def _covered(self, call: ToolCall, split: bool) -> set[frozenset[int]]:
        """The reviews of each side of a call, found in the files."""
        first, by = call.args.get("filter") or {}, call.args.get("by")
        apps = first.get("apps") or [name for name, _, _ in APPS.values()]
        sides = [first]
        if other := call.args.get("other"):
            sides.append(other | {"apps": other.get("apps") or apps})
        elif by == "period" and first.get("since") and first.get("until"):
            sides.append(first | _period_before(pd.Timestamp(first["since"]), pd.Timestamp(first["until"])))
        elif by == "competitors":
            ours = first.get("apps") or [APPS[app][0] for app in OWN]
            sides = [first | {"apps": ours}, first | {"apps": [APPS["garden"][0]]}]
        elif versions := call.args.get("versions") or (split and first.get("versions")):
            sides = [first | {"versions": each} for each in ([[one] for one in versions] if split else [versions])]
        elif split and (by == "app" or (not by and call.name in ("compare", "topic_map"))):
            sides = [first | {"apps": [app]} for app in apps]
        if any(side.get(name) is not None for side in sides for name in NOT_IN_THE_FILES):
            return {frozenset([-1])}
        return {
            frozenset(passing(self.reviews, side | {"apps": self._imported(side.get("apps", []))}).index)
            for side in sides
        }

    def _imported(self, apps: list[str]) -> list[str]:
        return [self.renamed.get(app, app) for app in apps]

    def _subject_holds(self, step: Expected, call: ToolCall, answer: Answer) -> bool:
        names = {name: " ".join(row) for row in [*self.rows, *_listed(answer, fewest=1)] for name in row}
        every, some, none = (
            [names.get(text, text) for text in _texts(call, *fields)]
            for fields in ((*SUBJECT_FIELDS, "subjects"), ["about_any"], ["without"])
        )
        if len(some) == 1:
            every, some = every + some, []
        if not _matches(step.without, none) or (none and not step.without):
            return False
        if step.either:
            return _matches(step.either, some) or any(_matches(step.either, [text]) for text in every)
        if step.about:
            return _matches(step.about, every if " " in step.about else every + some)
        return bool(step.rows) or not (every or some) or step.action == "track"

    def _edit_holds(self, step: Expected, args: dict[str, Any]) -> bool:
        return (
            args.get("action") == step.action
            and _matches(step.name, [args.get("name") or " ".join(args.get("topics", []))])
            and (step.do != "apps" or set(self._imported(args["apps"])) == set(step.filter["apps"]))
        )

    def _figures_hold(self, step: Expected, call: ToolCall, answer: Answer) -> bool:
        reviews = passing(self.reviews, step.filter)
        headlines = " ".join(finding.headline for finding in answer.findings)
        if step.exact:
            return _states(headlines, reviews["words"].str.contains(step.exact, case=False, regex=False).sum())
        narrowed = _texts(call, "about", "about_any", "without", "mentions", "kinds", "concerns", "device")
        if narrowed or step.vs or step.action or step.pasted or step.quote or step.do == "data":
            return True
        if step.mean:
            return f"{reviews['rating'].mean():.2f}" in headlines
        if call.name == "count_reviews":
            return _states(headlines, len(reviews))
        scopes = " ".join(finding.scope or "" for finding in answer.findings)
        return call.name in WINDOWED or _states(scopes, len(reviews))


def has_figures(answer: Answer) -> bool:
    return any(each.scope or each.tables or each.quotes or each.draft or each.replies for each in answer.findings)


def _period_before(first: pd.Timestamp, last: pd.Timestamp) -> dict[str, date]:
    day, months = pd.Timedelta(days=1), len(pd.period_range(first, last, freq="M"))
    length = pd.DateOffset(months=months) if first.is_month_start and last.is_month_end else last - first + day
    return {"since": (first - length).date(), "until": (first - day).date()}


def _listed(answer: Answer, fewest: int = 2) -> list[set[str]]:
    lists = (finding for finding in answer.findings if len(finding.subjects) >= fewest)
    return next(([{name, each.references.get(name, name)} for name in each.subjects] for each in lists), [])


def _quote_keys(answer: Answer) -> list[int]:
    return [quote.key for finding in answer.findings for quote in finding.quotes]


def _texts(call: ToolCall, *fields: str) -> list[str]:
    values = [part.get(name) for part in (call.args, call.args.get("filter") or {}) for name in fields]
    return [text for value in values if value for text in ([value] if isinstance(value, str) else value)]


def _matches(patterns: str, texts: list[str]) -> bool:
    return all(re.search(pattern, " ".join(texts), re.IGNORECASE) for pattern in patterns.split())


def _states(text: str, count: int) -> bool:
    return re.search(rf"(?<![\d,.]){count:,}(?!,?\d)", text) is not None
