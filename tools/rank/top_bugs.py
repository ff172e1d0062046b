from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.finding import Finding
from sorespot.tools.rank.topic_lists import ListArguments, Ranking, rank_topics
from sorespot.tools.tool import tool


@tool
def top_bugs(workspace: Workspace, args: ListArguments) -> Finding:
    """Rank the bugs that users report: crashes, errors and things that do not work."""
    return rank_topics(workspace, args, Ranking(["fault"], "bug", "report a specific fault"))
