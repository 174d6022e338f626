"""How simulated children behave. These are guesses about people, and use no setting of the barn."""

from dataclasses import dataclass

# The least and the most seconds.
Span = tuple[float, float]


@dataclass(frozen=True)
class Habits:
    # How likely each slip is, at each chance to make it.
    misfit: float = 0.15
    let_pass: float = 0.1
    forget_call: float = 0.4
    catch: float = 0.6
    wobble: float = 0.15
    rummage: float = 1 / 3
    mash: float = 0.1
    need_help: float = 0.3
    out_of_turn: float = 0
    silent_draw: float = 0
    draw_despite_a_match: float = 0.1
    # After a wild, and where the hands are known.
    show_a_pot: float = 0
    show_the_deal: float = 1
    # The old figure goes into the barn before the new one lands.
    push_first: float = 0.5

    # Between games.
    press_to_start: float = 0
    hold_to_win: float = 0
    post_leftovers: float = 0.3
    clear_the_door: float = 0.5
    wander_off: float = 0.2
    # Each night.
    switch_off: float = 0.5
    # Before each figure of pretend play.
    idle_press: float = 0.1

    waits_for_the_voice: bool = False
    thinking: Span = (1, 5)
    letting_go: Span = (0.5, 1.5)
    # From the new figure landing to the old one being pushed out of range.
    overlap: Span = (0, 0.4)
    # From the old figure going in to the new one landing.
    empty_for: Span = (0, 2.5)
    showing: Span = (0.4, 2)
    wobble_for: Span = (0.05, 1.2)
    rummage_for: Span = (0.3, 1)
    # Until somebody has put a misfit right, or until the table has shrugged and gone on.
    objecting: Span = (0.5, 3)
    letting_pass: Span = (4, 10)
    mash_press: Span = (0.06, 0.6)
    call_press: Span = (0.1, 2.5)
    win_press: Span = (2, 4)
    # For each child to take a hand.
    dealing: Span = (3, 8)
    chatting: Span = (0, 20)
    away: Span = (60, 180)


# They do all that the barn asks.
CAREFUL = Habits(waits_for_the_voice=True, call_press=(0.1, 1.2))
