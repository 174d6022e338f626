import csv
import io
from contextlib import closing

import pytest

from tests.barn import Barn

HELPED, UNAIDED = "hold; tap", "tap"


@pytest.fixture
def on(uno_moo, tmp_path):
    return lambda *args: uno_moo(*args, "--data-dir", tmp_path / "data")


@pytest.fixture
def play(tmp_path):
    def play(first, then=""):
        with closing(Barn(folder=tmp_path / "data")) as barn:
            barn.deal("girl on", game="prepositions")
            barn.do(f"place girl under; {first}; place cat under; tap; {then}")

    return play


def rows(on):
    return list(csv.reader(io.StringIO(on("report", "--csv", "-").out.removeprefix("\ufeff"))))[1:]


def test_the_report_shows_tries_share_and_trend(on, play):
    on("names", "set", "Child A", "Child B")
    play(HELPED)
    play(UNAIDED, then="place cat front; tap")
    on("names", "set", "child a", "-", "--game", 2)
    assert rows(on) == [
        ["Child A", "in front of", "1", "1", "1", "100", "", ""],
        ["Child A", "under", "2", "2", "1", "50", "0", "100"],
        ["Child A", "all", "2", "3", "2", "67", "0", "100"],
        *(["Child B", words, "1", "1", "1", "100", "", ""] for words in ("under", "all")),
        *(
            ["Unnamed player 2 (game 2)", words, "1", "1", "1", "100", "", ""]
            for words in ("under", "all")
        ),
    ]
    assert "no clear change" in on("report", "--child", "CHILD A").out
    assert "Child A, Child B" in on("history").out


def test_an_undone_play_does_not_count(on, play):
    play(UNAIDED, then="undo; undo; place girl in; hold; tap")
    assert [row[1:5] for row in rows(on)] == [["in", "1", "1", "0"], ["all", "1", "1", "0"]]


def test_names_stay_text(on, play, tmp_path):
    on("names", "set", "=1+1", "<b>e\u0301'); --")
    play(UNAIDED)
    assert {row[0] for row in rows(on)} == {"'=1+1", "<b>é'); --"}
    on("report", "--html", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "<h1>&lt;b&gt;é" in page
    assert "<b>é" not in page
    assert "<polyline" in page
    assert ",'=1+1,game," in on("report", "--tries", "-").out


def test_one_command_erases_a_child_from_the_disk(on, play, tmp_path):
    on("names", "set", "First child", "Second child")
    play(UNAIDED)
    with closing(Barn(folder=tmp_path / "data")):
        assert on("names", "erase", "first", "child").status == 0
        assert not any(b"First child" in path.read_bytes() for path in tmp_path.glob("data/*"))
    assert {row[0] for row in rows(on)} == {"Second child"}


def test_an_empty_history_gets_one_line(on, tmp_path):
    result = on("report", "--csv", tmp_path / "report.csv")
    assert (result.status, len(result.err.splitlines())) == (1, 1)
    assert not (tmp_path / "report.csv").exists()


@pytest.mark.parametrize(
    ("args", "complaint"),
    [
        (("names", "set", "A", "B", "C", "--game", 1), "3 names for 2 seats"),
        (("names", "set", "A", "--game", 9), "no game 9"),
        (("names", "set", "A", "a"), "same name"),
        (("names", "set", "A" * 41), "over 40"),
        (("names", "set", "A\x1b[2J"), "cannot be printed"),
        (("names", "erase", "Z"), "nobody is called 'Z'"),
        (("report", "--child", "Z"), "no tries"),
        (("report", "--from", "11/01/2027"), "--from: give a date as YYYY-MM-DD"),
        (("report", "--from", "2027-01-12", "--to", "2027-01-11"), "runs backwards"),
        (("report", "--html", "/nowhere/report.html"), "cannot write"),
    ],
)
def test_bad_input_gets_one_line(refused, play, tmp_path, args, complaint):
    play(UNAIDED)
    assert complaint in refused(*args, "--data-dir", tmp_path / "data")


def test_the_report_can_be_italian_and_the_spreadsheet_stays_english(on, play):
    play(UNAIDED)
    page = on("report", "--language", "it", "--html", "-").out
    assert all(words in page for words in ("Giocatore 1 senza nome", "sotto", "un conteggio"))
    on("names", "set", "Child A", "-", "--game", 1)
    assert "una sola partita" in on("report", "--language", "it").out
    assert "Tentativi" in on("report", "--language", "it").out
    assert on("report", "--language", "it", "--csv", "-").out == on("report", "--csv", "-").out


@pytest.fixture
def practise(tmp_path):
    def practise(*days, child="child=Child A"):
        """Each day has a card found, and then a sentence said with the mark that is given."""
        with closing(Barn(folder=tmp_path / "data")) as barn:
            for day, mark in days:
                options = f"{child} targets=next to tries=1"
                barn.do(f"date {day}; practise find {options}; place wanted; wait 3")
                barn.do(f"practise say {options}; place cat next to; mark {mark}; wait 3")

    return practise


def test_each_try_is_a_row_and_finding_stays_out_of_the_totals(on, practise):
    practise(("2027-01-11", "right cue=hint"), ("2027-01-12", "wrong"))
    lines = on("report", "--tries", "-").out.removeprefix("\ufeff").splitlines()
    assert (
        lines[0]
        == "date,child,activity,preposition,result,cue,date_sure,primed,sitting,picked,choices"
        ",deck,check"
    )
    assert [line.rsplit(",", 6)[:3:2] for line in lines[1:]] == [
        ["2027-01-11,Child A,find,next to,right,none,yes", "practice 1"],
        ["2027-01-11,Child A,say,next to,right,hint,yes", "practice 2"],
        ["2027-01-12,Child A,find,next to,right,none,yes", "practice 3"],
        ["2027-01-12,Child A,say,next to,wrong,none,yes", "practice 4"],
    ]
    assert rows(on)[0] == ["Child A", "next to", "2", "2", "0", "0", "0", "0"]


def test_a_range_limits_every_output_but_earlier_days_count_for_the_goal(on, practise):
    on("children", "set", "Child A", "--tries", 1)
    practise(*((f"2027-01-{day}", "right") for day in (11, 13, 18, 20)))
    days = ("--from", "2027-01-18", "--to", "2027-01-18")
    assert len(on("report", *days, "--tries", "-").out.splitlines()) == 3
    assert "Child A,all,1,1,1" in on("report", *days, "--csv", "-").out
    # One question a day has no contrast, so only the saying meets its goal.
    assert on("report", *days).out.count("2027-01-18") == 1
    page = on("report", *days, "--html", "-").out
    assert page.count("goal met on 2027-01-18") == 1
    assert not any(day in page for day in ("2027-01-13", "2027-01-20"))
    assert "goal met on" not in on("report", "--to", "2027-01-17", "--html", "-").out
    assert on("report", "--from", "2027-01-21").status == 1


def test_the_table_lists_targets_that_have_no_tries(on, practise):
    practise(("2027-01-11", "right"))
    assert "Child A between yes 0 not yet" in " ".join(on("report").out.split())


def test_a_child_is_found_with_either_apostrophe(on, practise):
    practise(("2027-01-11", "right"), child="child=Child A's")
    assert "Child A's" in on("report", "--child", "child a\u2019s").out


def test_unnamed_seats_are_not_pooled_and_have_no_trend(on, play):
    play(HELPED)
    play(UNAIDED)
    names = {f"Unnamed player {seat} (game {game})" for seat in (1, 2) for game in (1, 2)}
    assert {row[0] for row in rows(on)} == names
    assert {tuple(row[-2:]) for row in rows(on)} == {("", "")}
    assert "<polyline" not in on("report", "--html", "-").out


def test_a_child_who_has_only_done_finding_has_rows_of_that(on, tmp_path):
    with closing(Barn(folder=tmp_path / "data")) as barn:
        barn.do('practise find child="Child A" targets=under tries=1; place wanted')
    assert [row[:5] for row in rows(on)] == [
        ["Child A", f"{preposition} (finding)", "1", "1", "1"] for preposition in ("under", "all")
    ]


@pytest.mark.parametrize("option", ["--csv", "--tries"])
def test_semicolons_can_part_the_columns(on, play, option):
    on("names", "set", "A, the elder", "B; the younger")
    play(UNAIDED)
    commas, semicolons = (on("report", option, "-", *more).out for more in ([], ["--semicolons"]))
    assert list(csv.reader(semicolons.splitlines(), delimiter=";")) == list(
        csv.reader(commas.splitlines())
    )
