def test_in_free_play_a_figure_gets_its_sound_and_its_name(barn):
    barn.forget()
    barn.place("blue sheep")
    assert (barn.phase, barn.sounds) == ("idle", ["sheep"])
    assert barn.heard("blue sheep")


def test_a_tap_moos_and_says_how_to_start(barn):
    barn.have_the_turns_called()
    barn.tap()
    assert barn.sounds == ["press", "cow"]
    assert barn.heard("To start a game")


def test_a_hold_and_taps_set_up_a_game(barn):
    barn.have_the_turns_called()
    barn.do("hold; tap; place red cow")
    assert (barn.phase, barn.hands) == ("turn", [5, 5, 5])


def test_the_count_of_players_wraps_round_to_two(barn):
    barn.do("start moo players=4; tap; place red cow")
    assert barn.hands == [5, 5]


def test_set_up_opens_at_the_last_games_number(barn):
    barn.deal("red cow", players=3)
    barn.do("place red pig; place red sheep; place red chicken")
    barn.do("place blue chicken; place blue pig; place blue sheep")
    barn.do("place green sheep; place green pig; place green chicken")
    barn.do("place green cow; place blue cow; place yellow cow; place yellow pig")
    assert barn.phase == "over"
    barn.hold()
    assert (barn.phase, barn.status.players, barn.door, barn.hands) == ("setup", 3, None, [])
