"""The steps of a game, which is what undo walks back through."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.moves import Catch, Choose, Draw, Fix, Keep, Move, Place, Win
from engine.state import State
from engine.turns import Ruling
from firmware.messages.memory import Entry, Undone


@dataclass(frozen=True)
class Record:
    entries: tuple[Entry, ...]

    @property
    def game(self) -> int:
        return self.entries[-1].game

    @property
    def state(self) -> State:
        return self.entries[-1].state

    @property
    def last_step(self) -> tuple[Entry, ...]:
        """The last play, draw, pass, catch, win or fix, with all that followed it."""
        for index in range(len(self.entries) - 1, 0, -1):
            if _starts_a_step(self.entries[index], self.entries[index - 1].state):
                return self.entries[index:]
        return ()

    def entry_for(self, move: Move, ruling: Ruling, *, by_barn: bool = False) -> Entry:
        step = self.entries[-1].step + 1
        return Entry(self.game, step, move, ruling.facts, ruling.state, by_barn)


def after(record: Record | None, change: Entry | Undone) -> Record | None:
    same_game = record.entries if record and record.game == change.game else ()
    kept = same_game[: bisect_left(same_game, change.step, key=lambda entry: entry.step)]
    entries = (*kept, change) if isinstance(change, Entry) else kept
    return Record(entries) if entries else None


def rewriting(old: Sequence[Record], new: Sequence[Record]) -> Iterator[Entry | Undone]:
    """The changes that turn one account of the latest games into another."""
    had = {record.game: record.entries for record in old}
    latest = new[-1].game if new else 0
    yield from (Undone(game, 0) for game in reversed(had) if game > latest)
    for record in new:
        entries, before = record.entries, had.get(record.game, ())
        if before or record.game > max(had, default=0):
            same = min(len(entries), len(before))
            while same and entries[same - 1] is not before[same - 1]:
                same -= 1
            if same < len(before):
                yield Undone(record.game, before[same].step)
            yield from entries[same:]


def _starts_a_step(entry: Entry, before: State) -> bool:
    if entry.by_barn:
        return False
    if isinstance(entry.move, Choose):
        # A suit goes with its wild, unless nobody played that.
        return before.chooser_plays
    # Unless hands are known, there is no game before its opening piece.
    if before.door is None and not before.rules.knows_hands:
        return False
    return bool(entry.facts) and isinstance(entry.move, Place | Draw | Keep | Catch | Fix | Win)
