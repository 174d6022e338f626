"""The virtual barn, in the words of somebody at the table."""

from engine import HouseRules
from firmware.assembly.installed import installed
from firmware.messages.inputs import RulesChanged
from firmware.messages.status import Sounded, Spoke
from firmware.simulator.barn import VirtualBarn
from firmware.simulator.script import read_script

STRANGER = bytes.fromhex("0BADCAFE")


class Barn(VirtualBarn):
    def __init__(self, catalogue=None, **parts):
        self.events = []
        super().__init__(catalogue or installed(), self.events.append, **parts)

    def uid(self, tag):
        return super().uid(self.catalogue.piece(tag) if isinstance(tag, str) else tag)

    def do(self, steps):
        """Script steps, with semicolons or new lines between them."""
        for step in read_script(steps.replace(";", "\n"), "the test", self.catalogue):
            step(self)

    def deal(self, door="red cow", players=2, rules="", game="moo"):
        self.do(f"start {game} players={players} {rules}")
        if door:
            self.place(door)
        self.forget()

    def have_the_turns_called(self):
        self.send(RulesChanged(HouseRules(hands="counted")))
        self.forget()

    def play(self, *pieces):
        for piece in pieces:
            self.place(piece)

    def open_menu(self, *path):
        """Each step of the path is tapped to, and chosen with a hold."""
        self.knock(STRANGER)
        self.pick(*path)

    def pick(self, *items):
        for item in items:
            self.tap_to(item)
            self.hold()

    def tap_to(self, item):
        for _ in range(40):
            if self.status.item == item:
                return
            self.tap()
        raise AssertionError(f"{item!r} is not in the menu")

    def forget(self):
        self.listen()
        self.events.clear()

    def heard(self, words):
        return words in self.words

    @property
    def words(self):
        self.listen()
        return " ".join(event.text for event in self.events if isinstance(event, Spoke))

    @property
    def lines(self):
        """By their clips' names, which stay the same in every wording."""
        self.listen()
        return [event.name for event in self.events if isinstance(event, Spoke)]

    def said(self, *lines):
        """These lines, one straight after another."""
        return f" {' '.join(lines)} " in f" {' '.join(self.lines)} "

    @property
    def sounds(self):
        return [event.name for event in self.events if isinstance(event, Sounded)]

    phase = property(lambda self: self.status.phase)
    turn = property(lambda self: self.status.turn)
    door = property(lambda self: self.status.door)
    suit = property(lambda self: self.status.suit)
    hands = property(lambda self: list(self.status.hands))
    finished = property(lambda self: list(self.status.finished))
