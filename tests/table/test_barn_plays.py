from engine import GAMES


def deal(barn, mine, its, door, game="moo"):
    barn.do(f"start {game} players=2 barn-plays=on hand-size={len(mine)}")
    for piece in (*mine, *its):
        barn.show(piece)
    barn.place(door)
    barn.forget()


def test_set_up_offers_one_player(barn):
    barn.open_menu("house rules", "barn-plays", "barn-plays=on")
    barn.hold()
    assert barn.heard("One player, and me!")


def test_the_barn_asks_for_a_figure_and_takes_only_that(barn):
    deal(barn, ["red pig", "blue pig", "red sheep"], ["farmer", "green pig", "blue cow"], "red cow")
    barn.place("red pig")
    assert barn.heard("The green pig is mine")
    for wrong in ("show farmer", "show red sheep", "show yellow pig", "hold"):
        barn.do(wrong)
        assert (barn.phase, barn.turn, barn.hands) == ("turn", 2, [2, 3])
    barn.place("green pig")
    assert (barn.turn, barn.hands) == (1, [2, 2])


def test_with_no_match_it_asks_for_a_draw(barn):
    deal(barn, ["red pig", "blue pig"], ["green cow", "blue cow"], "red cow")
    barn.place("red pig")
    assert barn.heard("take one for me")
    barn.show("green cow")
    assert barn.hands == [1, 2]
    barn.show("yellow sheep")
    assert (barn.turn, barn.hands) == (1, [1, 3])


def test_it_chooses_its_best_suit_and_undo_takes_that_back_too(barn):
    deal(barn, ["red pig", "blue pig", "red sheep"], ["farmer", "green cow", "farmer 2"], "red cow")
    barn.play("red pig", "farmer 2")
    assert (barn.phase, barn.turn, barn.suit) == ("turn", 1, "green")
    barn.do("undo")
    assert (barn.turn, barn.door) == (2, "red pig")


def test_it_mostly_calls_and_can_be_caught_when_it_forgets(barn):
    caught = []
    for last in GAMES["moo"].pieces[5:8]:
        deal(barn, ["red pig", "yellow pig"], ["red sheep", str(last)], "red cow")
        barn.do("tap; place red pig; wait 1")
        barn.forget()
        barn.place(barn.status.wanted)
        called = barn.said("call-moo")
        barn.do("tap; wait 2; tap")
        caught.append(barn.hands[1] == 3)
        assert called != caught[-1]
    assert set(caught) == {True, False}


def test_it_says_its_own_sentences_and_they_are_nobodys_tries(barn):
    deal(barn, ["cat on", "boy in"], ["cat in", "dog on"], "cat above", game="prepositions")
    barn.do("place cat on; tap")
    barn.place(barn.status.wanted)
    assert (barn.phase, barn.turn) == ("turn", 1)
    assert barn.store.database.sql.execute("SELECT seat FROM tries").fetchall() == [(1,)]
