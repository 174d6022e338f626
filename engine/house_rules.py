"""House rules, and the words that name them in scripts and menus."""

from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal, TypeVar, get_args

from engine.pieces import Action

USUAL = "usual"
_SWITCH = {"on": True, "off": False}
_SKUNKS = (Action.SKIP, Action.DRAW_TWO, Action.PLAIN)

Hands = Literal["counted", "known", "hidden"]
Value = TypeVar("Value")


def _rule(default: Value, words: dict[str, Any] = _SWITCH) -> Value:
    """Each word stands for a value. The commands, the menu and the page keep this order."""
    return field(default=default, metadata={"words": words})


def _numbers(*numbers: int) -> dict[str, int]:
    return {str(number): number for number in numbers}


@dataclass(frozen=True)
class HouseRules:
    """None stands for what is usual in the game being played."""

    catching: bool = _rule(True)
    hand_size: int | None = _rule(None, {USUAL: None} | _numbers(*range(1, 100)))
    play_on: bool | None = _rule(None, {USUAL: None} | _SWITCH)
    skunk: Action = _rule(Action.SKIP, {action.value: action for action in _SKUNKS})
    dogs: bool = _rule(False)
    reverse_skips: bool = _rule(False)
    say_it: bool = _rule(True)
    draw_four: bool = _rule(False)
    hands: Hands = _rule("counted", {word: word for word in get_args(Hands)})
    barn_plays: bool = _rule(False)
    # The only pictures in the deck. Its other words are lists of kinds, such as "on,under".
    targets: tuple[str, ...] = _rule((), {"all": ()})
    # The engine has no clock or voice: these two are for whoever runs it.
    minutes: int | None = _rule(None, {"off": None} | _numbers(5, 10, 15, 20, 30, *range(1, 121)))
    echo: bool = _rule(True)

    @property
    def knows_hands(self) -> bool:
        return self.hands == "known" or self.barn_plays

    def value(self, rule: str) -> Any:
        return getattr(self, rule.replace("-", "_"))

    def word(self, rule: str) -> str:
        if rule == "targets" and self.targets:
            return ",".join(self.targets)
        return next(word for word, value in RULES[rule].items() if value == self.value(rule))

    def changed(self, rule: str, word: str) -> "HouseRules":
        if rule == "targets" and word not in RULES[rule]:
            return replace(self, targets=tuple(word.split(",")))
        return replace(self, **{rule.replace("-", "_"): RULES[rule][word]})

    def unusual(self) -> dict[str, str]:
        """The word of each rule that is not at its default."""
        return {r: self.word(r) for r in RULES if self.value(r) != HouseRules().value(r)}


RULES: dict[str, dict[str, Any]] = {
    rule.name.replace("_", "-"): rule.metadata["words"] for rule in fields(HouseRules)
}
