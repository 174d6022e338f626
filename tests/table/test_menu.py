import pytest

from firmware.messages.requests import Paired


@pytest.fixture
def barn(barn):
    barn.deal("red cow", players=3)
    barn.place("red pig")
    barn.forget()
    return barn


def test_a_long_hold_opens_the_menu_and_taps_walk_round_it(barn):
    barn.press(5)
    items = []
    for _ in range(13):
        items.append(barn.status.item)
        barn.tap()
    assert items == [
        *("close", "volume", "switch off", "undo", "fix the table", "new game", "practice"),
        *("house rules", "talk", "language", "tag pieces", "phones", "close"),
    ]


@pytest.mark.parametrize("seconds", [3, 7])
def test_a_child_leaning_on_the_button_does_not(barn, seconds):
    barn.press(seconds)
    assert (barn.phase, barn.hands) == ("turn", [4, 5, 5])


def test_ten_quiet_seconds_close_it_with_nothing_changed(barn):
    before, volume = barn.status, barn.mixer.volume
    barn.open_menu("volume")
    barn.tap_to("volume 1")
    assert barn.mixer.volume < volume
    barn.wait(9)
    assert barn.phase == "menu"
    barn.wait(1.5)
    assert (barn.status, barn.mixer.volume) == (before, volume)
    assert barn.said("turn-2")


def test_a_figure_leaves_the_menu_and_is_played(barn):
    barn.do("press 5; place blue pig")
    assert (barn.phase, barn.hands) == ("turn", [4, 4, 5])


def test_undo_says_who_takes_what_back(barn):
    barn.open_menu("undo")
    assert (barn.phase, barn.turn, barn.hands) == ("turn", 1, [5, 5, 5])
    assert barn.heard("Player one, take that one back, please. The red cow goes on the door.")


def test_the_table_is_fixed_seat_by_seat(barn):
    barn.open_menu("fix the table", "turn 3")
    barn.pick("player 1 holds 6", "player 2 holds 0", "player 3 holds 5")
    assert (barn.phase, barn.turn, barn.hands) == ("turn", 3, [6, 0, 5])


def test_the_likeliest_counts_are_offered_first(barn):
    barn.open_menu("fix the table", "turn 2")
    offered = []
    for _ in range(5):
        offered.append(int(barn.status.item.split()[-1]))
        barn.tap()
    assert offered == [4, 5, 3, 6, 2]


def test_playing_by_the_box_is_the_first_house_rule_offered(barn):
    barn.open_menu("house rules")
    barn.hold()
    assert barn.status.item == "hands=hidden"


def test_a_new_game_opens_at_the_same_players(barn):
    barn.open_menu("new game")
    assert (barn.phase, barn.status.players) == ("setup", 3)


def test_the_volume_is_kept_and_stays_under_the_ceiling(barn):
    barn.open_menu("volume", "volume 5")
    barn.power_cut()
    assert barn.mixer.volume == barn.settings.sound.max_volume


def test_a_house_rule_is_remembered_for_the_next_game(barn):
    barn.open_menu("house rules", "hand-size", "hand-size=3")
    assert barn.hands == [4, 5, 5]
    barn.power_cut()
    barn.open_menu("new game")
    barn.place("blue cow")
    assert barn.hands == [3, 3, 3]


def test_hands_that_cannot_be_dealt_are_refused_with_the_reason(barn):
    barn.open_menu("house rules", "hand-size", "hand-size=8")
    barn.open_menu("new game")
    barn.place("blue cow")
    assert barn.phase == "setup"
    assert barn.heard("There aren't enough pieces")


def test_pairing_says_where_the_page_is(barn):
    barn.board.page_address = lambda: "10.0.0.7:80"
    barn.open_menu("phones", "pair a phone")
    assert barn.heard("address. One. Zero. Dot. Zero. Dot. Zero. Dot. Seven. Colon. Eight. Zero.")


def test_switching_off_keeps_the_game(barn):
    barn.open_menu("switch off")
    assert barn.heard("Goodbye")
    barn.place("blue pig")
    assert barn.phase == "off"
    barn.power_cut()
    assert (barn.turn, barn.door, barn.hands) == (2, "red pig", [4, 5, 5])


@pytest.mark.parametrize("no_move", ["show red cow", "place red pig"])
def test_a_piece_that_is_no_move_leaves_the_menu_open(barn, no_move):
    barn.do(f"press 5; {no_move}")
    barn.pick("undo")
    assert barn.hands == [5, 5, 5]


def test_a_script_can_start_a_barn_that_was_switched_off(barn):
    barn.open_menu("switch off")
    barn.deal("blue cow")
    assert barn.door == "blue cow"


def test_only_the_code_that_is_being_said_pairs_a_phone(barn):
    barn.open_menu("phones", "pair a phone")
    barn.request(Paired("an old code", "a stranger"))
    barn.request(Paired(barn.snapshot.pairing_code, "ours"))
    assert barn.snapshot.preferences.phones == ("ours",)
