"""Questions to begin with, which this workspace can answer."""

from sorespot.assistant.resolve.apps import app_names
from sorespot.indexes.store.frames import PROBLEMS, UNGROUPED, all_reviews, all_topics, remarks_in
from sorespot.indexes.store.workspace import Workspace


def starter_questions(workspace: Workspace) -> list[str]:
    reviews = all_reviews(workspace)
    if reviews.empty:
        return ["What can you do?"]
    app = next(iter(app_names(workspace, own=True)), str(reviews["app"].value_counts().index[0]))
    named = f" for {app}" if len(app_names(workspace)) > 1 else ""
    reviews = reviews[reviews["app"] == app]
    topics = remarks_in(workspace, reviews, PROBLEMS)["topic"]
    largest = topics[topics != UNGROUPED].value_counts().index[:1]
    questions = [
        "Where are users frustrated?",
        *(f"What do people say about “{all_topics(workspace)['name'][topic]}”{named}?" for topic in largest),
        reviews["date"].notna().any() and f"Is anything on fire{named}?",
        reviews["version"].nunique() > 1 and f"Which version was the worst{named}?",
        f"What are the most requested features{named}?",
        reviews["rating"].notna().any() and f"What should we fix first{named}?",
        "Are there any privacy concerns?",
    ]
    return [question for question in questions if isinstance(question, str)][:6]
