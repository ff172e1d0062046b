from indexes.workspace import Workspace
from tools.finding import Finding
from tools.ranking import RankArguments, Ranking, rank_topics
from tools.tool import tool


@tool
def top_requests(workspace: Workspace, args: RankArguments) -> Finding:
    """Rank the features and changes that users ask for."""
    return rank_topics(workspace, args, Ranking(["request"], "request", "ask for something"))
