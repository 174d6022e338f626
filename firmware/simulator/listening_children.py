"""Simulated children. They hold real pieces, do what the barn says, and make mistakes."""

from functools import cached_property

from engine.pieces import Piece
from firmware.messages.requests import Undo
from firmware.messages.status import Event, Spoke, Stage
from firmware.simulator.barn import VirtualBarn
from firmware.simulator.habits import CAREFUL
from firmware.simulator.players import Players
from firmware.speech import lines
from firmware.speech.line import Who


class ListeningChildren(Players):
    USUAL_HABITS = CAREFUL
    # The seat that has just failed to call.
    _forgetful: int | None = None
    # The last penalty, until it is too late to be told to put it back.
    _just_taken: list[tuple[int, Piece]]

    @cached_property
    def _penalties(self) -> dict[str, tuple[int, int]]:
        """The seat and the count, by the clip that tells them to take some."""
        seats: dict[lines.Seat, int] = {seat: seat for seat in self.table.hands}
        seats[Who.BARN] = len(self.table.hands)
        return {
            lines.TAKE(count, name).clip: (seat, count)
            for name, seat in seats.items()
            for count in range(1, 5)
        }

    @property
    def over(self) -> bool:
        return self._barn.status.phase is Stage.OVER

    def hear(self, event: Event) -> None:
        if isinstance(event, Spoke) and event.name in self._penalties:
            seat, count = self._penalties[event.name]
            taken = list(filter(None, [self.table.take(seat) for _ in range(count)]))
            self._unshown[seat] += taken
            self._just_taken = [(seat, piece) for piece in taken]
        elif isinstance(event, Spoke) and event.name.startswith("put-back"):
            while self._just_taken:
                seat, piece = self._just_taken.pop()
                self._unshown[seat].remove(piece)
                self.table.hands[seat].remove(piece)
                self.table.pile.append(piece)

    def begin(self, barn: VirtualBarn) -> None:
        self._barn, table = barn, self.table
        self._unshown: dict[int, list[Piece]] = {s: list(hand) for s, hand in table.hands.items()}
        self._just_taken = []
        barn.start(self.game, len(table.hands))
        barn.listen()
        self._tell(f"Everyone takes {self.game.hand_size}.")
        self._show_new_pieces()
        self._tell(f"The {table.door} goes on the door.")
        barn.place(table.door)
        barn.listen()
        if table.door.wild:
            self._choose()

    def take_turn(self) -> None:
        barn, table = self._barn, self.table
        if self._forgetful and self._slips(self._habits.catch):
            self._catch(self._forgetful)
        self._fidget()
        fits = [piece for piece in table.hand if table.fits(piece)]
        if wanted := barn.status.wanted:
            self._play(self._barn.catalogue.piece(wanted))
        elif fits:
            self._play(self._random.choice(fits))
        else:
            self._draw()
        self._show_new_pieces()

    @property
    def _for_the_barn(self) -> bool:
        return self.game.rules.barn_plays and self.table.turn == len(self.table.hands)

    def _show_new_pieces(self) -> None:
        self._barn.listen()
        self._just_taken = []
        for seat, pieces in self._unshown.items():
            while pieces and self.game.rules.knows_hands:
                self._tell(f"Player {seat} shows the {pieces[0]}.")
                self._barn.show(pieces.pop(0))
                self._barn.listen()

    def _fidget(self) -> None:
        table = self.table
        misfits = [piece for piece in table.hand if not table.fits(piece)]
        if misfits and self._slips(self._habits.misfit):
            self._try(self._random.choice(misfits), f"Player {table.turn}")
        if self._slips(self._habits.out_of_turn):
            self._try(self._piece_out_of_turn(), "Somebody whose turn it is not")
        if self._slips(self._habits.mash):
            self._tell("Somebody mashes the button.")
            for _ in range(self._random.randint(3, 8)):
                self._barn.press(self._random.choice((0.06, 0.1, 0.1, 0.3, 3)))
            self._show_new_pieces()

    def _try(self, piece: Piece, who: str) -> None:
        barn = self._barn
        self._tell(f"{who} tries the {piece}.")
        barn.place(piece)
        barn.wait(0.5)
        barn.listen()
        self._tell(f"The {self.table.door} goes back.")
        barn.place(self.table.door)
        barn.wait(1)

    def _play(self, piece: Piece) -> None:
        barn, table = self._barn, self.table
        seat, calls = table.turn, len(table.hand) == 2 and not self._slips(self._habits.forget_call)
        self._forgetful = seat if len(table.hand) == 2 and not calls else None
        if calls and barn.state and barn.state.call_due:
            self._tell(f"Player {seat} taps the button to call.")
            barn.tap()
            barn.listen()
        self._tell(f"Player {seat} plays the {piece}.")
        table.play(piece)
        barn.place(piece)
        if self._slips(self._habits.wobble):
            self._tell("It wobbles.")
            barn.wobble(piece, self._random.uniform(*self._habits.wobble_for))
        barn.wait(0.5)
        barn.listen()
        self.tally["legal plays"] += 1
        self.tally["legal plays refused"] += barn.status.door != str(piece)
        if barn.status.phase is Stage.SAY:
            self._say()
        if piece.wild:
            self._choose()
        table.act()

    def _draw(self) -> None:
        barn, table = self._barn, self.table
        self._forgetful = None
        silent = self._for_the_barn or (table.pile and self._slips(self._habits.silent_draw))
        self._tell(f"Player {table.turn} cannot play{'' if silent else ', and holds the button'}.")
        barn.wait(self._random.uniform(*self._habits.thinking))
        if not silent:
            barn.hold()
            barn.listen()
        self._rummage()
        piece = table.take(table.turn)
        if piece and table.fits(piece):
            self._play(piece)
            return
        if piece:
            self._tell(f"Player {table.turn} shows the {piece}.")
            barn.show(piece)
        table.pass_turn()

    def _rummage(self) -> None:
        """The barn cannot tell such a read from a draw that is shown, so a grown-up undoes it."""
        barn, before = self._barn, self._barn.status
        super()._rummage()
        if barn.status != before:
            self._tell("The barn takes that for the draw, and a grown-up undoes it.")
            barn.request(Undo())
            barn.listen()

    def _choose(self) -> None:
        table = self.table
        if self._for_the_barn:
            table.suit = self._barn.status.suit
        elif self._barn.status.phase is Stage.CHOOSE:
            table.suit = self._best_suit()
            self._tell(f"Player {table.turn} taps until {table.suit} comes up.")
            self._barn.choose(table.suit)
            self._barn.listen()

    def _say(self) -> None:
        table = self.table
        if self._slips(self._habits.need_help):
            self._tell(f"Player {table.turn} holds the button for help.")
            self._barn.hold()
            self._barn.listen()
        self._tell(f"Player {table.turn} says the sentence, and taps.")
        self._barn.tap()

    def _catch(self, seat: int) -> None:
        barn = self._barn
        self._forgetful = None
        self._tell(f"Somebody shouts that player {seat} did not call, and taps.")
        barn.wait(5)
        barn.tap()
        barn.listen()
        barn.tap()
        self._show_new_pieces()
