"""With the turns called, for children who play by the sheet and tell the barn nothing."""

from contextlib import closing

import pytest

from firmware.history.replay import as_script
from firmware.messages.requests import Recount
from tests.barn import Barn

HANDS = {
    1: ("blue pig", "green sheep", "green cow"),
    2: ("red pig", "red skunk", "yellow cow"),
    3: ("yellow pig", "blue cow", "red sheep"),
}
DEAL = [name for hand in HANDS.values() for name in hand]
START = "start moo players=3 hands=known hand-size=3"
SHOW = "; ".join(f"show {name}" for name in DEAL)


def play(barn, *pieces):
    for piece in pieces:
        barn.do(f"wait 4; place {piece}")


@pytest.fixture
def barn(barn):
    """Whatever a test plays, its game must be stored whole, and replay to the same end."""
    yield barn
    record = barn.daemon.table.record
    assert barn.store.database.entries(record.game) == record.entries
    with closing(Barn()) as replay:
        replay.do(as_script(record.entries))
        assert replay.state == record.state


@pytest.fixture
def known(barn):
    """Player one is to play on the red chicken, and has no match."""
    barn.do(f"{START}; {SHOW}; place red chicken")
    barn.forget()
    return barn


@pytest.fixture
def counted(barn):
    """The red cow is inside, and player two is to play on the red pig."""
    barn.deal("red cow")
    play(barn, "red pig")
    barn.forget()
    return barn


class TestKnownHands:
    def test_showing_the_deal_is_a_game(self, barn):
        barn.do(START)
        assert barn.said("show-hand-1", "say-hello")
        barn.show("blue pig")
        assert barn.heard("Hello, pig!")

    def test_a_shown_figure_says_who_played_and_one_undo_takes_it_all_back(self, known):
        before = known.state
        play(known, "red pig")
        assert (known.turn, known.hands, known.lines) == (3, [4, 2, 3], ["turn-3"])
        known.do("undo")
        assert known.state == before

    def test_one_that_is_only_held_beside_the_door_is_no_play(self, known):
        known.show("red pig", seconds=3)
        assert (known.door, known.turn) == ("red chicken", 1)

    def test_a_seat_that_holds_a_match_is_not_passed_over(self, known):
        play(known, "red sheep")
        assert (known.door, known.said("not-your-turn")) == ("red chicken", True)

    def test_the_skunk_is_enforced_with_no_press(self, known):
        play(known, "red skunk", "red sheep")
        assert (known.door, known.turn) == ("red skunk", 1)

    def test_straight_after_an_unshown_figure_nobody_is_out_of_turn(self, known):
        play(known, "red cow", "blue cow")
        assert (known.door, known.turn, "oops" in known.sounds) == ("blue cow", 1, False)

    def test_a_grabbed_turn_that_the_table_sends_back_never_happened(self, known):
        before = known.state
        play(known, "red pig", "red chicken")
        assert known.state == before

    def test_any_later_the_old_figure_has_been_drawn(self, known):
        known.do("place red pig; wait 10; place red chicken")
        assert (known.door, known.state.holder(known.catalogue.piece("red pig"))) == (
            "red chicken",
            None,
        )

    def test_after_an_untold_draw_an_unshown_figure_names_no_turn(self, known):
        play(known, "red pig")
        known.forget()
        play(known, "green pig")
        known.wait(2)
        assert (known.door, known.turn, known.lights.glow.seats) == ("green pig", None, frozenset())
        known.do("power-cut; wait 100; tap")
        assert not [line for line in known.lines if line.startswith(("turn-", "have-"))]
        play(known, "green cow")
        assert known.turn == 2

    def test_nor_are_counts_spoken_again(self, known):
        play(known, "red pig")
        known.do("wait 100; power-cut")
        assert known.said("turn-3")
        assert not [line for line in known.lines if line.startswith("have-")]

    def test_a_take_two_need_not_be_shown(self, barn):
        barn.do(f"{START} skunk=draw-two; {SHOW}; place red chicken")
        play(barn, "red cow", "red skunk")
        assert barn.phase == "show"
        play(barn, "red pig")
        assert (barn.phase, barn.door, barn.turn) == ("turn", "red pig", 3)

    def test_a_figure_may_be_drawn_the_moment_that_it_has_gone_in(self, known):
        known.do("place red cow; wait 1.5; place red chicken")
        assert (known.door, known.turn, known.sounds.count("chicken")) == ("red chicken", 3, 1)

    def test_the_reminder_tells_a_child_with_no_match_to_take_one(self, known):
        known.wait(35)
        assert known.said("turn-1", "have-3", "no-match-draw")
        play(known, "red cow")
        known.forget()
        known.wait(35)
        assert (known.said("turn-2"), known.said("no-match-draw")) == (True, False)

    def test_a_fix_makes_the_counts_exact_again(self, known):
        play(known, "red pig", "green pig")
        known.do("fix turn=2 hands=3,2,3; show blue pig; show green sheep; show green cow")
        assert (known.phase, known.turn, known.state.untold) == ("turn", 2, False)


class TestTheLastOne:
    @pytest.fixture
    def asked(self, known):
        """Player one has drawn untold, and player two has played all that was shown."""
        play(known, "red skunk", "red pig", "yellow pig", "blue pig", "blue cow")
        play(known, "green cow", "yellow cow")
        return known

    @pytest.mark.parametrize("yes", ["tap", "tap; tap", "lift; tap", "hold", "wait 60; press 3"])
    def test_the_barn_asks_and_a_press_says_yes(self, asked, yes):
        assert (asked.phase, asked.said("last-one")) == ("turn", True)
        asked.do(f"{yes}; wait 1")
        assert (asked.phase, asked.finished, asked.said("wins-2")) == ("over", [2], True)

    @pytest.mark.parametrize(
        "instead", ["", "tap; " * 4, "tap; place yellow sheep", "tap; lift", "wait 21; tap"]
    )
    def test_silence_mashing_and_the_next_childs_call_are_no_yes(self, asked, instead):
        asked.do(f"{instead}; wait 2")
        assert asked.phase == "turn"

    def test_a_winner_whom_the_barn_cannot_tell_is_not_named(self, asked):
        play(asked, "yellow sheep", "green sheep", "green pig")
        asked.do("wait 17; tap; wait 1")
        assert (asked.phase, asked.finished, asked.said("wins-somebody")) == ("over", [], True)

    def test_nobody_wins_while_every_seat_holds_a_shown_figure(self, known):
        play(known, "red skunk", "red pig", "yellow pig")
        known.do("press 3; wait 35; tap; wait 1")
        assert (known.phase, known.said("press-if-won")) == ("turn", False)

    def test_two_figures_that_fit_take_the_win_back(self, asked):
        asked.do("tap; wait 1")
        play(asked, "yellow sheep")
        assert asked.phase == "over"
        play(asked, "green sheep")
        assert (asked.phase, asked.turn, asked.finished) == ("turn", 2, [])


class TestTheDeal:
    @pytest.mark.parametrize("step", ["wait 3", "wait 4; lift"])
    def test_if_it_is_never_shown_the_game_is_played_by_the_box(self, barn, step):
        barn.do(START)
        for name in ("red cow", "red pig", "blue pig", "blue sheep", "green sheep"):
            barn.do(f"place {name}; {step}")
        assert (barn.door, barn.turn, barn.hands) == ("green sheep", None, [])
        assert (barn.snapshot.number, "oops" in barn.sounds) == (1, False)
        barn.do("place green sheep; wait 2; place red cow")
        assert barn.door == "green sheep"

    @pytest.mark.parametrize("how", ["place {}", "place {}; wait 2; lift"])
    def test_a_hand_that_happens_to_match_is_still_a_hand(self, barn, how):
        barn.do("start moo players=2 hands=known")
        for kind in ("cow", "pig", "sheep", "chicken", "skunk"):
            barn.do(how.format(f"red {kind}"))
        assert (barn.phase, barn.turn) == ("show", 2)

    def test_pieces_of_another_game_are_no_game_by_the_box(self, barn):
        barn.do(
            f"{START}; show red cow; "
            + "".join(f"place cat {p}; wait 3; " for p in ("on", "in", "under"))
        )
        assert (barn.phase, barn.hands) == ("show", [3, 3, 3])

    def test_rummaging_for_the_hands_does_not_shift_them(self, barn):
        barn.do(f"{START}; show farmer; wait 5; show green pig; wait 5; {SHOW}; place red chicken")
        assert [tuple(map(str, hand.known)) for hand in barn.state.hands] == list(HANDS.values())
        assert (barn.door, barn.turn) == ("red chicken", 1)


class TestCountedHands:
    def test_a_figure_from_the_barn_is_played_at_once_and_a_hold_keeps_the_count(self, counted):
        play(counted, "red cow")
        assert (counted.door, counted.sounds[0]) == ("red cow", "cow")
        assert counted.lines[-1] == "did-you-draw"
        counted.do("power-cut; hold")
        play(counted, "blue cow")
        assert (counted.phase, counted.turn, counted.hands) == ("turn", 2, [3, 5])

    def test_at_a_table_that_tells_nothing_a_misread_gives_way_to_the_real_play(self, counted):
        play(counted, "farmer", "green pig")
        counted.do("wait 3; show yellow pig")
        assert counted.door == "yellow pig"
        play(counted, "green cow")
        assert (counted.door, counted.hands, "oops" in counted.sounds) == (
            "green cow",
            [3, 3],
            False,
        )

    def test_without_the_hold_the_barn_says_once_that_it_has_lost_count(self, counted):
        play(counted, "red cow", "blue cow", "blue pig", "blue cow", "green sheep")
        assert (counted.door, counted.turn, counted.hands) == ("blue cow", None, [])
        assert counted.lines.count("lost-count") == 1

    def test_that_game_survives_a_power_cut_and_a_long_call_and_can_be_won(self, counted):
        play(counted, "red cow", "blue cow")
        counted.do("power-cut; place blue pig; press 2")
        play(counted, "green pig", "green cow")
        assert (counted.phase, counted.door) == ("turn", "green cow")
        counted.press(2)
        assert counted.phase == "over"

    @pytest.mark.parametrize("where", ["script", "phone", "menu"])
    def test_a_fix_brings_the_turns_back(self, counted, where):
        play(counted, "red cow", "blue cow")
        if where == "menu":
            counted.open_menu("fix the table", "turn 1", "player 1 holds 3", "player 2 holds 5")
        elif where == "phone":
            counted.request(Recount(1, -1))
        else:
            counted.do("fix turn=1 hands=3,5")
        play(counted, "blue pig")
        assert (counted.turn, counted.hands) == (2, [2, 5])


class TestTheLastWord:
    @pytest.mark.parametrize(
        ("then", "door", "hands"),
        [
            ("wait 30", "red pig", [4, 5]),
            ("place blue cow", "blue cow", [3, 4]),
            ("wait 7; lift; place blue cow", "blue cow", [3, 4]),
            ("place blue pig", "blue pig", [4, 4]),
            ("place green cow", "red pig", [4, 5]),
            ("lift; place blue cow", "red pig", [4, 5]),
            ("place red pig; wait 1; place blue cow", "red pig", [4, 5]),
        ],
    )
    def test_a_misfit_was_played_if_the_next_fits_only_that(self, counted, then, door, hands):
        counted.do(f"place blue sheep; wait 2; {then}")
        assert (counted.door, counted.hands) == (door, hands)

    def test_so_was_a_figure_that_was_out_of_turn(self, known):
        play(known, "red sheep", "green sheep")
        assert (known.door, known.turn, known.hands) == ("green sheep", 2, [3, 4, 2])

    def test_the_second_need_not_have_been_shown(self, known):
        play(known, "blue pig", "green pig")
        assert (known.door, known.hands) == ("green pig", [2, 3, 3])

    def test_a_power_cut_does_not_take_the_last_word_away(self, counted):
        counted.do("place blue sheep; power-cut; place blue cow")
        assert (counted.door, counted.hands) == ("blue cow", [3, 4])

    def test_a_figure_that_was_undone_is_not_played_on(self, counted):
        counted.do("undo; place blue pig")
        assert counted.door == "red cow"

    @pytest.mark.parametrize(
        ("leftovers", "phase"),
        [
            ("place green cow; place yellow sheep; place yellow cow; place red cow", "over"),
            ("place blue pig; place green cow", "over"),
            ("wait 61; place blue pig; place blue cow", "over"),
            ("place blue pig; place blue cow", "turn"),
            ("place green cow; wait 1; place red pig; place blue pig; place blue cow", "turn"),
        ],
    )
    def test_after_a_win_nothing_is_refused_and_two_matches_take_it_back(
        self, barn, leftovers, phase
    ):
        barn.deal("red cow", rules="hand-size=1")
        barn.do(f"place red pig; wait 2; {leftovers}")
        assert (barn.phase, "oops" in barn.sounds) == (phase, False)
        assert (barn.hands, barn.finished) == (([], []) if phase == "turn" else ([0, 1], [1]))


def test_against_the_barn_a_child_with_no_match_is_told_to_take_one(barn):
    barn.do("start moo players=2 barn-plays=on hand-size=2; show blue pig; show green pig")
    barn.do("show red pig; show yellow pig; place red cow; wait 40")
    assert barn.said("have-2", "no-match-draw")
    play(barn, "red pig", "blue pig")
    assert (barn.turn, barn.status.wanted) == (2, "yellow pig")


def test_the_barns_own_win_is_not_taken_back(barn):
    barn.do("start moo players=2 barn-plays=on hand-size=1; show blue pig; show red pig")
    play(barn, "red chicken")
    barn.show("green cow")
    play(barn, "red pig", "blue pig", "blue cow")
    assert (barn.phase, barn.finished) == ("over", [2])
