"""A new barn leads its builder: to a phone, through the checks, and on to tagging."""

import pytest
from msgspec.structs import replace

from firmware.messages.requests import AnswerCheck, Check, JoinWifi, Paired
from firmware.messages.tuning import WifiChanged
from hardware.virtual.chip import Fault
from tests.barn import Barn

pytestmark = pytest.mark.registers

STICKER, IN_THE_BOX = bytes.fromhex("045A31072F6B80"), bytes.fromhex("04AABBCCDDEE80")


class NewBarn(Barn):
    """It is as the first install leaves it. `legs` are the pins that its light is really on."""

    legs, common = (12, 13, 26), "cathode"

    def __init__(self, address="192.168.1.20:8000"):
        self.address, self.orders = address, []
        super().__init__(tagged=False)
        self.forget()
        self.tune(to_do="pairing")
        self.restart()

    def restart(self, dark=0):
        super().restart(dark)
        self.board.page_address = lambda: self.address
        self.board.change_wifi = self.orders.append

    def tune(self, **changes):
        self.board.tune(replace(self.board.tuning, **changes))

    @property
    def asks(self):
        return self.snapshot.check and self.snapshot.check.key

    @property
    def colour(self):
        return self.pins.colour_seen(self.legs, self.common)

    def pair(self):
        self.request(Paired(self.snapshot.pairing_code, "a phone"))

    def answer(self, *choices):
        for choice in choices:
            self.request(AnswerCheck(self.snapshot.question, choice))

    def name_the_colours(self):
        while self.asks == "light":
            self.answer(self.colour)

    def get_to(self, part):
        self.tune(to_do=part)
        self.restart()
        self.wait(1)

    def try_a_sticker(self, needs=18, box_is_heard_at=99):
        self.field.faint |= {STICKER: needs, IN_THE_BOX: box_is_heard_at}
        self.field.enter(STICKER)
        self.wait(1)
        self.answer("next")
        self.wait(10)
        self.field.leave(STICKER)
        self.field.enter(IN_THE_BOX)
        if self.asks == "rummage":
            self.answer("stirring")
            self.wait(40)


@pytest.fixture
def barn():
    barn = NewBarn()
    yield barn
    barn.close()


def digits_after(barn, line, count):
    start = barn.lines.index(line) + 1
    return "".join(name.removeprefix("digit-") for name in barn.lines[start : start + count])


def test_from_the_greeting_to_the_first_tag(barn):
    barn.wait(3)
    assert barn.said("pair-address", "digit-1", "digit-9", "digit-2", "dot")
    assert digits_after(barn, "pair-code", 6) == barn.snapshot.pairing_code
    assert barn.snapshot.preferences.serves_page
    barn.pair()
    assert barn.said("paired", "check-sound")
    barn.answer("heard")
    barn.name_the_colours()
    barn.tap()
    barn.try_a_sticker()
    assert (barn.asks, barn.snapshot.tags) == ("done", {})
    barn.answer("finish")
    assert (barn.phase, barn.status.wanted) == ("enrol", "red cow")
    barn.place("red cow")
    barn.power_cut()
    assert barn.phase == "enrol"
    assert len(barn.snapshot.tags) == 1


def test_it_speaks_when_the_wifi_comes_and_grows_quieter_while_nobody_does(barn):
    barn.address = None
    barn.wait(5)
    barn.forget()
    barn.tap()
    assert barn.said("no-network", "menu-on-a-new-barn")
    barn.address = "10.0.0.7:8000"
    barn.wait(3)
    assert barn.said("pair-address", "digit-1", "digit-0", "dot")
    barn.wait(1800)
    barn.forget()
    barn.wait(1800)
    assert 1 <= barn.lines.count("pair-code") <= 3
    barn.wait(3600)
    barn.forget()
    barn.wait(3600)
    assert barn.lines == []
    barn.tap()
    assert digits_after(barn, "pair-code", 6) == barn.snapshot.pairing_code


def test_a_builder_with_no_phone_tags_a_figure_and_is_asked_no_more(barn):
    barn.hold()
    assert barn.said("show-red-cow")
    barn.place("red cow")
    barn.forget()
    barn.power_cut()
    barn.wait(200)
    assert "pair-code" not in barn.lines
    assert barn.snapshot.pairing_code is None


def test_it_asks_again_after_the_menu_unless_its_page_was_turned_off(barn):
    barn.forget()
    barn.open_menu("close")
    assert digits_after(barn, "pair-code", 6) == barn.snapshot.pairing_code
    barn.open_menu("phones", "turn the page off")
    barn.power_cut()
    assert (barn.snapshot.pairing_code, barn.snapshot.preferences.serves_page) == (None, False)


def test_wrong_guesses_shut_it_for_a_while_and_change_the_code(barn):
    barn.request(Paired(old := barn.snapshot.pairing_code, None))
    barn.forget()
    barn.wait(15)
    assert barn.snapshot.pairing_code is None
    barn.wait(20)
    assert digits_after(barn, "pair-code", 6) == barn.snapshot.pairing_code != old


@pytest.mark.parametrize("common", ["cathode", "anode"])
@pytest.mark.parametrize("legs", [(12, 13, 26), (13, 12, 26), (26, 12, 13), (13, 26, 12)])
def test_swapped_colours_are_put_right(barn, legs, common):
    barn.legs, barn.common = legs, common
    barn.get_to("light")
    barn.name_the_colours()
    assert barn.asks == "button"
    barn.request(Check(stop=True))
    barn.power_cut()
    assert (barn.status.wanted, barn.colour) == ("red cow", "red")


@pytest.mark.parametrize(
    ("answers", "remedy"),
    [(("red", "dark"), "dark"), (("mixed", "mixed"), "mixed"), (("red", "red", "blue"), "mixed")],
)
def test_a_bad_light_gets_a_remedy_and_changes_nothing(barn, answers, remedy):
    barn.get_to("light")
    before = barn.board.tuning
    barn.answer(*answers)
    assert (barn.asks, barn.board.tuning) == (f"light-{remedy}", before)
    barn.answer("again")
    assert (barn.asks, barn.colour) == ("light", "red")


def test_the_settings_file_wins(barn):
    barn.legs = (13, 12, 26)
    barn.tune(fixed=frozenset({"rgb", "gain"}))
    barn.get_to("light")
    barn.name_the_colours()
    assert barn.asks == "light-fixed"
    barn.answer("skip")
    barn.tap()
    barn.try_a_sticker()
    assert (barn.asks, barn.board.tuning.gain) == ("some-skipped", 33)
    assert barn.board.tuning.rgb == (12, 13, 26)


@pytest.mark.parametrize(
    ("needs", "box", "gain", "ends"),
    [
        (18, 99, 48, "done"),
        (38, 48, 43, "done"),
        (18, 23, 18, "done"),
        (43, 38, 43, "reader-hears"),
        (99, 99, 33, "reader-weak"),
    ],
)
def test_it_keeps_the_best_gain_that_does_not_hear_the_box(barn, needs, box, gain, ends):
    barn.get_to("reader")
    barn.try_a_sticker(needs, box)
    assert (barn.board.tuning.gain, barn.asks) == (gain, ends)
    barn.request(Check(stop=True))
    assert barn.field.gain == gain


def test_the_meter_follows_the_sticker_which_is_never_tagged(barn):
    barn.get_to("reader")
    assert barn.snapshot.check.meter == 0
    barn.field.faint[STICKER] = 48
    barn.field.enter(STICKER)
    barn.wait(4)
    assert barn.snapshot.check.meter == 1
    barn.field.miss_rate = 0.1
    barn.wait(1.5)
    assert barn.snapshot.check.meter < 0.9
    barn.field.miss_rate, barn.field.faint = 0, {}
    barn.request(Check(stop=True))
    barn.wait(5)
    assert barn.snapshot.tags == {}


def test_after_unplugging_for_a_loose_wire_it_goes_on_with_that_check(barn):
    barn.chip.fault = Fault.READS_00
    barn.wait(3)
    barn.pair()
    barn.answer("heard")
    barn.name_the_colours()
    barn.tap()
    assert barn.asks == "reader-wires"
    barn.chip.fault = None
    barn.power_cut()
    assert barn.asks == "sticker"


def test_a_double_tap_and_a_second_phone_answer_one_question_only(barn):
    barn.get_to("light")
    first = barn.snapshot.question
    for question in (first, first + 1):
        barn.send(AnswerCheck(question, "red"))
        barn.wait(0.2)
    barn.wait(1)
    barn.request(AnswerCheck(first, "red", id=1))
    assert barn.snapshot.answers[-1].refusal
    assert barn.snapshot.check.number == 2


def test_checks_that_are_left_give_the_game_back():
    barn = Barn()
    barn.deal("red cow")
    barn.request(Check())
    barn.place("red pig")
    assert barn.door == "red cow"
    barn.wait(15 * 60)
    barn.place("red sheep")
    assert barn.door == "red sheep"


def test_an_upgraded_barn_gets_louder_only_when_asked(barn):
    barn.tune(full_volume=False, to_do=None)
    barn.power_cut()
    barn.open_menu("volume", "volume 5")
    assert not barn.board.tuning.full_volume
    barn.open_menu("volume", "louder")
    assert (barn.board.tuning.full_volume, barn.status.item) == (True, "volume 2")


def test_the_hotspot_is_started_said_and_stopped(barn):
    barn.tune(to_do=None)
    barn.power_cut()
    barn.open_menu("phones", "start the hotspot")
    (order,) = barn.orders
    barn.address = "10.42.0.1:8000"
    barn.forget()
    barn.send(WifiChanged(order, "done"))
    assert digits_after(barn, "join-the-hotspot", 12) == order.password
    barn.pair()
    barn.open_menu("phones", "stop the hotspot")
    barn.address = None
    barn.open_menu("phones", "start the hotspot")
    barn.open_menu("phones", "forget all phones")
    barn.open_menu("phones", "start the hotspot")
    _, home, same, new = barn.orders
    assert (home.do, same) == ("home", order)
    assert new.password != order.password


@pytest.mark.parametrize(
    ("name", "password"), [("", ""), ("é" * 17, ""), ("Home", "short"), ("Home", "pass\nword")]
)
def test_a_wifi_that_cannot_exist_is_refused(barn, name, password):
    barn.request(JoinWifi(name, password, id=1))
    assert barn.snapshot.answers[-1].refusal.key.startswith("answer-wifi")
    assert barn.orders == []


def test_a_barn_that_cannot_change_its_wifi_says_so():
    barn = Barn()
    barn.request(JoinWifi("Home", "at home 1"))
    assert barn.said("wifi-failed")


def test_a_new_wifi_brings_a_code_although_nobody_has_pressed_for_minutes(barn):
    barn.tune(to_do=None)
    barn.power_cut()
    barn.wait(300)
    barn.request(JoinWifi("Home", "at home 1"))
    barn.send(WifiChanged(barn.orders[0], "done"))
    barn.wait(30)
    assert digits_after(barn, "pair-code", 6) == barn.snapshot.pairing_code


def test_a_first_phone_that_comes_by_the_menu_gets_the_checks_too(barn):
    barn.open_menu("phones", "pair a phone")
    barn.pair()
    assert barn.asks == "sound"


def test_a_check_of_the_light_that_is_stopped_changes_nothing(barn):
    barn.get_to("light")
    barn.answer("mixed")
    barn.request(Check(stop=True))
    assert barn.colour == "red"


def test_a_check_keeps_what_the_menu_changed_meanwhile(barn):
    barn.get_to("light")
    barn.tune(hotspot_password="123456789012")
    barn.name_the_colours()
    assert barn.board.tuning.hotspot_password == "123456789012"
