"""Figures in the programs that they are made for: Graphviz, PDF readers and LaTeX."""

import tomllib
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops
from shell import compile_latex, run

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


def test_a_pdf_embeds_its_fonts_and_has_a_page_for_each_frame() -> None:
    run("rivercross search --size slide --frames --lang zh --tree f.pdf", quiet=True)
    fonts = run("pdffonts f.pdf").splitlines()[2:]
    assert fonts and all(line.split()[-5] == "yes" for line in fonts)
    assert run("pdftotext f.pdf -").count("\f") == 15


def test_frames_in_a_pdf_share_what_they_repeat_and_look_like_frames_painted_alone() -> None:
    flags = "draw -n 12 -k 4 --size 40x60cm"
    run(f"rivercross {flags} --frames --dpi 50 -o frames.pdf -o alone.png && rivercross {flags} -o whole.pdf")
    assert Path("frames.pdf").stat().st_size < 4 * Path("whole.pdf").stat().st_size
    pages = run("pdftotext frames.pdf -").split("\f")[:-1]
    assert Counter("".join(pages[-1].split())) == Counter("".join(run("pdftotext whole.pdf -").split()))

    run("pdftoppm -r 50 frames.pdf page")
    for page, alone in zip(sorted(Path().glob("page-*")), sorted(Path().glob("alone-*")), strict=True):
        first, second = (Image.open(path).convert("L").resize((20, 40)) for path in (page, alone))
        assert max(ImageChops.difference(first, second).tobytes()) < 12, page


@pytest.mark.parametrize(("command", "dpi"), [("export", 300), ("draw", 300), ("draw --dpi 72", 72)])
def test_a_png_says_its_resolution_and_so_has_the_size_of_the_svg(command: str, dpi: int) -> None:
    run(f"rivercross {command} -o f.png -o f.svg", quiet=True)
    picture, points = Image.open("f.png"), ElementTree.parse("f.svg").getroot().attrib["width"]
    assert picture.info["dpi"] == pytest.approx((dpi, dpi), abs=0.1)
    assert picture.width / dpi * 72 == pytest.approx(float(points.removesuffix("pt")), abs=1)


def inputs(commands: list[str]) -> str:
    """Draws a TikZ file with each command, and returns the LaTeX that sets them a page each."""
    for number, command in enumerate(commands):
        run(f"rivercross {command} f{number}.tex --size 12x19cm")
    return "".join(rf"\noindent\input{{f{number}}}\newpage" for number in range(len(commands)))


def test_tikz_compiles_with_pdflatex_and_fits_the_line() -> None:
    views = [f"draw --view {view} -o" for view in ("layers", "lattice", "map", "story", "profile")]
    others = [
        "search --strategy astar --tree",
        "draw -p family --theme dark -o",
        "draw -m 150 -c 100 -k 4 -o",
    ]
    others.append("draw --worksheet -o")
    text = compile_latex("pdflatex", r"\usepackage{tikz}", inputs(views + others))
    assert "3,3,1" in text and "cannibals outnumber missionaries" in text


def test_tikz_compiles_in_chinese_with_xelatex_and_text_stays_text() -> None:
    body = inputs(["draw --lang zh -o", "draw -p awkward.toml -o"])
    text = compile_latex("xelatex", r"\usepackage{tikz}\usepackage{ctex}", body)
    title = tomllib.loads(Path("awkward.toml").read_text())["title"]
    assert "传教士" in text and "".join(title.split()) in "".join(text.split())
