from indexes.frames import PROBLEMS
from indexes.workspace import Workspace
from tools.finding import Finding
from tools.ranking import RankArguments, Ranking, rank_topics
from tools.tool import tool


@tool
def rank_frustrations(workspace: Workspace, args: RankArguments) -> Finding:
    """Rank what frustrates users: every specific complaint, grouped into topics, with counts and quotes."""
    return rank_topics(workspace, args, Ranking(PROBLEMS, "frustration", "make a specific complaint"))
