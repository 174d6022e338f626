import re

import pytest
from pypdf import PdfReader

from engine import GAMES
from engine.house_rules import HouseRules
from firmware.printing.barn.shape import DOOR_HALF

SMALL_PARTS_CYLINDER = 31.7
MM = 72 / 25.4


@pytest.fixture
def printed(uno_moo, tmp_path):
    def pages(*args):
        assert uno_moo("print", "--game", "moo", *args, "-o", tmp_path / "x.pdf").status == 0
        return PdfReader(tmp_path / "x.pdf").pages

    return pages


def undersides(pages, note="this side on the table"):
    return re.findall(f"(.*)\n{note}", "\n".join(page.extract_text() for page in pages))


def drawn(page, operator):
    """The numbers of each such step on the page, in millimetres, leaving out the pictures."""
    depth = 0
    for numbers, name in page.get_contents().operations:
        depth += (name == b"q") - (name == b"Q")
        if name == operator and depth <= 1:
            yield [float(number) / MM for number in numbers]


@pytest.mark.parametrize(("options", "count"), [((), 24), (("--dogs",), 28)])
def test_every_figure_is_printed_in_the_order_of_tagging(printed, options, count):
    names = undersides(printed(*options))
    assert names == [str(p) for p in GAMES["moo"].under(HouseRules(dogs=bool(options))).pieces]
    assert len(names) == count


def test_lost_figures_are_printed_alone(printed):
    pages = printed("farmer 3", "Blue  Dog", "red cow", "red cow")
    assert undersides(pages) == ["red cow", "blue dog", "farmer 3"]


def test_italian_figures(printed):
    pages = printed("red cow", "yellow pig", "--language", "it")
    assert undersides(pages, "questo lato sul tavolo") == ["mucca rossa", "maiale giallo"]


def test_without_words_only_the_underside_is_named(printed):
    assert printed("red cow")[0].extract_text().count("red cow") == 3
    assert printed("red cow", "--no-words")[0].extract_text().count("red cow") == 1


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_figure_is_too_big_to_swallow_and_its_sticker_is_centred_and_covered(printed, paper):
    (page,) = printed("red cow", "--paper", paper)
    ((left, top, width, length),) = drawn(page, b"re")
    bottom = top + length
    folds = [y for x, y in drawn(page, b"l") if abs(x - left - width) < 0.1]
    edges = [top, *folds, bottom]
    inner, back, front, outer = (edges[n] - edges[n + 1] for n in range(4))
    assert min(width, inner, back, front, outer) > SMALL_PARTS_CYLINDER + 5
    assert (outer, back) == pytest.approx((inner, front), abs=0.1)
    xs, ys = zip(*(curve[4:] for curve in drawn(page, b"c")), strict=True)
    assert (max(xs) - min(xs), max(ys) - min(ys)) == pytest.approx((25, 25), abs=0.1)
    centre = ((max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2)
    assert centre == pytest.approx((left + width / 2, top - inner / 2), abs=0.1)
    assert min(left, bottom) > 10


def test_each_game_has_its_own_file(uno_moo, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    uno_moo("print", "--game", "moo", "red cow")
    uno_moo("print", "--game", "prepositions", "wild")
    assert sorted(path.name for path in tmp_path.glob("*.pdf")) == ["cards.pdf", "figures.pdf"]


@pytest.mark.parametrize(
    ("args", "complaint"),
    [
        (("--game", "moo", "red cw"), "did you mean 'red cow'"),
        (("--game", "moo", "cat under"), "not a figure"),
        (("--game", "moo", "--targets", "on"), "for cards"),
        (("--game", "moo", "--draw-four"), "for cards"),
        (("--dogs",), "--game moo"),
    ],
)
def test_what_does_not_go_together_gets_one_line(refused, tmp_path, args, complaint):
    assert complaint in refused("print", *args, "-o", tmp_path / "x.pdf")
    assert not (tmp_path / "x.pdf").exists()


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_tokens_are_too_big_to_swallow_and_pots_too_wide_for_the_doorway(uno_moo, tmp_path, paper):
    assert uno_moo("print", "--tokens", "--paper", paper, "-o", tmp_path / "x.pdf").status == 0
    page, *others = PdfReader(tmp_path / "x.pdf").pages
    pots = [pot for sheet in others for pot in drawn(sheet, b"re")]
    assert len(pots) == 4
    assert all(x > 5 and min(width, -height / 2) > 2 * DOOR_HALF for x, _, width, height in pots)
    strips = list(drawn(page, b"re"))
    assert len(strips) == 6
    assert all(min(width, -height / 2) > SMALL_PARTS_CYLINDER for _, _, width, height in strips)
    assert page.extract_text().count("Bedtime") == 2


def test_the_barn_comes_as_sheets_or_as_a_lasers_cuts(uno_moo, refused, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert uno_moo("print", "--barn", "--language", "it").status == 0
    assert "Parete destra" in PdfReader("barn.pdf").pages[0].extract_text()
    assert uno_moo("print", "--barn", "-o", "Barn.SVG").status == 0
    assert (tmp_path / "Barn.SVG").read_text().startswith("<svg")
    assert "only the barn" in refused("print", "--barn", "--tokens")
    assert "only the barn" in refused("print", "--barn", "red cow")


def test_tokens_are_printed_only_together(refused):
    assert "--tokens" in refused("print", "token song")
    assert "no pieces and no game" in refused("print", "--tokens", "--game", "moo")
