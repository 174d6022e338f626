"""A piece's face, as SVG. A card's words are apart, as paper and screen set type differently."""

import re
import textwrap
from base64 import b64encode
from itertools import count
from pathlib import Path
from typing import NamedTuple

from engine.pieces import Piece
from firmware.decks.deck import Deck
from firmware.speech.language import Language, capitalised

TOKEN_PICTURES = Path(__file__).with_name("token_pictures")
PAPERS = ("a4", "letter")
WIDTH, HEIGHT, SHORT = 240, 344, 268
INK, WHITE, GREY = "#3a2a24", "#ffffff", "#6f665f"
# On a suit's colour that is lighter than this, out of 255, the title is in ink.
LIGHT = 160
MOST_LINES, LETTERS_A_LINE = 3, 22
# Left, top, width and height.
PANEL, BADGE = (12, 52, 216, 204), (9.6, 7, 44.8, 44.8)


class Label(NamedTuple):
    """Text centred on x, standing on y. It must shrink if it is wider than `room`."""

    text: str
    x: float
    y: float
    size: float
    room: float
    colour: str = INK
    bold: bool = True


class Card(NamedTuple):
    # This is the same for every card of a suit.
    frame: str
    labels: list[Label]
    # One of these goes in the middle of the `PANEL`.
    drawing: str = ""
    photo: Path | None = None


# The sticker goes in the centre, where it meets the antenna whichever way round the card lies.
# A mark there would spoil the picture, so a tick on each edge points to it.
CENTRE_TICKS = "".join(
    f'<path d="{path}" stroke="{colour}" stroke-width="1.5"/>'
    for start, end, colour in ((0, 5, INK), (5, 12, WHITE))
    for path in (
        f"M{WIDTH / 2} {start}V{end}",
        f"M{WIDTH / 2} {HEIGHT - start}V{HEIGHT - end}",
        f"M{start} {HEIGHT / 2}H{end}",
        f"M{WIDTH - start} {HEIGHT / 2}H{WIDTH - end}",
    )
)


def card(piece: Piece | None, language: Language, *, words: bool) -> Card:
    """None is a blank card."""
    if piece is None:
        note = language.text("card-sticker-blank")
        return Card(_frame(INK, HEIGHT) + CENTRE_TICKS, [_small_print(note)])
    labels, deck = [], language.catalogue.pieces[piece]
    if words:
        ink = INK if _lightness(_colour(piece, deck)) > LIGHT else WHITE
        title, lines = _words(piece, language)
        middle = WIDTH / 2 if deck.added else 138
        labels.append(Label(title, middle, 37, 24 if len(title) < 12 else 20, 164, ink))
        first = 293 - 9.5 * (len(lines) - 1)
        labels += [Label(line, 120, first + 19 * n, 17, 200) for n, line in enumerate(lines)]
    # The copy number is small print, or children would take it for an UNO number to match.
    key = "card-sticker-kept" if piece in deck.game.kept else "card-sticker"
    labels.append(_small_print(language.text(key, copy=piece.copy)))
    frame = _suits_frame(piece, deck, HEIGHT) + CENTRE_TICKS
    return Card(frame, labels, _fitted(deck.picture(piece.face), *PANEL), deck.photo(piece))


def _small_print(text: str) -> Label:
    return Label(text, WIDTH / 2, 327, 9, 204, GREY, bold=False)


def on_screen(piece: Piece, deck: Deck) -> str | None:
    """A figure as it is drawn, or a card without the room below it for words."""
    if not deck.game.is_of_cards:
        return deck.picture(piece.face)
    art = _suits_frame(piece, deck, SHORT) + _fitted(deck.picture(piece.face), *PANEL)
    if photo := deck.photo(piece):
        place = 'x="{}" y="{}" width="{}" height="{}"'.format(*PANEL)
        data = b64encode(photo.read_bytes()).decode()
        art += f'<image {place} href="data:image/jpeg;base64,{data}"/>'
    return document(art, WIDTH, SHORT)


def token_picture(token: Piece) -> str:
    return (TOKEN_PICTURES / f"{token.kind}.svg").read_text(encoding="utf-8")


def moved(art: str, x: float, y: float, scale: float = 1) -> str:
    return f'<g transform="translate({x} {y}) scale({scale})">{art}</g>'


def document(art: str, width: int, height: int) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{art}</svg>'


def _suits_frame(piece: Piece, deck: Deck, height: int) -> str:
    if deck.added:
        return _frame(_colour(piece, deck), height)
    # This is the part that shows in a fanned hand.
    badge = _fitted(deck.picture(piece.suit or "no suit"), *BADGE)
    disc = f'<circle cx="32" cy="29" r="20" fill="{WHITE}"/>'
    return _frame(_colour(piece, deck), height) + disc + badge


def _fitted(svg: str | None, x: float, y: float, width: float, height: float) -> str:
    """The PDF library cannot draw one <svg> inside another."""
    found = re.search(r'(?s)<svg[^>]*viewBox="0 0 (\S+) (\S+)"[^>]*>(.*)</svg>', svg or "")
    if not found:
        return ""
    across, down = float(found[1]), float(found[2])
    scale = min(width / across, height / down)
    return moved(found[3], x + (width - scale * across) / 2, y + (height - scale * down) / 2, scale)


def _colour(piece: Piece, deck: Deck) -> str:
    return deck.suits[piece.suit].colour if piece.suit else INK


def _lightness(colour: str) -> float:
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return 0.3 * red + 0.59 * green + 0.11 * blue


def _words(piece: Piece, language: Language) -> tuple[str, list[str]]:
    """The title, and the lines below the picture: who, where, and the object."""
    if (deck := language.catalogue.pieces[piece]).cards:
        title = deck.cards[piece.face].as_typed.target if deck.added else language.word(piece.kind)
        return title, _in_lines(language.sentence(piece))
    is_picture = language.catalogue.game_of(piece).has_sentence(piece)
    key = "card-sentence" if is_picture else f"card-{piece.kind.replace(' ', '-')}"
    text = language.text(key, **language.values_of(piece)) if language.has(key) else ""
    return language.word(piece.kind), capitalised(text).splitlines()


def _in_lines(sentence: str) -> list[str]:
    """As short as lines can be, so that they are even and shrink least."""
    most = min(MOST_LINES, len(sentence) // LETTERS_A_LINE + 1)
    tries = (textwrap.wrap(sentence, width, break_long_words=False) for width in count(1))
    return next(lines for lines in tries if len(lines) <= most)


def _frame(colour: str, height: int) -> str:
    panel = f'x="{PANEL[0]}" y="{PANEL[1]}" width="216" height="{height - 64}"'
    return (
        f'<rect x="5" y="5" width="230" height="{height - 10}" rx="14" fill="{colour}"/>'
        f'<rect {panel} rx="3" fill="{WHITE}"/>'
    )
