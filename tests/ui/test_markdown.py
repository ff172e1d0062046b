import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from sorespot.tools.finding import Finding, Quote, Table
from sorespot.ui.markdown import escape, one_line, printable, render_draft, render_finding, render_table

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
PIECES = [
    *"\\`*_~$&<>[]()!#|-+=:;.@/1a \n\t\x1b",
    *[
        "<b>",
        "<!--",
        "![x](y)",
        "[x]: y",
        "&amp;",
        "&#60;",
        "```",
        "$$",
        "1. ",
        "http://a.test",
        "www.a.test",
        "a@b.test",
    ],
]
markup = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)
seeded = settings(derandomize=True, max_examples=200, deadline=None)


def blocks(markdown):
    """The kinds of block that a parser finds, and the text in them, which must have no markup."""
    tokens = PARSER.parse(markdown)
    inlines = [token.children for token in tokens if token.type == "inline"]
    assert {child.type for children in inlines for child in children} <= {"text"}
    texts = ["".join(child.content for child in children) for children in inlines]
    return [token.tag for token in tokens if token.nesting >= 0 and token.type != "inline"], texts


@seeded
@given(markup.filter(one_line))
@example("<\x1bscript>")
@example("_ _ _")
def test_any_text_shows_as_itself(text):
    assert blocks(escape(text)) == (["p"], [one_line(text)])
    assert not re.search(r"\$\$|\w://|www\.|\\[(\[]|\x1b", escape(text))


@seeded
@given(markup, markup)
def test_any_text_stays_in_its_table_cell(first, second):
    _, texts = blocks(render_table(Table(columns=["Topic", "App"], rows=[[first, second]])))
    assert texts == ["Topic", "App", one_line(first), one_line(second)]


@seeded
@given(markup)
def test_any_draft_stays_in_its_fence(draft):
    (fence,) = PARSER.parse(render_draft(draft))
    assert fence.content.strip() == printable(draft).strip()


@pytest.mark.parametrize(
    "text",
    [
        "Charged $9.99 and then $49.99 (twice!) & nobody replied...",
        "Was a 5* app, I <3 it, but the f-ing sync_error won`t go away :/",
        "Settings > Account -> [Log out] does nothing | 0/10 #fail @ 3am",
    ],
)
def test_an_ordinary_quote_is_verbatim_beside_its_source(text):
    quote = Quote(key=1, id="gp:A_b-1", app="Pacewick", quote=text, rating=2, date="2026-03-01")
    markdown = render_finding(Finding(headline="One review.", quotes=[quote]))
    assert text in markdown
    assert "Pacewick, 2★, 2026-03-01, id gp:A_b-1" in markdown


def test_inline_latex_is_broken_up():
    assert escape(r"so $x^2$ bad") == r"so \$x^2\$ bad"


def test_every_part_of_a_finding_is_escaped():
    bad = "<img src=x> ![a](b) **c**\n\n# d"
    finding = Finding(
        headline=bad,
        scope=bad,
        tables=[Table(title=bad, columns=[bad], rows=[[bad]])],
        quotes=[Quote(key=1, id=bad, app=bad, quote=bad, version=bad, note=bad)],
        notes=[bad],
    )
    tags, texts = blocks(render_finding(finding))
    assert "h1" not in tags
    assert "".join(texts).count("<img src=x>") == 11
