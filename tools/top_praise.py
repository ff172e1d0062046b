from indexes.workspace import Workspace
from tools.finding import Finding
from tools.ranking import RankArguments, Ranking, rank_topics
from tools.tool import tool


@tool
def top_praise(workspace: Workspace, args: RankArguments) -> Finding:
    """Rank what users love about the app."""
    return rank_topics(workspace, args, Ranking(["praise"], "strength", "praise something specific"))
