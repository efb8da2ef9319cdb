"""What Graphviz paints is what the SVG says."""

import tomllib
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest
from shell import run

SVG = "{http://www.w3.org/2000/svg}"


def words(svg: str) -> Counter[str]:
    texts = ElementTree.fromstring(svg).iter(f"{SVG}text")
    return Counter(word for text in texts for word in "".join(text.itertext()).split())


@pytest.mark.parametrize(
    "flags",
    [
        "",
        "-n 5 -k 3 --solution 7",
        "-n 4 --view lattice",
        "-n 20 -k 4",
        "--view story --lang zh",
        "-p couples",
        "-p family --bare --font 'DejaVu Sans'",
        "-p awkward.toml",
        "-p awkward.toml --view story",
    ],
)
def test_both_painters_write_the_same_words_and_graphviz_warns_of_nothing(flags: str) -> None:
    run(f"rivercross draw {flags} -o f.svg -o f.dot")
    assert words(run("dot -Tsvg f.dot", quiet=True)) == words(Path("f.svg").read_text())


def test_a_tree_is_the_same_in_both_painters() -> None:
    run("rivercross search --strategy astar --tree t.svg --tree t.dot")
    assert words(run("dot -Tsvg t.dot", quiet=True)) == words(Path("t.svg").read_text())


def test_a_title_stays_text() -> None:
    title = tomllib.loads(Path("awkward.toml").read_text())["title"]
    for command in ("draw", "draw -f dot | dot -Tsvg", "export | dot -Tsvg"):
        name, _, rest = command.partition(" ")
        svg = ElementTree.fromstring(run(f"rivercross {name} -p awkward.toml {rest}", quiet=True))
        assert any(title in "".join(text.itertext()) for text in svg.iter(f"{SVG}text")), command


def test_a_pdf_is_one_page_that_fits_and_keeps_its_chinese() -> None:
    run("rivercross draw -n 5 -k 3 --lang zh -o f.pdf", quiet=True)
    info = dict(line.split(":", 1) for line in run("pdfinfo f.pdf").splitlines())
    width, _, height, *_ = info["Page size"].split()
    assert int(info["Pages"]) == 1
    assert float(width) <= 16 / 2.54 * 72 + 1 and float(height) <= 24 / 2.54 * 72 + 1
    assert "传教士" in run("pdftotext f.pdf -")


@pytest.mark.parametrize(("command", "dpi"), [("export", 300), ("draw", 300), ("draw --dpi 72", 72)])
def test_a_png_is_as_wide_as_a_page_at_its_resolution(command: str, dpi: int) -> None:
    run(f"rivercross {command} -o f.png", quiet=True)
    pixels = int.from_bytes(Path("f.png").read_bytes()[16:20])
    assert pixels / dpi * 2.54 == pytest.approx(16, abs=0.1)
