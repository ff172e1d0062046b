from sorespot.indexes.store.frames import PROBLEMS
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.finding import Finding
from sorespot.tools.rank.topic_lists import ListArguments, Ranking, rank_topics
from sorespot.tools.tool import tool


@tool
def rank_frustrations(workspace: Workspace, args: ListArguments) -> Finding:
    """Rank what frustrates users: every specific complaint, grouped into topics, with counts and quotes."""
    return rank_topics(workspace, args, Ranking(PROBLEMS, "frustration", "make a specific complaint"))
