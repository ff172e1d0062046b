from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.finding import Finding
from sorespot.tools.rank.topic_lists import ListArguments, Ranking, rank_topics
from sorespot.tools.tool import tool


@tool
def top_requests(workspace: Workspace, args: ListArguments) -> Finding:
    """Rank the features and changes that users ask for."""
    return rank_topics(workspace, args, Ranking(["request"], "request", "ask for something"))
