import sqlite3
from contextlib import closing

from sorespot.indexes.store.conversations import chats_of, saved_answers
from sorespot.indexes.store.workspace import DATABASE, MIGRATIONS, Workspace


def test_a_browser_keeps_its_earlier_chats_under_names_that_do_not_give_it_away(tmp_path):
    visitor, version = "ab" * 16, next(at for at, script in enumerate(MIGRATIONS) if "addresses" in script.name)
    with closing(sqlite3.connect(tmp_path / DATABASE)) as db, db:
        for script in MIGRATIONS[:version]:
            db.executescript(script.read_text("utf-8"))
        db.execute(f"PRAGMA user_version = {version}")
        db.executemany(
            "INSERT INTO turns (conversation, answer, focus) VALUES (?, json_object('question', ?), '{}')",
            [(f"{visitor}-1", "One?"), (f"{visitor}-2", "Two?"), (f"{visitor}-1", "More?"), ("cd" * 16, "Elsewhere?")],
        )
    workspace = Workspace(tmp_path)
    chats = chats_of(workspace, visitor)
    assert list(chats.values()) == ["One?", "Two?"]
    assert [(visitor in chat, len(saved_answers(workspace, chat))) for chat in chats] == [(False, 2), (False, 1)]
    assert len(saved_answers(workspace, "cd" * 16)) == 1
