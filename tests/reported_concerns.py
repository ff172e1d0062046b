"""Model-written reviews that raise each concern, and what the tests of concerns share."""

from sorespot.indexes.pipeline.concerns import flagged
from sorespot.indexes.store.records import get_reviews
from sorespot.indexes.store.review import Review

REPORTS = {
    "privacy": "Nice colours. They sell your personal data to advertisers without consent.",
    "deceptive_billing": "I cancelled during the free trial and they still charged me for a year.",
    "discrimination": "The driver was racist and refused to take us because we are Black.",
    "physical_safety": "My driver was drunk and drove recklessly, it was so dangerous.",
    "accessibility": "I am blind and the buttons are not accessible with my screen reader.",
    "child_safety": "Predators message children on here, it is not safe for kids.",
    "self_harm": "The feed kept showing me self harm videos and it made me suicidal.",
    "user_scams": "It is full of scammers with fake profiles who ask you to send money.",
    "legal_threat": "I have contacted my lawyer and will sue this company.",
}
STALKED = "A man I met on this app has been stalking me and showed up at my house."
ASSAULTED = "I was sexually assaulted by a guy I matched with."
HARMLESS = [
    "My 6 year old daughter loves it.",
    "I played this as a child and it is still fun.",
    "It crashes when I open the map.",
    "Too many ads between levels.",
]


def reviews(texts, app="Ferrywick"):
    return [Review(app, str(number), text, rating=2) for number, text in enumerate(texts)]


def raised(workspace):
    rows = flagged(workspace)
    stored = get_reviews(workspace, rows["review"])
    return {(stored[key].text, concern) for key, concern in zip(rows["review"], rows["concern"], strict=True)}


def define(workspace, name, content):
    (workspace.folder / "concerns").mkdir(exist_ok=True)
    (workspace.folder / "concerns" / f"{name}.yaml").write_text(content)
