"""The parts of the manual that need more than Rust. `cargo test` runs its `console` blocks."""

import re
import sys
from pathlib import Path

import nbclient
import nbformat
import pytest
from shell import ROOT, run

BLOCK = re.compile(r"^```(sh|python)\n(.*?)^```", re.MULTILINE | re.DOTALL)
PAGES = [
    page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))] if BLOCK.search(page.read_text())
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_run(page: Path) -> None:
    Path("output").mkdir()
    for language, code in BLOCK.findall(page.read_text()):
        if language == "python":
            Path("example.py").write_text(code)
            run(f'"{sys.executable}" -W error::FutureWarning example.py')
        else:
            run(code.replace("cargo run --", "rivercross"))


def test_the_notebook_runs_and_prints_what_it_was_saved_with() -> None:
    def printed(notebook: nbformat.NotebookNode) -> list[str]:
        return ["".join(o.get("text", "") for o in cell.get("outputs", [])) for cell in notebook.cells]

    notebook = nbformat.read(ROOT / "docs/notebook.ipynb", as_version=4)
    saved = printed(notebook)
    nbclient.NotebookClient(notebook, timeout=120).execute()
    assert printed(notebook) == saved
    assert any(saved)
