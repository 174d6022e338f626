"""A card game with hidden hands. The barn judges each card, and a grown-up says who spoke.

She starts the game and ends it, so nothing is guessed, and every misfit is refused.
"""

from engine import Phase, Piece, Refusal, Ruling, judge
from engine.moves import LetBe, Move, Place, SayIt, TimeUp
from firmware.messages.effects import Flash, Hush, Occasion, Say, Sound, Words
from firmware.messages.memory import Undone
from firmware.messages.practice import Cue, Mark, Speaker
from firmware.messages.status import Details, Status
from firmware.modes.base import NOTHING_TO_MARK, Become, Effects
from firmware.modes.door import Landings
from firmware.modes.idle import Idle
from firmware.modes.table import Table
from firmware.modes.uno.marks import can_be_said
from firmware.modes.uno.mistakes import stray_opener
from firmware.modes.uno.pots import only_say, pots_on_offer
from firmware.modes.uno.refereeing import Refereeing
from firmware.speech import lines
from firmware.speech.narration import narrate, narrate_mark, narrate_refusal, retract
from firmware.speech.prompts import recap, what_fits
from hardware.clock import NEVER
from hardware.gestures import Gesture
from hardware.lights import Pattern, SeatPattern


class CardsByTheBox(Refereeing):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._landings = Landings(table.door, table.timings.beside)
        self._touched_at = table.now
        # The misfit on the door, and when it will have been let be.
        self._refused: Piece | None = None
        self._let_be_at = NEVER
        self._refused_before: Piece | None = None
        # The step of the latest landing, which may yet turn out to have been only held near.
        self._landed_as: int | None = None

    @property
    def status(self) -> Status:
        return Status.of(self.state)

    @property
    def details(self) -> Details:
        to_mark = self._played_on_a_misfit or super().details.to_mark
        return Details(to_mark=to_mark, marked=self._marks.latest_on(self.record))

    @property
    def patience(self) -> float:
        """A child who is working on a sentence must not be talked over."""
        return NEVER if self.state.phase is Phase.SAY else super().patience

    @property
    def deadline(self) -> float:
        return min(self._landings.deadline, self._let_be_at, self._over_at)

    def prompt(self) -> Words:
        return [lines.MARK_IT if self.state.phase is Phase.SAY else what_fits(self.state)]

    def recap(self) -> Words:
        """A sentence that is due is not given away."""
        return self.prompt() if self.state.phase is Phase.SAY else recap(self.state)

    def open_with(self, card: Piece, since: float) -> Effects:
        self._landings.count_as_landed(card)
        yield from self._play(card, since)
        if self.state.rules.say_it and self.state.game.is_of_cards:
            yield Say(lines.HOW_TO_MARK)

    def watch(self) -> Effects:
        while card := self._landings.found():
            # The table may have played on while the barn was off.
            yield from self._make(LetBe(card))
        if self._landings.withdraw() and self._landed_as:
            facts, card = self.record.entries[-1].facts, self.state.door
            yield Undone(self.record.game, self._landed_as)
            yield retract(facts, self.state)
            # A quick child may have pushed it in already, so the next card may fit either.
            yield from self._make(LetBe(card)) if card else ()
        if self.table.now >= self._let_be_at:
            self._let_be_at = NEVER
            if self._refused and self.table.door.has(self._refused):
                yield from self._make(LetBe(self._refused))
        if landing := self._landings.take():
            yield from self._play(landing.piece, landing.since)
        elif self.table.now >= self._over_at:
            yield from self._make(TimeUp())
            yield Become(Idle(self.table, self.state.game, self.record))

    def _paint(self, colour: str) -> Effects:
        if move := pots_on_offer(self.table.catalogue, self.state).get(colour):
            self._settle()
            yield from self._make(move)
            yield Say(lines.CHOSE(move.suit), occasion=Occasion.STUCK)
        else:
            yield only_say(colour, self.state)

    def _tap(self, gesture: Gesture) -> Effects:
        self._touched_at = self.table.now
        if self.state.phase is Phase.SAY:
            yield from self._mark(Mark(right=True), Speaker())
        else:
            yield from (Flash(SeatPattern.CALL), Say(lines.CALL(self.state.game), Sound.YES))

    def _hold(self) -> Effects:
        self._touched_at = self.table.now
        due = self.state.phase is Phase.SAY
        yield from self._mark(Mark(right=False), Speaker()) if due else self._remind()

    def _mark(self, mark: Mark, speaker: Speaker) -> Effects:
        """The card counts however it was said: a game is no test."""
        if speaker != Speaker() and (card := self._played_on_a_misfit) and self._refused_before:
            # A grown-up who says who spoke has overruled the barn.
            yield from self._make(LetBe(self._refused_before))
            yield from self._play(card, self.table.now)
        state = self.state
        if state.phase is not Phase.SAY or state.door is None:
            yield NOTHING_TO_MARK
            return
        self._settle()
        yield self._marks.keep(self.record, mark, speaker)
        yield from self._make(SayIt(helped=mark.cue is not Cue.NONE))
        yield from narrate_mark(state.door, mark, echo=state.rules.echo)

    def _end(self) -> Effects:
        yield from self._make(TimeUp())
        yield from (Become(Idle(self.table, self.state.game, self.record)), Hush())
        yield from (Flash(Pattern.WIN), Say(Sound.FANFARE, lines.WELL_PLAYED_ALL))

    @property
    def _played_on_a_misfit(self) -> Piece | None:
        """A refused picture card that is still on the door, and fits the refused one before it."""
        card, before = self._refused, self._refused_before
        follows = card and before and card != before and card.matches(before)
        stands = card and self.table.door.answers(card) and can_be_said(card, self.state)
        return card if follows and stands else None

    @property
    def _over_at(self) -> float:
        return self._touched_at + self.table.timings.cards_over

    def _settle(self) -> None:
        """The table has acted on the latest card, so it was no passing read."""
        self._touched_at, self._landed_as = self.table.now, None
        self._landings.settle()

    def _play(self, card: Piece, since: float) -> Effects:
        table = self.table
        if stray := stray_opener(self.record, card, table.door, table.timings):
            yield from (Undone(self.record.game, stray[0].step), Hush())
        before, move = self.state, Place(card)
        self._touched_at, self._landed_as, self._let_be_at = table.now, None, NEVER
        verdict, refused, self._refused = judge(before, move), self._refused, None
        if isinstance(verdict, Ruling):
            yield (entry := self.record.entry_for(move, verdict))
            if verdict.facts:
                self._landed_as = entry.step if before.door else None
                self._marks.landed(card, since)
                yield from narrate(verdict, before)
        elif verdict is Refusal.NO_FIT:
            self._landings.turn_away()
            self._refused, self._refused_before = card, refused
            self._let_be_at = since + table.timings.let_be
            yield from narrate_refusal(verdict, before)
        elif verdict is Refusal.NOT_IN_GAME:
            self._landings.turn_away()
            yield Say(lines.UNKNOWN)

    def _make(self, move: Move) -> Effects:
        if isinstance(ruling := judge(self.state, move), Ruling):
            yield self.record.entry_for(move, ruling)
