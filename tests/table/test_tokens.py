"""The picture tokens: what each starts, and where it starts nothing."""

from contextlib import closing

import pytest

from firmware.assembly.installed import installed
from firmware.messages.requests import TagPieces
from tests.barn import Barn

PHASES = {"moo": "setup", "key": "menu"} | {n: n for n in ("find", "copy", "song", "bedtime")}
CHILDS = [name for name in PHASES if name != "key"]


@pytest.fixture
def game(barn):
    """A game by the box, with the red pig on the door."""
    barn.do("tap; wait 2; place red cow; wait 2; place red pig; wait 2")
    barn.forget()
    return barn


@pytest.mark.parametrize(("token", "phase"), PHASES.items())
@pytest.mark.parametrize("before", ["", "place red cow; wait 2", "place token find; wait 2"])
def test_a_token_starts_its_activity(barn, before, token, phase):
    barn.do(f"{before}; place token {token}")
    assert barn.phase == phase


def test_the_moo_token_explains_the_deal_and_the_next_figure_opens(barn):
    barn.do("place red cow; wait 2; place token moo")
    assert barn.heard("Take five figures each")
    barn.do("place blue pig; wait 2; place green cow")
    assert (barn.door, barn.sounds[-1]) == ("blue pig", "oops")


def test_the_moo_token_in_the_middle_of_a_game_only_asks_for_the_figure_back(game):
    game.place("token moo")
    assert (game.phase, game.door, game.lines) == (
        "turn",
        "red pig",
        ["door-red-pig"],
    )


@pytest.mark.parametrize("meanwhile", ["", "power-cut; wait 3", "wait 200"])
@pytest.mark.parametrize("token", ["find", "copy", "song", "bedtime"])
def test_a_game_by_the_box_is_only_put_aside(game, token, meanwhile):
    number = game.snapshot.number
    game.do(f"place token {token}; wait 2; {meanwhile}; place token moo")
    assert (game.phase, game.door) == ("turn", "red pig")
    game.do("wait 3; place blue pig")
    assert (game.door, game.snapshot.number) == ("blue pig", number)


def test_children_who_deal_afresh_instead_are_not_corrected(game):
    game.do("place token song; wait 2; place token moo; wait 2; place green sheep")
    assert game.door == "green sheep"
    assert "oops" not in game.sounds


@pytest.mark.parametrize("token", PHASES)
@pytest.mark.parametrize("door", ["", "lift"])
def test_a_token_that_is_read_through_the_wall_does_nothing_to_a_game(game, door, token):
    game.do(door)
    for seconds in (0.3, 0.6, 1):
        game.show(f"token {token}", seconds)
    assert (game.phase, game.door, game.lines) == ("turn", "red pig", [])


@pytest.mark.parametrize("token", PHASES)
@pytest.mark.registers
def test_on_a_board_that_hears_one_tag_at_a_time_such_a_read_is_taken_back(game, token):
    game.field.one_at_a_time = True
    game.show(f"token {token}", 0.8)
    game.do("place blue pig; wait 2; place token copy; wait 5; place wanted; wait 5")
    before = game.status
    game.show(f"token {token}", 0.8)
    assert game.status == before
    game.place("token moo")
    assert game.door == "blue pig"


def test_nor_does_it_end_another_activity(barn):
    barn.do("place token bedtime; place red cow; lift; show token song")
    assert barn.phase == "bedtime"


def test_a_token_that_is_left_beside_a_figure_counts_in_the_end(game):
    game.show("token song", 2)
    assert game.phase == "song"


@pytest.mark.parametrize(
    "busy",
    [
        "start moo players=2; place red cow",
        "practise find child=Ada targets=under,on",
        "practise say",
        "tagging",
    ],
)
def test_called_turns_practice_and_tagging_ignore_all_but_the_key(barn, busy):
    barn.request(TagPieces(("red cow",))) if busy == "tagging" else barn.do(busy)
    before = barn.status, barn.snapshot.tags, barn.snapshot.tries
    for token in CHILDS * 2:
        barn.do(f"place token {token}; wait 2")
    assert (barn.status, barn.snapshot.tags, barn.snapshot.tries) == before
    barn.do("place token key; wait 2")
    assert barn.phase == "menu"
    barn.do("place token song; wait 2")
    assert barn.phase == "menu"


def test_the_key_gives_a_grown_up_time_and_the_volume_and_switching_off_come_first(barn):
    barn.do("wait 100; place token key; wait 5; tap")
    assert barn.status.item == "volume"
    barn.do("tap; hold")
    assert barn.phase == "off"


def test_a_token_that_is_left_on_the_door_starts_nothing_again(barn):
    barn.do("place token song; wait 200")
    assert barn.phase == "idle"
    barn.do("power-cut; wait 5")
    assert barn.phase == "idle"


def test_the_same_token_again_does_not_start_over(barn):
    barn.do("place token bedtime; place red cow; wait 2; place token bedtime; place red pig")
    assert "count-2" in barn.lines


def test_tokens_are_tagged_from_the_menu_and_kept_like_pieces(uno_moo, tmp_path):
    stickers = [bytes([4, number, 2, 3, 4, 5, 6]) for number in range(10)]
    with closing(Barn(folder=tmp_path)) as barn:
        barn.open_menu("tag pieces", "tokens")
        assert barn.heard("Show me the token with the barn.")
        for sticker in stickers:
            barn.place(sticker)
            barn.do("power-cut" if sticker == stickers[2] else "wait 2")
        # The green pot was the last to be tagged, and still stands on the door.
        assert barn.phase == "idle"
        barn.place(stickers[3])
        assert barn.phase == "song"
    exported = uno_moo("tags", "export", "--data-dir", tmp_path).out
    assert [row.split(",")[1] for row in exported.splitlines()[1:]] == list(
        map(str, installed().tokens)
    )
    (file := tmp_path / "tags.csv").write_text(exported.title())
    assert uno_moo("tags", "import", file, "--data-dir", tmp_path / "other").status == 0
    assert uno_moo("tags", "export", "--data-dir", tmp_path / "other").out == exported
