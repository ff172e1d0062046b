"""Judges an answer against the review files themselves, with none of the product's readers or filters."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any

import pandas as pd

from sorespot.assistant.answer import Answer
from sorespot.tools.finding import Finding

FILES = {
    "lyft": "ios/lyft.csv",
    "calm": "ios/calm.csv",
    "roblox": "games/com.roblox.client.csv",
    "clash": "games/com.supercell.clashofclans.csv",
    "spotify": "top20/Spotify.csv",
}
COLUMNS = {"review": "text", "content": "text", "score": "rating", "app_version": "version"}
FILTERS = ("stars", "since", "until", "versions")
# These choose their own baseline or window, so their scope is not simply the filter's.
OWN_SCOPE = ("rising_topics", "rating_change", "weekly_digest", "draft_replies")

Case = dict[str, Any]


@cache
def table(data: Path) -> pd.DataFrame:
    frames = []
    for file in FILES.values():
        frame = pd.read_csv(data / "reviews" / file, dtype=str, keep_default_na=False).rename(columns=COLUMNS)
        frames.append(
            frame.assign(
                app=Path(file).stem,
                day=pd.to_datetime(frame["date"]) if "date" in frame else pd.Series(dtype="datetime64[us]"),
            )
        )
    reviews = pd.concat(frames, ignore_index=True).astype({"rating": int})
    return reviews.assign(words=reviews["title"].fillna("") + "\n" + reviews["text"])


def faults(data: Path, case: Case, answer: Answer, listed: list[str]) -> list[str]:
    """What is wrong with the answer. `listed` is the list that came before it."""
    if "says" in case:
        said = " ".join(finding.headline for finding in answer.findings)
        figures = any(finding.scope or finding.tables or finding.quotes for finding in answer.findings)
        return ["reply"] if figures or not re.search(case["says"], said, re.IGNORECASE) else []
    called = list(dict.fromkeys(call.name for call in answer.tools))
    accepted = case["tool"] if isinstance(case["tool"], list) else [case["tool"]]
    if called not in [names if isinstance(names, list) else [names] for names in accepted]:
        return ["tool"]
    reviews = _passing(table(data), case)
    checks = {
        "filters": _filters_hold(case, answer),
        "arguments": _arguments_hold(case, answer, listed),
        "figures": _figures_hold(case, answer, reviews),
        "citations": all(quotes_are_real(reviews, finding) for finding in answer.findings),
    }
    return [name for name, holds in checks.items() if not holds]


def quotes_are_real(reviews: pd.DataFrame, finding: Finding) -> bool:
    return all(
        reviews.loc[reviews["app"] == quote.app, "words"].str.contains(quote.quote, regex=False).any()
        for quote in finding.quotes
    )


def invents(answer: Answer) -> bool:
    """Whether the summary holds a number or a quotation that the findings lack."""
    shown = " ".join(finding.model_dump_json(include={"headline", "tables"}) for finding in answer.findings)
    quoted = " ".join([shown, *(quote.quote for finding in answer.findings for quote in finding.quotes)]).lower()

    def numbers(text: str) -> set[float]:
        return {float(number.replace(",", "")) for number in re.findall(r"\d+(?:,\d{3})*(?:\.\d+)?", text)}

    quotations = re.findall(r'["“]([^"”]+)["”]', (answer.summary or "").lower())
    return not numbers(answer.summary or "") <= numbers(shown) or any(
        words.strip(" .,!?") not in " ".join(quoted.split()) for words in quotations
    )


def _passing(reviews: pd.DataFrame, case: Case) -> pd.DataFrame:
    if "apps" in case:
        reviews = reviews[reviews["app"].isin(_apps(case))]
    if "stars" in case:
        reviews = reviews[reviews["rating"].isin(case["stars"])]
    if "since" in case and case["tool"] not in OWN_SCOPE:
        reviews = reviews[reviews["day"] >= pd.Timestamp(case["since"])]
    if "until" in case and case["tool"] not in OWN_SCOPE:
        reviews = reviews[reviews["day"] < pd.Timestamp(case["until"]) + pd.Timedelta(days=1)]
    if "versions" in case:
        reviews = reviews[(reviews["version"] + ".").str.startswith(tuple(f"{v}." for v in case["versions"]))]
    return reviews


def _apps(case: Case) -> set[str]:
    return {Path(FILES[app]).stem for app in case.get("apps", [])}


def _filters_hold(case: Case, answer: Answer) -> bool:
    wanted = json.loads(json.dumps({name: case[name] for name in FILTERS if name in case}, default=str))
    for call in answer.tools:
        sides = [call.args[side] for side in ("filter", "other") if side in call.args]
        if {app for side in sides for app in side.get("apps", [])} != _apps(case):
            return False
        applied = [{name: value for name, value in side.items() if name != "apps"} for side in sides]
        if not (call.name == "compare" and "mentions" in case) and any(side != wanted for side in applied):
            return False
    return True


def _arguments_hold(case: Case, answer: Answer, listed: list[str]) -> bool:
    args = answer.tools[0].args
    subject = args.get("subject") or " ".join(args.get("subjects", []))
    if "points_at" in case:
        subject_holds = [subject] == listed[case["points_at"] - 1 : case["points_at"]]
    elif "subject" in case:
        subject_holds = re.search(case["subject"], subject) is not None
    else:
        subject_holds = "mentions" in case or not subject
    return (
        subject_holds
        and all(args.get(name) == case[name] for name in ("limit", "by") if name in case)
        and all(words in json.dumps(args) for words in case.get("mentions", []))
    )


def _figures_hold(case: Case, answer: Answer, reviews: pd.DataFrame) -> bool:
    finding, name = answer.findings[0], answer.tools[0].name
    if case.get("figure") == "mean":
        return f"{reviews['rating'].mean():.2f}" in finding.headline
    if name in ("analyse_text", "describe_data", "topic_map", *OWN_SCOPE):
        return name in ("analyse_text", "describe_data") or finding.scope is not None
    if name.startswith("compare") and name != "compare_topics":
        sides = [answer.tools[0].args.get(side, {}) for side in ("filter", "other")]
        if name == "compare_versions":
            sides = [{"versions": [version]} for version in answer.tools[0].args.get("versions", [])]
        counts = [
            len(
                _passing(
                    reviews[reviews["app"].isin(side.get("apps", reviews["app"]))],
                    {**side, "tool": name, "apps": case["apps"]},
                )
            )
            for side in sides
            if side
        ]
        return all(_states(finding.model_dump_json(include={"headline", "scope", "tables"}), n) for n in counts)
    return _states(finding.headline if case.get("figure") else finding.scope or "", len(reviews))


def _states(text: str, count: int) -> bool:
    return re.search(rf"(?<![\d,.]){count:,}(?!,?\d)", text) is not None
