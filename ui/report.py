"""The weekly digest as a document to pass around, and so without anyone's contact details."""

from string import Template
from typing import Any

from markdown_it import MarkdownIt

from sorespot.analysis.masking import mask_contacts
from sorespot.tools.finding import Finding
from sorespot.ui.charts import figure
from sorespot.ui.markdown import render_finding, render_list, render_quote, render_table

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
blockquote p + p, h1 + p + p, h4 + ul { font-size: 0.875rem; opacity: 0.75; }
</style>
</head>
<body>
<h1>$title</h1>
$body
</body>
</html>
""")


def markdown_report(finding: Finding) -> str:
    opening, details = _parts(_masked(finding))
    return f"# {TITLE}\n\n{opening}\n\n{details}\n"


def html_report(finding: Finding) -> str:
    finding = _masked(finding)
    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["link", "image", "autolink"])
    opening, details = map(parser.render, _parts(finding))
    charts = [
        figure(chart).to_html(full_html=False, include_plotlyjs=not place, config={"displayModeBar": False})
        for place, chart in enumerate(finding.charts)
    ]
    figures = "".join(f"<figure>{chart}</figure>" for chart in charts)
    return _PAGE.substitute(title=TITLE, body=f"{opening}{figures}\n{details}")


def _parts(finding: Finding) -> tuple[str, str]:
    """The Markdown above the charts, where the draft's bullets become a real list, and that below them."""
    bullets = [line.removeprefix("- ") for line in (finding.draft or "").split("\n") if line.startswith("- ")]
    points = [bullet for bullet in bullets if bullet != finding.headline]
    opening = render_finding(
        Finding(headline=finding.headline, caveat=finding.caveat, scope=finding.scope, notes=points)
    )
    details = [
        *map(render_table, finding.tables),
        *(["#### In their words", *map(render_quote, finding.quotes)] if finding.quotes else []),
        *(["#### Notes", render_list(finding.notes)] if finding.notes else []),
    ]
    return opening, "\n\n".join(details)


def _masked(finding: Finding) -> Finding:
    def mask(value: Any) -> Any:
        if isinstance(value, dict):  # an App Store review's id is as long as a phone number
            return {name: part if name == "id" else mask(part) for name, part in value.items()}
        if isinstance(value, list):
            return list(map(mask, value))
        return mask_contacts(value) if isinstance(value, str) else value

    return Finding.model_validate(mask(finding.model_dump(exclude={"review_keys"})))
