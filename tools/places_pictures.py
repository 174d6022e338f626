"""The pictures of Places. An object keeps its size and its spot, and only the subject moves.

The subjects can fly, so "above" needs no shelf. One who is behind looks round the side, since over
the top it could be in.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from firmware.decks.deck import Deck
from firmware.printing.faces import document, moved
from tools.drawing import HEIGHT, MIDDLE, ROOM, WIDTH, drawn, shadow

FLOOR, SIZE = 176, 1.05


class Thing(NamedTuple):
    """Its drawings stand on the origin, in the picture's own units."""

    whole: str
    # From its middle to its side, and from the floor to where one stands on it.
    half: float
    top: float
    # What is behind and in front of one who is inside, and how far off the floor that is.
    back: str = ""
    front: str = ""
    inside: float = 0
    # The same with something to stand on, and to hide under.
    shut: str = ""


def _things() -> dict[str, Thing]:
    box, lid, walls = (drawn(f"box-{part}", -5, 0, 0.72) for part in ("closed", "back", "front"))
    room, house = drawn("house-back"), drawn("house-front")
    rim, bucket = drawn("bucket-back"), drawn("bucket-front")
    return {
        "box": Thing(box, 38, 49, lid, walls, 30),
        "house": Thing(room + house, 35, 84, room, house, 13),
        "table": Thing(drawn("table"), 45, 62),
        "bucket": Thing(rim + bucket, 30, 56, rim, bucket, 42, drawn("bucket-upturned")),
    }


def _scene(who: str, place: str, thing: Thing) -> str:
    def at(art: str, x: float = MIDDLE) -> str:
        return shadow(x, FLOOR - 2, thing.half + 8) + moved(art, x, FLOOR)

    def standing(x: float, y: float, size: float = SIZE) -> str:
        return shadow(x, y, 17 * size) + drawn(who, x, y, size)

    shut = thing.shut or thing.whole
    match place:
        case "front":
            return at(thing.whole) + standing(MIDDLE, FLOOR + 21, 1.25)
        case "behind":
            return standing(MIDDLE - thing.half - 1, FLOOR - 17, 0.98) + at(thing.whole)
        case "next to":
            return at(thing.whole) + standing(MIDDLE + thing.half + 35, FLOOR)
        case "on":
            return at(shut) + drawn(who, MIDDLE, FLOOR - thing.top, SIZE)
        case "above":
            return at(thing.whole) + drawn(who, MIDDLE, min(FLOOR - thing.top - 36, 72), SIZE)
        case "in":
            return at(thing.back + drawn(who, 1, -thing.inside, 0.9) + thing.front)
        case "between":
            return at(thing.whole, 42) + at(thing.whole, WIDTH - 42) + standing(MIDDLE, FLOOR, 1)
    if not thing.front:
        return at(shut) + drawn(who, MIDDLE, FLOOR, SIZE)
    # Whatever has no legs rests on the one who is under it. Tipped up, it could be read as behind.
    resting = f'<g transform="rotate(8 {MIDDLE} {FLOOR})">{moved(shut, MIDDLE - 4, FLOOR - 38)}</g>'
    return shadow(MIDDLE, FLOOR, thing.half + 8) + drawn(who, MIDDLE, FLOOR, SIZE) + resting


def pictures(deck: Deck) -> Iterator[tuple[Path, str]]:
    for face, card in deck.cards.items():
        scene = _scene(card.subject, card.target, _things()[card.object])
        yield deck.picture_file(face), document(ROOM + scene, WIDTH, HEIGHT)
    for who in deck.suits:
        yield deck.picture_file(who), document(drawn(who, 32, 53, 0.98), 64, 64)
