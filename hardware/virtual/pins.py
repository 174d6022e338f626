"""gpiozero's mock pins, with a finger for the buttons."""

from gpiozero.pins.mock import MockFactory, MockPin


class _ForgetfulPin(MockPin):  # type: ignore[misc]
    """A mock pin keeps every state it ever had, which would grow through a long game."""

    def _change_state(self, value: float) -> bool:
        del self.states[:-1]
        return bool(super()._change_state(value))


class _PromptFactory(MockFactory):  # type: ignore[misc]
    @staticmethod
    def ticks_diff(later: float, earlier: float) -> float:
        """Its ticks are in real time, which must not leak into the virtual clock's."""
        return 0


class VirtualPins:
    def __init__(self, factory: MockFactory | None = None) -> None:
        self.factory = factory or _PromptFactory(pin_class=_ForgetfulPin)

    def set_contact(self, pin: int, closed: bool) -> None:
        contact = self.factory.pin(pin)
        if closed:
            contact.drive_low()
        else:
            contact.drive_high()

    def level(self, pin: int) -> bool:
        return bool(self.factory.pin(pin).state)

    def colour_seen(self, rgb: tuple[int, int, int], common: str) -> str:
        """What somebody sees of a light whose red, green and blue legs are on these pins."""
        legs = zip(("red", "green", "blue"), rgb, strict=True)
        lit = [colour for colour, pin in legs if self.level(pin) == (common == "cathode")]
        return "mixed" if lit[1:] else lit[0] if lit else "dark"
