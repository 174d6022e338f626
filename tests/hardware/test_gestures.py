from contextlib import closing

import pytest
from gpiozero.pins.mock import MockFactory

from hardware.button import Button, Buttons, Edge
from hardware.clock import VirtualClock
from hardware.gestures import ButtonSettings, Gestures, Motion
from hardware.wiring import Wiring

DOWN, TAP, HOLD = Motion.DOWN, Motion.TAP, Motion.HOLD


def motions(times, button=Button.MOO):
    """The contact closes at the first time, opens at the second, and so on."""
    gestures = Gestures(button, ButtonSettings())
    felt = [g for i, at in enumerate(times) for g in gestures.handle(Edge(button, i % 2 == 0, at))]
    return [gesture.motion for gesture in felt + gestures.advance(times[-1] + 10)]


def chattering(at):
    return [at + delay for delay in (0, 0.001, 0.003, 0.007, 0.012)]


@pytest.mark.parametrize(
    ("seconds", "expected"),
    [
        (0.79, [DOWN, TAP]),
        (0.8, [DOWN, HOLD]),
        (2.5, [DOWN, HOLD]),
        (3, [DOWN, Motion.LATE_HOLD]),
        (4, [DOWN, Motion.LONG_HOLD]),
        (6.1, [DOWN, Motion.LEAN]),
    ],
)
def test_the_length_of_a_press_makes_the_gesture(seconds, expected):
    assert motions([0, seconds]) == expected


def test_quick_chattering_presses_each_count_once():
    times = [t for n in range(5) for t in chattering(n * 0.2) + chattering(n * 0.2 + 0.06)]
    assert motions(times) == [DOWN, TAP] * 5


def test_a_finger_that_slips_for_an_instant_is_still_holding():
    assert motions([0, 0.5, 0.51, 1.2]) == [DOWN, HOLD]


def test_the_draw_button_does_a_hold_with_one_press():
    assert motions(chattering(0) + chattering(5), Button.DRAW) == [DOWN, HOLD]


@pytest.mark.parametrize("button", Button)
@pytest.mark.parametrize("width", [0, 0.0001, 0.003])
def test_spikes_on_the_wire_are_no_press(button, width):
    assert motions([t for n in range(50) for t in (n * 0.01, n * 0.01 + width)], button) == []


@pytest.mark.parametrize("button", Button)
def test_a_finger_is_felt_within_five_milliseconds(button):
    gestures = Gestures(button, ButtonSettings())
    gestures.handle(Edge(button, True, 0))
    assert gestures.deadline <= 0.005
    assert gestures.advance(gestures.deadline)[0].motion is DOWN


def test_quick_presses_of_the_draw_button_each_count_once():
    times = [t for n in range(5) for t in chattering(n * 0.2) + chattering(n * 0.2 + 0.06)]
    assert motions(times, Button.DRAW) == [DOWN, HOLD] * 5


def felt_after_a_stall(times, wakes_at, stamped_from=0):
    """The kernel has stamped each edge, and the barn hears of them all as it wakes."""
    clock, pins, edges = VirtualClock(), MockFactory(), []
    clock.sleep(wakes_at)
    pins.ticks = clock.now
    with closing(Buttons(Wiring(), pins, clock, edges.append)):
        for number, at in enumerate(times):
            pins.pin(Wiring().moo_button).when_changed(stamped_from + at, number % 2)
    gestures = Gestures(Button.MOO, ButtonSettings())
    felt = [g for edge in edges for g in (*gestures.handle(edge), *gestures.advance(wakes_at))]
    return felt + gestures.advance(wakes_at + 1)


@pytest.mark.parametrize(
    ("times", "expected"),
    [
        ([1, 1.15], [DOWN, TAP]),
        ([1, 2], [DOWN, HOLD]),
        (chattering(1) + chattering(1.1) + chattering(1.3) + chattering(1.4), [DOWN, TAP] * 2),
        ([1, 1.001, 2, 2.003], []),
    ],
    ids=["tap", "hold", "two taps", "spikes"],
)
def test_a_barn_that_has_stalled_feels_each_press_as_it_was_made(times, expected):
    assert [gesture.motion for gesture in felt_after_a_stall(times, wakes_at=3)] == expected


@pytest.mark.parametrize("stamped_from", [1.8e9, -1.8e9])
def test_a_press_that_another_clock_has_stamped_counts_from_now(stamped_from):
    (press,) = felt_after_a_stall([1], wakes_at=3, stamped_from=stamped_from)
    assert (press.motion, press.at) == (DOWN, 3)
