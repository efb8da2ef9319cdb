"""PDF and PNG on machines with other fonts. Each test makes the fonts that its machine has."""

import shutil
from pathlib import Path

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from PIL import Image, ImageStat
from shell import run

CHINESE = range(0x3000, 0xFFF0)
THIN, REGULAR = 20, 620


@pytest.fixture(autouse=True)
def no_fonts_installed(scratch_folder: None, monkeypatch: pytest.MonkeyPatch) -> None:
    Path("fonts").mkdir()
    aliases = "".join(
        f"<alias><family>{generic}</family><prefer><family>Absent</family></prefer></alias>"
        for generic in ("serif", "monospace")
    )
    Path("fonts.conf").write_text(f"<fontconfig><dir>{Path.cwd()}/fonts</dir>{aliases}</fontconfig>")
    monkeypatch.setenv("FONTCONFIG_FILE", str(Path("fonts.conf").resolve()))


def font_of_bars(family: str, thickness: int) -> FontBuilder:
    """It draws every Chinese character as an upright bar."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in [(0, 800), (thickness, 800), (thickness, 0)]:
        pen.lineTo(corner)
    pen.closePath()
    font = FontBuilder(1000)
    font.setupGlyphOrder([".notdef", "bar"])
    font.setupCharacterMap(dict.fromkeys(CHINESE, "bar"), allowFallback=True)
    font.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "bar": pen.glyph()})
    font.setupHorizontalMetrics({".notdef": (1000, 0), "bar": (1000, 0)})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": family, "styleName": "Regular", "psName": family.strip(".")})
    font.setupOS2()
    font.setupPost()
    return font


def ink_in_png_and_pdf() -> list[float]:
    run("rivercross draw --lang zh --dpi 150 -o f.png -o f.pdf", quiet=True)
    run("pdftoppm -r 150 -singlefile f.pdf page")
    return [255 - ImageStat.Stat(Image.open(name).convert("L")).mean[0] for name in ("f.png", "page.ppm")]


def test_a_variable_font_whose_default_is_thin_is_painted_at_the_regular_weight() -> None:
    font_of_bars("Bars", REGULAR).save("fonts/bars.ttf")
    expected = ink_in_png_and_pdf()

    font = font_of_bars("Bars", THIN)
    font.setupFvar([("wght", 100, 100, 400, "Weight")], [])
    still, widened = (0, 0), (REGULAR - THIN, 0)
    # The bar's four corners, and then the four points that hold a glyph's metrics.
    moves = [still, still, widened, widened, *[still] * 4]
    font.setupGvar({"bar": [TupleVariation({"wght": (0, 1, 1)}, moves)]})
    font.save("fonts/bars.ttf")
    assert ink_in_png_and_pdf() == pytest.approx(expected, rel=0.02)


def test_the_last_resort_of_macos_neither_wins_nor_hides_a_missing_character() -> None:
    font_of_bars(".LastResort", THIN).save("fonts/last.ttf")
    assert "传" in run("rivercross draw --lang zh -o f.pdf 2>&1")
    font_of_bars("Zhong", REGULAR).save("fonts/zhong.ttf")
    run("rivercross draw --lang zh -o f.pdf", quiet=True)
    assert "Zhong" in run("pdffonts f.pdf") and "LastResort" not in run("pdffonts f.pdf")


@pytest.mark.parametrize(("generic", "font"), [("serif", "LiberationSerif"), ("monospace", "LiberationMono")])
def test_a_generic_family_is_one_that_is_installed(generic: str, font: str) -> None:
    assert generic in run(f"rivercross draw --font {generic} -o f.pdf 2>&1")
    shutil.copy(run(f"env -u FONTCONFIG_FILE fc-match -f '%{{file}}' {font}"), "fonts")
    run(f"rivercross draw --font {generic} -o f.pdf", quiet=True)
    assert font in run("pdffonts f.pdf")
