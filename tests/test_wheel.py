"""The wheel claims only the name `sorespot`, and works beside other packages called `tools`, `ui` and so on."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
FOLDERS = ("ui", "assistant", "tools", "indexes", "analysis", "prompts")


def checkout_without_links(folder):
    """As git leaves it on Windows, where a link becomes a file that holds its target."""
    for name in FOLDERS:
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    (folder / "src/sorespot").mkdir(parents=True)
    for name in FOLDERS:
        (folder / "src/sorespot" / name).write_text(f"../../{name}")
    for name in ("pyproject.toml", "README.md", "LICENSE", "src/sorespot/__init__.py"):
        shutil.copy(ROOT / name, folder / name)
    return folder


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def test_the_wheel_is_whole_and_works_beside_decoys(tmp_path):
    checkout, site, decoys = checkout_without_links(tmp_path / "checkout"), tmp_path / "site", tmp_path / "decoys"
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-compile", "--no-cache-dir", "--target"]
    subprocess.run([*install, site, checkout], check=True)
    assert {path.name for path in site.iterdir() if path.suffix != ".dist-info"} == {"sorespot", "bin"}
    for name in FOLDERS:
        assert files_in(site / "sorespot" / name) == files_in(checkout / name)
        (decoys / name).mkdir(parents=True)
        (decoys / name / "__init__.py").write_text("raise ImportError('a decoy')")

    def run(*arguments):
        path = {"PYTHONPATH": os.pathsep.join(map(str, [decoys, site]))}
        return subprocess.check_output([sys.executable, *arguments], cwd=decoys, env=os.environ | path, text=True)

    assert run("-c", "import sorespot.tools; print(sorespot.tools.__file__)").startswith(str(site))
    answer = run(site / "bin/sorespot", "ask", "--sample", "--brief", "top bugs for Stridelark")
    assert "of 142 reviews" in answer
    assert "| Topic |" in answer
