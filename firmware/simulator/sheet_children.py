"""Simulated children who follow the rule sheet, and neither tell the barn anything nor listen."""

from random import Random

from engine.pieces import Action, Piece
from firmware.messages.requests import EndGame
from firmware.messages.status import Event, Stage
from firmware.messages.tokens import TOKEN
from firmware.simulator.barn import VirtualBarn
from firmware.simulator.habits import Habits
from firmware.simulator.players import Players

# From the rule sheet, and not from the engine, which is what these children test.
PENALTIES = {Action.DRAW_TWO: 2, Action.DRAW_FOUR: 4}


def put(barn: VirtualBarn, piece: Piece, habits: Habits, random: Random) -> bool:
    """A small hand puts a figure on the door. Gives whether the barn corrected it."""
    refusals = barn.lights.refusals
    if barn.uid(piece) not in barn.field.uids and random.random() < habits.push_first:
        barn.lift(random.uniform(*habits.empty_for))
    barn.place(piece, overlap=random.uniform(*habits.overlap))
    if random.random() < habits.wobble:
        barn.wobble(piece, random.uniform(*habits.wobble_for))
    barn.wait(random.uniform(*habits.letting_go))
    return barn.lights.refusals > refusals


class SheetChildren(Players):
    USUAL_HABITS = Habits()
    # A misfit is on the door, and nobody minded.
    _left_standing = False
    _showed_a_pot = False
    # Somebody has called in this game.
    have_called = False

    @property
    def over(self) -> bool:
        return not all(self.table.hands.values())

    def hear(self, event: Event) -> None:
        """They pay no attention."""

    def play(self, barn: VirtualBarn) -> None:
        super().play(barn)
        self.finish()

    def begin(self, barn: VirtualBarn) -> None:
        barn.start(self.game, len(self.table.hands))
        self.take_hands(barn)
        if self.game.rules.knows_hands and self._slips(self._habits.show_the_deal):
            self._show_the_deal()
        self.open()

    def take_hands(self, barn: VirtualBarn) -> None:
        self._barn = barn
        self._tell(f"Everyone takes {self.game.hand_size}.")
        for _ in self.table.hands:
            self._rummage()
            self._pause(self._habits.dealing)

    def open(self) -> bool:
        """Whether the barn refused the opening figure."""
        self._tell(f"The {self.table.door} goes on the door.")
        refused = self._put(self.table.door)
        self._shout_a_suit()
        return refused

    def post_leftovers(self) -> None:
        self._tell("The others post their figures through the door.")
        for piece in [piece for hand in self.table.hands.values() for piece in hand]:
            self.tally["leftovers"] += 1
            self.tally["leftovers refused"] += self._put(piece)

    def take_turn(self) -> None:
        table, habits = self.table, self._habits
        self._pause(habits.thinking)
        if self._slips(habits.mash):
            self._tell("Somebody mashes the button.")
            for _ in range(self._random.randint(3, 8)):
                self._barn.press(self._random.uniform(*habits.mash_press))
        if self._slips(habits.out_of_turn):
            self._grab_a_turn()
        misfits = [piece for piece in table.hand if not table.fits(piece)]
        if misfits and self._slips(habits.misfit) and self._try(self._random.choice(misfits)):
            return
        fits = [piece for piece in table.hand if table.fits(piece)]
        if fits and not self._slips(habits.draw_despite_a_match):
            self._play(self._random.choice(fits))
            return
        self._tell(f"Player {table.turn} does not play, and takes one from the barn.")
        if (piece := self._draw(table.turn)) and table.fits(piece):
            self._play(piece)
        else:
            table.pass_turn()

    def finish(self) -> None:
        if self.game.has_a_grown_up:
            self._tell("The grown-up ends the game on the phone.")
            self._barn.request(EndGame())
        else:
            self._tell("The winner holds the button down.")
            self._barn.press(self._random.uniform(*self._habits.win_press))
        self._barn.listen()

    def _show_the_deal(self) -> None:
        for seat, hand in self.table.hands.items():
            self._tell(f"Player {seat} shows their hand.")
            for piece in hand:
                self._barn.show(piece, self._random.uniform(*self._habits.showing))
                self._pause(self._habits.letting_go)

    def _pause(self, between: tuple[float, float]) -> None:
        self._barn.wait(self._random.uniform(*between))
        if self._habits.waits_for_the_voice:
            self._barn.listen()

    def _put(self, piece: Piece) -> bool:
        """Whether the barn refused it. Where it calls the turns, silence is a refusal too."""
        barn = self._barn
        corrected = put(barn, piece, self._habits, self._random)
        if self._habits.waits_for_the_voice:
            barn.listen()
        status = barn.status
        calls_turns = status.hands and status.phase is not Stage.OVER and status.door
        return corrected or bool(calls_turns and status.door != str(piece))

    def _grab_a_turn(self) -> None:
        table = self.table
        eager = self._piece_out_of_turn()
        self._tell(
            f"Somebody whose turn it is not tries the {eager}, and the {table.door} goes back."
        )
        self._put(eager)
        self._pause(self._habits.objecting)
        self._put(table.door)

    def _try(self, misfit: Piece) -> bool:
        """Whether the others let it pass."""
        table = self.table
        self._tell(f"Player {table.turn} tries the {misfit}.")
        refused = self._put(misfit)
        if (table.door.wild and not self._showed_a_pot) or self._left_standing:
            self.tally["misfits that the barn cannot know"] += 1
        else:
            self.tally["misfits"] += 1
            self.tally["misfits refused"] += refused
            self.tally["misfits after a pot"] += table.door.wild
            self.tally["misfits after a pot refused"] += table.door.wild and refused
        if len(table.hand) > 1 and self._slips(self._habits.let_pass):
            self._tell("Nobody minds.")
            self._barn.wait(self._random.uniform(*self._habits.letting_pass))
            self._left_standing = True
            self._count_as_played(misfit)
            return True
        self._tell(f"The {table.door} goes back.")
        self._pause(self._habits.objecting)
        self._put(table.door)
        return False

    def _play(self, piece: Piece) -> None:
        table, seat = self.table, self.table.turn
        forgets = len(table.hand) == 2 and self._slips(self._habits.forget_call)
        if len(table.hand) == 2 and not forgets:
            self._tell(f'Player {seat} shouts "UNO Moo!" and slaps the button.')
            self._barn.press(self._random.uniform(*self._habits.call_press))
            self.have_called = True
        self._tell(f"Player {seat} plays the {piece}.")
        self.tally["legal plays"] += 1
        if refused := self._put(piece):
            self.tally["legal plays refused"] += 1
        else:
            self._left_standing = False
        if self.game.rules.say_it and self.game.has_sentence(piece):
            self._say(seat, piece)
        self._count_as_played(piece)
        self._note_the_turn(seat, refused=refused)
        if forgets and self._slips(self._habits.catch):
            self._tell(f"Player {seat} is caught, and takes two.")
            self._draw(seat)
            self._draw(seat)

    def _say(self, seat: int, card: Piece) -> None:
        self._tell(f"Player {seat} says the sentence, and the grown-up taps the button.")
        self._pause(self._habits.thinking)
        self._barn.tap()

    def _note_the_turn(self, played: int, *, refused: bool) -> None:
        """The barn names the next turn when it takes a play. After a refusal the old one stands."""
        status = self._barn.status
        if not self.over and not self.game.hides_hands:
            # After a wild it names the child who is to choose.
            named, due = status.turn, played if status.phase is Stage.CHOOSE else self.table.turn
            self.tally["turns after a play"] += 1
            if not refused:
                self.tally["turns named"] += named is not None
                self.tally["turns named wrongly"] += named not in (None, due)

    def _count_as_played(self, piece: Piece) -> None:
        table = self.table
        table.play(piece)
        if not self.over:
            self._shout_a_suit()
            for _ in range(PENALTIES.get(self.game.action_of(piece), 0)):
                self._draw(table.next_seat)
            table.act()

    def _shout_a_suit(self) -> None:
        table = self.table
        if table.door.wild:
            table.suit = self._best_suit()
            self._tell(f'Player {table.turn} shouts "{table.suit}!"')
            self._showed_a_pot = self._slips(self._habits.show_a_pot)
            if self._showed_a_pot:
                colour = self._barn.catalogue.decks[self.game.name].suits[table.suit].light
                self._barn.show(Piece(TOKEN, colour), self._random.uniform(*self._habits.showing))

    def _draw(self, seat: int) -> Piece | None:
        self.tally["draws"] += 1
        self._rummage()
        self._pause(self._habits.letting_go)
        return self.table.take(seat)
