"""Whatever is typed, a parser gives a result or one clear complaint."""

import csv
import io

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.games import GAMES, piece_named
from engine.house_rules import RULES
from firmware.assembly.installed import installed
from firmware.errors import BadInput
from firmware.simulator.script import VERBS, read_script
from firmware.store.tags import read_tags, write_tags
from hardware.reader.uid import format_uid, is_cut_short, is_random
from tests.barn import Barn

NUMBERS = ["0", "1", "2", "4", "99", "0.5", "-1", "1e9", "nan", "٣", "²", "9" * 5000, "2,0", ""]
WORDS = [
    *VERBS,
    *installed().suits,
    *GAMES,
    "red cow",
    "cat on",
    "wild",
    "tag",
    "DEADBEEF",
    "#",
    *NUMBERS,
]
option = st.builds(
    "{}={}".format,
    st.sampled_from([*RULES, "players", "turn", "hands"]),
    st.sampled_from([*NUMBERS, "on", "known", "plain"]),
)
word = st.sampled_from(WORDS) | option | st.text(max_size=5)
opening = st.sampled_from([*VERBS, "start moo players=2", "fix turn=1"])
line = st.builds(lambda first, rest: " ".join((first, *rest)), opening, st.lists(word, max_size=3))
uid = st.sampled_from([4, 7, 10]).flatmap(lambda n: st.binary(min_size=n, max_size=n))
whole_uid = uid.filter(lambda u: not is_random(u) and not is_cut_short(u))
register = st.dictionaries(st.sampled_from(list(installed().pieces)), whole_uid).map(
    lambda uids: {uid: piece for piece, uid in uids.items()}
)


def outcome(parse, text):
    try:
        return parse(text, "the file", installed())
    except BadInput as error:
        complaint = str(error)
    assert complaint.startswith("the file, line ")
    assert complaint.isprintable()
    assert len(complaint) < 400
    return None


@settings(max_examples=300)
@given(st.lists(line, max_size=4))
def test_every_script_line_is_refused_or_runs(lines):
    barn = Barn()
    for text in lines:
        for step in outcome(read_script, text) or []:
            step(barn)
    barn.close()


@settings(max_examples=300)
@given(st.text() | st.lists(word, max_size=4).map(" ".join))
def test_a_name_is_a_piece_or_a_value_error(text):
    try:
        piece = piece_named(text)
    except ValueError:
        return
    assert text.lower().split()[: len(piece.face.split())] == piece.face.split()


@given(st.sampled_from(list(installed().pieces)), st.text(" \t\xa0", min_size=1), st.booleans())
def test_case_and_spacing_never_matter(piece, gap, shout):
    typed = gap + gap.join(str(piece).split()) + gap
    assert installed().piece(typed.upper() if shout else typed) == piece


cell = word | uid.map(format_uid) | st.sampled_from([*'",;\t\n\r', "uid", "piece", "4.5E+12"])


@settings(max_examples=500)
@given(st.sampled_from(["", "uid,piece\n", "Piece;UID\r\n"]), st.lists(cell, max_size=12))
def test_a_csv_is_refused_or_gives_each_piece_one_tag(header, cells):
    tags = outcome(read_tags, header + "".join(cells)) or {}
    assert len(set(tags.values())) == len(tags)


@given(register, st.sampled_from(",;\t"), st.sampled_from([":", " ", "-", ""]), st.booleans())
def test_a_register_survives_any_spreadsheet(tags, delimiter, between, quoted):
    saved = io.StringIO()
    rows = csv.reader(write_tags(tags, installed()).replace(":", between).splitlines())
    quoting = csv.QUOTE_ALL if quoted else csv.QUOTE_MINIMAL
    csv.writer(saved, delimiter=delimiter, quoting=quoting).writerows([["Tags"], [], *rows])
    assert read_tags(saved.getvalue(), "the file", installed()) == tags
