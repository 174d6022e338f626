"""The JSON in the database, written down apart from the engine's classes.

Every name here is on somebody's SD card. Never rename or remove one. A new field needs a default.
"""

from typing import Annotated, Any, Literal, NamedTuple

from msgspec import UNSET, Meta, Struct, UnsetType, field

Seat = Annotated[int, Meta(ge=1, le=6)]
Count = Annotated[int, Meta(ge=0, le=1000)]
Number = Annotated[int, Meta(ge=1, le=10**9)]
Help = Literal["none", "hint", "choice", "model"]


class Piece(NamedTuple):
    suit: str | None
    kind: str
    copy: Count
    deck: str = ""
    object: str = ""


class Stored(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Rules(Stored, frozen=True):
    catching: bool = True
    hand_size: Annotated[int, Meta(ge=1, le=99)] | None = None
    play_on: bool | None = None
    skunk: Literal["skip", "draw-two", "plain"] = "skip"
    dogs: bool = False
    reverse_skips: bool = False
    say_it: bool = True
    draw_four: bool = False
    hands: Literal["counted", "known", "hidden"] = "counted"
    barn_plays: bool = False
    targets: tuple[str, ...] = ()
    minutes: Annotated[int, Meta(ge=1, le=120)] | None = None
    echo: bool = True


class Hand(Stored, frozen=True):
    unseen: Count
    inside_at_draw: Count = field(name="reach")
    known: tuple[Piece, ...]


class Kind(Stored, frozen=True, omit_defaults=True):
    name: str
    action: Literal["plain", "skip", "reverse", "draw-two", "draw-four"] = "plain"
    wild: bool = False
    copies: Count = 1
    phrase: str | None = None
    only_with: str | None = None
    action_rule: str | None = None
    target: str | None = None


class Deck(Stored, frozen=True):
    noun: str
    suits: tuple[str, ...]
    kinds: tuple[Kind, ...]
    seats: Annotated[tuple[Seat, ...], Meta(min_length=1)]
    usual_hand_size: Count
    usually_plays_on: bool
    needs_seats: bool
    listed: tuple[Piece, ...] = ()
    kept: tuple[Piece, ...] = ()


class State(Stored, frozen=True):
    game_name: str
    rules: Rules
    hands: tuple[Hand, ...]
    door: Piece | None
    suit: str | None
    phase: Literal["turn", "drawn", "choose", "say", "show", "over"]
    turn: Seat
    clockwise: bool
    inside: tuple[Piece, ...]
    chooser_plays: bool
    helped: bool
    called: bool
    uncalled: Seat | None
    finished: tuple[Seat, ...]
    let_be: Piece | None = None
    # The game as it was dealt, unless it is one of the engine's own.
    deck: Deck | UnsetType = UNSET
    # These are written only for a game in which the barn has had to guess.
    untold: bool | UnsetType = UNSET
    unsure: bool | UnsetType = UNSET
    last_counts: tuple[Count, ...] | UnsetType = UNSET


class Preferences(Stored, frozen=True):
    players: Annotated[int, Meta(ge=2, le=6)] = 2
    volume: Annotated[int, Meta(ge=1, le=5)] = 4
    rules: Rules = Rules(hands="hidden")
    serves_page: bool = False
    phones: tuple[str, ...] = ()
    talk: Literal["sounds", "brief", "everything"] = "brief"
    language: Annotated[str, Meta(max_length=20)] = "en"
    zone: Annotated[str, Meta(max_length=64)] | None = None


class Bookmark(Stored, frozen=True):
    game: Number | None = None
    players: Annotated[int, Meta(ge=2, le=6)] | None = None
    setting_up: str | None = None
    enrolling: tuple[Piece, ...] = ()
    practising: bool = False
    minutes: Annotated[int, Meta(ge=0, le=10**9)] = 0
    just_won: bool = False
    in_a_pastime: bool = False


class Playtime(Stored, frozen=True):
    number: Number
    pastime: str
    deck: str
    most_rounds: Number | None
    minutes: Number | None
    figures: tuple[Piece, ...]
    wanted: Piece | None
    misses: Count
    rounds: Annotated[int, Meta(ge=0, le=10**6)]
    seconds: Annotated[int, Meta(ge=0, le=10**9)]
    over: bool


class Practice(Stored, frozen=True):
    number: Number
    activity: str
    # Each child's name and targets.
    children: Annotated[tuple[tuple[str, tuple[str, ...]], ...], Meta(min_length=1, max_length=6)]
    tries: Number | None
    minutes: Number | None
    cards: tuple[Piece, ...]
    card: Piece | None
    misses: Annotated[int, Meta(ge=0, le=2)]
    primed: bool
    seconds: Annotated[int, Meta(ge=0, le=10**9)]
    over: bool
    # Each child's id, the goes that have been finished, and the next try's step.
    ids: tuple[str | None, ...] = ()
    goes: Annotated[int, Meta(ge=0, le=10**6)] | None = None
    next_step: Annotated[int, Meta(ge=0, le=10**6)] | None = None
    deck: str | None = None
    check: bool = False


# Each figure, and the games that have been played since it last came to the door.
Unseen = list[tuple[Piece, Number]]

# A move or a fact is stored as [name, {field: value}], with these fields in this order.
Fields = dict[str, Any]
MOVES: dict[str, Fields] = {
    "Place": {"piece": Piece},
    "Draw": {},
    "Keep": {},
    "Choose": {"suit": str},
    "SayIt": {"helped": bool},
    "Help": {},
    "Call": {},
    "LateCall": {},
    "Catch": {},
    "Fix": {"turn": Seat, "counts": tuple[Count, ...]},
    "LetBe": {"piece": Piece},
    "Win": {},
    "TimeUp": {},
    "Paint": {"suit": str, "colour": Literal["red", "blue", "yellow", "green"]},
}
FACTS: dict[str, Fields] = {
    "Opened": {"piece": Piece},
    "Shown": {"seat": Seat, "piece": Piece},
    "Played": {"seat": Seat, "piece": Piece},
    "Drew": {"seat": Seat, "count": Count},
    "Kept": {"seat": Seat, "piece": Piece | None},
    "Took": {"seat": Seat, "count": Annotated[int, Meta(ge=0, le=4)]},
    "Skipped": {"seat": Seat},
    "Chose": {"seat": Seat | None, "suit": str},
    "Reversed": {},
    "Helped": {"piece": Piece},
    "Said": {"seat": Seat, "piece": Piece, "helped": bool},
    "Called": {"seat": Seat},
    "Forgot": {"seat": Seat},
    "Caught": {"seat": Seat},
    "WentOut": {"seat": Seat, "place": Seat},
    "Fixed": {},
    "Matched": {"piece": Piece},
    "Won": {},
}
