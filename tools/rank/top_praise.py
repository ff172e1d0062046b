from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.finding import Finding
from sorespot.tools.rank.topic_lists import ListArguments, Ranking, rank_topics
from sorespot.tools.tool import tool


@tool
def top_praise(workspace: Workspace, args: ListArguments) -> Finding:
    """Rank what users love about the app."""
    return rank_topics(workspace, args, Ranking(["praise"], "strength", "praise something specific"))
