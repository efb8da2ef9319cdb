import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def run(command: str, *, quiet: bool = False) -> str:
    """Returns the output of a command that must succeed, and if `quiet`, warn of nothing."""
    done = subprocess.run(["bash", "-eo", "pipefail", "-c", command], capture_output=True, text=True)
    assert done.returncode == 0, f"{command}\n{done.stderr}"
    assert not (quiet and done.stderr), f"{command}\n{done.stderr}"
    return done.stdout


def compile_latex(engine: str, preamble: str, body: str, *, kind: str = "{article}") -> str:
    return compile_document(
        engine, rf"\documentclass{kind}{preamble}\begin{{document}}{body}\end{{document}}"
    )


def compile_document(engine: str, document: str) -> str:
    """Returns the text of a document in which nothing may overflow or be missing."""
    Path("main.tex").write_text(document)
    run(f"{engine} -interaction=nonstopmode -halt-on-error main.tex >&2")
    log = Path("main.log").read_text(errors="replace").splitlines()
    faults = ("Overfull", "Missing character", "LaTeX Warning: Float too large", "pdfTeX warning")
    assert [line for line in log if line.startswith(faults)] == []
    return run("pdftotext main.pdf -")
