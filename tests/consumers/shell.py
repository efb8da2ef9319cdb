import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def run(command: str, *, quiet: bool = False) -> str:
    """Returns the output of a command that must succeed, and if `quiet`, warn of nothing."""
    done = subprocess.run(["bash", "-eo", "pipefail", "-c", command], capture_output=True, text=True)
    assert done.returncode == 0, f"{command}\n{done.stderr}"
    assert not (quiet and done.stderr), f"{command}\n{done.stderr}"
    return done.stdout


def compile_latex(engine: str, preamble: str, body: str) -> str:
    """Returns the text of a document of 16 by 24 cm, in which nothing may overflow or be missing."""
    page = r"\usepackage[a4paper,width=16cm,height=24.5cm]{geometry}"
    Path("main.tex").write_text(
        rf"\documentclass{{article}}{page}{preamble}\begin{{document}}{body}\end{{document}}"
    )
    run(f"{engine} -interaction=nonstopmode -halt-on-error main.tex >&2")
    log = Path("main.log").read_text(errors="replace").splitlines()
    assert [line for line in log if line.startswith(("Overfull", "Missing character"))] == []
    return run("pdftotext main.pdf -")
