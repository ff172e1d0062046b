"""App versions: "8.4", "v6", "8.4 and later", "the latest release"."""

import re

import pandas as pd

from sorespot.analysis.version_order import version_order
from sorespot.assistant.reading.reading import Utterance, negated
from sorespot.indexes.store.filter import in_version

_NAME = r"(?:(?:app )?(?:versions?|releases?|builds?|updates?|patch) )"
_VERSION = (
    rf"(?:{_NAME}?v?(?P<dotted>\d+(?:\.\d+)+)|(?:(?:version|build|release) v?|"
    r"v)(?P<whole>\d+)|(?P<major>\d+)(?=\.x))(?:\.x|\.\*)?"
)
_RELEASE = r"(?:app )?(?:version|release|build|update|patch)"
_UNIT = r" ?(?:%|percent|stars?|/5|out of|[kmg]b|seconds?|dollars?|bucks|euros?)"
_AMOUNT = r"(?:rating|score|average|stars|price|costs?|charged|pay) (?:\w+ )?(?:of|to|is|at|from|below|above|under) $"
RARE = 0.005  # a version with a smaller share of the reviews is a beta or a typo, not "the latest"


def take_versions(reading: Utterance, reviews: pd.DataFrame) -> None:
    """`reviews` are those of the apps in question: ranges and "the latest" are resolved against them."""
    counts = reviews["version"].value_counts()
    known = sorted(counts.index[counts > 0].astype(str), key=version_order)
    reading.take(
        r"(?:all|any) versions?|(?:no|drop the|remove the) version filter",
        "VERSIONS",
        lambda _: reading.cleared.add("versions"),
    )
    comparing = reading.has(r"fix\w*|chang\w+|compar\w+|vs|better|worse|improv\w+|before and after|still")

    def numbered(match: re.Match[str]) -> bool:
        before, after = match.string[: match.start()], match.string[match.end() :]
        measured = re.match(_UNIT, after)
        # "A rating of 4.2" is a version only if the app has had one of that number.
        rated = re.match(r" (?:rating|average)", after) or re.search(_AMOUNT, before)
        if match["dotted"] == match[0] and (measured or (rated and not any(in_version(v, match[0]) for v in known))):
            return False
        version = match["dotted"] or match["whole"] or match["major"]
        bound = "" if comparing else match["bound"] or match["tail"] or ""
        inside = [other for other in known if in_version(other, version)]
        later = [other for other in known if version_order(other) > version_order(version) and other not in inside]
        earlier = [other for other in known if other not in inside + later]
        if negated(match):
            chosen = earlier + later
        elif re.search(r"since|later|newer$|up$|above$|\+|onward", bound) and bound != "above":
            chosen = [version, *later]
        elif re.search(r"earlier|older$|below$|up to|until", bound) and bound != "below":
            chosen = [*earlier, version]
        else:
            chosen = [version] if not bound else later if bound in ("after", "newer than", "above") else earlier
        if bound == "after" and not chosen:
            chosen = [version]
        if known and not chosen:
            reading.obstacle = f"No review is of a version like that. They run from {known[0]} to {known[-1]}."
        reading.versions += [other for other in chosen or [version] if other not in reading.versions]
        return True

    bound = r"(?:(?P<bound>since|after|newer than|above|before|prior to|older than|below|up to|until) (?:the )?)?"
    tail = r"(?P<tail> (?:and|or) (?:later|newer|up|above|earlier|older|below)|\+| onwards?)?"
    reading.take(rf"{bound}{_VERSION}(?: {_RELEASE})?{tail}", "VERSION", numbered)

    common = [version for version in known if counts[version] >= RARE * counts.sum()]

    def named(match: re.Match[str]) -> bool:
        if reading.versions and not reading.has(r"vs|than|compar\w+"):
            return False
        if (
            match.string[: match.start()].endswith(("about ", "of ", "mention ", "like ", "hate "))
            and "update" in match[0]
        ):
            return False  # the update is the subject
        if not known:
            reading.obstacle = (
                "These reviews have no versions, so I can't tell which are of that release. Ask with its date instead."
            )
        elif reading.versions:
            return False  # "8.4 vs the previous version": the tool knows which that is
        elif len(apps := reviews.loc[reviews["version"].notna(), "app"].unique()) > 1:
            reading.obstacle = f"Each app has its own versions. Which do you mean: {', '.join(sorted(apps)[:12])}?"
            reading.unfinished = (f"{reading.original.rstrip('?.')} for ", "")
        else:
            latest = (common or known)[-2:][0 if match["which"] in ("previous", "prior") else -1]
            reading.versions.append(latest)
            reading.note(f"I took the {match['which']} version to be {latest}.")
        return True

    reading.take(
        r"(?:the |our )?(?P<which>latest|newest|last|current|most recent|"
        rf"new|recent|previous|prior) (?:APP )?{_RELEASE}",
        "VERSION",
        named,
    )
