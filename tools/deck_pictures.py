"""Puts the built-in decks' pictures together from the drawings in `art/`."""

from collections.abc import Callable, Iterator
from pathlib import Path

from engine.pieces import Action, Piece
from firmware.assembly.installed import installed
from firmware.decks.deck import Deck
from firmware.printing.faces import TOKEN_PICTURES, WHITE, document
from firmware.web.assets import PICTURES
from tools import places_pictures
from tools.drawing import HEIGHT, MIDDLE, ROOM, WIDTH, drawn, shadow

# None of these is a piece or a suit in either game.
SEAT_FACES = ("rabbit", "bear", "frog", "fox", "owl", "mouse")
# For "Keep it" and "Help me".
BUTTONS = ("keep", "help")
# Children sit down to fit under a chair. The cat and the dog are sitting already.
SEATED = {"girl": "girl-sitting", "boy": "boy-sitting"}
# How far a sitting child's head drops.
SEATED_DROP = 22


def subject(who: str, x: float, y: float, scale: float, *, seated: bool = False) -> str:
    body = SEATED.get(who, who) if seated else who
    head_y = y + (SEATED_DROP * scale if body != who else 0)
    return drawn(body, x, y, scale) + drawn(f"{who}-head", x, head_y, scale)


def _grounded(who: str, x: float, y: float, scale: float, *, seated: bool = False) -> str:
    return shadow(x, y - 1, 27 * scale) + subject(who, x, y, scale, seated=seated)


def _box(x: float, y: float, scale: float, holding: str = "") -> str:
    back, front = drawn("box-back", x, y, scale), drawn("box-front", x, y, scale)
    return shadow(x + 8 * scale, y - 4, 68 * scale) + back + holding + front


def _chair(x: float, y: float, scale: float, over: str = "") -> str:
    back, front = drawn("chair-back", x, y, scale), drawn("chair-front", x, y, scale)
    return shadow(x, y - 6 * scale, 54 * scale) + back + over + front


def _bed(x: float, y: float, scale: float) -> str:
    return shadow(x, y - 2, 92 * scale) + drawn("bed", x, y, scale)


def _front(who: str) -> str:
    return _box(MIDDLE + 4, 166, 1.15) + _grounded(who, MIDDLE - 14, 197, 1.42)


def _behind(who: str) -> str:
    # The box hides the body on both sides, or it would read as "next to". It is taped shut, or
    # it would read as "in".
    box = shadow(MIDDLE + 2, 190, 74) + drawn("box-closed", MIDDLE - 8, 196, 1.15)
    return subject(who, MIDDLE + 6, 162, 1.45) + box


def _in(who: str) -> str:
    return _box(MIDDLE - 10, 192, 1.25, holding=subject(who, MIDDLE, 166, 1.3))


def _next_to(who: str) -> str:
    return _bed(73, 182, 0.76) + _grounded(who, 177, 182, 0.98)


def _on(who: str) -> str:
    return _bed(MIDDLE, 190, 1.1) + _grounded(who, MIDDLE + 12, 131, 1.2, seated=True)


def _under(who: str) -> str:
    return _chair(MIDDLE, 196, 1.46, over=_grounded(who, MIDDLE, 193, 0.86, seated=True))


def _above(who: str) -> str:
    # Sitting still on a pale shelf explains the gap. In mid-air, a child would say "flying".
    shelf = drawn("shelf", MIDDLE, 88)
    sitter = subject(who, MIDDLE, 88, 1 if who in SEATED else 0.82, seated=True)
    return _chair(MIDDLE, 198, 0.66) + shelf + sitter


def _between(who: str) -> str:
    return _chair(38, 184, 0.68) + _chair(WIDTH - 38, 184, 0.68) + _grounded(who, MIDDLE, 184, 1.08)


PLACEMENTS: dict[str, Callable[[str], str]] = {
    "front": _front,
    "behind": _behind,
    "next to": _next_to,
    "on": _on,
    "under": _under,
    "above": _above,
    "in": _in,
    "between": _between,
}


def _card(piece: Piece, deck: Deck) -> str:
    game = deck.game
    action = game.action_of(piece)
    if piece.suit is None:
        spots = ((62, 58), (154, 58), (62, 150), (154, 150))
        faces = (
            f'<circle cx="{x}" cy="{y}" r="36" fill="{WHITE}"/>'
            + drawn(f"{who}-head", x, y + 98, 1.25)
            for who, (x, y) in zip(game.suits, spots, strict=True)
        )
        four = drawn("plus-four", 108, 104) if action is Action.DRAW_FOUR else ""
        return drawn("wild", 108, 104) + "".join(faces) + four
    if action is Action.PLAIN:
        return ROOM + PLACEMENTS[piece.kind](piece.suit)
    sign = drawn(action.value, 146, 104, 1, deck.suits[piece.suit].colour)
    return subject(piece.suit, 44, 166, 1.15) + sign


def _figure(piece: Piece, deck: Deck) -> str:
    """Each colour also has a shape on the belly, for eyes that cannot tell colours apart."""
    if piece.suit is None:
        return document(drawn("figure-farmer", 50, 112), 100, 116)
    parts = ("figure-body", f"figure-{piece.kind}")
    art = "".join(drawn(part, 50, 112, 1, deck.suits[piece.suit].colour) for part in parts)
    tail = drawn("figure-skunk-tail", 50, 112) if piece.kind == "skunk" else ""
    return document(tail + art + drawn(f"suit-{piece.suit}", 50, 89, 0.62, "#ffffff"), 100, 116)


def _head(who: str) -> str:
    return document(drawn(f"{who}-head", 32, 110), 64, 64)


def _tokens(figures: Deck) -> dict[str, str]:
    """Each has a colour and an outline of its own, for a child who cannot read."""

    def cow(x: float, y: float, scale: float) -> str:
        return drawn("figure-cow", x, y + 72 * scale, scale, WHITE)

    grounds_and_art = {
        "moo": ("#bfe6f8", drawn("barn", 50, 88, 0.23)),
        "find": ("#b5de7e", drawn("magnifier") + cow(42, 42, 0.52)),
        "copy": ("#f7a35c", drawn("bubbles") + cow(33, 29, 0.46) + cow(68, 63, 0.46)),
        "song": ("#f3c1e4", drawn("notes")),
        "bedtime": ("#2b3f7c", drawn("moon")),
        "key": ("#e4e0dc", drawn("key")),
    }
    for name, suit in figures.suits.items():
        shape = drawn(f"suit-{name}", 52, 66, 0.95, WHITE)
        grounds_and_art[name] = "#fffdf6", drawn("pot", colour=suit.colour) + shape
    return {
        name: document(f'<rect width="100" height="100" rx="14" fill="{ground}"/>{art}', 100, 100)
        for name, (ground, art) in grounds_and_art.items()
    }


def pictures() -> Iterator[tuple[Path, str]]:
    figures, cards = installed().decks["moo"], installed().decks["prepositions"]
    for piece in figures.game.box:
        yield figures.picture_file(piece.face), _figure(piece, figures)
    for name, suit in figures.suits.items():
        shape = drawn(f"suit-{name}", 25, 25, 1, suit.colour)
        yield figures.picture_file(name), document(shape, 50, 50)
    for piece in cards.game.box:
        yield cards.picture_file(piece.face), document(_card(piece, cards), WIDTH, HEIGHT)
    yield from ((cards.picture_file(who), _head(who)) for who in cards.suits)
    yield cards.picture_file("no suit"), document(drawn("wild", 32, 31.43, 0.2), 64, 64)
    yield from places_pictures.pictures(installed().decks["places"])
    yield from ((PICTURES / f"seat-{n}.svg", _head(who)) for n, who in enumerate(SEAT_FACES, 1))
    yield from ((TOKEN_PICTURES / f"{name}.svg", art) for name, art in _tokens(figures).items())
    yield PICTURES / "barn.svg", document(drawn("barn", 200, 340), 400, 344)
    yield PICTURES / "moo.svg", document(drawn("figure-cow", 50, 122, 1, WHITE), 100, 100)
    yield PICTURES / "hand.svg", document(drawn("hand", 30, 62), 60, 66)
    yield from ((PICTURES / f"{name}.svg", document(drawn(name), 100, 100)) for name in BUTTONS)


if __name__ == "__main__":
    for path, picture in pictures():
        path.write_text(picture, encoding="utf-8")
