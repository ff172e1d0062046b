"""The rules of docs/architecture.md that the linters cannot check."""

import ast
import re
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parent.parent
MODULES = {
    path.relative_to(ROOT).as_posix(): ast.parse(path.read_text("utf-8"))
    for folder in ("ui", "assistant", "tools", "indexes", "analysis", "prompts")
    for path in (ROOT / folder).rglob("*.py")
}
SQL = re.compile(r"\b(SELECT |INSERT (OR \w+ )?INTO|UPDATE \w+ SET|DELETE FROM|PRAGMA )")


def has_sql(module):
    texts = (node.value for node in ast.walk(module) if isinstance(node, ast.Constant))
    return any(isinstance(text, str) and SQL.search(text) for text in texts)


def test_sql_is_only_in_the_store():
    with_sql = {name for name, module in MODULES.items() if has_sql(module)}
    assert "indexes/store/workspace.py" in with_sql
    assert not {name for name in with_sql if not name.startswith("indexes/store/")}


def test_no_two_public_classes_share_a_name():
    names = Counter(node.name for module in MODULES.values() for node in module.body if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1 and not name.startswith("_")] == []
