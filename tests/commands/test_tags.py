import shlex

import pytest

from firmware.assembly.installed import installed
from firmware.simulator.pi import virtual_uid
from hardware.reader.uid import format_uid

CLEAN = "uid,piece\n04:5A:31:07:2F:6B:80,red cow\nDE:AD:BE:EF,farmer 2\n"


@pytest.fixture
def csv(tmp_path):
    def write(text):
        path = tmp_path / "tags.csv"
        path.write_bytes(text.encode())
        return path

    return write


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeffUID;Piece\r\n04 5a 31 07 2f 6b 80;Red Cow\r\n;\r\n\r\nde-ad-be-ef;FARMER  2\r\n",
        'Our barn\n\n"piece","uid","note"\n"red cow","045A31072F6B80",\nfarmer 2,DEADBEEF,hat\n',
        "sep=;\n;uid;piece\n;045A31072F6B80;red cow 1\n;'DEADBEEF;farmer 2\n",
        "uid\tpiece\r045A31072F6B80\tred cow\rDEADBEEF\tfarmer 2",
        CLEAN + CLEAN,
        'uid,piece,note\n045A31072F6B80,red cow,"torn,\nlike, red pig"\nDEADBEEF,farmer 2,2" tall',
        'Ours,"new\nuid;piece\n045A31072F6B80;red cow\nDEADBEEF;farmer 2',
    ],
)
def test_a_file_as_a_spreadsheet_saves_it_imports_like_a_clean_one(uno_moo, csv, text):
    assert uno_moo("tags", "import", csv(text)).out == "Imported 2 tags.\n"
    assert uno_moo("tags", "export").out == uno_moo("tags", "list").out == CLEAN


@pytest.mark.parametrize(
    ("row", "named"),
    [
        ("04:00:00:01,purple cow", ["purple cow"]),
        ("04:00:01,blue pig", ["04:00:01", "not a UID"]),
        ("04:00:00:0G,blue pig", ["not a UID"]),
        (",blue pig", ["blue pig has no UID"]),
        ("04:00:00:02,blue pig", ["green pig (line 2)", "blue pig"]),
        ("04:00:00:03,green pig", ["green pig", "line 2"]),
        ("4.53107E+12,blue pig", ["spreadsheet", "blue pig"]),
        ("4.53E+80,blue pig", ["spreadsheet", "blue pig"]),
        ("4531072961280,blue pig", ["spreadsheet", "blue pig"]),
        ("08:11:22:33,blue pig", ["phone"]),
        ("88045a31,blue pig", ["cut short", "blue pig"]),
        ("88:04:5A:31:E7,blue pig", ["cut short"]),
        ("0x88045a31,blue pig", ["cut short"]),
        ("88041231,blue pig", ["cut short"]),
        ("584188441063,blue pig", ["decimal ID", "SimpleMFRC522", "blue pig"]),
        ("0012345678,blue pig", ["decimal ID"]),
        ('"136,4,90,49",blue pig', ["decimal ID"]),
        ('04:00:00:01,blue pig,"torn\n04:00:00:03,red pig,', ["quote"]),
        ('04:00:00:01,blue pig,"torn\n04:00:00:03,red pig,"new"', ["quote"]),
        ('04:00:00:01,"blue pig', ["quote"]),
    ],
)
def test_a_bad_row_is_named_and_nothing_is_imported(uno_moo, refused, csv, row, named):
    uno_moo("tags", "import", csv(CLEAN))
    message = refused("tags", "import", csv(f"uid,piece\n04:00:00:02,green pig\n{row}\n"))
    assert all(word in message for word in ["tags.csv, line 3", *named]), message
    assert uno_moo("tags", "list").out == CLEAN


def test_an_import_cannot_take_a_tag_from_a_piece_that_it_does_not_name(uno_moo, refused, csv):
    uno_moo("tags", "import", csv(CLEAN))
    assert "farmer 2" in refused("tags", "import", csv("uid,piece\nDEADBEEF,blue pig"))


def test_two_pieces_can_swap_tags(uno_moo, csv):
    uno_moo("tags", "import", csv(CLEAN))
    uno_moo("tags", "import", csv("uid,piece\nDEADBEEF,red cow\n045A31072F6B80,farmer 2"))
    assert uno_moo("tags", "list").out.splitlines()[1] == "DE:AD:BE:EF,red cow"


def test_forgetting_one_tag_keeps_the_others(uno_moo, refused, csv):
    uno_moo("tags", "import", csv(CLEAN))
    assert uno_moo("tags", "forget", "Red", "cow").status == 0
    assert uno_moo("tags", "list").out == "uid,piece\nDE:AD:BE:EF,farmer 2\n"
    assert "no tag" in refused("tags", "forget", "red cow")


def test_the_virtual_barn_uses_a_folders_tags_and_adds_none(uno_moo, csv, tmp_path):
    folder = ("--data-dir", tmp_path / "data")
    uno_moo("tags", "import", csv(CLEAN), *folder)
    assert "red cow" in uno_moo("play", csv("place tag 045A31072F6B80"), *folder).out
    assert uno_moo("tags", "list", *folder).out == CLEAN


def test_a_sticker_that_an_import_has_replaced_can_be_put_back(uno_moo, run, data, tmp_path):
    for uid in ("DE:AD:BE:EF", "FE:ED:BE:EF"):
        (tmp_path / "tags.csv").write_text(f"uid,piece\n{uid},red cow")
        told = uno_moo("tags", "import", tmp_path / "tags.csv", "--data-dir", data).err
    assert "red cow" in told
    uno_moo(*shlex.split(told.partition("uno-moo ")[2]))
    assert "DE:AD:BE:EF,red cow" in run("tags", "list")


def test_a_list_of_tags_of_over_a_megabyte_comes_back(run, data, tmp_path):
    for deck in range(13):
        (folder := data / f"decks/{'d' * 20}{deck}").mkdir(parents=True)
        rows = (f"{'s' * 28}{n % 6},{'t' * 28}{n // 6},a.jpg,A.,{'o' * 30}" for n in range(600))
        (folder / "cards.csv").write_text(
            "\n".join(["subject,target,picture,sentence,object", *rows])
        )
    pieces = installed().with_decks_in(data).pieces
    rows = "".join(f"{format_uid(virtual_uid(piece))},{piece}\n" for piece in pieces)
    assert (tmp_path / "tags.csv").write_text(f"uid,piece\n{rows}") > 1_000_000
    run("tags", "import", tmp_path / "tags.csv")
    (data / "barn.db").unlink()
    assert run("tags", "list") == f"uid,piece\n{rows}"
