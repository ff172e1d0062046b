import csv
import io
import json
import re
import signal
import subprocess
import sys

import pytest
from command_line import COMMAND, exported, sample_file, sorespot, write_reviews

from sorespot.analysis.labels import DIMENSIONS, KINDS
from sorespot.assistant.assistant import Assistant
from sorespot.indexes.store import export
from sorespot.indexes.store.frames import all_remarks, all_topics
from sorespot.indexes.store.review import Review
from sorespot.indexes.store.topic_edits import hide_topics, merge_topics

ESCAPES = "\x1b]0;title\x07 \x1b[2J \x9b31m"


def test_help_imports_nothing_heavy():
    code = "import sys; from sorespot.ui.cli import main; main(['--help']); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"numpy", "pandas", "pydantic", "rich", "torch", "gradio"} & set(loaded)


def test_import_reports_counts_category_and_other_languages(tmp_path):
    rows = [
        {"Note": "The app crashes on launch.", "stars": 1},
        {"Note": "La aplicación se cierra cada vez que la abro.", "stars": 1},
    ]
    file = write_reviews(tmp_path / "notes.csv", rows)
    run = sorespot("import", file, "--quick", "--app", "Jotter", "--column", "text=Note")
    assert run.status == 0
    assert "2 added" in run.out
    assert re.search(r"Jotter: category \w+ \(inferred\); 2 sentences\.", run.out)
    assert "Analysing sentences" in run.err
    assert "2 unchanged" in sorespot("import", file, "--quick", "--app", "Jotter", "--column", "text=Note").out


def test_import_without_a_path_finishes_pending_work(workspace, monkeypatch):
    from sorespot.indexes.store.records import store_reviews

    monkeypatch.setenv("SORESPOT_OPINIONS", "0")
    store_reviews(workspace, [Review("Jotter", "1", "The app crashes on launch.")])
    assert exported(workspace.folder)[0]["sentences"] == []
    assert sorespot("import").status == 0
    assert exported(workspace.folder)[0]["sentences"][0]["kind"] in KINDS


def test_the_workspace_option_works_on_either_side_of_the_command(sample):
    before, after = (
        sorespot("--workspace", sample.folder, "apps"),
        sorespot("apps", "list", "--workspace", sample.folder),
    )
    assert "Stridelark" in before.out
    assert before.out == after.out


def test_the_sample_is_announced_and_kept_apart(sample, workspace):
    (workspace.folder / "sample").symlink_to(sample.folder)
    run = sorespot("export", "--sample", "--format", "jsonl")
    assert len(run.records) > 300
    assert "fictional" in run.err
    assert exported(workspace.folder) == []


@pytest.mark.parametrize("args", [["ask", "hello"], ["search", "ads"], ["export"], ["report"], ["apps"], ["import"]])
def test_a_missing_workspace_is_named_and_not_created(args, tmp_path):
    run = sorespot(*args, "--workspace", tmp_path / "typo")
    assert (run.status, run.out) == (1, "")
    assert f"no workspace in {tmp_path / 'typo'}" in run.err
    assert not (tmp_path / "typo").exists()


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["import", "absent.csv"], "absent.csv"),
        (["import", "x.csv", "--category", "toys"], "games"),
        (["import", "x.csv", "--column", "text"], "FIELD=NAME"),
        (["search", "ads", "--app", "stride"], "Stridelark"),
        (["search", "ads", "--limit", "0"], "--limit"),
        (["export", "--output", "/no/such/folder/out.csv"], "/no/such/folder"),
        (["apps", "remove", "Pacewick"], "--yes"),
        (["apps", "rename", "Pacewick", "\udcff"], "UTF-8"),
        (["train"], "--reset"),
        (["exprot"], "export"),
    ],
)
def test_a_failure_is_one_line_that_names_its_cause(args, cause, sample, tmp_path):
    run = sorespot("--workspace", tmp_path if args[0] == "import" else sample.folder, *args)
    assert run.status != 0
    assert run.out == ""
    assert cause in run.err.splitlines()[-1]
    assert len(run.err.splitlines()) <= 2


def test_export_gives_every_review_in_order_with_its_findings(sample, monkeypatch):
    records = exported(sample.folder)
    assert [each["id"] for each in records] == [
        id for (id,) in sample.db.execute("SELECT id FROM reviews ORDER BY key")
    ]
    for record in records:
        assert {"app", "version", "store", "country", "language", "device", "os", "reply", "url"} <= record.keys()
        assert re.fullmatch(r"2026-\d\d-\d\dT\d\d:\d\d:\d\dZ", record["date"])
        assert set(record["ux"]) <= set(DIMENSIONS) and set(record["ux"].values()) <= {"positive", "negative"}
        assert isinstance(record["spam"], bool)
        assert len(set(record["topics"])) == len(record["topic_names"])
        rest = f"{record['title'] or ''}\n{record['text'] or ''}"
        for sentence in record["sentences"]:
            rest = rest[rest.index(sentence["text"]) + len(sentence["text"]) :]
            assert sentence["kind"] in (*KINDS, None)
            assert all(feature in sentence["text"] for feature in sentence["problem_features"])
    assert {"privacy", "child_safety"} <= {concern for each in records for concern in each["concerns"]}
    monkeypatch.setattr(export, "BATCH", 100)
    assert exported(sample.folder) == records


def test_exported_topics_put_the_main_one_first_and_follow_edits(sample_copy):
    remarks = all_remarks(sample_copy).query("type != 'praise' and topic != 0")
    review = remarks.groupby("review")["topic"].nunique().idxmax()
    own = remarks[remarks["review"] == review]
    first, second, *_ = own["topic"].unique().tolist()

    def topics(closeness_of_second):
        with sample_copy.write() as db:
            db.execute("UPDATE remarks SET closeness = 0")
            db.execute("UPDATE remarks SET closeness = ? WHERE topic = ?", (closeness_of_second, second))
        return next(export.review_records(sample_copy, [review]))["topics"]

    assert topics(0)[:2] == [first, second]
    assert topics(0.5)[:2] == [second, first]
    merge_topics(sample_copy, [first, second])
    (merged,) = {first, second} & set(all_topics(sample_copy).index)
    assert {first, second} & set(topics(0)) == {merged}
    hide_topics(sample_copy, [merged])
    assert merged not in topics(0)


def test_search_ranks_an_apps_reviews_as_export_would_print_them(sample):
    arguments = ["--app", "Pacewick", "--limit", 1000, "--json", "--workspace", sample.folder]
    found = sorespot("search", "error PAY-2031", *arguments).records
    assert "PAY-2031" in found[0]["text"]
    assert sorted(found, key=str) == sorted((r for r in exported(sample.folder) if r["app"] == "Pacewick"), key=str)


def test_a_spreadsheet_runs_no_formula_from_an_export(load, tmp_path):
    texts = ["=1+1", "+1 for this", "-2 stars", "@SUM(A1)", " =1+1", "\t=1+1", "\x1b=1+1"]
    load([Review("=App", str(id), text, reply="Sorry, é") for id, text in enumerate(texts)])
    assert sorespot("export", "--output", tmp_path / "out.csv").status == 0
    rows = list(csv.DictReader(io.StringIO((tmp_path / "out.csv").read_text("utf-8-sig"))))
    assert [row["text"] for row in rows] == [f"'{text.lstrip(chr(27))}" for text in texts]
    assert {(row["app"], row["reply"]) for row in rows} == {("'=App", "Sorry, é")}


@pytest.mark.parametrize("terminal", [False, True])
def test_no_escape_in_a_review_reaches_the_terminal(terminal, tmp_path):
    text = f"The login [bold]page[/bold] {ESCAPES} is broken."
    file = write_reviews(tmp_path / "reviews.csv", [{"app": f"Jotter{ESCAPES}", "text": text}])
    runs = [
        sorespot(*args, terminal=terminal)
        for args in (
            ["import", file, "--quick"],
            ["apps"],
            ["search", "login"],
            ["search", "login", "--app", "unknown"],
            ["ask", "Show me the latest reviews", "--brief"],
            ["export"],
            ["export", "--format", "jsonl"],
        )
    ]
    assert all("Jotter" in run.out + run.err for run in runs)
    assert not re.search(r"\x1b\]|\x1b\[2J|\x07|\x9b", "".join(run.out + run.err for run in runs))
    assert "[bold]page[/bold]" in runs[2].out
    assert runs[-1].records[0]["text"] == text


def test_matched_is_the_reviews_that_the_answer_counts(sample_copy):
    lines = ["How many 1-star reviews does Pacewick have?", "", "How many reviews contain “crash”?", "", "hello"]
    starred, worded, greeted = sorespot(
        "ask", "--json", "--brief", "--workspace", sample_copy.folder, stdin="\n".join(lines)
    ).records
    records = exported(sample_copy.folder)
    ones = [{"app": r["app"], "id": r["id"]} for r in records if (r["app"], r["rating"]) == ("Pacewick", 1)]
    assert starred["matched"] == ones != []
    assert f"\n{len(worded['matched'])} of " in worded["answer"] and worded["matched"]
    assert greeted["matched"] == []


def test_brief_answers_on_standard_input_load_no_large_model(sample_copy):
    script = "import sys, sorespot.ui.cli as c; c.main(); sys.exit(bool({'torch', 'llama_cpp'} & set(sys.modules)))"
    command = [sys.executable, "-c", script, "ask", "--brief", "--workspace", str(sample_copy.folder)]
    run = subprocess.run(command, input="how many reviews mention crashes", capture_output=True, text=True, check=True)
    assert "crash" in run.stdout


def test_ask_reads_conversations_from_standard_input(sample_copy):
    lines = ["Where are Pacewick's users frustrated?", "And only 1-star reviews?", "", "Where are users frustrated?"]
    run = sorespot("ask", "--json", "--brief", "--workspace", sample_copy.folder, stdin="\n".join(lines))
    assert [answer["question"] for answer in run.records] == list(filter(None, lines))
    filters = [answer["tools"][0]["args"].get("filter", {}) for answer in run.records]
    assert [each.get("apps", []) for each in filters] == [["Pacewick"], ["Pacewick"], []]
    assert filters[1]["stars"] == [1]

    reviews = {(each["app"], each["id"]): f"{each['title']}\n{each['text']}" for each in exported(sample_copy.folder)}
    for answer in run.records:
        assert (answer["summary"], answer["model"]) == (None, None)
        assert 0 < answer["seconds"]["facts"] <= answer["seconds"]["total"]
        assert answer["reviews"]
        for cited in answer["reviews"]:
            assert cited["quote"] in reviews[cited["app"], cited["id"]]
            assert cited["quote"] in answer["answer"]


def test_a_question_that_fails_still_gets_its_line(sample_copy, monkeypatch):
    ask = Assistant.ask
    monkeypatch.setattr(Assistant, "ask", lambda self, text, *rest: 1 / 0 if text == "boom" else ask(self, text, *rest))
    run = sorespot("ask", "--json", "--brief", "--workspace", sample_copy.folder, stdin="boom\nHow many reviews?\n")
    failed, answered = map(json.loads, run.out.splitlines())
    assert run.status == 1
    assert (failed["question"], failed["reviews"]) == ("boom", [])
    assert "ZeroDivisionError" in failed["answer"]
    assert answered["tools"]


def test_a_terminal_gets_the_figures_first_and_then_the_summary_as_it_grows(sample, monkeypatch):
    from sorespot.assistant.answer import Answer
    from sorespot.tools.finding import Finding

    seen = []

    def ask(self, question, conversation, brief):
        for summary in (None, "Login fails.", "Login fails. Ads annoy."):
            yield Answer(question=question, findings=[Finding(headline="3 of 9 reviews.")], summary=summary)
            seen.append(sys.stdout.getvalue())

    monkeypatch.setattr(Assistant, "ask", ask)
    sorespot("ask", "why?", "--workspace", sample.folder, terminal=True)
    assert "3 of 9 reviews." in seen[0]
    assert seen[1:] == [seen[0] + "Login fails.", seen[0] + "Login fails. Ads annoy."]


def test_apps_can_be_renamed_owned_and_moved(tmp_path):
    sorespot("import", sample_file(tmp_path / "reviews.csv", "Pacewick", 5), "--quick", "--category", "health")
    for args in (["rename", "Pacewick", "Pace"], ["own", "Pace"], ["category", "Pace", "social"]):
        assert sorespot("apps", *args).status == 0
    assert "| Pace (yours) | social | 5 |" in sorespot("apps").out
    assert sorespot("apps", "own", "Pace", "--no").status == 0
    assert "yours" not in sorespot("apps").out


def test_serve_is_the_default_command(monkeypatch):
    calls = []
    monkeypatch.setattr("sorespot.ui.page.serve", lambda workspace, *rest: calls.append(rest))
    for args in ([], ["--port", 8123], ["serve", "--port", 8123, "--no-browser"]):
        assert sorespot(*args).status == 0
    assert calls == [("127.0.0.1", None, True), ("127.0.0.1", 8123, True), ("127.0.0.1", 8123, False)]


@pytest.mark.parametrize(
    ("stop", "status"), [(lambda run: run.stdout.close(), 1), (lambda run: run.send_signal(signal.SIGINT), 130)]
)
def test_a_closed_pipe_and_ctrl_c_are_quiet(stop, status, sample):
    command = [COMMAND, "export", "--format", "jsonl", "--workspace", sample.folder]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        pipesize=4096,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits it ignored
    ) as run:
        run.stdout.readline()
        stop(run)
        assert run.communicate(timeout=60)[1].strip() == b""
        assert run.returncode == status
