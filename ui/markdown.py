"""Findings as Markdown. Their text is escaped only where it could act as markup, so ordinary quotes stay verbatim."""

import re

from sorespot.assistant.answer import Answer
from sorespot.tools.cell_text import figure_columns, text_rows
from sorespot.tools.finding import Finding, Quote, Table

# Terminal escapes, and the controls that reorder the text around them.
_CONTROLS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_LINE_BREAKS = re.compile("(?<![ \t])[ \t]*[\r\n\u2028\u2029]\\s*")

# Written as character references: a backslash before a bracket would start LaTeX in some viewers.
_OPENERS = re.compile(
    r"""
      &(?=\#?\w+;)
    | <(?=[A-Za-z/!?]|[^\s<]*@)             # a tag, or an autolink
    | \\(?=[^A-Za-z0-9\s]|$)
    | (?<=\])\( | ^\[(?=.*\]:)              # a link or image, or the definition of one
    | (?<=\w):(?=//) | (?<=[Ww]{3})\. | (?<=[\w.+-])@(?=[\w-]+\.\w)  # a bare address
    """,
    re.VERBOSE,
)
# Each of these marks is markup only where the text holds a pair.
_PAIRS = {
    "*": re.compile(r"\*[^*]+\*"),
    "~": re.compile(r"~[^~]+~"),
    "`": re.compile(r"`[^`]+`"),
    "_": re.compile(r"(?<![^\W_])_.*_(?![^\W_])"),
    "$": re.compile(r"\$\$|\$[^$]*[^\s$]\$(?!\d)"),
}
_BLOCK_START = re.compile(r"^(?=>|#{1,6}(\s|$)|[-+*](\s|$)|[-_*][-_*\s]+$|```|~~~)|(?:^\d{1,9})(?=[.)](\s|$))")


def printable(text: str) -> str:
    return _CONTROLS.sub("", text)


def one_line(text: str) -> str:
    return _LINE_BREAKS.sub(" ", printable(text)).strip()


def escape(text: str) -> str:
    """Plain text as one Markdown paragraph."""
    return _BLOCK_START.sub(r"\g<0>\\", _escape_inline(text), count=1)


def _escape_inline(text: str) -> str:
    text = one_line(text)
    paired = [mark for mark, pair in _PAIRS.items() if pair.search(text)]
    text = _OPENERS.sub(lambda match: {"&": "&amp;", "<": "&lt;"}.get(match[0], f"&#{ord(match[0])};"), text)
    return text.translate({ord(mark): f"\\{mark}" for mark in paired})


def source_of(quote: Quote) -> str:
    parts = [
        quote.app,
        quote.rating and f"{quote.rating}★",
        quote.date,
        quote.version and f"version {quote.version}",
        f"id {quote.id}",
    ]
    return ", ".join(part for part in parts if isinstance(part, str)) + (f" · {quote.note}" if quote.note else "")


def render_table(table: Table) -> str:
    rule = ["---:" if numeric else "---" for numeric in figure_columns(table)]
    head, *rows = [
        [_escape_inline(cell).replace("|", r"\|") for cell in row] for row in [table.columns, *text_rows(table)]
    ]
    lines = "\n".join(f"| {' | '.join(row)} |" for row in [head, rule, *rows])
    return f"#### {_escape_inline(table.title)}\n\n{lines}" if table.title else lines


def render_quote(quote: Quote) -> str:
    return f"> {escape(f'“{quote.shown}”')}\n>\n> {escape(f'— {source_of(quote)}')}"


def render_list(items: list[str]) -> str:
    return "\n".join(f"- {escape(item)}" for item in items)


def render_draft(draft: str) -> str:
    draft = printable(draft).strip()
    fence = "`" * (1 + max(map(len, re.findall("``+", draft)), default=2))
    return f"{fence}text\n{draft}\n{fence}"


def render_finding(finding: Finding) -> str:
    blocks = [
        finding.caveat and escape(finding.caveat),
        *map(escape, finding.headline.split("\n\n")),
        finding.scope and escape(f"Scope: {finding.scope}"),
        *map(render_table, finding.tables),
        finding.draft and render_draft(finding.draft),
        *map(render_quote, finding.quotes),
        render_list(finding.notes),
    ]
    return "\n\n".join(filter(None, blocks))


def opening_of(answer: Answer) -> list[str]:
    """What a reader must know before any figure."""
    return [*answer.caveats, *(f"Read as: {each}" for each in answer.understood)]


def render_ending(answer: Answer) -> list[str]:
    blocks = [
        render_list(answer.choices),
        answer.summary and f"#### Summary\n\n{escape(answer.summary)}",
        answer.no_summary and escape(answer.no_summary),
    ]
    return [block for block in blocks if block]


def render_answer(answer: Answer) -> str:
    return "\n\n".join(
        [*map(escape, opening_of(answer)), *map(render_finding, answer.findings), *render_ending(answer)]
    )
