import re

from hypothesis import given, settings
from hypothesis import strategies as st

from sorespot.analysis.labels import REMARK_TYPES
from sorespot.analysis.replies import LONGEST_REPLY, fixed_reply, reply_wording
from sorespot.indexes.store.review import Review
from sorespot.tools.draft.draft_replies import draft_replies
from sorespot.tools.draft.draft_tickets import draft_tickets
from sorespot.tools.explore.summarise_topic import summarise_topic


def test_replies_go_to_unanswered_reviews_in_every_language(load):
    workspace = load(
        [
            Review("Inbox", "1", "It crashes on start. Write to jo@example.com", rating=1),
            Review("Inbox", "2", "La aplicación no funciona y nadie me responde nunca.", rating=1),
            Review("Inbox", "3", "I can't log in.", rating=1, reply="Sorry!"),
        ]
    )
    finding = draft_replies(workspace)
    english, spanish = finding.replies
    assert (english.language, spanish.language) == ("English", "Spanish")
    assert "crashes" in english.text and english.text in finding.draft and "jo@" not in english.review
    assert spanish.text is None and "a reply in Spanish needs the chat model" in finding.draft
    assert "already answered: 1 review" in " ".join(finding.notes)


def test_pasted_text_needs_no_reviews(workspace):
    finding = draft_replies(workspace, text="Impossible de me connecter depuis la mise à jour.")
    assert [reply.language for reply in finding.replies] == ["French"] and not finding.review_keys
    assert not draft_replies(workspace, text=" ").replies


def test_tickets_and_briefs_count_causes_as_the_topic_does(sample):
    for form in ("ticket", "brief"):
        finding = draft_tickets(sample, form=form)
        assert len(finding.tickets) == 3 and all(each.body in finding.draft for each in finding.tickets)
        assert ("Affected versions" in finding.draft) == (form == "ticket")
        tables = summarise_topic(sample, subject=finding.references[finding.subjects[0]]).tables
        name, count, _ = next(each for each in tables if each.title in ("Causes", "Problem features")).rows[0]
        assert f"{name} ({count})" in finding.tickets[0].body


def test_all_reply_wording_is_short_and_promises_nothing():
    wording = reply_wording()
    bodies = [*wording["quoting"].values(), *wording["plain"].values()]
    opening = max((line for lines in wording["openings"].values() for line in lines), key=len)
    for body in bodies:
        assert len(f"{opening} {body.format(phrase='x' * 60)}") <= LONGEST_REPLY
        assert not re.search(
            r"we(?: will|'ll|'ve| have|'re working)|soon|next (?:update|release)|fix|refund", body, re.I
        )


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.sampled_from(REMARK_TYPES), st.text(max_size=200), st.integers(0, 9))
def test_a_reply_repeats_no_link_and_fits(remark_type, phrase, turn):
    assert len(fixed_reply(remark_type, phrase, turn)) <= LONGEST_REPLY
    assert "example.com" not in fixed_reply(remark_type, f"{phrase} example.com", turn)
