"""`uno-moo decks add`, with files as a therapist would save them."""

import csv
import io
import re
import shutil
import unicodedata
from zipfile import ZipFile

import pytest
from openpyxl import Workbook
from PIL import Image
from pypdf import PdfReader

from firmware.assembly.installed import installed
from firmware.therapy.own_decks.shelf import pack
from tests.decks import own
from tests.decks.own import CARDS, PIECES

ROWS = list(csv.reader(io.StringIO(CARDS)))
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3">{}</svg>'


def saved(rows, **how):
    csv.writer(text := io.StringIO(), **how).writerows(rows)
    return text.getvalue()


def deck_in(data, name="verbs"):
    return installed().with_decks_in(data).decks[name]


def files_in(data):
    return {path: path.read_bytes() for path in (data / "decks").rglob("*") if path.is_file()}


def picture_of(data, name):
    deck = deck_in(data)
    return deck.photo(next(piece for piece in deck.game.box if piece.face == name))


def test_a_folder_becomes_a_deck(run, verbs, data):
    assert "7 cards" in run("decks", "add", verbs)
    game = deck_in(data).game
    assert list(map(str, game.box)) == PIECES
    assert (game.suits, game.pictures) == (("girl", "zoé"), ("running", "eating"))
    assert list(map(str, game.kept)) == PIECES[-2:]
    listed = re.split(" {2,}", run("decks").splitlines()[-1])
    assert listed == ["verbs", "7", "girl, Zoé", "running, eating", "Verbs"]


@pytest.mark.parametrize(
    "cards",
    [
        saved(ROWS, delimiter=";").encode("utf-8-sig"),
        saved(ROWS, delimiter="\t"),
        saved(ROWS, delimiter="\t").encode("utf-16"),
        CARDS.replace(",check", ",Keep for checks").replace("copies", "Number of copies"),
        CARDS.replace("sound,copies,object,check", "Audio,Copy,Object (optional),Checks?"),
        saved([row[::-1] for row in ROWS], lineterminator="\r"),
        saved([["My verbs"], [], [f" {c.upper()} " for c in ROWS[0]], [""] * 8, *ROWS[1:], []]),
        saved([[*row, "notes"] for row in ROWS], quoting=csv.QUOTE_ALL),
        unicodedata.normalize("NFD", CARDS),
        CARDS.replace(".jpg", ".JPG").replace("girl-", "Girl-").replace("yes", "TRUE"),
        CARDS.replace(".jpg", "").replace(",2,", ",2.0,").replace("girl,", " girl ,"),
        CARDS.replace("girl,running", "girl,running.").replace(",2,", ",2E+00,"),
        CARDS.replace("bun.jpg", r"C:\Users\me\Pictures\bun.jpg"),
    ],
)
def test_however_it_was_saved_it_is_the_same_deck(run, verbs, data, cards):
    run("decks", "add", verbs)
    clean = files_in(data)
    run("decks", "add", own.make(verbs, cards), "--yes")
    assert files_in(data) == clean


def workbook(path, rows, *, merge=None):
    book = Workbook()
    book.active.append(["These are my notes."])
    sheet = book.create_sheet("Verbs")
    for row in rows:
        sheet.append([{"": None, "2": 2, "yes": True}.get(cell, cell) for cell in row])
    if merge:
        sheet.merge_cells(merge)
    book.save(path)


@pytest.mark.parametrize(
    "save",
    [
        lambda folder: workbook(folder / "cards.xlsx", ROWS),
        lambda folder: workbook(folder / "My verbs.XLSX", ROWS, merge="A4:A7"),
        lambda folder: workbook(folder / "cards.xlsx", [["Verbs"], [], *(["", *r] for r in ROWS)]),
        lambda folder: (folder / "Verbs - Sheet1.csv").write_text(CARDS),
        lambda folder: (folder / "cards.txt").write_text(saved(ROWS, delimiter="\t"), "utf-16"),
    ],
)
def test_a_workbook_or_a_sheet_of_another_name_is_the_same_deck(run, verbs, data, save):
    run("decks", "add", verbs)
    clean = files_in(data)
    (verbs / "cards.csv").unlink()
    (verbs / "~$cards.xlsx").write_text("Excel has it open.")
    save(verbs)
    run("decks", "add", verbs, "--yes")
    assert files_in(data) == clean


def test_a_fault_in_a_workbook_names_its_row_there(refused, verbs, data):
    workbook(verbs / "Mine.xlsx", [[], *ROWS, ["girl", "eating", "cake.jpg", "Cake.", *"  xx"]])
    assert "Row 9 of Mine.xlsx" in refused("decks", "add", verbs / "Mine.xlsx", "--data-dir", data)


@pytest.mark.parametrize("page", ["cp437", "cp850", "cp1252"])
def test_a_zip_from_windows_is_the_same_deck(run, verbs, data, tmp_path, page):
    run("decks", "add", verbs)
    clean, zipped = files_in(data), io.BytesIO()
    with ZipFile(zipped, "w") as archive:
        for path in verbs.iterdir():
            archive.write(path, path.name.replace("zoé", "zo?"))
    (tmp_path / "Verbs.zip").write_bytes(zipped.getvalue().replace(b"zo?-", "zoé-".encode(page)))
    run("decks", "add", tmp_path / "Verbs.zip", "--yes")
    assert files_in(data) == clean


@pytest.mark.parametrize("header", ["notes", "object"])
def test_a_sentence_is_never_cut_at_a_comma(refused, verbs, data, header):
    rows = "girl,on,bun.jpg,Look, she is on it.\nboy,on,bun.jpg,He is on it.\n"
    own.make(verbs, f"subject,target,picture,sentence,{header}\n{rows}")
    assert "Row 2 of cards.csv" in refused("decks", "add", verbs, "--data-dir", data)


def test_a_macs_zip_with_a_folder_on_top_is_the_same_deck(run, verbs, data, tmp_path):
    run("decks", "add", verbs)
    clean = files_in(data)
    with ZipFile(tmp_path / "Archive.zip", "w") as archive:
        for path in verbs.iterdir():
            name = unicodedata.normalize("NFD", path.name).replace("cards", "Cards")
            archive.write(path, f"Top/{'photos/' * path.name.endswith('jpg')}{name}")
            archive.writestr(f"__MACOSX/Top/._{name}", "junk")
    run("decks", "add", tmp_path / "Archive.zip", "--name", "Verbs", "--yes")
    assert files_in(data) == clean


def test_a_deck_that_is_passed_on_is_the_same_deck(run, verbs, data, tmp_path):
    run("decks", "add", own.make(verbs, CARDS.replace("Zoé is running.", "=1+1 is running.")))
    pack(data / "decks/verbs", tmp_path / "for a friend.zip")
    with ZipFile(tmp_path / "for a friend.zip") as archive:
        assert b",'=1+1 is running." in archive.read("verbs/cards.csv")
    run("decks", "add", tmp_path / "for a friend.zip")
    ours, theirs = deck_in(data), deck_in(data, "for-a-friend")
    told = [
        [(c.name, c.sentence, c.copies, c.check) for c in d.cards.values()] for d in (ours, theirs)
    ]
    assert told[0] == told[1]
    assert told[1][2][1] == "=1+1 is running."
    assert len(theirs.seconds) == 1


def test_a_large_photo_is_made_small_and_upright_and_tells_nothing(run, verbs, data):
    (verbs / "bun.jpg").write_bytes(own.sideways_photo((4000, 3000)))
    run("decks", "add", verbs)
    with Image.open(path := picture_of(data, "verbs zoé eating bun")) as image:
        assert image.size == (600, 800)
        assert image.getpixel((300, 100))[0] > 240 > image.getpixel((300, 700))[0]
    assert b"Secret" not in path.read_bytes()


def test_an_svg_is_drawn_and_its_script_is_gone(run, verbs, data):
    art = '<style>*{fill:#0f0}</style><script>alert()</script><rect width="2" height="3"/>'
    (verbs / "bun.svg").write_text(SVG.format(art))
    run("decks", "add", own.make(verbs, CARDS.replace("bun.jpg", "bun.svg")))
    with Image.open(picture_of(data, "verbs zoé eating bun")) as image:
        assert (image.format, image.size) == ("JPEG", (800, 600))
        assert image.getpixel((100, 100))[1] > 240 > image.getpixel((100, 100))[0]
        assert image.getpixel((700, 100)) == (255, 255, 255)
    assert not any(b"alert" in content for content in files_in(data).values())


def test_a_memo_loses_its_silence(run, verbs, data):
    run("decks", "add", verbs)
    assert 0.5 <= deck_in(data).seconds["verbs girl running"] < 0.75


@pytest.mark.parametrize(
    ("right", "wrong", "row", "named"),
    [
        ("bun.jpg", "cake.jpg", 6, "no file “cake.jpg”"),
        ("bun.jpg", "../../etc/passwd", 6, "no file"),
        ("bun.jpg", "girl-running.wav", 6, "PNG"),
        ("bun.jpg", "linked.svg", 6, "links to a picture"),
        ("bun.jpg", "linked", 6, "More than one file"),
        ("girl-running.wav", "bun.jpg", 2, "WAV"),
        (",bun,", ",pear,", 6, "“zoé eating pear” already"),
        (",2,", ",two,", 2, "Copies"),
        ("bun,yes", "bun,maybe", 6, "Check"),
        (",check", ",check with mum", 6, "kept for checks?"),
        ("Zoé is running.", "", 4, "sentence is missing"),
        ("Zoé is running.", "Run! " * 40, 4, "too long"),
        ("Zoé is running.", '"Zoé is running.', 4, "never closed"),
        ("girl,eating", 'girl,"eat, drink"', 3, "commas"),
        ("girl,eating", "girl,all", 3, "all"),
        ("on the beach.", "on the beach, fast.", 7, "more cells"),
        ("beach,yes\n", "beach,yes\n" + "".join(f"{n},a,bun.jpg,A.\n" for n in range(5)), 12, "6"),
        ("target", "verb", None, "header row"),
        ("Zoé,", "girl,", 4, "already"),
    ],
)
def test_a_fault_names_its_row_and_changes_nothing(
    run, refused, verbs, data, right, wrong, row, named
):
    run("decks", "add", verbs)
    before = files_in(data)
    (verbs / "linked.svg").write_text(SVG.format(f'<image href="{verbs}/bun.jpg" width="4"/>'))
    (verbs / "linked.png").write_bytes(own.photo(kind="PNG"))
    own.make(verbs, CARDS.replace(right, wrong))
    error = refused("decks", "add", verbs, "--yes", "--data-dir", data)
    assert named in error
    assert (f"Row {row} of cards.csv" in error) == bool(row)
    assert files_in(data) == before
    assert not list(data.glob(".*"))


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
def test_an_encoding_is_not_guessed_at(refused, verbs, data, encoding):
    own.make(verbs, CARDS.encode(encoding))
    assert "“CSV UTF-8”" in refused("decks", "add", verbs, "--data-dir", data)


def test_past_a_limit_it_is_refused_before_any_photo_is_read(refused, verbs, data):
    rows = "".join(f"{n % 2},{n % 50},cards.csv,A.,,,{n},\n" for n in range(601))
    own.make(verbs, CARDS.splitlines(keepends=True)[0] + rows)
    assert "up to 600 cards" in refused("decks", "add", verbs, "--data-dir", data)
    own.make(verbs).joinpath("girl-running.jpg").write_bytes(bytes(50_000_001))
    assert "limit of 50 MB" in refused("decks", "add", verbs, "--data-dir", data)
    Image.new("1", (8000, 8000)).save(verbs / "girl-running.jpg", "PNG")
    assert "35 megapixels" in refused("decks", "add", verbs, "--data-dir", data)


@pytest.mark.parametrize("name", ["moo", "Places", "token", "!!", "a" * 25])
def test_a_name_that_cannot_serve_is_refused(refused, verbs, data, name):
    assert "name" in refused("decks", "add", verbs, "--name", name, "--data-dir", data)


def test_no_card_takes_the_name_of_one_of_the_barns(refused, verbs, data):
    own.make(verbs, CARDS.replace("girl,eating", "next,to"))
    assert "cat next to" in refused("decks", "add", verbs, "--name", "cat", "--data-dir", data)


@pytest.mark.parametrize("command", ["add", "remove"])
def test_it_asks_before_a_deck_is_lost(run, uno_moo, verbs, data, monkeypatch, command):
    run("decks", "add", verbs)
    before = files_in(data)
    own.make(verbs, CARDS.replace("pear", "plum"))
    asked = ("decks", command, verbs if command == "add" else "verbs", "--data-dir", data)
    monkeypatch.setattr("sys.stdin", io.StringIO("n\ny\n"))
    assert (uno_moo(*asked).status, files_in(data)) == (1, before)
    assert uno_moo(*asked).status == 0
    assert files_in(data) != before


def test_the_barns_own_decks_cannot_be_removed(refused, data):
    assert "comes with the barn" in refused("decks", "remove", "places", "-y", "--data-dir", data)


def test_it_is_printed_with_its_photos_and_its_own_words(run, verbs, tmp_path):
    run("decks", "add", verbs)
    run("print", "--game", "verbs", "--language", "it", "-o", tmp_path / "cards.pdf")
    (page,) = PdfReader(tmp_path / "cards.pdf").pages
    words = " ".join(page.extract_text().split())
    assert words.count("running The girl is running.") == words.count("verifiche") == 2
    assert "Look, the girl is eating." in words
    assert len(page.images) == 6


@pytest.mark.parametrize("word", ["\u05e8\u05e6\u05d4", "تجري", "दौड़", "跑步"])
def test_words_that_the_font_lacks_are_refused_by_name(run, refused, verbs, data, tmp_path, word):
    run("decks", "add", own.make(verbs, CARDS.replace("Zoé is running.", f"Zoé {word}")))
    pdf = ("print", "--game", "verbs", "-o", tmp_path / "cards.pdf")
    assert f"“{word}”" in refused(*pdf, "--data-dir", data)
    assert not (tmp_path / "cards.pdf").exists()
    run(*pdf, "--no-words")


@pytest.mark.parametrize("sentence", ["τρέχει бежит żółć", "/ʃ/ /θ/ /ŋ/ chạy koşuyor ağaç"])
def test_phonetic_letters_and_many_alphabets_are_printed(run, verbs, tmp_path, sentence):
    run("decks", "add", own.make(verbs, CARDS.replace("Zoé is running.", sentence)))
    run("print", "verbs zoé running", "-o", tmp_path / "cards.pdf")
    assert sentence in " ".join(PdfReader(tmp_path / "cards.pdf").pages[0].extract_text().split())


def test_a_long_deck_is_printed_whole_and_in_order(run, verbs, tmp_path):
    rows = ["subject,target,picture,sentence"]
    for number in range(40):
        (verbs / f"{number}.jpg").write_bytes(own.photo((40 + number, 30)))
        rows.append(f"{number // 20},word {number},{number}.jpg,Card {number}.")
    run("decks", "add", own.make(verbs, "\n".join(rows)))
    run("print", "--game", "verbs", "-o", tmp_path / "cards.pdf")
    for number, page in enumerate(PdfReader(tmp_path / "cards.pdf").pages):
        on_it = list(range(40)[9 * number :][:9])
        assert sorted(photo.image.width - 40 for photo in page.images) == on_it
        assert list(map(int, re.findall(r"Card (\d+)", page.extract_text()))) == on_it
    assert on_it[-1] == 39


def test_a_deck_that_was_spoilt_by_hand_stops_nothing(run, verbs, data):
    run("decks", "add", verbs)
    shutil.copytree(data / "decks/verbs", data / "decks/spoilt")
    (data / "decks/spoilt/cards.csv").write_text(CARDS.replace("bun.jpg", "../../barn.db"))
    assert list(installed().with_decks_in(data).decks)[-2:] == ["places", "verbs"]
    assert "spoilt cannot be played yet" in run("decks")
