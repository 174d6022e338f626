"""A simulated family's days with the barn: games in a row, pretend play, breaks and nights."""

from collections import Counter
from random import Random

from engine.games import Game
from firmware.simulator.barn import VirtualBarn
from firmware.simulator.habits import Habits, Span
from firmware.simulator.sheet_children import SheetChildren, put

NIGHT = 14 * 3600
# An opening figure that comes sooner than this after the last game looks just like a misfit.
CLEARED_FOR, QUIET_FOR = 10, 60


class Family:
    """Nobody starts a game for these children. `tally` counts what the barn got wrong."""

    def __init__(self, barn: VirtualBarn, game: Game, seed: int, habits: Habits) -> None:
        self._barn = barn
        self._game = game
        self._habits = habits
        self._random = Random(seed)
        self.tally: Counter[str] = Counter()
        # From when an opening figure has a pause behind it.
        self._clear_from = 0.0
        self._called_last_game = False

    def play_games(self, count: int) -> None:
        barn, habits = self._barn, self._habits
        for _ in range(count):
            players, seed = self._random.choice(self._game.seats), self._random.getrandbits(32)
            children = SheetChildren(self._game, players, seed, habits)
            if self._chance(habits.press_to_start):
                barn.tap()
            children.take_hands(barn)
            which = "opening figures" if barn.clock.now() >= self._clear_from else "quick deals"
            after_a_call = which == "quick deals" and self._called_last_game
            refused = children.open()
            for kind in (which, *(["quick deals after a call"] if after_a_call else [])):
                self.tally[kind] += 1
                self.tally[f"{kind} refused"] += refused
            while not children.over:
                children.take_turn()
            self._called_last_game = children.have_called
            if self._chance(habits.hold_to_win):
                barn.press(self._between(habits.win_press))
            if self._chance(habits.post_leftovers):
                children.post_leftovers()
            self.tally += children.tally + Counter(["games"])
            self._leave_the_table()

    def pretend(self, count: int) -> None:
        """One child puts any figure after any other, to hear the animals."""
        barn, habits, running = self._barn, self._habits, 0
        for _ in range(count):
            if self._chance(habits.idle_press):
                barn.press(self._between(habits.call_press))
            piece = self._random.choice(self._game.pieces)
            corrected = put(barn, piece, habits, self._random)
            running = running + 1 if corrected else 0
            self.tally["pretend figures"] += 1
            self.tally["pretend figures corrected"] += corrected
            self.tally["pretend figures corrected for a third time running"] += running >= 3
            barn.wait(self._between(habits.thinking))
        self._leave_the_table()

    def sleep(self) -> None:
        barn = self._barn
        if self._chance(self._habits.switch_off):
            barn.restart(dark=NIGHT)
        else:
            # Once the barn dozes every hour is like the last, so the rest of the night is skipped.
            barn.wait(barn.settings.reader.doze_after + 1)
            barn.clock.sleep(NIGHT)
        barn.wait(1)
        self._clear_from = 0

    def _leave_the_table(self) -> None:
        barn, habits = self._barn, self._habits
        self._clear_from = barn.clock.now() + QUIET_FOR
        barn.wait(self._between(habits.chatting))
        if self._chance(habits.clear_the_door):
            self._clear_from = min(self._clear_from, barn.clock.now() + CLEARED_FOR)
            barn.lift()
        if self._chance(habits.wander_off):
            barn.wait(self._between(habits.away))

    def _chance(self, chance: float) -> bool:
        return self._random.random() < chance

    def _between(self, span: Span) -> float:
        return self._random.uniform(*span)
