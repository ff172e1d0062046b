"""The weekly digest as a document to pass around, and so without anyone's contact details."""

from string import Template
from typing import Any

from indexes.filter import Filter
from indexes.workspace import Workspace
from tools.evidence import mask_contacts
from tools.finding import Finding
from ui.markdown import render_finding

TITLE = "Weekly digest of reviews"

# The policy lets the page load nothing, whatever ends up in it.
_PAGE = Template("""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:">
<title>$title</title>
<style>
:root { color-scheme: light dark; --line: #80869040; }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 52rem; margin: 2rem auto; padding: 0 1rem; }
body { overflow-wrap: break-word; }
h1 + p { font-size: 1.15rem; }
h4 { font-size: 1.1rem; margin: 2rem 0 0.5rem; }
table { display: block; overflow-x: auto; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.35rem 0.9rem; border-bottom: 1px solid var(--line); text-align: left; }
figure { margin: 2rem 0; break-inside: avoid; }
blockquote { margin: 1.25rem 0; padding-left: 1rem; border-left: 3px solid #2b83ba; }
blockquote p { margin: 0; }
blockquote p + p, h1 + p + p, ul { font-size: 0.875rem; opacity: 0.75; }
pre { white-space: pre-wrap; }
</style>
</head>
<body>
<h1>$title</h1>
$body
</body>
</html>
""")


def digest(workspace: Workspace, apps: list[str]) -> Finding:
    from tools.weekly_digest import weekly_digest

    return weekly_digest(workspace, filter=Filter(apps=apps))


def markdown_report(finding: Finding) -> str:
    return f"# {TITLE}\n\n{render_finding(_masked(finding))}\n"


def html_report(finding: Finding) -> str:
    from markdown_it import MarkdownIt

    from ui.charts import figure

    finding = _masked(finding)
    to_html = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["link", "image", "autolink"]).render
    opening = Finding(headline=finding.headline, scope=finding.scope)
    details = finding.model_copy(update={"headline": "", "scope": None})
    charts = [
        figure(chart).to_html(full_html=False, include_plotlyjs=not place, config={"displayModeBar": False})
        for place, chart in enumerate(finding.charts)
    ]
    body = [
        to_html(render_finding(opening)),
        *(f"<figure>{chart}</figure>" for chart in charts),
        to_html(render_finding(details)),
    ]
    return _PAGE.substitute(title=TITLE, body="\n".join(body))


def _masked(finding: Finding) -> Finding:
    def mask(value: Any) -> Any:
        if isinstance(value, dict):  # an App Store review's id is as long as a phone number
            return {name: part if name == "id" else mask(part) for name, part in value.items()}
        if isinstance(value, list):
            return list(map(mask, value))
        return mask_contacts(value) if isinstance(value, str) else value

    return Finding.model_validate(mask(finding.model_dump(exclude={"review_keys"})))
