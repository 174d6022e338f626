"""The barn in the browser has no pieces to hold up and no button to hold, so it says less."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from firmware.messages.effects import Need, Phrase, Sound
from firmware.speech import lines
from firmware.speech.line import Who, seat_of

# By a line's key. The screen deals, shows and moves the pieces itself.
_LEFT_OUT = {
    *("how-many", "or", "deal-me-in", "how-to-open", "open-now"),
    *("door", "door-card", "play", "play-card"),
    *("draw", "drew-that", "did-you-draw", "let-go-sooner", "had-a-fit"),
    *("how-to-choose", "choose-first", "show-a-pot"),
    *("show-hand", "say-hello", "hello", "more", "more-many", "show-first", "seen-that"),
    *("take-back", "take-back-somebody", "put-back", "count-yours"),
    *("menu-on-a-new-barn", "menu-by-knocking"),
}
_INSTEAD = {
    "how-to-start": lines.SCREEN_START,
    "put-one-on": lines.SCREEN_START,
    "play-again": lines.SCREEN_AGAIN,
    "press-again": lines.SCREEN_AGAIN,
    "deal": lines.SCREEN_OPEN,
    "hold-to-draw": lines.SCREEN_DRAW,
    "no-match-draw": lines.SCREEN_DRAW,
    "draw-anyway": lines.SCREEN_DRAW_ANYWAY,
    # A drawn piece that does not fit is kept at once, before this can be said.
    "show-drawn": lines.SCREEN_DRAWN_FITS,
    "draw-for-me": lines.SCREEN_I_DRAW,
    "keep-for-me": lines.SCREEN_I_KEEP,
    "say-it": lines.SCREEN_SAY_IT,
    "pick-a-card": lines.SCREEN_PICK_A_CARD,
    "how-to-mark": lines.SCREEN_HOW_TO_MARK,
    "show-the-cards": lines.SCREEN_WHICH_CARDS,
}
# At a table these go without saying. Here nothing else tells of them.
_NEEDED = {"chose", "keep-unfit"}


def for_the_screen(parts: Sequence[Phrase | Sound]) -> Iterator[Phrase | Sound]:
    for before, part in pairwise((None, *parts)):
        assert part
        if isinstance(part, Sound):
            yield part
        # A card's sentence goes with the line that asked for the card.
        elif part.key not in _LEFT_OUT and before not in (lines.DOOR_CARD, lines.PLAY_MINE_CARD):
            yield _reworded(part)


def _reworded(phrase: Phrase) -> Phrase:
    if phrase.key == "take" and isinstance(seat := seat_of(phrase), int | Who):
        return lines.SCREEN_GETS(seat)
    if phrase.key in _NEEDED:
        return phrase._replace(need=Need.PLAY)
    return _INSTEAD.get(phrase.key, phrase)
