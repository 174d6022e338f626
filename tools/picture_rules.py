"""The table card's other side: the rules in pictures alone, for players who cannot read."""

from firmware.assembly.installed import installed
from firmware.printing.faces import INK, WHITE, document, moved
from tools.drawing import drawn

WIDTH, ROW = 640, 138
GREEN, RED, PALE = "#2c9a48", "#d9352c", "#f8efe0"
_PEN = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'


def _figure(name: str, x: float, y: float = 10, scale: float = 0.95) -> str:
    picture = installed().decks["moo"].picture(name) or ""
    return moved(picture[picture.index(">") + 1 : picture.rindex("<")], x, y, scale)


def _line(path: str, colour: str = INK, width: int = 8) -> str:
    return f'<path d="{path}" stroke="{colour}" stroke-width="{width}" {_PEN}/>'


def _arrow(x: float) -> str:
    return moved(_line("M0 0H44M28 -16L44 0L28 16"), x, 66)


def _verdict(x: float, *, fits: bool) -> str:
    mark = _line("M-18 2L-5 16L19 -15" if fits else "M-15 -15L15 15M15 -15L-15 15", WHITE, 9)
    return moved(f'<circle r="36" fill="{GREEN if fits else RED}"/>{mark}', x, 66)


def _on_the_door(name: str) -> str:
    """A wide, white doorway, or a red figure would be lost against the barn."""
    doorway = f'<rect x="47" y="36" width="86" height="91" rx="8" fill="{WHITE}" stroke="{INK}"/>'
    return drawn("barn", 90, 128, 0.38) + doorway + _figure(name, 52, 38, 0.76)


def _play(piece: str, *, fits: bool) -> str:
    """The piece goes towards the red cow on the door."""
    towards = _line("M216 66H172M188 50L172 66L188 82")
    return _on_the_door("red cow") + towards + _figure(piece, 232) + _verdict(385, fits=fits)


def picture_rules() -> str:
    colours = "".join(
        drawn(f"suit-{name}", 500 + 62 * (n % 2), 40 + 54 * (n // 2), 1, suit.colour)
        for n, (name, suit) in enumerate(installed().decks["moo"].suits.items())
    )
    next_player = drawn("rabbit-head", 520, 190, 1.5) + drawn("skip", 575, 88, 0.5, RED)
    rows = (
        _play("red pig", fits=True) + drawn("suit-red", 530, 66, 1.9, RED),
        _play("blue cow", fits=True) + drawn("figure-cow", 530, 164, 1.3, WHITE),
        _play("green sheep", fits=False)
        + drawn("hand", 490, 108, 1.3)
        + drawn("barn", 572, 114, 0.27),
        _play("farmer", fits=True) + colours,
        _play("red skunk", fits=True) + next_player,
        _figure("yellow chicken", 60) + _figure("blue pig", 160) + _arrow(300) + _moo(),
    )
    panel = f'<rect width="{WIDTH}" height="{ROW - 6}" rx="16" fill="{PALE}"/>'
    art = "".join(moved(panel + row, 0, ROW * number) for number, row in enumerate(rows))
    return document(art, WIDTH, ROW * len(rows))


def _moo() -> str:
    """With two left, a player shouts like a cow."""
    outline = "M470 66L492 52V26Q492 10 508 10H600Q616 10 616 26V106Q616 122 600 122H508"
    outline += "Q492 122 492 106V80Z"
    bubble = f'<path d="{outline}" fill="{WHITE}" stroke="{INK}" stroke-width="3"/>'
    return drawn("bear-head", 420, 184, 1.5) + bubble + drawn("figure-cow", 554, 148, 1.1, WHITE)
