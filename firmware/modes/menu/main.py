"""The grown-ups' menu. Each list leads to another, or does its job and closes."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from msgspec import structs

from engine import Fix, Game, Piece, State
from firmware.messages import requests as asked
from firmware.messages.effects import Hush, Phrase, Words
from firmware.messages.memory import CHOICES
from firmware.messages.requests import NewPractice
from firmware.messages.status import Stage, Status
from firmware.modes.activities import start_activity
from firmware.modes.base import Aside, Effects, Mode, UseSeats
from firmware.modes.checking import retune
from firmware.modes.menu import wifi
from firmware.modes.menu.pairing import Pairing
from firmware.modes.menu.picker import Item, Picker, beneath_the_menu
from firmware.modes.tagging import Tagging
from firmware.modes.uno.corrections import fix_table, undo
from firmware.modes.uno.starting import in_charge, set_up
from firmware.speech import lines
from firmware.speech.naming import name_of
from hardware.clock import NEVER

# The most that a seat may hold beyond what the barn thinks.
MOST_EXTRA = 6


class Menu:
    def __init__(self, mode: Mode) -> None:
        self._back = beneath_the_menu(mode)
        self._table = mode.table

    def open(self) -> Effects:
        back = self._back
        stop = Item("stop tagging", [lines.MENU_STOP_TAGGING], back.beneath.begin)
        rules = self._table.preferences.rules
        deck = self._table.catalogue.cards_for(rules.targets).under(rules).to_tag
        cards = Item("tag cards", [lines.MENU_TAG_CARDS], partial(self._tag, deck))
        fix = Item("fix the table", [lines.MENU_FIX], self._fix)
        volume, *preferences = map(self._preference_item, CHOICES)
        endings = []
        if (stopping := back.handle(asked.StopPractice())) is not None:
            endings.append(Item("stop practice", [lines.MENU_STOP_PRACTICE], lambda: stopping))
        if back.state and back.state.by_the_box and (ending := back.handle(asked.EndGame())):
            endings.append(Item("end game", [lines.MENU_END_GAME], lambda: ending))
        items = [
            # First, so that one more hold by the child who opened the menu does no harm.
            Item("close", [lines.MENU_CLOSE], partial(back.begin, lines.MENU_CLOSED)),
            *([stop, cards] if back.status.phase is Stage.ENROL else []),
            *endings,
            volume,
            Item("switch off", [lines.MENU_SWITCH_OFF], Off(back).begin),
            Item("undo", [lines.MENU_UNDO], partial(undo, back)),
            *([fix] if back.state and back.state.counts_to_fix else []),
            Item("new game", [lines.MENU_NEW_GAME], self._new_game),
            Item("practice", [lines.MENU_PRACTICE], self._practice),
            Item("house rules", [lines.MENU_RULES_ITEM], self._house_rules),
            *preferences,
            Item("tag pieces", [lines.MENU_TAG], self._tag_pieces),
            Item("phones", [lines.MENU_PHONES], self._phones),
        ]
        yield from self._ask(lines.MENU_OPEN, items)

    def _ask(self, question: Phrase, items: Sequence[Item], start: int = 0) -> Effects:
        yield from Picker(self._back, items, start).begin(question)

    def _keep(self, line: Phrase, **changes: Any) -> Effects:
        yield replace(self._table.preferences, **changes)
        yield from in_charge(self._back).begin(line)

    def _new_game(self) -> Effects:
        yield from (Hush(), UseSeats(self._table.seats_are_fresh))
        yield from set_up(self._back)

    def _practice(self) -> Effects:
        start = partial(start_activity, self._back)
        # With no names it is for the seated children, and an empty name is for nobody.
        names = () if self._table.seats_are_fresh else ("",)
        items = [
            Item(activity, [lines.ACTIVITY(activity)], partial(start, NewPractice(activity, names)))
            for activity in self._table.catalogue.activities
        ]
        yield from self._ask(lines.MENU_CHOOSE, items)

    def _fix(self) -> Effects:
        if state := self._back.state:
            count = partial(self._count, state)
            items = [
                Item(f"turn {seat}", [lines.WHOSE(seat)], partial(count, Fix(seat, ())))
                for seat, _ in enumerate(state.counts_to_fix, 1)
            ]
            yield from self._ask(lines.FIX_TURN, items, state.turn - 1)

    def _count(self, state: State, fix: Fix) -> Effects:
        """Ask for the count of the next seat that `fix` lacks."""
        seat = len(fix.counts) + 1
        if seat > len(state.counts_to_fix):
            yield from fix_table(self._back, fix)
            return
        held = state.counts_to_fix[seat - 1]
        # The nearest come first, and one more before one fewer: most slips are an untold draw.
        counts = range(held + MOST_EXTRA, -1, -1)
        items = [
            Item(
                f"player {seat} holds {count}",
                [lines.HOLDING(count) if count <= lines.LARGEST_NUMBER else lines.HOLDING_MANY],
                partial(self._count, state, Fix(fix.turn, (*fix.counts, count))),
            )
            for count in sorted(counts, key=lambda count: abs(count - held))
        ]
        yield from self._ask(lines.FIX_COUNT(seat), items)

    def _preference_item(self, name: str) -> Item:
        return Item(name, [lines.MENU_PREFERENCE(name)], partial(self._preference, name))

    def _preference(self, name: str) -> Effects:
        """A volume or a language is tried out while it is on offer."""
        choices, items = CHOICES[name], []
        for value in choices:
            line = lines.preference(name, value, self._table.voiced)
            keep = partial(self._keep, line if name == "language" else lines.SAVED, **{name: value})
            called = f"{name} {value}" if isinstance(value, int) else str(value)
            items.append(Item(called, [line], keep, {name: value}))
        if name == "volume" and not self._table.board.tuning.full_volume:
            items.append(Item("louder", [lines.MENU_LOUDER], self._louder))
        present = 0 if name == "language" else choices.index(getattr(self._table.preferences, name))
        yield from self._ask(lines.MENU_CHOOSE, items, present)

    def _louder(self) -> Effects:
        yield from retune(self._table, structs.replace(self._table.board.tuning, full_volume=True))
        yield from self._preference("volume")

    def _house_rules(self) -> Effects:
        items = [
            Item(rule, [lines.RULE(rule)], partial(self._rule, rule)) for rule in lines.MENU_RULES
        ]
        yield from self._ask(lines.WHICH_RULE, items)

    def _rule(self, rule: str) -> Effects:
        words, items = lines.MENU_RULES[rule], []
        for word in words:
            keep = partial(self._keep_rule, rule, word)
            items.append(Item(f"{rule}={word}", [lines.RULE_IS(rule, word)], keep))
        # Hidden hands are offered first, to families who have never heard of them too.
        present = "hidden" if rule == "hands" else self._table.preferences.rules.word(rule)
        start = words.index(present) if present in words else 0
        yield from self._ask(lines.MENU_CHOOSE, items, start)

    def _keep_rule(self, rule: str, word: str) -> Effects:
        rules = self._table.preferences.rules.changed(rule, word)
        yield from self._keep(lines.RULE_SAVED, rules=rules)

    def _phones(self) -> Effects:
        back = self._back
        start = partial(wifi.start_the_hotspot, back)
        hotspot = Item("start the hotspot", [lines.MENU_HOTSPOT], start)
        home = Item("stop the hotspot", [lines.MENU_HOTSPOT_OFF], partial(wifi.go_home, back))
        turn_off = partial(self._keep, lines.SAVED, serves_page=False)
        items = [
            Item("pair a phone", [lines.MENU_PAIR], lambda: Pairing(back).open()),
            home if self._table.board.is_a_hotspot else hotspot,
            Item("forget all phones", [lines.MENU_FORGET_PHONES], self._forget_phones),
            Item("turn the page off", [lines.MENU_PAGE_OFF], turn_off),
        ]
        yield from self._ask(lines.MENU_CHOOSE, items)

    def _forget_phones(self) -> Effects:
        """They know the hotspot's password too, so it gets a new one when it next starts."""
        if not self._table.board.is_a_hotspot:
            yield structs.replace(self._table.board.tuning, hotspot_password="")
        yield from self._keep(lines.PHONES_FORGOTTEN, phones=())

    def _tag_pieces(self) -> Effects:
        items, table = [], self._table
        games = [game.under(table.preferences.rules) for game in table.catalogue.games]
        for game in games:
            noun, tagged = game.noun, table.tagged
            # A second deck of cards is told from the first by a sample.
            first = next(other for other in games if other.noun == noun) is game
            what, sample = (noun, []) if first else (game.name, [lines.THIS(game.to_tag[0])])
            if missing := [piece for piece in game.to_tag if piece not in tagged]:
                some = partial(self._tag, missing)
                items.append(Item(f"missing {what}", [lines.TAG_MISSING(noun), *sample], some))
            one, every = partial(self._which_suit, game), partial(self._tag, game.to_tag)
            items.append(Item(f"one {what}", [lines.TAG_ONE(noun), *sample], one))
            items.append(Item(f"every {what}", [lines.TAG_EVERY(noun), *sample], every))
        items.append(Item("tokens", [lines.TAG_TOKENS], partial(self._tag, table.catalogue.tokens)))
        yield from self._ask(lines.WHICH_PIECES, items)

    def _which_suit(self, game: Game) -> Effects:
        added, items = self._table.catalogue.decks[game.name].added, []
        for suit, sample in {piece.suit: piece for piece in game.to_tag if piece.suit}.items():
            offer = lines.THIS(sample) if added else lines.OFFER(suit)
            items.append(Item(suit, [offer], partial(self._which, game, suit)))
        if any(piece.wild for piece in game.pieces):
            items.append(Item("wild", [lines.OFFER_WILDS(game)], partial(self._which, game, None)))
        yield from self._ask(lines.WHICH_PIECES, items)

    def _which(self, game: Game, suit: str | None) -> Effects:
        items = [
            Item(str(piece), name_of(game, piece, lines.PICK), partial(self._tag, [piece]))
            for piece in game.to_tag
            if piece.suit == suit
        ]
        yield from self._ask(lines.MENU_CHOOSE, items)

    def _tag(self, pieces: Sequence[Piece]) -> Effects:
        yield from Tagging(self._back, pieces, from_the_menu=True).open()


class Off(Aside):
    patience = NEVER
    status = Status(phase=Stage.OFF)

    def prompt(self) -> Words:
        return [lines.GOODBYE]
