"""Reports and tables in pandoc, GitHub's Markdown parser, LibreOffice and LaTeX."""

import re
import tomllib
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image
from shell import compile_latex, run

PACKAGES = r"\usepackage{booktabs,longtable,array}"
WORD_UNITS_PER_INCH = 914_400


def pages_in_word(name: str) -> int:
    run(f"pandoc '{name}.md' -o doc.docx", quiet=True)
    run('soffice "-env:UserInstallation=file://$PWD/profile" --headless --convert-to pdf doc.docx')
    return run("pdftotext doc.pdf -").count("\f")


@pytest.mark.parametrize(("flags", "most"), [("", 7), ("--lang zh", 7), ("-n 4 -k 3 --strategy astar", 10)])
def test_a_report_becomes_a_short_word_file_with_its_figures_at_their_own_size(flags: str, most: int) -> None:
    run(f"rivercross report {flags} -o '实验 #1.md'", quiet=True)
    assert pages_in_word("实验 #1") <= most
    document = zipfile.ZipFile("doc.docx").read("word/document.xml").decode()
    placed = [int(width) / WORD_UNITS_PER_INCH for width in re.findall(r'<wp:extent cx="(\d+)"', document)]
    own = [Image.open(f"实验 #1-{name}.png").width / 300 for name in ("graph", "tree", "story")]
    assert placed == pytest.approx(own, abs=0.03)


def test_a_compact_trace_takes_two_pages() -> None:
    run("rivercross search -n 5 -k 3 --compact -o trace.md")
    assert pages_in_word("trace") <= 2


@pytest.mark.parametrize("reader", ["pandoc", "cmark-gfm --smart -e table -e strikethrough -e autolink"])
def test_a_users_text_stays_text_and_definitions_stay_apart(reader: str) -> None:
    title = "a^b^ @c ~d~ $e$ *f* 'g' -- h... :smile: [i](j) <k> &amp; | {#l}"
    puzzle = Path("awkward.toml").read_text()
    Path("p.toml").write_text(re.sub("title = .*", lambda _: f'title = "{title}"', puzzle))
    page = ElementTree.fromstring(f"<body>{run(f'rivercross solve -p p.toml -f md | {reader}')}</body>")

    def texts(path: str) -> list[str]:
        return [" ".join("".join(element.itertext()).split()) for element in page.findall(path)]

    assert texts("h1") == [title]
    assert len(texts("ul/li")) == 4
    assert any(tomllib.loads(puzzle)["groups"][0]["name"] in cell for cell in texts(".//td"))


def test_pandoc_gives_wide_columns_to_long_text() -> None:
    widths = re.findall(r"width: (\d+)%", run("rivercross search --compact -f md | pandoc"))
    step, _, g, new, waiting = map(int, widths)
    assert min(new, waiting) > 2 * max(step, g)


def inputs(commands: list[str]) -> str:
    for number, command in enumerate(commands):
        run(f"rivercross {command} -o t{number}.tex")
    return "".join(rf"\input{{t{number}}}" for number in range(len(commands)))


def test_latex_tables_stay_within_the_line_and_the_page() -> None:
    commands = [
        "solve --table --solution 1..4",
        "solve -m 400 -c 200 -k 4 --limit 1",
        "solve -p family --table",
        "search -n 5 -k 3 --strategy dfs --depth-limit 11",
        "search -n 40 -k 4 --strategy astar",
        "search -p couples --compact",
        "sweep -n 1..12 -k 2..20",
    ]
    text = compile_latex("pdflatex", PACKAGES, inputs(commands))
    assert "Solution 4, step by step" in text and "k = 20" in text


def test_latex_tables_compile_in_chinese_and_text_stays_text() -> None:
    body = inputs(["solve --table --lang zh", "search --lang zh", "sweep --lang zh", "solve -p awkward.toml"])
    text = "".join(compile_latex("xelatex", PACKAGES + r"\usepackage{ctex}", body).split())
    assert (
        "传教士" in text and "".join(tomllib.loads(Path("awkward.toml").read_text())["title"].split()) in text
    )
