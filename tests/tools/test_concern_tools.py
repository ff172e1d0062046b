import pytest
from command_line import sorespot
from reported_concerns import ASSAULTED, HARMLESS, REPORTS, STALKED, define, raised, reviews

from sorespot.analysis.errors import SorespotError
from sorespot.assistant.assistant import Assistant
from sorespot.indexes.store.review import Review
from sorespot.tools.cells import Tally
from sorespot.tools.edit.edit_concerns import edit_concerns
from sorespot.tools.explore.analyse_text import analyse_text
from sorespot.tools.risk.child_safety import child_safety
from sorespot.tools.risk.find_concerns import find_concerns

GAMBLING = "The loot boxes are just gambling."
TEXTS = [*REPORTS.values(), STALKED, ASSAULTED, GAMBLING, *HARMLESS]


@pytest.fixture
def reported(load):
    return load(reviews(TEXTS), "transport")


def quoted(finding):
    return [quote.quote for quote in finding.quotes]


def test_a_finding_counts_and_quotes_the_triggering_sentence(reported):
    finding = find_concerns(reported, concern="GDPR stuff")
    assert finding.headline.startswith("1 of 16 reviews (6.2%) makes an allegation about privacy")
    assert [(quote.quote, quote.note) for quote in finding.quotes] == [
        ("They sell your personal data to advertisers without consent.", "Sharing")
    ]
    everything = find_concerns(reported)
    assert len(everything.tables[0].rows) == len(REPORTS)
    assert everything.subjects[0] == "Physical safety"


@pytest.mark.parametrize(
    ("arguments", "texts"),
    [
        ({"subject": "stalked"}, {STALKED}),
        ({"concern": "stalking"}, {STALKED}),
        ({"concern": "safety", "subject": "sexual assault"}, {ASSAULTED}),
        ({"concern": "safety", "subject": "stalked or threatened by riders"}, {STALKED}),
        ({"concern": "safety", "subject": "drunk drivers"}, {REPORTS["physical_safety"]}),
        ({"concern": "child_safety", "subject": "contacted by strangers"}, {REPORTS["child_safety"]}),
        ({"subject": "violence"}, {ASSAULTED}),
        ({"subject": "gambling"}, {GAMBLING}),
        ({"concern": "carbon footprint"}, set()),
    ],
)
def test_a_free_question_gets_only_reviews_about_it(reported, arguments, texts):
    finding = find_concerns(reported, **arguments)
    assert set(quoted(finding)) == texts
    assert len(finding.review_keys) == len(texts)


def test_every_flagged_review_is_on_one_page_and_in_the_export(reported):
    pages = [find_concerns(reported, limit=4, skip=skip) for skip in (0, 4, 8, 12)]
    keys = [quote.key for page in pages for quote in page.quotes]
    assert sorted(keys) == sorted(pages[0].review_keys)
    assert pages[-1].headline.endswith("There are no more to show.")

    def exported(concern):
        run = sorespot("export", "--format", "jsonl", "--concern", concern, "--workspace", reported.folder)
        return [record["text"] for record in run.records]

    assert len(exported("any")) == len(keys)
    assert exported("stalking") == [STALKED]


def test_a_ruling_outlasts_imports_and_rewording_until_it_is_reset(reported, load):
    (sold,) = find_concerns(reported, concern="privacy").review_keys
    (gambling,) = find_concerns(reported, subject="gambling").review_keys
    edit_concerns(reported, action="dismiss", reviews=[sold])
    edit_concerns(reported, action="confirm", reviews=[gambling], concern="privacy")
    define(reported, "privacy", "- The company sells personal data.\n")
    load([*reviews(TEXTS), Review("Ferrywick", "new", "Lovely.")])
    (quote,) = find_concerns(reported, concern="privacy").quotes
    assert quote.quote == GAMBLING
    assert quote.note.endswith("confirmed by you")
    edit_concerns(reported, action="reset", reviews=[sold, gambling], concern="privacy")
    assert find_concerns(reported, concern="privacy").review_keys == [sold]
    with pytest.raises(SorespotError, match="Which review"):
        edit_concerns(reported, action="dismiss", reviews=[999])


def test_a_conversation_narrows_and_dismisses(reported):
    def ask(question):
        return list(Assistant(reported).ask(question, "a", brief=True))[-1].findings[0]

    assert quoted(ask("anyone stalked?")) == [STALKED]
    assert ask("dismiss the first one").headline.startswith("Dismissed")
    assert (STALKED, "physical_safety") not in raised(reported)
    assert quoted(ask("any reports of violence?")) == [ASSAULTED]
    assert quoted(ask("gambling accusations?")) == [GAMBLING]


def test_pasted_text_is_screened_like_a_review(reported):
    assert analyse_text(reported, text=STALKED).tables[1].rows == [["Physical safety", "stalking", STALKED]]
    assert analyse_text(reported, text=HARMLESS[2]).headline.endswith("It raises no concern.")


def test_a_quote_leaves_out_contact_details(load):
    text = "My account was hacked and they stole my personal data, write to jo@example.com"
    (quote,) = find_concerns(load(reviews([text])), concern="privacy").quotes
    assert quote.quote in text
    assert "@" not in quote.quote


def test_child_safety_assesses_each_app_and_never_says_safe(load):
    workspace = load(reviews([REPORTS["child_safety"], *HARMLESS]) + reviews(HARMLESS, "Puddlehop"), "games")
    both, quiet = child_safety(workspace), child_safety(workspace, filter={"apps": ["Puddlehop"]})
    assert [row[:3] for row in both.tables[0].rows] == [
        ["Ferrywick", "Isolated reports", Tally(count=1, of=5, share=0.2)],
        ["Puddlehop", "No reports found", Tally(count=0, of=4, share=0)],
    ]
    assert both.tables[1].rows[0][0] == "Contact with strangers"
    assert quoted(quiet) == [HARMLESS[0]]
    assert "safe" not in quiet.model_dump_json().lower()
    assert not quiet.summarise
