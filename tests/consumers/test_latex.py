"""The recipes for LaTeX, taken from the manual and from the files themselves."""

import re
from pathlib import Path

import pytest
from shell import ROOT, compile_latex, run

PUZZLES = ["", "-n 5 -k 3", "-n 20 -k 4", "-p family"]


def recipe(place: str) -> tuple[str, str]:
    """The flags and the LaTeX in a row of the manual's table."""
    rows = (ROOT / "docs/figures.md").read_text().splitlines()
    flags, latex, *_ = re.findall("`(.*?)`", next(row for row in rows if row.startswith(f"| {place} |")))
    return flags, latex


@pytest.mark.parametrize("puzzle", PUZZLES)
@pytest.mark.parametrize(
    ("place", "options"),
    [("A LaTeX page", ""), ("A two-column paper", "twocolumn"), ("LaTeX, in its own font", "")],
)
def test_the_manuals_recipes_fit_a_plain_article(place: str, options: str, puzzle: str) -> None:
    flags, latex = recipe(place)
    run(f"rivercross draw {puzzle} {flags}")
    body = rf"\begin{{figure}}\centering{latex}\caption{{The graph}}\end{{figure}}"
    assert "The graph" in compile_latex(
        "pdflatex", r"\usepackage{tikz}", body, kind=f"[{options}]{{article}}"
    )


def test_a_figure_goes_on_a_beamer_frame_as_pdf_and_as_pasted_tikz() -> None:
    flags, latex = recipe("Beamer at 16:9")
    run(f"rivercross draw {flags} -o f.tex")
    body = "".join(rf"\begin{{frame}}{part}\end{{frame}}" for part in (latex, Path("f.tex").read_text()))
    text = compile_latex("pdflatex", r"\usepackage{tikz}", body, kind="[aspectratio=169]{beamer}")
    assert text.count("3,3,1") == 2


@pytest.mark.parametrize("command", ["draw --view story --size 12x18cm", "solve"])
def test_greek_and_cyrillic_names_compile_as_the_file_says(command: str) -> None:
    puzzle = run("rivercross puzzles wolf-goat-cabbage")
    Path("p.toml").write_text(puzzle.replace('"wolf"', '"волк"').replace('"goat"', '"κατσίκα"'))
    run(f"rivercross {command} -p p.toml -o f.tex")
    comments = "".join(re.findall("^%.*", Path("f.tex").read_text(), re.MULTILINE))
    advice = re.search(r"Needs (\S+)\..*Greek or Cyrillic, use (\w+) and (.*?),", comments)
    assert advice
    packages, engine, fonts = advice.groups()
    text = compile_latex(engine, packages + fonts, r"\noindent\input{f}")
    assert "волк" in text and "κατσίκα" in text


def test_a_picture_nearly_as_long_as_tex_allows_compiles() -> None:
    run("rivercross draw -n 138 -k 4 --view story --text-size 13 --bare -o f.tex")
    measure = r"\sbox0{\input{f}}\the\ht0"
    assert 15_000 < float(compile_latex("pdflatex", r"\usepackage{tikz}", measure).split("pt")[0]) < 16_384
