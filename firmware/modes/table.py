"""What holds whichever mode is in charge. Modes read it, and only the daemon changes it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from engine import Game, HouseRules, Phase, Piece
from firmware.board import Board
from firmware.decks.catalogue import Catalogue, best_for
from firmware.messages import memory
from firmware.messages.days import zone_called
from firmware.messages.effects import Sound
from firmware.messages.inputs import ChildrenChanged
from firmware.messages.practice import (
    Activity,
    GameTry,
    Joined,
    Practice,
    PracticeTry,
    Stamp,
    TryUndone,
)
from firmware.messages.tokens import POTS
from firmware.modes.button import Presses
from firmware.modes.door import Door
from firmware.settings import TableSettings
from firmware.speech.voice import Spoken
from firmware.store.calendar import Calendar
from hardware.gestures import ButtonSettings

# A game that has not shown half of the figures by this step is not going to.
STEPS_TO_COUNT = 100


@dataclass
class Table:
    catalogue: Catalogue
    timings: TableSettings
    button: ButtonSettings
    calendar: Calendar
    board: Board
    tags: dict[bytes, Piece] = field(default_factory=dict)
    last_swap: dict[bytes, Piece] = field(default_factory=dict)
    preferences: memory.Preferences = field(default_factory=memory.Preferences)
    last_game: int = 0
    # The game that is being played, or the last one that was.
    record: memory.Record | None = None
    # The names of that game's seats, and of the next one's.
    names: memory.Names = field(default_factory=memory.Names)
    # The languages that the barn can speak.
    voiced: Sequence[str] = ()
    # When that game began, had it never been cut off.
    began_at: float = 0.0
    # The latest practice, with its tries.
    practice: Practice | None = None
    tries: tuple[PracticeTry, ...] = ()
    playtime: memory.Playtime | None = None
    # The number of the latest practice or pastime.
    last_practice: int = 0
    unseen: memory.Unseen = field(default_factory=memory.Unseen)
    last_picture: Spoken | None = None
    reader_fault: str | None = None
    now: float = 0.0
    # When the seats had last been set, as the barn woke.
    seated_before: Stamp | None = None
    # Whether the next game goes to the seated children, if it matters how that game was started.
    uses_seats: bool | None = None
    # This is the barn in the browser.
    on_screen: bool = False

    def __post_init__(self) -> None:
        self.door = Door(lambda: self.tags, lambda: self.now)
        self.presses = Presses(self.button)
        self._tagged: tuple[object, frozenset[Piece]] = None, frozenset()

    @property
    def next_rules(self) -> HouseRules:
        """The next game's. A screen shows every hand, so there hidden hands are counted."""
        rules = self.preferences.rules
        cannot_hide = self.on_screen and rules.hands == "hidden"
        return replace(rules, hands="counted") if cannot_hide else rules

    @property
    def seats_are_fresh(self) -> bool:
        """Whether the children were seated today, or since the barn was switched on."""
        seated, today = self.names.seated, self.calendar.known(self.now)
        zone = zone_called(self.preferences.zone)
        if seated != self.seated_before:
            return True
        if not (seated and seated.sure and today):
            return False
        return seated.at.astimezone(zone).date() == today.astimezone(zone).date()

    @property
    def next_names(self) -> Mapping[int, str]:
        return {} if self.uses_seats is False else self.names.next

    def _is_for_the_seated(self, game: Game) -> bool:
        """Tries must not go to whoever sat there long ago, however the game was started."""
        if self.uses_seats is None:
            return self.seats_are_fresh or not game.is_of_cards
        return self.uses_seats

    @property
    def unfinished(self) -> memory.Record | None:
        return self.record if self.record and self.record.state.phase is not Phase.OVER else None

    @property
    def tagged(self) -> frozenset[Piece]:
        """Every input asks, so it is worked out again only when the `tags` have been replaced."""
        if self._tagged[0] is not self.tags:
            self._tagged = self.tags, frozenset(self.tags.values())
        return self._tagged[1]

    @property
    def swapped(self) -> tuple[Piece, ...]:
        """The two pieces of the latest swap, until either has another tag."""
        return tuple(self.last_swap.values()) if self.last_swap.items() <= self.tags.items() else ()

    @property
    def tagged_pieces(self) -> frozenset[Piece]:
        return self.tagged.difference(self.catalogue.tokens)

    @property
    def has_pots(self) -> bool:
        return self.tagged.issuperset(POTS)

    @property
    def tagged_games(self) -> list[Game]:
        """Those that this family owns, under its rules. With no tags, the one to tag first."""
        tagged = {self.catalogue.game_of(piece).name for piece in self.tagged_pieces}
        games = [game.under(self.next_rules) for game in self.catalogue.games]
        first = [best_for(self.next_rules.targets, games)]
        return [game for game in games if game.name in tagged] or first

    def game_of(self, piece: Piece) -> Game:
        """Under the next game's rules."""
        return self.catalogue.game_of(piece).under(self.next_rules)

    def sound_of(self, piece: Piece) -> Sound:
        return self.catalogue.pieces[piece].sound_of(piece)

    def pieces_for(self, activity: Activity, game: Game, *, check: bool = False) -> list[Piece]:
        """Those that can be asked for."""
        pieces, tagged = activity.pieces_in(game.under(self.next_rules), check), self.tagged_pieces
        return [piece for piece in pieces if piece in tagged or not activity.needs_tags]

    def _left_out_of(self, entry: memory.Entry) -> memory.Unseen | None:
        """A game counts against the figures that it has not shown, once it has shown half.

        A shorter one leaves most figures out, and says nothing of which are lost.
        """
        game = entry.state.game
        if game.is_of_cards or entry.step > STEPS_TO_COUNT or not self.record:
            return None
        figures = self.tagged_pieces.intersection(game.pieces)
        before = figures.intersection(each.state.door for each in self.record.entries[:-1])
        shown = before | (figures & {entry.state.door})
        is_halfway = len(before) < len(figures) / 2 <= len(shown)
        return self.unseen.after_a_game_with(figures - shown) if is_halfway else None

    def has_primed(self, card: Piece, since: float) -> bool:
        """Whether the last picture that the barn spoke of, since then, had this preposition."""
        spoken = self.last_picture
        return spoken is not None and spoken.kind == card.kind and spoken.at >= since

    def load(self, stored: memory.Memory) -> None:
        self.tags, self.preferences = stored.tags, stored.preferences
        self.last_game, self.names = stored.last_game, stored.names
        self.seated_before = stored.names.seated
        self.practice, self.tries, self.playtime = stored.practice, stored.tries, stored.playtime
        self.last_practice, self.unseen = stored.last_practice, stored.unseen
        self.began_at = self.now - 60 * stored.bookmark.minutes
        self.record = memory.Record(stored.entries) if stored.entries else None

    def change_decks(self, catalogue: Catalogue) -> bool:
        """Let go of all that the decks no longer have. Gives whether they have lost anything."""
        before, self.catalogue = self.catalogue, catalogue
        self.tags = {
            uid: piece for uid, piece in self.tags.items() if str(piece) in catalogue.names
        }
        if self.record and not catalogue.has(self.record.state.game):
            self.record = None
        if practice := self.practice:
            self.practice = catalogue.what_is_left_of_practice(practice)
            self.tries = self.tries if self.practice else ()
            if self.practice != practice:
                return True
        return not before.pieces.keys() <= catalogue.pieces.keys()

    def follow(self, report: ChildrenChanged) -> bool:
        """Take in another program's changes, and keep the tries that are not on the disk yet.

        Gives whether that has changed who is practising.
        """
        self.names, roster = report.names, report.names.roster
        if not (before := self.practice):
            return False
        self.practice = before.following(roster)
        stored = report.practice
        written = stored.next_step if stored and stored.number == self.practice.number else 0
        on_disk, tries = {tried.step: tried for tried in report.tries}, []
        for tried in self.tries:
            if tried.step < written:
                tries.append(on_disk.get(tried.step))
            elif child := roster.today(tried.child):
                tries.append(replace(tried, child=child))
        self.tries = tuple(filter(None, tries))
        return self.practice != before

    def take(self, change: memory.Change) -> list[memory.Change]:
        """Make the change, and give all that is to be saved for it."""
        last_game, saved = self.last_game, self._dated(change)
        self._remember(saved[-1])
        if isinstance(change, memory.Entry):
            if change.game > last_game and not self._is_for_the_seated(change.state.game):
                saved += self.take(memory.Nameless(change.game))
            if unseen := self._left_out_of(change):
                saved += self.take(unseen)
        return saved

    def _dated(self, change: memory.Change) -> list[memory.Change]:
        """The change with its time, after the date of the game or practice if it opens one."""
        stamp = partial(self.calendar.stamp, now=self.now)
        match change:
            case memory.Entry(game) if game > self.last_game:
                return [memory.Dated("game", game, *stamp("game", game, None)), change]
            case Practice(number) if number > self.last_practice:
                return [memory.Dated("practice", number, *stamp("practice", number, None)), change]
            case memory.Seated():
                return [replace(change, when=self.calendar.today(self.now))]
            case GameTry(game, step):
                return [replace(change, when=stamp("game", game, step))]
            case PracticeTry(number, step):
                return [replace(change, when=stamp("practice", number, step))]
        return [change]

    def _remember(self, change: memory.Change) -> None:
        match change:
            case memory.Preferences():
                self.preferences = change
            case memory.Unseen():
                self.unseen = change
            case memory.Tagged(uid, piece):
                self.tags = {u: p for u, p in self.tags.items() if p != piece} | {uid: piece}
            case memory.Entry(game) if game > self.last_game:
                self.last_game, self.began_at = game, self.now
                self.names = replace(self.names, last=self.names.next)
            case Practice(number):
                self.tries = self.tries if self.practice and number == self.practice.number else ()
                self.practice, self.last_practice = change, max(number, self.last_practice)
            case memory.Playtime(number):
                self.playtime, self.last_practice = change, number
            case PracticeTry():
                self.tries = (*self.tries, change)
            case TryUndone(step=step):
                self.tries = tuple(tried for tried in self.tries if tried.step != step)
            case Joined(child):
                roster = replace(self.names.roster, children=(*self.names.roster.children, child))
                self.names = replace(self.names, roster=roster)
            case memory.Nameless():
                self.names = replace(self.names, last={})
            case memory.Seated(children, when):
                seats = {seat: child.name for seat, child in enumerate(children, 1) if child.name}
                self.names = replace(self.names, next=seats, seated=when)
            case memory.Undone(game, step=0):
                self.last_game = game - 1
        if isinstance(change, memory.Entry) and change.step == 2:
            # Until now the game might have been withdrawn, and opened again.
            self.uses_seats = None
        if isinstance(change, memory.Entry | memory.Undone):
            self.record = memory.after(self.record, change)
