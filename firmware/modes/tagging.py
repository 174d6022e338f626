"""Tagging pieces: the barn asks for each by name, and the next tag at the door is its."""

from collections.abc import Iterable
from dataclasses import replace

from msgspec import structs

from engine.pieces import Piece
from firmware.messages import requests as asked
from firmware.messages.effects import Occasion, Phrase, Say, Sound, Words
from firmware.messages.inputs import RulesChanged, TagsChanged
from firmware.messages.memory import Bookmark, Tagged
from firmware.messages.status import Details, Stage, Status
from firmware.messages.tokens import is_a_token
from firmware.modes.base import Aside, Become, Declined, Effects, Message, Mode, Swapped
from firmware.modes.table import Table
from firmware.speech import lines
from firmware.speech.line import Line
from firmware.speech.naming import name_of
from hardware.clock import NEVER
from hardware.reader.presence import Stayed
from hardware.reader.uid import is_random

# Children may want the barn, so it waits only this long for a sticker. Until the first has come, it
# may have been asked by a stray touch.
WAITS_FOR_THE_FIRST, WAITS_FOR_THE_NEXT = 120.0, 600.0


class Tagging(Aside):
    def __init__(
        self,
        back: Mode,
        pieces: Iterable[Piece],
        *,
        from_the_menu: bool = False,
        under_way: bool = False,
    ) -> None:
        super().__init__(back.beneath)
        # Whether a sticker has come. If so, tagging goes on after a power cut.
        self._under_way = under_way
        self._asked_at = self.table.now
        # Only then is a grown-up known to be at the door. Otherwise it may be a child, trying a
        # figure twice.
        self._swaps_at_the_door = from_the_menu
        self._wanted = list(pieces)
        # The piece whose sticker has just been shown in place of the wanted one's.
        self._clash: Piece | None = None

    @property
    def status(self) -> Status:
        return structs.replace(self.back.status, phase=Stage.ENROL, wanted=str(self._wanted[0]))

    @property
    def bookmark(self) -> Bookmark:
        goes_on = self._under_way or not self.table.tagged_pieces
        return replace(self.back.bookmark, enrolling=tuple(self._wanted) if goes_on else ())

    @property
    def deadline(self) -> float:
        """A barn that has no tags has nothing else to do."""
        if not self.table.tagged_pieces:
            return NEVER
        return self._asked_at + (WAITS_FOR_THE_NEXT if self._under_way else WAITS_FOR_THE_FIRST)

    def watch(self) -> Effects:
        yield from self.back.begin(lines.ENROL_STOPPED) if self.table.now >= self.deadline else ()

    def begin(self, *first: Phrase | Sound) -> Effects:
        self._asked_at = self.table.now
        yield from super().begin(*first)

    def prompt(self) -> Words:
        return self._named(self._wanted[0], lines.SHOW, lines.SHOW_TOKEN)

    @property
    def details(self) -> Details:
        return replace(super().details, to_tag=tuple(self._wanted), tag_clash=self._clash)

    def handle(self, message: Message) -> Effects | None:
        match message:
            case asked.SkipTag():
                return self._hold()
            case asked.TagPieces(names) if len(set(map(self.table.catalogue.piece, names))) == 1:
                return self._ask_first_for(self.table.catalogue.piece(names[0]))
            case asked.SwapTags(pair) if pair == (str(self._wanted[0]), str(self._clash)):
                return self._swap(*map(self.table.catalogue.piece, pair))
            case RulesChanged() if not self.table.tags:
                # Choosing targets on a new barn says that it is the cards that are to be tagged.
                return Tagging(self.back, self.table.tagged_games[0].to_tag).open()
            case RulesChanged():
                return []
            case TagsChanged():
                return self._tags_imported()
        return super().handle(message)

    def _ask_first_for(self, piece: Piece) -> Effects:
        self._wanted, self._clash = list(dict.fromkeys((piece, *self._wanted))), None
        yield from self.begin()

    def recap(self) -> Words:
        hint = [] if self.table.tags else [lines.MENU_ON_A_NEW_BARN]
        return [*hint, lines.ENROL, *self.prompt()]

    def open(self) -> Effects:
        yield Become(self)
        yield Say(*self.recap())

    def _arrived(self, piece: Piece | None) -> Effects:
        yield self.table.sound_of(piece) if piece and not is_a_token(piece) else Sound.PRESS

    def _stayed(self, tag: Stayed) -> Effects:
        owner = self.table.tags.get(tag.uid)
        if is_random(tag.uid):
            yield Say(Sound.OOPS, lines.ENROL_PHONE, *self.prompt())
        # A piece that is still to be asked for is about to lose its tag anyway.
        elif owner and owner not in self._wanted:
            yield from self._taken(owner)
        else:
            self._under_way = True
            yield Tagged(tag.uid, self._wanted[0])
            yield Sound.YES
            if owner not in (None, self._wanted[0]):
                yield Say(lines.ENROL_MOVED)
            yield from self._next()

    def _hold(self) -> Effects:
        yield Say(lines.ENROL_SKIPPED)
        yield from self._next()

    def _tags_imported(self) -> Effects:
        wanted = [piece for game in self.table.tagged_games for piece in game.to_tag]
        yield from self.back.begin(self._thanks_for(wanted))

    def _swap(self, one: Piece, other: Piece) -> Effects:
        uids = {piece: uid for uid, piece in self.table.tags.items()}
        if one not in uids or other not in uids:
            yield Declined("answer-cannot-swap")
            return
        self._under_way = True
        yield from (Tagged(uids[other], one), Tagged(uids[one], other))
        yield Swapped({uids[other]: one, uids[one]: other})
        yield from (Sound.YES, Say(lines.ENROL_SWAPPED))
        yield from self._next()

    def _taken(self, owner: Piece) -> Effects:
        """Two pieces may have each other's stickers. Showing it a second time swaps them."""
        wanted = self._wanted[0]
        can_swap = self._swaps_at_the_door and wanted in self.table.tagged
        if can_swap and self._clash == owner:
            yield from self._swap(wanted, owner)
            return
        self._clash, self._asked_at = owner, self.table.now
        what_now = [lines.ENROL_SWAP] if can_swap else self.prompt()
        whose = self._named(owner, lines.THIS, lines.THIS_TOKEN)
        yield Say(Sound.OOPS, lines.ENROL_TAKEN, *whose, *what_now)

    def _named(self, piece: Piece, line: Line[Piece], of_a_token: Line[str]) -> Words:
        if is_a_token(piece):
            return [of_a_token(str(piece))]
        return name_of(self.table.game_of(piece), piece, line)

    def _thanks_for(self, whole_set: Iterable[Piece]) -> Phrase:
        complete = set(whole_set) <= self.table.tagged
        return lines.ENROL_DONE if complete else lines.ENROL_SOME_LEFT

    def _next(self) -> Effects:
        self._clash = None
        if len(self._wanted) == 1:
            table, last = self.table, self._wanted[0]
            whole_set = table.catalogue.tokens if is_a_token(last) else table.game_of(last).to_tag
            # A family that has played has long since found the menu.
            hint = [] if table.last_game else [lines.MENU_BY_KNOCKING]
            done = self._thanks_for(whole_set)
            yield Become(self.back)
            yield Say(done, *hint, *self.back.prompt(), occasion=Occasion.STUCK)
        else:
            del self._wanted[0]
            yield from self.begin()


def swap_back(table: Table) -> Effects:
    (uid, piece), (other_uid, other) = table.last_swap.items()
    yield from (Tagged(other_uid, piece), Tagged(uid, other), Swapped({}))
    yield from (Sound.YES, Say(lines.ENROL_SWAPPED))
