"""Working out whether a game is on, from nothing but the figures that come and the presses.

Small children do not press to start or to win, and often they only play with the animals. So the
barn guesses. A wrong "Not quite!" costs more than a misfit that slips by, so it corrects only
while it is PLAYING, and every doubt leads out of that.

    Belief    A match                   A misfit               A press   A hold     A pause
    -------   -----------------------   --------------------   -------   --------   -------
    QUIET     FREE, but see 6           FREE, but see 6        DEALING   DEALING
    FREE      the fourth: PLAYING       the run starts again   the call  OVER       QUIET
    DEALING   opens a game: PLAYING     opens a game: PLAYING                       see 4
    PLAYING   earns a credit            spends one, or FREE    the call  WON        PAUSED
    PAUSED    goes on: PLAYING          opens a game: PLAYING  DEALING   WON
    WON       the second: PLAYING       OVER                   DEALING   see 5      QUIET
    OVER      the fourth: PLAYING       the run starts again   DEALING              QUIET

A pause is a quiet minute, a door left empty, or being switched off. In a game that somebody asked
for, an empty door is no pause until there have been enough plays for a win.

1. Any two figures match about half the time, so only a run of matches is a game, and only at a
   game's pace: the old figure goes in, and the new one follows.
2. Each correction costs the barn a credit, and with none left it takes a misfit for free play. A
   game begins with one credit. Two matches in a row earn another, up to two in all. A farmer, or a
   figure after a farmer, earns none, since anything would have matched. When the children take a
   refused figure away again, the barn has at least one. So a child who puts any figure after any
   other is soon left in peace. A game that a grown-up started needs no credit, until a pause or
   win.
3. When the barn lets a misfit pass, the children may still send it back. So the barn remembers what
   it believed before, and returns to that if the earlier figure is put back. And when the barn has
   refused a figure, the next may match that one: it may have been the first of a quick new deal.
4. A press after a pause may be a new deal, or only a late call. The old game goes on if the next
   figure fits it, or if nothing follows.
5. A call that is held for too long looks like a win. Play that goes on from the winning figure
   shows that it was none. One match does not, as the losers post their leftovers. A second hold
   after that one match moves the win there. With no figure between the two holds, the second
   starts a game, in which the barn has no credit.
6. After a win and a pause, the children are dealing again. So the next figure opens a game.
7. A winner has called, played, and played once more. From then on a table that goes quiet may have
   finished, so the barn asks. A misfit after `lull` quiet seconds is taken for a new deal.

A guess never changes, and holds its own record of the games. So when the barn goes back to an
earlier guess, the moves that were made since are taken back too.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto

from engine import Phase, Piece, State
from engine.moves import Choose, LetBe, Move, Place, Win
from firmware.messages.memory import Entry, Record, with_moves

MATCHES_TO_JOIN = 4
MATCHES_AFTER_A_LONG_CALL = 2
MOST_CORRECTIONS = 2
PLAYS_FROM_CALL_TO_WIN = 2


class Belief(Enum):
    # Nobody has been at the barn lately.
    QUIET = auto()
    FREE = auto()
    # Somebody has asked for a game, which the next figure opens.
    DEALING = auto()
    PLAYING = auto()
    PAUSED = auto()
    WON = auto()
    # Free play after a win.
    OVER = auto()


QUIET, FREE, DEALING, PLAYING, PAUSED, WON, OVER = Belief


class Reaction(Enum):
    """What a figure gets, besides its sound."""

    NOTHING = auto()
    NAME = auto()
    CHEER = auto()
    # The game's last entry is its move.
    MOVE = auto()
    CORRECTION = auto()


@dataclass(frozen=True, eq=False)
class Guess:
    belief: Belief
    # The latest two games, and the number of the last. After a restart only that may be known.
    games: tuple[Record, ...]
    last_game: int
    # Outside a game: the figures that have matched in a row, ending with the one on the door.
    run: tuple[Piece, ...] = ()
    # The suit that a pot gave to the wild at the end of the run.
    suit: str | None = None
    credit: int = 1
    # A grown-up started this game.
    sure: bool = False
    # A press or a token started it.
    asked_for: bool = False
    # The game's step at which somebody first called.
    called_at: int | None = None
    # In a game: the corrections since the last match, and the misfit that has not been sent back.
    corrections: int = 0
    refused: Piece | None = None
    # How things stood before the latest figure or, while DEALING, before the press.
    before: "Guess | None" = None

    @property
    def in_a_game(self) -> bool:
        return self.belief in (PLAYING, PAUSED)

    @property
    def record(self) -> Record | None:
        """The game to show: one that is on, or the last one if it was played to its end."""
        ended = self.games and self._state.phase is Phase.OVER and self.belief is not DEALING
        return self.games[-1] if self.in_a_game or ended else None

    @property
    def just_opened(self) -> bool:
        """Whether the latest figure opened a game, but may have been a misfit in a paused one."""
        before = self.before
        return bool(before and before.belief is PAUSED and before.last_game != self.last_game)

    @property
    def may_be_won(self) -> bool:
        """Whether somebody has called, and there have been enough plays since for them to win."""
        if not self.in_a_game or self.called_at is None:
            return False
        return self.games[-1].has_had(PLAYS_FROM_CALL_TO_WIN, after_step=self.called_at)

    @property
    def has_barely_begun(self) -> bool:
        """Somebody asked for this game, and it is too short to have been won."""
        wanted = self.belief is PLAYING and (self.sure or self.asked_for)
        return wanted and not self.games[-1].is_long_enough_to_win

    @property
    def wild_in_free_play(self) -> Piece | None:
        """The wild on the door, if no game is on and it has no suit yet."""
        on_the_door = self.run and self.belief is not DEALING and not self.suit
        return self.run[-1] if on_the_door and self.run[-1].wild else None

    def fits(self, piece: Piece) -> bool:
        if self.belief in (PLAYING, PAUSED, WON) and piece not in self._state.game.pieces:
            return False
        if self.in_a_game:
            return self._state.fits(piece)
        if self.suit:
            return piece.suit in (None, self.suit)
        return bool(self.run) and piece.matches(self.run[-1])

    def landed(self, piece: Piece, dealt: State, *, brisk: bool) -> tuple["Guess", Reaction]:
        """`dealt` is the game that it would open. It is `brisk` if it came at a game's pace."""
        if self.belief is DEALING:
            if self.before:
                paused = replace(self.before, asked_for=self.asked_for)
                return paused.landed(piece, dealt, brisk=False)
            return self._opened(dealt, piece), Reaction.MOVE
        if self.belief is QUIET and self.record:
            if brisk and piece in self._on_the_door:
                return self, Reaction.NOTHING
            return replace(self._opened(dealt, piece), before=None), Reaction.MOVE
        if piece in self._on_the_door:
            return self._put_back(piece, wobbled=brisk)
        if piece == self.refused and not self.sure:
            return self, Reaction.NOTHING
        if not self.fits(piece) and (meant := self._meant_by(piece)):
            guess, reaction = meant.landed(piece, dealt, brisk=False)
            return replace(guess, before=self._kept), reaction
        if self.in_a_game:
            return self._in_a_game(piece, dealt)
        return self._in_free_play(piece, dealt, brisk=brisk)

    def found(self, piece: Piece) -> "Guess":
        """The figure stood on the door when the barn woke. The table may have played on."""
        if self.in_a_game:
            return self._made(LetBe(piece))
        won_with_it = self.belief is WON and piece == self._state.door
        belief = self.belief if won_with_it else self._broken
        return replace(self, belief=belief, run=(piece,), suit=None)

    def painted(self, move: Choose) -> "Guess":
        if self.in_a_game:
            return replace(self._made(move), belief=PLAYING)
        return replace(self, suit=move.suit)

    def called(self) -> "Guess":
        if self.belief is not PLAYING or self.called_at is not None:
            return self
        return replace(self, called_at=self.games[-1].entries[-1].step)

    def let_be(self) -> "Guess":
        """The table has left the refused figure standing."""
        return replace(self._made(LetBe(self.refused)), refused=None) if self.refused else self

    def pressed(self) -> "Guess":
        if self.belief in (FREE, DEALING, PLAYING):
            return self
        # If play has gone on since a win, that may have been a long call, and this the next call.
        asked_for = not (self.belief is OVER or (self.belief is WON and len(self.run) > 1))
        before = self if self.in_a_game else None
        return replace(self, belief=DEALING, credit=1, asked_for=asked_for, before=before)

    def held(self) -> "Guess":
        if self.belief is DEALING and self.before:
            return self.before.held()
        if self.belief is WON and len(self.run) > 1:
            return self._unwon(self.run).held()
        if self.in_a_game:
            won = self.called().let_be()._made(Win())
            run, suit = won._on_the_door[-1:], won._state.suit
            chosen = suit if run[0].wild else None
            over = Guess(WON, won.games, self.last_game, run, chosen)
            return replace(over, credit=self.credit, called_at=won.called_at)
        if self.belief in (FREE, OVER):
            return replace(self, belief=OVER, before=None)
        return replace(self.pressed(), credit=0) if self.belief is WON else self.pressed()

    def paused(self, *, cleared: bool) -> "Guess":
        """A door that is `cleared` has stood empty. That is as it should be during a deal."""
        if self.belief is DEALING:
            return self if cleared else self.before or replace(self, sure=False)
        if self.in_a_game:
            before = self.before if self.just_opened else None
            paused = Guess(PAUSED, self.games, self.last_game, before=before)
            return replace(paused, called_at=self.called_at)
        run = () if cleared else self.run[-1:]
        return Guess(QUIET, self.games, self.last_game, run)

    def _put_back(self, piece: Piece, *, wobbled: bool) -> tuple["Guess", Reaction]:
        if not self.in_a_game:
            return replace(self, belief=self._free), Reaction.NAME
        if self.belief is PAUSED and wobbled:
            return self, Reaction.NOTHING
        back = self._made(Place(piece)) if piece == self._state.door else self
        credit = max(self.credit, 1) if self.refused else self.credit
        return replace(back, belief=PLAYING, credit=credit, refused=None), Reaction.NOTHING

    def _meant_by(self, piece: Piece) -> "Guess | None":
        """Another reading of the last figure, if there is one by which this one fits. See 3."""
        before = self.before
        if before and (piece in before._on_the_door or (self.just_opened and before.fits(piece))):
            return before
        if self.refused and not self.sure and piece.matches(self.refused):
            return replace(self.let_be(), credit=0)
        return None

    def _in_a_game(self, piece: Piece, dealt: State) -> tuple["Guess", Reaction]:
        if self.fits(piece):
            # See 2 for which matches earn a credit.
            telling = not (piece.wild or self._state.wants_a_suit)
            second = self.belief is PLAYING and self._last_was_a_match and not self.corrections
            earns = telling and second
            credit = self.credit + (earns and self.credit < MOST_CORRECTIONS)
            return self._made(Place(piece))._playing(credit, before=self._kept), Reaction.MOVE
        if self.belief is PAUSED:
            return self._opened(dealt, piece), Reaction.MOVE
        if self.sure or (self.credit and self.corrections < MOST_CORRECTIONS):
            spent = replace(self, credit=max(0, self.credit - 1), corrections=self.corrections + 1)
            return replace(spent, refused=piece), Reaction.CORRECTION
        return Guess(FREE, self.games, self.last_game, (piece,), before=self._kept), Reaction.NAME

    def _in_free_play(self, piece: Piece, dealt: State, *, brisk: bool) -> tuple["Guess", Reaction]:
        if not self.fits(piece):
            belief = FREE if self.belief is QUIET else self._broken
            broken = replace(self, belief=belief, run=(piece,), suit=None, before=self._kept)
            return broken, Reaction.NAME
        run = (*self.run, piece) if brisk or self.belief is WON else (piece,)
        if self.belief is WON and len(run) > MATCHES_AFTER_A_LONG_CALL:
            return self._unwon(run), Reaction.MOVE
        if len(run) > MATCHES_TO_JOIN:
            return replace(self._opened(dealt, *run), before=None), Reaction.MOVE
        # Anything may follow a wild that has no suit, so that is no match to cheer.
        reaction = Reaction.NAME if self.wild_in_free_play and not piece.wild else Reaction.CHEER
        return replace(self, belief=self._free, run=run, suit=None, before=None), reaction

    def _opened(self, dealt: State, *pieces: Piece) -> "Guess":
        number = self.last_game + 1
        games = (*self.games[-1:], Record((Entry(number, 0, None, (), dealt),)))
        asked_for = self.asked_for and self.belief in (DEALING, PAUSED)
        opened = replace(self, games=games, last_game=number, asked_for=asked_for, called_at=None)
        opened = opened._made(*map(Place, pieces))
        return opened._playing(self.credit if self.belief is DEALING else 1, before=self._kept)

    def _unwon(self, run: tuple[Piece, ...]) -> "Guess":
        """The game goes on from the winning figure, with which the run begins."""
        unwon = replace(self, games=(*self.games[:-1], Record(self.games[-1].entries[:-1])))
        return unwon._made(*map(Place, run[1:]))._playing(self.credit)

    def _playing(self, credit: int, before: "Guess | None" = None) -> "Guess":
        afresh = replace(self, run=(), suit=None, corrections=0, refused=None)
        return replace(afresh, belief=PLAYING, credit=credit, before=before)

    def _made(self, *moves: Move) -> "Guess":
        return replace(self, games=(*self.games[:-1], with_moves(self.games[-1], *moves)))

    @property
    def _state(self) -> State:
        return self.games[-1].state

    @property
    def _on_the_door(self) -> tuple[Piece, ...]:
        if self.in_a_game:
            return tuple(filter(None, (self._state.door, self._state.let_be)))
        return self.run[-1:]

    @property
    def _last_was_a_match(self) -> bool:
        return bool(self.games[-1].last_step)

    @property
    def _free(self) -> Belief:
        return FREE if self.belief is QUIET else self.belief

    @property
    def _broken(self) -> Belief:
        """The belief once a figure has broken the run."""
        return OVER if self.belief is WON else self.belief

    @property
    def _kept(self) -> "Guess":
        """This guess, as the next one's `before`. It drops its own, to keep the chain short."""
        return replace(self, before=None)
