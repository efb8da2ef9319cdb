"""The recipes for LaTeX, taken from the manual and from the files themselves."""

import re
from pathlib import Path

import pytest
from shell import ROOT, compile_document, compile_latex, run

PUZZLES = ["", "-n 5 -k 3", "-n 20 -k 4", "-p family"]
TABLES = [
    "solve",
    "solve --table",
    "solve -p family",
    "solve -p bridge",
    "search --compact",
    "search -p wolf-goat-cabbage",
    "search -n 5 -k 3 --strategy astar --compact",
    "search --compare",
    "sweep -n 1..10 -k 2..8",
]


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
    package = r"\usepackage{tikz}" if flags.endswith(".tex") else r"\usepackage{graphicx}"
    assert "The graph" in compile_latex("pdflatex", package, body, kind=f"[{options}]{{article}}")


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


def blocks(language: str) -> list[str]:
    page = (ROOT / "docs/lab-report.md").read_text()
    return re.findall(rf"^```{language}\n(.*?)^```", page, re.MULTILINE | re.DOTALL)


def test_the_manuals_documents_compile_as_they_are_written() -> None:
    for command in re.findall(r"^\$ (.*\.tex)$", "".join(blocks("console")), re.MULTILINE):
        run(command)
    texts = [compile_document("pdflatex", document) for document in blocks("latex")]
    assert len(texts) == 2 and all("(3,2,1)" in text for text in texts)


def test_the_manuals_chinese_pdf_is_a4_and_lacks_no_character() -> None:
    (script,) = blocks("sh")
    assert "Missing" not in run(f"exec 2>&1; {script}")
    assert "(A4)" in run("pdfinfo lab.pdf") and "m≥1" in "".join(run("pdftotext lab.pdf -").split())


@pytest.mark.parametrize(
    ("kind", "place"),
    [
        ("[twocolumn]{article}", r"\begin{table}\caption{T}%s\end{table}\clearpage"),
        ("[twocolumn,12pt]{article}", r"\begin{table}\caption{T}%s\end{table}\clearpage"),
        ("{beamer}", r"\begin{frame}{T}%s\end{frame}"),
        ("[aspectratio=169]{beamer}", r"\begin{frame}{T}%s\end{frame}"),
    ],
)
def test_a_bare_table_can_be_pasted_into_a_column_or_a_frame(kind: str, place: str) -> None:
    tables = [run(f"rivercross {command} --bare -f latex") for command in TABLES]
    assert all(r"\begin{tabular}" in table for table in tables)
    body = "".join(place % f"\n{table}" for table in tables)
    text = compile_latex("pdflatex", r"\usepackage{booktabs,array,graphicx}", body, kind=kind)
    assert text.count("\f") == len(TABLES) and "(361)" in text


def test_whole_reports_go_into_two_columns_however_long_their_tables_are() -> None:
    body = run("rivercross solve -n 6 -k 4 --table -f latex") + run("rivercross search -f latex")
    packages = r"\usepackage{booktabs,longtable,array,graphicx}"
    assert "nodes expanded" in compile_latex("pdflatex", packages, body, kind="[twocolumn]{article}")
