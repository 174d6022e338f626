"""A therapist's group at the cards, and whether her marks reach the children whom she named."""

from collections import Counter
from contextlib import closing

from engine import GAMES, HouseRules
from firmware.assembly.installed import installed
from firmware.messages.practice import Cue
from firmware.messages.requests import MarkSentence, NewGame
from firmware.simulator.barn import VirtualBarn
from firmware.simulator.habits import Habits
from firmware.simulator.sheet_children import SheetChildren
from firmware.therapy.tries import all_tries

NAMES = ("Child A", "Child B", "Child C", "Child D")
# No draw is told to the barn. Half of the plays out of turn are sent back.
HABITS = Habits(out_of_turn=0.1)
LETS_A_GRAB_STAND, FORGETS_A_MARK = 0.5, 0.15


class Group(SheetChildren):
    """She marks as the phone does, and keeps each mark on `paper` too."""

    def __init__(self, *args):
        super().__init__(*args)
        self.paper = Counter()

    def _grab_a_turn(self):
        table = self.table
        eager = self._piece_out_of_turn()
        seat = next(seat for seat, hand in table.hands.items() if eager in hand)
        if table.fits(eager) and len(table.hands[seat]) > 1 and self._slips(LETS_A_GRAB_STAND):
            self.tally["plays out of turn"] += 1
            table.turn = seat
            self._play(eager)
        else:
            super()._grab_a_turn()

    def _say(self, seat, card):
        self._pause(self._habits.thinking)
        if self._slips(FORGETS_A_MARK):
            self.tally["forgotten marks"] += 1
            return
        name, right = NAMES[seat - 1], self._slips(seat / 5)
        self.paper[name, card.kind, right] += 1
        self._barn.request(MarkSentence(right, Cue.HINT, child=name))


def play_cards(hands, seed):
    game = GAMES["prepositions"].under(HouseRules(hands=hands))
    names = NAMES[: 2 + seed % 3]
    group = Group(game, len(names), seed, HABITS)
    with closing(VirtualBarn(installed(), lambda _: None)) as barn:
        for count, name in enumerate(names, 1):
            barn.request(NewGame(game.name, len(names), {}, names[:count], newcomer=name))
        group.play(barn)
        tries = all_tries(barn.store.database)
    # She gives a cue with each mark, which tells hers from those that a slap on the button made.
    hers = Counter((t.child, t.target, t.mark.right) for t in tries if t.mark.cue is Cue.HINT)
    slaps = [t for t in tries if t.mark.cue is not Cue.HINT]
    return group.tally + Counter(
        {
            "marks": group.paper.total(),
            "marks missing from the child's record": (group.paper - hers).total(),
            "tries": len(tries),
            "tries that nobody made": (hers - group.paper).total(),
            "tries with no name": sum(not t.child for t in slaps),
            "tries that the button gave to a child": sum(bool(t.child) for t in slaps),
        }
    )
