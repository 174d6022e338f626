from collections import Counter
from contextlib import closing
from itertools import pairwise

import pytest
from msgspec import UNSET

from engine import GAMES, HouseRules, piece_named
from firmware.messages.practice import Child, Goal
from firmware.messages.requests import ShowCards
from firmware.therapy import roster
from firmware.therapy.tries import all_tries
from tests.barn import Barn
from tests.bench.practice import half_an_hour


def tries(barn):
    return [
        (t.child, t.activity, t.target, "right" if t.mark.right else "wrong", t.mark.cue)
        for t in all_tries(barn.store.database)
    ]


def wanted(barn):
    return piece_named(barn.status.wanted)


def test_the_question_has_no_landmark_and_the_sentence_follows_either_copy_of_the_card(barn):
    barn.do("practise find child=Child A targets=under tries=1")
    card = wanted(barn)
    assert barn.heard(f"Find the {card.suit} who is under.")
    assert not barn.heard("chair")
    barn.place(card._replace(copy=2))
    assert barn.heard(f"The {card.suit} is under the chair.")
    assert (barn.phase, tries(barn)) == ("over", [("Child A", "find", "under", "right", "none")])


def test_a_miss_gets_a_contrast_and_another_go_which_is_no_new_try(barn):
    barn.do("practise find child=A targets=under tries=1; place cat on")
    assert barn.said("that-is-on", f"find-who-{wanted(barn).suit}-under")
    barn.do("place cat on; place red cow; place wild; power-cut")
    assert barn.phase == "find"
    barn.do("place wanted")
    assert (barn.phase, tries(barn)) == ("over", [("A", "find", "under", "wrong", "none")])


def test_the_right_preposition_is_a_right_try_and_the_wrong_subject_gets_a_second_go(barn):
    barn.do("practise find child=A targets=under tries=1")
    card = wanted(barn)
    other = card._replace(suit="cat" if card.suit != "cat" else "dog")
    barn.place(other)
    assert barn.phase == "find"
    barn.place(card)
    (only,) = all_tries(barn.store.database)
    assert (barn.phase, only.mark.right, only.picked, only.choices) == (
        "over",
        True,
        str(other),
        None,
    )


def test_the_last_answer_given_again_is_a_try(barn):
    barn.do("practise find child=A targets=under,on tries=4")
    card = wanted(barn)
    barn.do(f"place {card}; wait 6; lift; wait 2; place {card}; wait 6; place wanted")
    assert [result for *_, result, _ in tries(barn)] == ["right", "wrong"]


@pytest.mark.parametrize(("activity", "wrong"), [("find", "cat between"), ("figures", "blue dog")])
def test_the_same_wrong_piece_three_times_is_three_misses(barn, activity, wrong):
    barn.do(f"practise {activity} targets=under,on; place {wrong}; wait 1")
    barn.wobble(wrong, 0.5)
    barn.do(f"wait 1; place {wrong}")
    assert not barn.said("another-one")
    barn.place(wrong)
    assert barn.said("another-one")


def test_a_card_that_lands_just_after_an_answer_is_nobodys_try_however_long_it_stays(barn):
    barn.do("practise find child=A,B targets=under,on tries=2")
    card = wanted(barn)
    barn.do(f"place {card}; wait 1; place {card._replace(copy=2)}; wait 20")
    assert [child for child, *_ in tries(barn)] == ["A"]
    barn.do("place wanted; wait 1.4; place cat between")
    assert [child for child, *_ in tries(barn)] == ["A", "B", "A"]


def asked_in(barn, options):
    barn.do(f"practise find {options}")
    while barn.phase == "find":
        barn.do("place wanted; wait 1.3")
    return [tried.card.kind for tried in barn.snapshot.tries]


def test_one_target_shares_the_questions_with_a_contrast_that_the_therapist_is_told_of(barn):
    asked = asked_in(barn, "child=A targets=under")
    assert (asked[:2], Counter(asked)) == (["under", "above"], {"under": 5, "above": 5})
    barn.do("practise find child=A targets=under")
    assert barn.said("lay-out-above")


def test_two_targets_start_with_both_and_then_come_in_no_set_order(barn):
    orders = [tuple(asked_in(barn, "child=A targets=under,on")) for _ in range(4)]
    assert all(first != second for first, second, *_ in orders)
    assert all(any(a == b for a, b in pairwise(order)) for order in orders)
    assert len(set(orders)) == 4


@pytest.mark.parametrize(("targets", "length"), [(("on",), 14), (("on", "in", "under"), 21)])
def test_the_usual_length_gives_each_target_the_tries_that_make_a_day(barn, targets, length):
    roster.keep(barn.store.database, Child("A", targets, Goal(tries=7)))
    asked = asked_in(barn, "child=A")
    assert (len(asked), {asked.count(target) for target in targets}) == (length, {7})


def test_a_card_that_cannot_be_found_does_not_hold_the_practice_up(barn):
    barn.do("practise find targets=under tries=1; place cat on; place dog on; place boy on")
    assert (barn.phase, len(tries(barn))) == ("over", 1)


def test_the_last_card_wobbling_is_no_miss(barn):
    barn.do("practise find targets=under,on tries=2")
    barn.place(card := wanted(barn))
    barn.wobble(card, 1.2)
    barn.do("wait 1; place wanted")
    assert [result for *_, result, _ in tries(barn)] == ["right", "right"]


def test_a_group_takes_turns_each_on_their_own_targets(barn):
    roster.keep(barn.store.database, Child("A", ("on", "under")))
    roster.keep(barn.store.database, Child("B", ("in",)))
    barn.do("power-cut; practise find child=a,B tries=4" + "; place wanted; wait 2" * 8)
    assert barn.phase == "over"
    assert [child for child, *_ in tries(barn)] == ["A", "B"] * 4
    had = Counter((child, kind) for child, _, kind, *_ in tries(barn))
    assert had == {("A", "on"): 2, ("A", "under"): 2, ("B", "in"): 2, ("B", "front"): 2}


@pytest.mark.parametrize("ask", [Barn.hold, lambda barn: barn.request(ShowCards())])
def test_it_asks_only_for_the_cards_that_it_was_shown(barn, ask):
    barn.do("practise find targets=under,on tries=6")
    ask(barn)
    barn.do("show cat under 2; show dog on; show dog in; tap")
    assert barn.said("add-a-card", "this-cat-on")
    asked = set()
    while barn.phase == "find":
        asked.add(barn.status.wanted)
        barn.do("place wanted; wait 2")
    # The cat has no other card out, so its subject would give it away.
    assert asked == {"dog on", "dog in"}
    assert {attempt.choices for attempt in all_tries(barn.store.database)} == {3}


def test_with_nothing_to_choose_between_it_says_what_to_add_and_scores_nothing(barn):
    barn.do("practise find child=A targets=under,on; hold; show cat under; show dog on; tap")
    assert (barn.said("add-a-card", "this-cat-on"), barn.status.wanted) == (True, UNSET)
    barn.do("show cat under; show cat on")
    assert (wanted(barn).suit, tries(barn)) == ("cat", [])


def test_it_ends_when_its_minutes_are_up_and_the_round_is_done(barn):
    barn.do("practise find child=A,B minutes=1; wait 70; place wanted; wait 2")
    assert barn.phase == "find"
    barn.do("place wanted")
    assert barn.phase == "over"


def test_in_saying_the_barn_does_not_speak_first_and_the_button_marks(barn):
    barn.do("practise say child=A tries=2")
    barn.forget()
    barn.do("place dog under; wait 60")
    assert (barn.phase, barn.words) == ("say", "")
    barn.tap()
    assert barn.lines == ["praise"]
    barn.do("place cat in; hold")
    assert barn.heard("The cat is in the box.")
    assert [result for *_, result, _ in tries(barn)] == ["right", "wrong"]


def test_undo_opens_the_last_try_for_marking_again_even_at_the_end(barn):
    barn.do("practise say child=A tries=1; place dog under; mark wrong; tap; power-cut; undo")
    assert (barn.phase, barn.door, tries(barn)) == ("say", "dog under", [])
    barn.do("mark right cue=choice; mark wrong")
    assert (barn.phase, tries(barn)) == ("over", [("A", "say", "under", "right", "choice")])


def test_a_child_alone_finds_figures_by_name_colour_animal_and_sound(barn):
    barn.open_menu("practice", "figures")
    for number in range(12):
        piece = wanted(barn)
        other_kind = piece._replace(kind="cow" if piece.kind != "cow" else "pig")
        other_suit = piece._replace(suit="red" if piece.suit != "red" else "blue")
        barn.listen()
        barn.place([piece, other_kind, other_suit, other_suit][number // 3])
    asked = [line.removeprefix("find-").split("-")[0] for line in barn.lines if "find-" in line]
    assert asked[3:] == ["suit"] * 3 + ["kind"] * 3 + ["sound"] * 3
    assert (barn.phase, tries(barn)) == ("over", [])
    barn.do("tap; press 5")
    assert barn.phase == "find"


def test_a_barn_with_no_tagged_cards_says_so():
    with closing(Barn(tagged=False)) as barn:
        barn.do("practise find")
        assert barn.said("tag-first")
        barn.open_menu("tag cards")
        assert barn.status.wanted == "girl front"


def test_a_deck_of_two_targets_has_sixteen_cards_and_takes_the_same_marks(barn):
    barn.deal("girl on", players=3, rules="targets=under,on", game="prepositions")
    assert (len(barn.state.game.pieces), barn.hands) == (16, [3, 3, 3])
    barn.do("place girl in; place girl under; mark wrong; place cat under; hold; mark right")
    assert [t[2:] for t in tries(barn)] == [("under", "wrong", "none"), ("under", "right", "model")]
    assert len(GAMES["prepositions"].under(HouseRules(targets=("on", "in", "under"))).pieces) == 25


def test_a_game_ends_at_the_first_turn_after_its_time_and_a_power_cut_gives_it_no_more(barn):
    barn.deal("girl on", rules="minutes=2", game="prepositions")
    barn.do("wait 70; place girl in; tap; power-cut; wait 60; place cat in")
    assert barn.phase == "say"
    barn.tap()
    assert (barn.phase, barn.said("time-up")) == ("over", True)


@pytest.mark.parametrize(("echo", "primed"), [("on", [True, False, True]), ("off", [False] * 3)])
def test_a_try_records_whether_the_barn_had_just_said_its_phrase(barn, echo, primed):
    barn.deal("girl on", rules=f"echo={echo}", game="prepositions")
    barn.do("place cat on; tap; wait 5; place cat in; tap; wait 5; place dog in; tap")
    assert [attempt.primed for attempt in all_tries(barn.store.database)] == primed


@pytest.mark.parametrize("activity", ["find", "say"])
def test_half_an_hour_gives_three_children_24_tries_at_each_target(activity):
    had = half_an_hour(activity)
    assert len(had) == 6
    assert min(had.values()) >= 24
