import asyncio
import os

from command_line import COMMAND
from mcp import Client, StdioServerParameters

from sorespot.tools.tool import all_tools

# A value for each argument that some tool requires.
REQUIRED = {"subject": "login", "subjects": ["login", "ads"], "text": "The map freezes and you sold my data."}
ARGUMENTS = {
    "edit_apps": {"action": "own", "apps": ["Stridelark"]},
    "edit_concerns": {"action": "dismiss", "reviews": [1], "concern": "privacy"},
    "edit_topics": {"action": "track", "name": "dark mode"},
}


def test_the_official_client_lists_and_calls_every_tool(sample_copy):
    async def use():
        server = StdioServerParameters(
            command=COMMAND, args=["mcp", "--workspace", str(sample_copy.folder)], env=dict(os.environ)
        )
        async with Client(server) as client:
            listed = (await client.list_tools()).tools
            results = {tool.name: await client.call_tool(tool.name, arguments_for(tool)) for tool in listed}
            mistakes = [("count_reviews", {"filter": {"apps": ["Absent"]}}), ("top_bugs", {"limit": 0}), ("absent", {})]
            return listed, results, [await client.call_tool(*mistake) for mistake in mistakes]

    listed, results, refusals = asyncio.run(use())
    assert {tool.name: tool.description for tool in listed} == {n: t.description for n, t in all_tools().items()}
    assert {tool.name for tool in listed if not tool.annotations.read_only_hint} == set(ARGUMENTS)
    assert {name: result.content[0].text for name, result in results.items() if result.is_error} == {}
    assert all(result.structured_content["headline"] for result in results.values())

    expected = all_tools()["count_reviews"](sample_copy, filter={"apps": ["Stridelark"]})
    assert results["count_reviews"].structured_content["headline"] == expected.headline
    rank, _, count, share, stars, _ = results["top_bugs"].structured_content["tables"][0]["rows"][0]
    assert (rank, type(count), share) == (1, int, {"share": count / 142})
    assert 1 <= stars <= 5
    for refusal, remedy in zip(refusals, ["Loaded: ", "limit: ", "top_bugs"], strict=True):
        assert refusal.is_error
        assert remedy in refusal.content[0].text


def arguments_for(tool):
    if tool.name in ARGUMENTS:
        return ARGUMENTS[tool.name]
    arguments = {name: REQUIRED[name] for name in tool.input_schema.get("required", [])}
    return arguments | ({"filter": {"apps": ["Stridelark"]}} if "filter" in tool.input_schema["properties"] else {})
