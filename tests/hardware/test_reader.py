from itertools import count, pairwise
from random import Random

import pytest

from hardware.clock import VirtualClock
from hardware.reader.iso14443 import Garbled, Reader, crc_a
from hardware.reader.poller import Poller, ReaderBack, ReaderDown, ReaderSettings
from hardware.reader.presence import Arrived, Back, Found, Left, Lifted, Stayed
from hardware.reader.rc522 import ERROR, RC522, RF_CFG
from hardware.virtual.chip import Chip, Fault
from hardware.virtual.field import Field
from hardware.virtual.tag import REQA, crc

STICKER = bytes.fromhex("045A31072F6B80")
OTHER = bytes.fromhex("045A31072F6C80")


class Door:
    def __init__(self, *already_there):
        self.clock = VirtualClock()
        self.field = Field(self.clock)
        self.chip = Chip(self.clock, self.field)
        for uid in already_there:
            self.field.enter(uid)
        self.reader = Poller(Reader(RC522(self.chip, self.clock, 33)), self.clock, ReaderSettings())
        self.events = self.reader.poll()

    def wait(self, seconds):
        until = self.clock.now() + seconds
        while self.reader.deadline < until:
            self.clock.sleep_until(self.reader.deadline)
            self.events += self.reader.poll()
        self.clock.sleep_until(until)

    def hold_up(self, uid, seconds):
        self.field.enter(uid)
        self.wait(seconds)

    def take_away(self, uid, seconds):
        self.field.leave(uid)
        self.wait(seconds)

    @property
    def story(self):
        return [type(event) for event in self.events if not isinstance(event, Lifted | Back)]

    def uids(self, kind):
        return sorted(event.uid for event in self.events if isinstance(event, kind))


@pytest.fixture
def door():
    return Door()


@pytest.mark.parametrize("checksum", [crc_a, crc])
def test_crc_matches_the_standards_examples(checksum):
    assert checksum(b"\x00\x00") == b"\xa0\x1e"
    assert checksum(b"\x12\x34") == b"\x26\xcf"


@pytest.mark.parametrize("uid", ["DEADBEEF", "045A31072F6B80", "04112233445566778899"])
def test_a_tag_arrives_once_with_its_whole_uid(door, uid):
    door.hold_up(bytes.fromhex(uid), 5)
    door.take_away(bytes.fromhex(uid), 1)
    assert door.story == [Arrived, Stayed, Left]
    assert {event.uid.hex().upper() for event in door.events} == {uid}


def test_an_empty_poll_takes_five_transfers(door):
    door.wait(0.05)
    for _ in range(20):
        before = door.chip.transfers
        door.clock.sleep_until(door.reader.deadline)
        assert door.reader.poll() == []
        assert door.chip.transfers - before == 5


def test_no_frame_is_cut_off_by_the_next(door):
    door.field.garble_rate = 0.1
    door.hold_up(STICKER, 1)
    door.hold_up(OTHER, 5)
    assert door.uids(Stayed) == [STICKER, OTHER]
    assert door.chip.frames_cut_off == 0


@pytest.mark.parametrize("stay_ready", [True, False])
@pytest.mark.parametrize("counts_known_bits", [True, False])
def test_tags_arriving_together_are_all_read_under_every_reading(stay_ready, counts_known_bits):
    random = Random(1)
    for _ in range(40):
        door = Door()
        door.field.tags_stay_ready = stay_ready
        door.chip.position_counts_known_bits = counts_known_bits
        # Stickers off one roll share most of their bytes.
        shared = b"\x04" + random.randbytes(random.choice([0, 2, 5]))
        uids = {(shared + random.randbytes(9))[: random.choice([4, 7, 7, 10])] for _ in range(4)}
        for uid in uids:
            door.field.enter(uid)
        door.wait(2)
        assert door.uids(Arrived) == door.uids(Stayed) == sorted(uids)
        assert door.uids(Left) == []


def test_a_newcomer_counts_while_the_old_tag_is_still_there(door):
    door.hold_up(STICKER, 1)
    door.hold_up(OTHER, 0.04)
    assert door.uids(Arrived) == [STICKER, OTHER]


def test_a_glimpse_does_not_stay(door):
    for _ in range(4):
        door.hold_up(STICKER, 0.15)
        door.take_away(STICKER, 0.4)
    door.wait(1)
    assert door.story == [Arrived, Left]


def test_a_short_drop_out_is_nothing(door):
    door.hold_up(STICKER, 1)
    for gap in (0.1, 0.3, 0.68):
        door.take_away(STICKER, gap)
        door.hold_up(STICKER, 0.37)
    assert door.story == [Arrived, Stayed]


def test_a_tag_that_is_there_at_the_start_does_not_arrive():
    door = Door(STICKER)
    door.wait(2)
    assert door.story == [Found]


def test_missed_polls_and_garbled_replies_invent_nothing_and_lose_nothing(door):
    door.field.miss_rate, door.field.garble_rate = 1 / 17, 0.1
    door.hold_up(STICKER, 120)
    assert door.uids(Lifted) == []
    assert door.story == [Arrived, Stayed]
    assert door.uids(Arrived) == [STICKER]


@pytest.mark.parametrize(
    "spoil", [lambda replies: [], lambda replies: [r[::-1] + "1" for r in replies]]
)
@pytest.mark.parametrize("nth", range(5))
def test_a_newcomer_is_read_whichever_of_its_replies_is_lost_or_garbled(door, nth, spoil):
    exchange, answered = door.field.exchange, count()

    def spoil_one(frame):
        replies = exchange(frame)
        return spoil(replies) if replies and next(answered) == nth else replies

    door.field.exchange = spoil_one
    door.hold_up(STICKER, 0.1)
    assert door.story == [Arrived]


def test_a_tag_that_was_read_before_arrives_before_it_is_selected_and_is_then_halted(door):
    def frames_until_it_arrives():
        exchange, answered = door.field.exchange, []
        door.field.exchange = lambda frame: answered.append(exchange(frame)) or answered[-1]
        door.field.enter(STICKER)
        while not door.reader.poll():
            door.clock.sleep_until(door.reader.deadline)
        door.field.exchange = exchange
        return len(list(filter(None, answered)))

    door.wait(0.01)
    assert frames_until_it_arrives() == 5
    door.take_away(STICKER, 1)
    assert frames_until_it_arrives() == 4
    door.wait(0.02)
    assert door.field.exchange(REQA) == []


def test_stickers_that_share_their_first_bytes_are_told_apart_through_noise(door):
    door.field.garble_rate = 0.2
    for uid in [STICKER, OTHER] * 40:
        door.events.clear()
        door.hold_up(uid, 0.6)
        door.take_away(uid, 1)
        assert door.uids(Arrived) == door.uids(Stayed) == [uid]


def test_noise_that_gets_past_the_check_byte_makes_no_strange_tag_arrive(door):
    door.hold_up(OTHER, 0.1)
    door.take_away(OTHER, 1)
    door.events.clear()
    exchange, spoilt = door.field.exchange, []

    def flip_one_bit_in_two_bytes(frame):
        replies = exchange(frame)
        spoilt.extend(reply for reply in replies if len(reply) == 40)
        if len(spoilt) == 2 and replies == spoilt[-1:]:
            return ["".join("10"[int(b)] if n in (7, 15) else b for n, b in enumerate(spoilt[1]))]
        return replies

    door.field.exchange = flip_one_bit_in_two_bytes
    door.hold_up(STICKER, 0.2)
    assert door.uids(Arrived) == [STICKER]


def test_checking_on_the_old_figure_never_holds_up_a_poll(door):
    door.hold_up(STICKER, 0.05)
    exchange, polls = door.field.exchange, []

    def note_polls(frame):
        polls.extend([door.clock.now()] * (frame == REQA))
        return exchange(frame)

    door.field.exchange = note_polls
    door.wait(3)
    assert max(b - a for a, b in pairwise(polls)) < ReaderSettings().poll + 0.0005


def test_a_weak_tag_that_is_shown_briefly_still_stays(door):
    door.field.miss_rate = 0.12
    for _ in range(150):
        door.hold_up(STICKER, 0.6)
        door.take_away(STICKER, 0.9)
    assert door.story.count(Stayed) == 150


def test_noise_is_not_absence(door):
    door.hold_up(STICKER, 1)
    door.field.garble_rate = 1
    door.wait(5)
    assert Left not in door.story


def test_a_tag_that_leaves_between_cascade_levels_is_dropped(door):
    exchange, frames = door.field.exchange, []

    def leave_after_the_first_level(frame):
        frames.append(frame)
        if len(frames) == 4:
            door.field.leave(STICKER)
        return exchange(frame)

    door.field.enter(STICKER)
    door.clock.sleep(0.02)
    door.field.exchange = leave_after_the_first_level
    door.wait(1)
    assert len(frames[2]) == 72
    assert door.story == []


@pytest.mark.parametrize("until_reset_pin", [False, True])
def test_a_deaf_reader_mends_itself_quietly(door, until_reset_pin):
    door.hold_up(STICKER, 1)
    door.chip.go_deaf(until_reset_pin=until_reset_pin)
    door.hold_up(OTHER, 1)
    assert door.story == [Arrived, Stayed, Arrived, Stayed]


@pytest.mark.parametrize("fault", Fault)
def test_a_fault_is_reported_once_and_heals_within_two_seconds(door, fault):
    door.hold_up(STICKER, 1)
    door.chip.fault = fault
    door.wait(30)
    door.chip.fault = None
    door.hold_up(OTHER, 2)
    assert door.story == [Arrived, Stayed, ReaderDown, ReaderBack, Arrived, Stayed]


def test_closing_turns_the_antenna_off(door):
    assert door.chip.field_on
    door.reader.close()
    assert not door.chip.field_on


@pytest.mark.parametrize("stay_ready", [True, False])
@pytest.mark.parametrize("neighbours", [[], [OTHER], [OTHER, bytes.fromhex("DEADBEEF")]])
def test_a_tag_that_went_unheard_where_it_stands_is_found_again(door, neighbours, stay_ready):
    door.field.tags_stay_ready = stay_ready
    for uid in neighbours:
        door.hold_up(uid, 1)
    for lost in [STICKER, *neighbours]:
        door.hold_up(lost, 0.5)
        door.events.clear()
        door.field.unheard = {lost}
        door.wait(60)
        door.field.unheard = set()
        door.wait(2 if len(neighbours) < 2 else 6)
        assert door.story == [Left, Arrived, Stayed]
        assert {event.uid for event in door.events} == {lost}


@pytest.mark.parametrize("reserved", [0x00, 0xFF])
def test_a_clone_whose_reserved_bits_read_differently_works_and_is_mended(door, reserved):
    door.chip.reserved_bits_read = reserved
    door.hold_up(STICKER, 1)
    door.chip.go_deaf()
    door.hold_up(OTHER, 1)
    assert door.story == [Arrived, Stayed, Arrived, Stayed]


def spoiling(door, spoil, bits=None):
    """From now on each reply, or each of that many bits, is changed on its way to the reader."""
    exchange = door.field.exchange
    door.field.exchange = lambda frame: [
        spoil(reply) if bits in (None, len(reply)) else reply for reply in exchange(frame)
    ]


def test_noise_that_spells_a_known_tag_is_caught_by_the_check_byte(door):
    known, stranger = bytes.fromhex("DEADBEEF"), bytes.fromhex("DFADBEEF")
    door.hold_up(known, 1)
    door.take_away(known, 1)
    # The lowest bit of the first byte comes first.
    spoiling(door, lambda reply: "0" + reply[1:], bits=40)
    door.hold_up(stranger, 1)
    assert door.uids(Arrived) == [known]


def test_noise_starts_the_count_of_silence_again(door):
    door.hold_up(STICKER, 1)
    door.take_away(STICKER, 0.6)
    clear, door.field.exchange = door.field.exchange, lambda _: ["101"]
    door.wait(0.3)
    door.field.exchange = clear
    door.wait(0.5)
    assert door.uids(Left) == []
    door.wait(0.4)
    assert door.uids(Left) == [STICKER]


def test_so_does_a_reader_that_was_down(door):
    door.hold_up(STICKER, 1)
    door.take_away(STICKER, 0.3)
    door.chip.fault = Fault.READS_00
    door.wait(2)
    door.chip.fault = None
    door.wait(0.5)
    door.hold_up(STICKER, 1)
    assert door.story == [Arrived, Stayed, ReaderDown, ReaderBack]


def test_a_chip_that_forgets_only_its_gain_is_set_up_again(door):
    door.wait(0.1)
    gain = door.chip.read(RF_CFG)
    door.chip.write(RF_CFG, 0)
    door.wait(0.2)
    assert door.chip.read(RF_CFG) == gain


def test_a_reply_that_is_too_long_is_noise(door):
    spoiling(door, lambda reply: reply + "0" * 8, bits=40)
    door.hold_up(STICKER, 1)
    assert door.story == []


def test_a_reply_that_the_chip_flags_is_noise_however_good_it_looks(door, monkeypatch):
    read_many = door.chip.read_many

    def with_a_parity_error(registers):
        found = zip(registers, read_many(registers), strict=True)
        return [value | 0x02 * (register == ERROR) for register, value in found]

    monkeypatch.setattr(door.chip, "read_many", with_a_parity_error)
    door.hold_up(STICKER, 1)
    assert door.story == []


def test_a_tag_whose_last_reply_was_garbled_is_read_at_the_next_try(door):
    reader, replies = Reader(RC522(door.chip, door.clock, 33)), count()
    spoiling(door, lambda reply: reply if next(replies) else reply[::-1] + "1", bits=24)
    door.field.enter(uid := bytes.fromhex("DEADBEEF"))
    door.clock.sleep(0.01)
    with pytest.raises(Garbled):
        reader.read_newcomer()
    assert reader.read_newcomer() == uid
