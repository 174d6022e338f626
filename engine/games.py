"""The games, as data."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cached_property, lru_cache
from unicodedata import normalize

from engine.caching import Caching
from engine.house_rules import HouseRules
from engine.pieces import Action, Kind, Piece


@dataclass(frozen=True)
class Game(Caching):
    name: str
    # What sort of thing one of its pieces is.
    noun: str
    suits: tuple[str, ...]
    kinds: tuple[Kind, ...]
    seats: range
    usual_hand_size: int
    usually_plays_on: bool
    rules: HouseRules = field(default_factory=HouseRules)
    # Who is playing matters in such a game, so a grown-up starts it, and it is never guessed.
    needs_seats: bool = False
    # Its pieces, if it has not simply every suit with every kind.
    listed: tuple[Piece, ...] = ()
    # Those that are kept out of play, so that they are new to a child in a check.
    kept: tuple[Piece, ...] = ()

    def __hash__(self) -> int:
        # A game is looked up at every move, and hashing all its kinds would be slow.
        return hash((self.name, self.rules))

    def under(self, rules: HouseRules) -> "Game":
        return self if rules == self.rules else _under(self, rules)

    @property
    def hand_size(self) -> int:
        # A deck of a few targets must still leave some to draw.
        most = max(1, len(self.pieces) // 5) if self.targets else self.usual_hand_size
        return self.rules.hand_size or min(self.usual_hand_size, most)

    @property
    def targets(self) -> tuple[str, ...]:
        return self.kinds_for(self.rules.targets)

    @property
    def teaches(self) -> tuple[str, ...]:
        """The targets that its pictures count towards."""
        return tuple(dict.fromkeys(kind.target or kind.name for kind in self.kinds if kind.phrase))

    def kinds_for(self, targets: Collection[str]) -> tuple[str, ...]:
        pictures = (kind for kind in self.kinds if kind.phrase)
        return tuple(k.name for k in pictures if k.name in targets or k.target in targets)

    @property
    def hides_hands(self) -> bool:
        return self.rules.hands == "hidden" and not self.rules.barn_plays

    @property
    def has_a_grown_up(self) -> bool:
        """Somebody is there to start it, to mark any sentences and to end it."""
        return self.needs_seats or self.is_of_cards

    @property
    def is_guessed(self) -> bool:
        """Whether the barn works out from the door alone that this game is being played."""
        return self.hides_hands and not self.has_a_grown_up

    @property
    def plays_on(self) -> bool:
        return self.usually_plays_on if self.rules.play_on is None else self.rules.play_on

    @cached_property
    def box(self) -> tuple[Piece, ...]:
        """Every piece under any house rules, in the order of tagging: by suit, then the wilds."""
        return self.listed or tuple(
            Piece(suit, kind.name, copy)
            for suit in (*self.suits, None)
            for kind in self.kinds
            if kind.wild == (suit is None)
            for copy in range(1, kind.copies + 1)
        )

    @cached_property
    def pieces(self) -> tuple[Piece, ...]:
        """The pieces in play under these house rules."""
        left_out = [k.name for k in self.kinds if k.only_with and not self.rules.value(k.only_with)]
        pieces = [p for p in self.box if p.kind not in left_out and p not in self.kept]
        if not self.targets:
            return tuple(pieces)
        # Nearly every play should be a try, so the only action cards are a wild for each target
        # after the second.
        wilds = [piece for piece in pieces if piece.wild][: max(0, len(self.targets) - 2)]
        return (*(piece for piece in pieces if piece.kind in self.targets), *wilds)

    @cached_property
    def to_tag(self) -> tuple[Piece, ...]:
        """The pieces in play, and the kept ones of the same targets, in the order of tagging."""
        kept = (piece for piece in self.kept if piece.kind in (self.targets or self.pictures))
        wanted = {*self.pieces, *kept}
        return tuple(piece for piece in self.box if piece in wanted)

    def kind_of(self, piece: Piece) -> Kind:
        return next(kind for kind in self.kinds if kind.name == piece.kind)

    @property
    def pictures(self) -> tuple[str, ...]:
        """The kinds that are played by saying a sentence."""
        return tuple(kind.name for kind in self.kinds if kind.phrase)

    @cached_property
    def is_of_cards(self) -> bool:
        """Whether its pieces are picture cards, and not figures."""
        return bool(self.pictures)

    def has_sentence(self, piece: Piece) -> bool:
        return self.kind_of(piece).phrase is not None

    def action_of(self, piece: Piece) -> Action:
        kind = self.kind_of(piece)
        return Action(self.rules.value(kind.action_rule)) if kind.action_rule else kind.action


MOO = Game(
    name="moo",
    noun="figure",
    suits=("red", "blue", "yellow", "green"),
    kinds=(
        Kind("cow"),
        Kind("sheep"),
        Kind("pig"),
        Kind("chicken"),
        Kind("dog", only_with="dogs"),
        Kind("skunk", action_rule="skunk"),
        Kind("farmer", wild=True, copies=4),
    ),
    seats=range(2, 5),
    usual_hand_size=5,
    usually_plays_on=False,
)

PREPOSITIONS = Game(
    name="prepositions",
    noun="card",
    suits=("girl", "boy", "cat", "dog"),
    kinds=(
        Kind("front", copies=2, phrase="in front of the box"),
        Kind("behind", copies=2, phrase="behind the box"),
        Kind("next to", copies=2, phrase="next to the bed"),
        Kind("on", copies=2, phrase="on the bed"),
        Kind("under", copies=2, phrase="under the chair"),
        Kind("above", copies=2, phrase="above the chair"),
        Kind("in", copies=2, phrase="in the box"),
        Kind("between", copies=2, phrase="between the chairs"),
        Kind("skip", Action.SKIP, copies=2),
        Kind("reverse", Action.REVERSE, copies=2),
        Kind("draw two", Action.DRAW_TWO, copies=2),
        Kind("wild", wild=True, copies=4),
        Kind("wild draw four", Action.DRAW_FOUR, wild=True, copies=4, only_with="draw-four"),
    ),
    seats=range(2, 7),
    usual_hand_size=7,
    usually_plays_on=True,
    needs_seats=True,
)

GAMES = {game.name: game for game in (MOO, PREPOSITIONS)}
MOST_SEATS = 6


@lru_cache(maxsize=32)
def _under(game: Game, rules: HouseRules) -> Game:
    return replace(game, rules=rules)


def by_name(pieces: Iterable[Piece]) -> dict[str, Piece]:
    return {name: piece for piece in pieces for name in (f"{piece.face} {piece.copy}", str(piece))}


def plain(text: str) -> str:
    """A name as pieces have it, however it was typed."""
    return " ".join(normalize("NFC", text.lower()).replace("\u2019", "'").split())


def named(text: str, pieces: Mapping[str, Piece]) -> Piece:
    """The piece with this name, whatever its letter case and spacing; else ValueError."""
    if (name := plain(text)) in pieces:
        return pieces[name]
    if not name:
        raise ValueError("the piece is missing: name one, such as 'red cow'")
    (nearest,) = get_close_matches(name[:40], set(map(str, pieces.values())), n=1, cutoff=0)
    raise ValueError(f"there is no piece {name[:40]!r}; did you mean {nearest!r}?")


def piece_named(text: str) -> Piece:
    """The piece of that name in any of the `GAMES`; else ValueError."""
    return named(text, _names(tuple(GAMES.values())))


def unless_listed(game: Game) -> Game | None:
    """None if `GAMES` has this very game under its name, so that a state need not hold it."""
    return None if game.name in GAMES and GAMES[game.name].under(game.rules) == game else game


@lru_cache(maxsize=1)
def _names(games: tuple[Game, ...]) -> dict[str, Piece]:
    return by_name(piece for game in games for piece in game.box)
