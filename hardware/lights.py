"""The RGB light and the seat lights: a steady lighting, with patterns played over it."""

from contextlib import ExitStack
from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING

from hardware.clock import NEVER
from hardware.wiring import Wiring

if TYPE_CHECKING:
    from gpiozero import Factory

# No light changes sooner than this after the last change, so none can flash at 3 Hz.
BEAT = 0.2
BLINK_BEATS = 5


class Colour(Enum):
    """Each channel is fully on or off, because software PWM would keep a small Pi busy."""

    OFF = (0, 0, 0)
    RED = (1, 0, 0)
    GREEN = (0, 1, 0)
    BLUE = (0, 0, 1)
    YELLOW = (1, 1, 0)
    PURPLE = (1, 0, 1)
    CYAN = (0, 1, 1)
    WHITE = (1, 1, 1)


class Pattern(Enum):
    """One letter a beat: a colour's initial, or a dot for dark."""

    REFUSAL = ".P.P."
    CATCH = ".CCCC.C.CCCC."
    WIN = "RRBBYYGG." * 3
    FAULT = "P........."


class SeatPattern(Enum):
    """The seat lights that are on at each beat, for a game that has no seats to show."""

    MATCH = ((1, 5), (2, 6), (3,), (4,))
    CALL = ((1, 2, 3, 4, 5, 6), ()) * 3
    WIN = ((1, 3, 5), (1, 3, 5), (2, 4, 6), (2, 4, 6)) * 6


_BY_INITIAL = {colour.name[0]: colour for colour in Colour} | {".": Colour.OFF}


@dataclass(frozen=True)
class Lighting:
    colour: Colour = Colour.OFF
    lit: frozenset[int] = frozenset()
    blinking: frozenset[int] = frozenset()
    fault: bool = False


@dataclass(frozen=True)
class Glow:
    """What the lights show at one instant."""

    colour: Colour = Colour.OFF
    seats: frozenset[int] = frozenset()


class Lights:
    def __init__(self, wiring: Wiring, pins: "Factory | None") -> None:
        # Loaded late: the commands that only read records need the colours, but no pins.
        from gpiozero import LED

        with ExitStack() as stack:

            def led(pin: int, active_high: bool = True) -> LED:
                return stack.enter_context(LED(pin, active_high=active_high, pin_factory=pins))

            self._by_pin = {pin: led(pin, wiring.rgb_common == "cathode") for pin in wiring.rgb}
            self._rgb = list(self._by_pin.values())
            self._seats = [led(pin) for pin in wiring.seat_lights]
            self._leds = stack.pop_all()
        self.lighting = Lighting()
        self.glow = Glow()
        self.deadline = NEVER
        self._pattern = ""
        self._seat_pattern: tuple[tuple[int, ...], ...] = ()
        self._beat = 0
        self._free_at = -NEVER

    def rewire(self, rgb: tuple[int, int, int], common: str) -> None:
        """The same three pins, in the order of red, green and blue."""
        self._rgb = [self._by_pin[pin] for pin in rgb]
        for led, level in zip(self._rgb, self.glow.colour.value, strict=True):
            led.active_high = common == "cathode"
            led.value = level

    def show(self, lighting: Lighting, now: float) -> None:
        if lighting != self.lighting:
            self.lighting = lighting
            self._wake(now)

    def flash(self, pattern: Pattern | SeatPattern, now: float) -> None:
        if isinstance(pattern, Pattern):
            self._pattern = pattern.value
        else:
            self._seat_pattern = pattern.value
        self._wake(now)

    def advance(self, now: float) -> None:
        if now < self.deadline:
            return
        lighting = self.lighting
        moving = self._pattern or self._seat_pattern or lighting.blinking or lighting.fault
        self._drive(self._next_glow())
        self._beat += 1
        self._free_at = now + BEAT
        self.deadline = self._free_at if moving else NEVER

    def close(self) -> None:
        self._drive(Glow())
        self._leds.close()

    def _wake(self, now: float) -> None:
        self.deadline = max(now, self._free_at)
        self.advance(now)

    def _next_glow(self) -> Glow:
        lighting = self.lighting
        colour = lighting.colour
        if self._pattern:
            colour, self._pattern = _BY_INITIAL[self._pattern[0]], self._pattern[1:]
        elif lighting.fault:
            colour = _BY_INITIAL[Pattern.FAULT.value[self._beat % len(Pattern.FAULT.value)]]
        if self._seat_pattern:
            seats, self._seat_pattern = self._seat_pattern[0], self._seat_pattern[1:]
            return Glow(colour, frozenset(seats))
        # A blink inverts the light briefly, so it still shows whether it is that seat's turn.
        blink = self._beat % BLINK_BEATS == BLINK_BEATS - 1
        return Glow(colour, lighting.lit ^ lighting.blinking if blink else lighting.lit)

    def _drive(self, glow: Glow) -> None:
        if glow == self.glow:
            return
        self.glow = glow
        for led, level in zip(self._rgb, glow.colour.value, strict=True):
            led.value = level
        for seat, led in enumerate(self._seats, 1):
            led.value = seat in glow.seats
