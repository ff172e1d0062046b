"""A request's values as tool calls. Arguments are filled by their names, so a new tool needs no code here."""

from dataclasses import dataclass, field
from itertools import product
from typing import Any, get_args

from annotated_types import Le
from pydantic.fields import FieldInfo

from sorespot.analysis.errors import SorespotError
from sorespot.assistant.agent.verbs import Verb, fields_of, verbs
from sorespot.assistant.answer import ToolCall
from sorespot.assistant.conversation import Focus
from sorespot.assistant.resolve.apps import app_names
from sorespot.assistant.resolve.names import NAMES
from sorespot.assistant.resolve.request import SIDED, Values, apps_in
from sorespot.assistant.resolve.rows import addressed
from sorespot.indexes.pipeline.concerns import concern_names
from sorespot.indexes.store.filter import Filter, names_and_bounds
from sorespot.indexes.store.review import STORE_NAMES
from sorespot.indexes.store.workspace import Workspace

MOST_SIDES = 6
MOST_SUBJECTS = 8
CSV_NOTE = "The reviews behind an answer can be downloaded as CSV on the page; `sorespot export` writes them all."
_STANCES = {"neg": ("critical", "complaints and requests"), "pos": ("approving", "praise")}
_FIELDS = {"when": ("since", "until"), "version": ("versions",), "app": ("apps",)}

Args = dict[str, Any]


def fitting_verb(verb: Verb, values: Values) -> Verb:
    """A subject, a split or the kind of sides can make a neighbouring tool the right one."""
    facts = {*values, *(f"several {key}" for key, each in values.items() if len(each) > 1)}
    facts |= {f"{key}={each[0]}" for key, each in values.items() if len(each) == 1}
    facts |= {"about"} if "words" in values else {"no about"} if "about" not in values else set()
    facts |= {"many" for key in SIDED if key not in ("app", "version") and len(values.get(key, [])) > 2}
    if len(sides := values.get("version", [])) > 1 and any(names_and_bounds(side["versions"])[1] for side in sides):
        facts.add("range")
    if "several version" in facts:  # the apps under discussion are then no sides
        facts.discard("several app")
    return verb.given(facts)


@dataclass
class Calls:
    workspace: Workspace
    focus: Focus
    verb: Verb
    values: Values
    unapplied: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def make(self) -> list[ToolCall]:
        """One for each subject and each side, where the tool takes only one."""
        verb, values = self.verb, dict(self.values)
        for words in values.get("cannot", []):
            self.unapplied.append(f"I can't limit reviews to “{words}”, so this answer is without that condition.")
        for key in values.keys() & set(verb.ignores) - {"by"}:
            limit = f"“{values[key][0]}”" if key == "about" else f"those {key}"
            self.unapplied.append(f"This answer is not limited to {limit}: it needs all the reviews.")
        self.notes += [CSV_NOTE] * ("csv" in values)
        values = {key: each for key, each in values.items() if key not in verb.ignores and verb.kind.get(key) != each}
        if words := values.pop("words", None):
            values["also" if "about" in values else "about"] = [" or ".join(f"“{each}”" for each in words)]
        for key in values.keys() & {"about", "also", "without"}:
            values[key] = [addressed(self.workspace, self.focus, each) for each in values[key][:MOST_SUBJECTS]]
        calls = []
        for tool in verb.tools:
            fields = fields_of(tool)
            each = [
                key for key, name in (("about", "subject"), ("kind", "concern")) if key in values and name in fields
            ]
            for chosen in product(*(values[key] for key in each)):
                own = values | {key: [value] for key, value in zip(each, chosen, strict=True)}
                args = self._arguments(fields, own)
                calls += [ToolCall(name=tool, args=sides | args) for sides in self._filters(fields, own, args)]
        return calls

    def understood(self, calls: list[ToolCall]) -> str | None:
        if self.verb.edits:
            return None  # the answer says what was changed
        values, args = self.values, calls[0].args
        about = [] if "about" in self.verb.ignores else values.get("about") or values.get("words", [])
        opening = self.verb.says + " about " * bool(about) + " and ".join(f"“{each.strip('“”')}”" for each in about)
        parts = [
            opening,
            "as exact text" if "words" in values or any("“" in each for each in about) else None,
            f"{_STANCES[values['stance'][0]][1]} only" if "stance" in args and "stance" in values else None,
            args.get("concern", "").replace("_", " "),
            f"by {args['by']}" if "by" in args and "other" not in self.verb.fields else None,
            "against competitors" if args.get("by") == "competitors" else None,
            f"version {' against '.join(args['versions'])}" if "versions" in args else None,
            "like those quoted" if "like" in args else None,
        ]
        if "filter" in args and "reviews" not in args:
            sides = [[call.args[side] for side in ("filter", "other") if side in call.args] for call in calls]
            named = [" against ".join(self._described(side, bool(about)) for side in each) for each in sides]
            parts.append(" / ".join(dict.fromkeys(named)))
        return "; ".join(filter(None, parts))

    def _described(self, side: Args, has_subject: bool) -> str:
        names = {reference: name for name, reference in self.focus.references.items()}
        shown = {key: [names.get(each, each) for each in side.get(key, [])] for key in ("about", "without")}
        if has_subject and not self.verb.fields.keys() & {"subject", "subjects"}:
            shown["about"] = shown["about"][1:]
        return Filter.model_validate(side | shown).describe().replace("; ", ", ")

    def _arguments(self, fields: dict[str, FieldInfo], values: Values) -> Args:
        first = {key: each[0] for key, each in values.items()}
        about = values.get("about", [])
        stance = first.get("stance") or {"complaint": "neg", "praise": "pos"}.get(first.get("type", ""))
        offered: Args = first | {
            "subject": first.get("about"),
            "subjects": about,
            "topics": about,
            "apps": apps_in(values),
            "stance": _STANCES[stance][0] if stance and about and "kind" not in values else None,
            "concern": next(iter(self._concerns(values)), None) if first.get("kind") != "any" else None,
            "bugs_only": first.get("type") == "bug",
            "detailed": "detailed" in values,
            "by": {"stars": "rating"}.get(first.get("by", ""), first.get("by")),
            **{key: values.get(key) for key in ("reviews", "like", "exclude")},
        }
        args = self.verb.args | {name: value for name, value in offered.items() if value}
        args = {name: value for name, value in args.items() if name in fields}
        if "by" in fields and "by" not in args and "other" not in fields and len(values.get("app", [])) > 1:
            args["by"] = "app"
        if "by" in args and args["by"] not in _choices(fields["by"].annotation):
            del args["by"]
        if "limit" in fields and ("all" in values or args.get("limit", 0) > _most(fields["limit"])):
            args["limit"] = _most(fields["limit"])
            self.notes.append(f"I show at most {args['limit']} at a time; say “more” for the rest. {CSV_NOTE}")
        if "text" in fields and "text" not in args and fields["text"].is_required():
            raise SorespotError("Paste the text after a colon, like this: analyse this: the app crashes when I upload.")
        if "text" in values and "text" not in fields:
            raise SorespotError("I can analyse pasted text or reply to it. Say “analyse this:” or “reply to this:”.")
        return args

    def _concerns(self, values: Values) -> list[str]:
        kinds = values.get("kind", [])
        return list(concern_names(self.workspace)) if "any" in kinds else [NAMES["concerns"].get(k, k) for k in kinds]

    def _filters(self, fields: dict[str, FieldInfo], values: Values, args: Args) -> list[Args]:
        if "filter" not in fields:
            return [{}]
        if "reviews" in args or "text" in args:
            return [{"filter": {}}]
        applied = ["bug"] * ("bugs_only" in args) + ["complaint", "praise"] * ("stance" in args)
        kinds = [kind for kind in values.get("type", []) if kind not in applied]
        common = {
            "about": values.get("about", []) * (not fields.keys() & {"subject", "subjects"}) + values.get("also", []),
            "without": values.get("without"),
            "kinds": [each for kind in kinds for each in (["bug", "evaluation"] if kind == "complaint" else [kind])],
            "concerns": None if "concern" in fields else self._concerns(values),
        }
        options = {key: values[key] for key in SIDED if key in values}
        if "versions" in fields and "version" in options:
            self._versions_apart(options, args)
        if "other" in fields:
            return [self._two_sides(common, options, args)]
        for key in options.keys() & {"app", "stars", "version"}:
            options[key] = [_pooled(key, options[key])]
        if (by := values.get("by", [None])[0]) and "by" not in args:
            options |= self._one_for_each(by, values)
        if len(sides := list(product(*options.values()))) > MOST_SIDES:
            raise SorespotError("That is too many combinations for one answer. Ask about fewer at a time.")
        return [{"filter": _plain(common, *side)} for side in sides]

    def _versions_apart(self, options: Values, args: Args) -> None:
        """ "What changed since 6.0" is about that release; a range stays in the filter."""
        entries = [each for side in options["version"] for each in side["versions"]]
        entries = [entries[0].lstrip(">=")] if len(entries) == 1 and "by" not in self.values else entries
        if not names_and_bounds(entries)[1]:
            args["versions"] = entries
            del options["version"]

    def _two_sides(self, common: Args, options: Values, args: Args) -> Args:
        """Several keys with two values pair off. Without a second side, the tool finds one."""
        sided = [key for key, each in options.items() if len(each) == 2]
        if "app" in options and (sided != ["app"] or args.get("by") == "competitors"):
            options["app"], sided = [_pooled("app", options["app"])], [key for key in sided if key != "app"]
        if sided:
            args.pop("by", None)
        elif (
            "by" not in args and len(apps_in(options)) < 2 and (lone := [k for k in ("store", "when") if k in options])
        ):
            args["by"] = {"when": "period"}.get(lone[0], lone[0])
        first, second = (_plain(common, *(each[place] for each in options.values())) for place in (0, -1))
        return {"filter": first} | ({"other": second} if sided else {})

    def _one_for_each(self, by: str, values: Values) -> Values:
        apps = apps_in(values) or app_names(self.workspace)
        if by == "app" and len(apps) <= MOST_SIDES:
            return {"app": [{"apps": [app]} for app in apps]}
        if by == "store":
            return {"store": [{"store": store} for store in STORE_NAMES]}
        self.unapplied.append(f"This answer is not split by {by}: ask about one at a time, or for a count by {by}.")
        return {}


def values_of(call: ToolCall) -> tuple[str, Values]:
    """The request that would have made a call."""
    args = call.args
    verb = next(verb for verb in verbs().values() if verb.tools == [call.name] and verb.args.items() <= args.items())
    sides = [args[side] for side in ("filter", "other") if args.get(side) is not None]
    values: Values = {}
    for key in SIDED:
        parts = [
            {name: side[name] for name in _FIELDS.get(key, [key]) if side.get(name) not in (None, [])} for side in sides
        ]
        values[key] = [part for place, part in enumerate(parts) if part and part not in parts[:place]]
    wanted = Filter(**sides[0]) if sides else Filter()
    about = [args["subject"]] if args.get("subject") else args.get("subjects") or wanted.about[:1]
    values |= {
        "about": about,
        "also": [each for each in wanted.about if each not in about],
        "without": wanted.without,
        "words": [wanted.mentions],
        "type": list(wanted.kinds),
        "kind": [args.get("concern"), *wanted.concerns],
        "stance": [key for key, (stance, _) in _STANCES.items() if stance == args.get("stance")],
        "version": [{"versions": [each]} for each in args.get("versions", [])] or values["version"],
        "like": args.get("like", []),
        **{key: [args.get(key)] for key in ("limit", "by")},
    }
    return verb.name, {key: kept for key, each in values.items() if (kept := list(filter(None, each)))}


def _pooled(key: str, sides: list[Args]) -> Args:
    name = _FIELDS.get(key, [key])[0]
    groups = [side.get(name, []) for side in sides]
    shared = set(groups[0]).intersection(*groups) if key == "stars" else None  # "over 1 star but under 4 stars"
    pooled = list(shared or dict.fromkeys(each for group in groups for each in group))
    return {name: sorted(pooled) if key == "stars" else pooled}


def _plain(*parts: Args) -> Args:
    return {name: value for part in parts for name, value in part.items() if value not in (None, [])}


def _most(limit: FieldInfo) -> int:
    return next((int(bound.le) for bound in limit.metadata if isinstance(bound, Le)), 100)  # type: ignore[call-overload]


def _choices(annotation: Any) -> list[Any]:
    return [choice for part in get_args(annotation) for choice in _choices(part)] or [annotation]
