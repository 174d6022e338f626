"""Copy me: the barn makes animal sounds in a row, and the child puts those animals on the door.

The `figures` are the row, and `wanted` is the next of them. Each row is a round.
Any figure of that animal is right. The row grows by one when it has been copied, and shrinks after
two misses. It ends with the longest row, or after ten rows of any length, so nobody fails.
"""

from random import Random

from engine.pieces import Piece
from firmware.messages.effects import Flash, Phrase, Say, Sound, Words
from firmware.messages.practice import Activity
from firmware.modes.base import Effects
from firmware.modes.pastimes import Pastime, animals
from firmware.speech import lines
from firmware.speech.line import fixed
from firmware.speech.lines import PLAY
from hardware.clock import NEVER
from hardware.lights import SeatPattern

LONGEST_ROW, MISSES_TO_SHRINK, MOST_ROWS = 5, 2, 10
# A row of sounds is soon forgotten, so it is repeated sooner than a question is.
FORGOTTEN_AFTER = 10.0

Figures = tuple[Piece, ...]


HOW_TO_COPY, HOW_ON_SCREEN = fixed("how-to-copy", PLAY), fixed("screen-copy", PLAY)
COPY_THIS, COPY_NEXT = fixed("copy-this", PLAY), fixed("copy-next", PLAY)
COPY_FEWER = fixed("copy-fewer", PLAY)


class CopyMe(Pastime):
    phase, patience = "copy", FORGOTTEN_AFTER
    _asked_at = -NEVER
    _on_the_door: Piece | None = None

    def prompt(self) -> Words:
        rest = self._rest
        lead = COPY_THIS if rest == self.playtime.figures else COPY_NEXT
        return [lead, *map(self.table.sound_of, rest)]

    def recap(self) -> Words:
        return [self._how_to, *self.prompt()]

    def _open(self) -> Effects:
        yield from self._ask(self._row_of(1, ()), self._how_to, COPY_THIS)

    def _landed(self, figure: Piece) -> Effects:
        rest, left_over, again = self._rest, self._left_over, figure == self._on_the_door
        self._on_the_door = figure
        self._note_touch()
        if rest and figure.kind == rest[0].kind:
            yield Flash(SeatPattern.MATCH)
            yield from self._copied(rest)
        elif left_over or not rest:
            yield from self._leave()
        elif again and not self.playtime.misses:
            # The last answer has only been picked up and put down.
            pass
        # Any sooner the child has not heard the row yet.
        elif self.table.now >= self._asked_at + self.table.timings.after_answer:
            yield from self._missed(figure, rest)

    def _copied(self, rest: Figures) -> Effects:
        row = self.playtime.figures
        if rest[1:]:
            # A quick child starts before the row has ended, and must still hear the rest of it.
            yield from (self._changed(wanted=rest[1]), Say(Sound.YES, follow=True))
        elif len(row) < LONGEST_ROW and len(longer := self._row_of(len(row) + 1, row)) > len(row):
            yield from self._next_round(self._ask(longer, Sound.YES, lines.PRAISE, COPY_THIS))
        else:
            yield from self._stop()

    def _missed(self, figure: Piece, rest: Figures) -> Effects:
        row, misses = self.playtime.figures, self.playtime.misses + 1
        if misses < MISSES_TO_SHRINK:
            yield self._changed(misses=misses)
            yield Say(lines.THIS(figure), COPY_NEXT, *map(self.table.sound_of, rest))
        else:
            # A row of one cannot shrink, so it is drawn afresh: its animal may be lost.
            shorter = self._row_of(max(1, len(row) - 1), row[:-1])
            yield from self._next_round(self._ask(shorter, COPY_FEWER))

    def _ask(self, row: Figures, *lead: Phrase | Sound) -> Effects:
        self._asked_at = self.table.now
        yield self._changed(figures=row, wanted=row[0], misses=0)
        yield Say(*lead, *map(self.table.sound_of, row))

    def _row_of(self, length: int, start: Figures) -> Figures:
        """No animal is asked for while it stands on the door. Few figures make a shorter row."""
        tagged = self.pieces
        random = Random(self.playtime.number * 1000 + self.playtime.rounds)
        standing = self._on_the_door and self._on_the_door.kind
        row = () if start and start[0].kind == standing else start
        while len(row) < length:
            # The row's last animal will be on the door when its first is asked for again.
            taken = {row[0].kind, row[-1].kind} if row else {standing}
            if not (spare := [p for p in tagged if p.kind not in taken and p not in row]):
                break
            row = (*row, random.choice(spare))
        return row or tuple(tagged[:1])

    @property
    def _how_to(self) -> Phrase:
        return HOW_ON_SCREEN if self.table.on_screen else HOW_TO_COPY

    @property
    def _rest(self) -> Figures:
        row, wanted = self.playtime.figures, self.playtime.wanted
        return row[row.index(wanted) :] if wanted in row else row


ACTIVITY = Activity("copy", animals, None, CopyMe, MOST_ROWS, token="copy", place=2)
