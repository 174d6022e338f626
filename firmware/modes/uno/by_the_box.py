"""Hidden hands, in a game and out of one. `guess` decides; this keeps its times, and speaks."""

from dataclasses import replace

from engine import Game, Piece, Refusal, Ruling
from engine.dealing import deal_hidden
from firmware.messages import requests as asked
from firmware.messages.effects import Flash, Hush, Occasion, Say, Sound, Words
from firmware.messages.memory import Bookmark, Record, rewriting
from firmware.messages.status import Stage, Status
from firmware.messages.tokens import MOO, TOKEN
from firmware.modes.base import Become, Effects, Message, Mode, Switch, TakenUp
from firmware.modes.door import Landing, Landings
from firmware.modes.idle import Idle, SmallTalk
from firmware.modes.table import Table
from firmware.modes.uno.calls import Burst
from firmware.modes.uno.guess import Belief, Guess, Reaction
from firmware.modes.uno.pots import only_say, pots_for, pots_on_offer
from firmware.modes.uno.setup import Setup
from firmware.modes.uno.win_question import WinQuestion
from firmware.speech import lines
from firmware.speech.narration import narrate, narrate_a_win, narrate_refusal, retract
from firmware.speech.prompts import how_to_deal, prompt, recap, what_fits
from hardware.clock import NEVER
from hardware.gestures import Gesture, Motion
from hardware.lights import SeatPattern

CHEER_LASTS = 1.0
# The reader misses a lifted figure up to this late, so the door seems empty for that much less.
MISSED_AFTER = 0.35


class ByTheBox(Mode):
    _press_sound = Sound.COW

    def __init__(self, table: Table, game: Game, belief: Belief, *, sure: bool = False) -> None:
        """It is `sure` of a game that a grown-up has started."""
        super().__init__(table)
        self._game = game
        games = (table.record,) if table.record else ()
        self._guess = Guess(belief, games, table.last_game, sure=sure)
        self._landings = Landings(table.door, table.timings.beside)
        # How things stand if the latest landing was no play, and if the one withdrawn was one.
        self._without_latest = self._guess
        self._with_withdrawn: Guess | None = None
        self._touched_at = table.now
        self._quiet_at = table.now + table.timings.quiet
        self._let_be_at = NEVER
        self._cheering_until = -NEVER
        self._small_talk = SmallTalk()
        # Nobody is reminded of a game by a barn that has only been switched on.
        self._has_company = belief not in (Belief.PAUSED, Belief.WON)
        self._burst = Burst()
        self._before_the_burst = self._guess
        self._question = WinQuestion(table)
        self._has_asked = False
        # The game as it was before a press answered the question, until a figure comes.
        self._before_the_answer: Guess | None = None
        self._answered_at = -NEVER

    @property
    def record(self) -> Record | None:
        return self._guess.record

    @property
    def sure(self) -> bool:
        return self._guess.sure

    @property
    def likely_game(self) -> Game:
        return self._game.under(self.table.next_rules)

    @property
    def status(self) -> Status:
        if state := self.state:
            return Status.of(state)
        if self._is(Belief.DEALING):
            return Status(phase=Stage.SETUP)
        suit = self._guess.suit
        return Status(game=self._game.name if suit else None, phase=Stage.IDLE, suit=suit)

    @property
    def bookmark(self) -> Bookmark:
        if not self._is(Belief.DEALING):
            return replace(super().bookmark, just_won=self._is(Belief.WON))
        if (paused := self._guess.before) and paused.record:
            return Bookmark(game=paused.record.game)
        return Bookmark(players=self.table.preferences.players, setting_up=self._game.name)

    @property
    def bells(self) -> dict[float, Sound]:
        return {self.table.timings.win: Sound.HOLD}

    @property
    def deadline(self) -> float:
        return min(self._landings.deadline, self._let_be_at, self._quiet_at, self._question.due_at)

    def successor(self) -> Mode:
        """Who takes over between games, once the house rules no longer hide the hands."""
        if self.likely_game.is_guessed or self._guess.in_a_game or self._is(Belief.WON):
            return self
        if self._is(Belief.DEALING):
            return Setup(self.table, after=self)
        return Idle(self.table, self._game, self.record)

    def prompt(self) -> Words:
        if self._is(Belief.DEALING):
            standing = (v.stayed and v.answers for v in self.table.door.pieces.values())
            explains = self.sure or not any(standing)
            how = how_to_deal([self.likely_game]) if explains else []
            return [*map(lines.name_at, self.table.next_names), lines.LETS_PLAY, *how]
        return prompt(self.state) if self.state and self._guess.in_a_game else [lines.PUT_ONE_ON]

    def recap(self) -> Words:
        """After a pause the children may as well deal again, so the old figure is not asked for."""
        if self.state and self._is(Belief.PLAYING):
            return recap(self.state)
        return [lines.PUT_ONE_ON] if self._is(Belief.PAUSED) else self.prompt()

    def reminder(self, given_before: int) -> Words:
        occupied = self.table.door.occupied
        if self._is(Belief.DEALING):
            return [] if occupied else self.prompt()
        if not (self.record and self._guess.in_a_game and self._has_company):
            return []
        # A winner must not be told to take one, so the question comes first if it can be true.
        asks_first = self.record.is_long_enough_to_win and not self._has_asked
        if given_before == (0 if asks_first else 1):
            return [lines.DID_SOMEBODY_WIN]
        pot = [lines.SHOW_A_POT] if self.record.state.wants_a_suit else []
        return [what_fits(self.record.state), *pot, lines.CANT_PLAY] if occupied else []

    def handle(self, message: Message) -> Effects | None:
        match message:
            case Piece() if message == MOO:
                return self._ask_to_play(self.table.catalogue.for_toddlers)
            case asked.Undo() if self.table.record and not self.record:
                # It goes back into a game that the barn has given up, or that a press put aside.
                return [Switch.BACK_TO_THE_GAME]
            case asked.Undo() if self._guess.just_opened:
                return self._take_back_opener()
        return super().handle(message)

    def _released(self, gesture: Gesture) -> Effects:
        if gesture.motion is Motion.LONG_HOLD and self.table.reader_fault:
            # Nobody can knock on a door that the barn cannot see.
            yield Switch.MENU
            return
        self._burst.note(gesture)
        if self._burst.count == 1:
            self._before_the_burst = self._guess
        elif self._before_the_answer and self._is(Belief.WON):
            # A winner who presses twice has not asked for another game.
            return
        was = self._after(self._guess, self._landings.empty_for(gesture.at))
        held = gesture.length >= self.table.timings.win and gesture.motion is not Motion.LEAN
        # After a card has been shown to a paused game, the hold is for starting the card game.
        held &= was.belief is Belief.PLAYING or self.likely_game.is_guessed
        if was.in_a_game and self._question.is_answered_by(gesture):
            self._before_the_answer, self._answered_at, held = self._guess, self.table.now, True
        guess = was.held() if held else self._unless_mashed(was.called().pressed())
        if guess.belief is not self._guess.belief:
            self._landings.settle()
            self._with_withdrawn = None
        yield from self._believe(guess)
        self._note_touch()
        if held:
            yield from self._celebrate()
        if self._is(Belief.DEALING):
            again = Occasion.STUCK if was.belief is Belief.DEALING else Occasion.USUAL
            yield Say(*self.successor().prompt(), occasion=again)
        elif not held and gesture.length < self.table.timings.win:
            yield from self._cheer_the_call()

    def _piece_stayed(self, piece: Piece, since: float) -> Effects:
        """Any figure shows that the table is busy, whether or not it lands."""
        self._put_off_the_question()
        yield from ()

    def _paint(self, colour: str) -> Effects:
        guess, catalogue = self._guess, self.table.catalogue
        if guess.in_a_game:
            move = pots_on_offer(catalogue, self.state).get(colour)
        else:
            wild = guess.wild_in_free_play
            move = pots_for(catalogue.pieces[wild]).get(colour) if wild else None
        if visit := self.table.door.visit_of_token(Piece(TOKEN, colour)):
            self._landings.stand_in(Piece(TOKEN, colour), visit)
        if move is None:
            yield only_say(colour, self.state if guess.in_a_game else None)
            return
        self._landings.settle()
        yield from self._believe(guess.painted(move))
        self._note_touch()
        yield Say(lines.CHOSE(move.suit), occasion=Occasion.STUCK)

    def _ask_to_play(self, game: Game) -> Effects:
        """As with a press, a game that is being played goes on. It needs its figure back."""
        guess = self._after(self._guess, self._landings.empty_for(self.table.now))
        if guess.belief is not Belief.PLAYING:
            self._game, self._with_withdrawn = game, None
            self._landings.settle()
            yield from self._believe(guess.paused(cleared=True).pressed())
        self._note_touch()
        yield Say(*self.successor().recap(), occasion=Occasion.STUCK)

    def _take_back_opener(self) -> Effects:
        assert self._guess.before
        yield Become(self)
        self._landings.settle()
        yield from self._believe(replace(self._guess.before, belief=Belief.PLAYING))
        self._note_touch()
        yield from (Hush(), Say(lines.BACK_TO_THE_GAME, *self.recap(), occasion=Occasion.STUCK))

    def watch(self) -> Effects:
        table = self.table
        while piece := self._landings.found():
            if piece in self.likely_game.pieces:
                yield from self._believe(self._guess.found(piece))
        if self._landings.withdraw():
            yield from self._take_back()
        if table.now >= self._let_be_at:
            self._let_be_at = NEVER
            if table.door.has(self._guess.refused):
                yield from self._believe(self._guess.let_be())
        if table.now >= self._quiet_at:
            self._quiet_at, self._with_withdrawn = NEVER, None
            self._landings.settle()
            yield from self._believe(self._guess.paused(cleared=False))
        if table.now >= self._question.due_at:
            self._has_asked = True
            yield Say(self._question.ask(lines.PRESS_IF_WON))
        if landing := self._landings.take(self._may_be_rummaging):
            yield from self._land(landing)

    def _land(self, landing: Landing) -> Effects:
        piece, game = landing.piece, self.table.game_of(landing.piece)
        guess = self._without_latest = self._judged_by(landing)
        unwon, self._before_the_answer = self._before_the_answer, None
        in_time = landing.since <= self._answered_at + self.table.timings.lull
        if unwon and in_time and unwon.fits(piece) and piece not in guess.run:
            yield Hush((Sound.FANFARE, lines.WINS_SOMEBODY))
            guess = unwon
        brisk = landing.gap <= self.table.timings.follow
        if withdrawn := self._was_played_after_all(guess, landing):
            guess, brisk = withdrawn, False
        may_go_on = guess.belief in (Belief.PAUSED, Belief.WON) and guess.fits(piece)
        goes_on = guess.belief is Belief.PLAYING or may_go_on
        if goes_on and guess.record:
            # A change of the house rules waits for the next game.
            game = guess.record.state.game
        if piece not in game.pieces or not (goes_on or game.is_guessed):
            self._landings.turn_away()
            yield from self._not_by_the_box(landing, game, guess)
            return
        self._game = game
        new, reaction = guess.landed(piece, deal_hidden(game), brisk=brisk)
        yield from self._believe(new)
        if new is not guess:
            self._with_withdrawn = None
            self._note_touch()
        yield from self._react(reaction, landing)

    def _react(self, reaction: Reaction, landing: Landing) -> Effects:
        record = self.record
        match reaction:
            case Reaction.NAME if self._is(Belief.FREE):
                yield self._small_talk.about(self._game, landing.piece)
            case Reaction.NAME:
                yield Say(lines.THIS(landing.piece))
            case Reaction.CHEER:
                yield Flash(SeatPattern.MATCH)
                yield Say(Sound.YES, lines.THIS(landing.piece), lines.CHEER)
            case Reaction.MOVE if record:
                before, entry = record.entries[-2:]
                yield from narrate(Ruling(entry.state, entry.facts), before.state)
            case Reaction.CORRECTION if record:
                self._landings.turn_away()
                self._let_be_at = landing.since + self.table.timings.let_be
                yield from narrate_refusal(Refusal.NO_FIT, record.state)
                yield Say(*([] if landing.beside else recap(record.state)))

    def _not_by_the_box(self, landing: Landing, game: Game, guess: Guess) -> Effects:
        """A card, or a figure that the house rules leave out or have the turns called for."""
        piece = landing.piece
        if guess.belief is Belief.PLAYING or (game.is_guessed and guess.belief is Belief.DEALING):
            yield Say(lines.UNKNOWN)
        elif game.is_guessed or guess.in_a_game:
            self._game = game
            yield from self._believe(guess)
            yield Say(lines.THIS(piece))
        elif guess.belief is Belief.DEALING:
            yield Become(setup := Setup(self.table, after=self))
            yield Say(*setup.so_many)
            yield from setup.handle(asked.Show(piece, landing.since)) or ()
        else:
            yield Become(idle := Idle(self.table, game, guess.record))
            yield from idle.handle(asked.Show(piece, landing.since)) or ()

    def _after(self, guess: Guess, empty_for: float) -> Guess:
        cleared = empty_for >= self.table.timings.empty - MISSED_AFTER
        return guess.paused(cleared=True) if cleared and not guess.has_barely_begun else guess

    def _judged_by(self, landing: Landing) -> Guess:
        """The guess as this figure finds it. A misfit may show that a new game has been dealt."""
        guess = self._after(self._guess, landing.gap)
        lull = landing.since >= self._touched_at + self.table.timings.lull
        won_unseen = lull and guess.may_be_won and not guess.sure
        switched_off = guess.belief is Belief.WON and not self._has_company
        if (won_unseen or switched_off) and not guess.fits(landing.piece):
            return guess.paused(cleared=True)
        return guess

    def _unless_mashed(self, guess: Guess) -> Guess:
        """Mashing is no call, and no sign that anybody wants a game."""
        if not self._burst.is_mashing:
            return guess
        before = self._before_the_burst
        return replace(guess, called_at=before.called_at, asked_for=before.asked_for)

    def _may_be_rummaging(self, landing: Landing) -> bool:
        """A correction cannot be taken back, and a door that has been cleared may mean a deal."""
        guess = self._judged_by(landing)
        fits = guess.fits(landing.piece) or self._was_played_after_all(guess, landing)
        slow = landing.gap > self.table.timings.follow
        return slow and guess.belief is Belief.PLAYING and not fits

    def _was_played_after_all(self, guess: Guess, landing: Landing) -> Guess | None:
        """The figure that was withdrawn may have been dropped straight into the barn."""
        withdrawn, piece = self._with_withdrawn, landing.piece
        replaced_nothing = landing.beside or landing.alone
        would_open = guess.belief in (Belief.DEALING, Belief.PAUSED)
        if withdrawn and replaced_nothing and not would_open and not guess.fits(piece):
            return withdrawn if withdrawn.fits(piece) else None
        return None

    def _take_back(self) -> Effects:
        self._with_withdrawn, record = self._guess, self.record
        yield from self._believe(self._without_latest)
        self._put_off_the_question()
        if record and record is not self.record:
            yield retract(record.entries[-1].facts, record.state)

    def _believe(self, guess: Guess) -> Effects:
        old, self._guess = self._guess, guess
        yield from rewriting(old.games, guess.games)
        if guess.games and guess.last_game < old.last_game:
            yield TakenUp(guess.games[-1])

    def _celebrate(self) -> Effects:
        yield Hush((Sound.FANFARE, lines.WINS_SOMEBODY))
        if self._is(Belief.DEALING):
            # There was nothing to win, so the fanfare is for the game to come.
            yield Say(Sound.FANFARE)
        else:
            yield from narrate_a_win()
            names = self.manner.names
            thanks = [*map(lines.name_at, names), lines.THANK_YOU] if names else []
            yield Say(lines.WELL_PLAYED_ALL, *thanks, lines.PRESS_AGAIN)

    def _cheer_the_call(self) -> Effects:
        """A masher gets one cheer at a time, and not a queue of them."""
        call = lines.CALL(self.state.game if self.state else self._game)
        if self.table.now >= self._cheering_until:
            self._cheering_until = self.table.now + CHEER_LASTS
            yield from (Flash(SeatPattern.CALL), Hush((call,)))
            yield Say(call, news=True)
            yield Say(Sound.YES)

    def _note_touch(self) -> None:
        self._touched_at, self._has_company = self.table.now, True
        self._quiet_at = self.table.now + self.table.timings.quiet
        self._put_off_the_question()

    def _put_off_the_question(self) -> None:
        self._question.drop()
        self._has_asked = False
        if self._guess.may_be_won:
            self._question.ask_when_quiet()

    def _is(self, belief: Belief) -> bool:
        return self._guess.belief is belief
