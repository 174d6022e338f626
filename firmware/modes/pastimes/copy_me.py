"""Copy me: the barn makes animal sounds in a row, and the child puts those animals on the door.

The practice's `cards` are the row, each a different figure, and its `card` is the next of them.
Any figure of that animal is right. The row grows by one when it has been copied, and shrinks after
two misses. It ends with the longest row, or after ten rows of any length, so nobody fails.
"""

from random import Random

from engine.pieces import Piece
from firmware.messages.effects import Flash, Phrase, Say, Sound, Words
from firmware.messages.practice import Activity
from firmware.messages.status import Stage, Status
from firmware.modes.base import Become, Effects
from firmware.modes.pastimes import Pastime, animals
from firmware.modes.table import Table
from firmware.speech import lines
from hardware.clock import NEVER
from hardware.lights import SeatPattern

LONGEST_ROW, MISSES_TO_SHRINK, MOST_ROWS = 5, 2, 10
# A row of sounds is soon forgotten, so it is repeated sooner than a question is.
FORGOTTEN_AFTER = 10.0

Row = tuple[Piece, ...]


class CopyMe(Pastime):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._asked_at = -NEVER
        self._on_the_door: Piece | None = None

    @property
    def status(self) -> Status:
        return self._asking(Stage.COPY)

    @property
    def patience(self) -> float:
        return FORGOTTEN_AFTER

    def prompt(self) -> Words:
        rest = self._rest
        lead = lines.COPY_THIS if rest == self.practice.cards else lines.COPY_NEXT
        return [lead, *map(self.table.sound_of, rest)]

    def recap(self) -> Words:
        return [lines.HOW_TO_COPY, *self.prompt()]

    def open(self) -> Effects:
        yield Become(self)
        self._note_touch()
        yield from self._ask(self._row_of(1, ()), lines.HOW_TO_COPY, lines.COPY_THIS)

    def landed(self, figure: Piece) -> Effects:
        rest, left_over, again = self._rest, self._left_over, figure == self._on_the_door
        self._on_the_door = figure
        self._note_touch()
        if rest and figure.kind == rest[0].kind:
            yield Flash(SeatPattern.MATCH)
            yield from self._copied(rest)
        elif left_over or not rest:
            yield from self._leave()
        elif again and not self.practice.misses:
            # The last answer has only been picked up and put down.
            pass
        # Any sooner the child has not heard the row yet.
        elif self.table.now >= self._asked_at + self.table.timings.after_answer:
            yield from self._missed(figure, rest)

    def _copied(self, rest: Row) -> Effects:
        row = self.practice.cards
        if rest[1:]:
            # A quick child starts before the row has ended, and must still hear the rest of it.
            yield from (self._changed(card=rest[1]), Say(Sound.YES, follow=True))
        elif len(row) < LONGEST_ROW and len(longer := self._row_of(len(row) + 1, row)) > len(row):
            yield from self._next_row(longer, Sound.YES, lines.PRAISE, lines.COPY_THIS)
        else:
            yield from self.stop()

    def _missed(self, figure: Piece, rest: Row) -> Effects:
        row, misses = self.practice.cards, self.practice.misses + 1
        if misses < MISSES_TO_SHRINK:
            yield self._changed(misses=misses)
            yield Say(lines.THIS(figure), lines.COPY_NEXT, *map(self.table.sound_of, rest))
        else:
            # A row of one cannot shrink, so it is drawn afresh: its animal may be lost.
            shorter = self._row_of(max(1, len(row) - 1), row[:-1])
            yield from self._next_row(shorter, lines.COPY_FEWER)

    def _next_row(self, row: Row, *lead: Phrase | Sound) -> Effects:
        yield self._changed(rounds=self.practice.rounds + 1)
        yield from self.stop() if self.practice.is_done else self._ask(row, *lead)

    def _ask(self, row: Row, *lead: Phrase | Sound) -> Effects:
        self._asked_at = self.table.now
        yield self._changed(cards=row, card=row[0], misses=0)
        yield Say(*lead, *map(self.table.sound_of, row))

    def _row_of(self, length: int, start: Row) -> Row:
        """No animal is asked for while it stands on the door. Few figures make a shorter row."""
        tagged = self.pieces
        random = Random(self.practice.number * 1000 + self.practice.rounds)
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
    def _rest(self) -> Row:
        row, wanted = self.practice.cards, self.practice.card
        return row[row.index(wanted) :] if wanted in row else row


ACTIVITY = Activity("copy", animals, None, CopyMe, MOST_ROWS, token="copy", place=2)
