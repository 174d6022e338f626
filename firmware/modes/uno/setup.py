"""Getting ready for any game that the barn does not guess, until a piece on the door starts it."""

from dataclasses import replace

from msgspec import UNSET

from engine import Game, Piece, Refusal, deal
from engine.dealing import deal_hidden
from firmware.messages import requests as asked
from firmware.messages.effects import Occasion, Say, Words
from firmware.messages.inputs import RulesChanged
from firmware.messages.memory import Bookmark, Entry
from firmware.messages.status import Stage, Status
from firmware.modes.base import Become, Effects, Message, Mode, Switch
from firmware.modes.table import Table
from firmware.modes.uno.called_turns import CalledTurns
from firmware.modes.uno.cards_by_the_box import CardsByTheBox
from firmware.modes.uno.guess import Belief
from firmware.speech import lines
from firmware.speech.prompts import how_to_deal
from hardware.gestures import Gesture

FEWEST = 2


class Setup(Mode):
    """Taps count the players, unless the hands are hidden."""

    def __init__(
        self,
        table: Table,
        game: str | None = None,
        players: int | None = None,
        after: Mode | None = None,
    ) -> None:
        super().__init__(table)
        self._named = game
        self._players = players or table.preferences.players
        self._expected = game or (after.beneath.likely_game.name if after else None)

    @property
    def likely_game(self) -> Game:
        if self._expected is None:
            return super().likely_game
        return self.table.catalogue.game(self._expected).under(self.table.next_rules)

    @property
    def status(self) -> Status:
        players = UNSET if self.likely_game.hides_hands else self._players
        return Status(phase=Stage.SETUP, players=players)

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(players=self._players, setting_up=self._named)

    @property
    def so_many(self) -> Words:
        if self.likely_game.hides_hands:
            return []
        if self.table.preferences.rules.barn_plays:
            return [lines.PLAYERS_AND_ME(self._players - 1)]
        return [lines.PLAYERS(self._players)]

    def prompt(self) -> Words:
        if self.likely_game.hides_hands:
            names = map(lines.name_at, self.table.next_names)
            return [*names, lines.LETS_PLAY, *how_to_deal([self.likely_game])]
        how_many = [] if self._named else [lines.HOW_MANY]
        return [*self.so_many, *how_many, *how_to_deal(self._games)]

    def successor(self) -> Mode | Belief:
        return Belief.DEALING if self.likely_game.is_guessed else self

    def handle(self, message: Message) -> Effects | None:
        match message:
            case RulesChanged():
                return [Say(*self.prompt())]
            case asked.Undo() if self.table.record:
                return [Switch.BACK_TO_THE_GAME]
        return super().handle(message)

    def _piece_stayed(self, piece: Piece, since: float) -> Effects:
        table = self.table
        game = table.game_of(piece)
        if piece not in game.pieces:
            yield Say(lines.UNKNOWN)
        elif game.is_guessed:
            # Play by the box now takes over, and opens the game with this piece.
            self._expected = game.name
        elif game.hides_hands:
            yield Entry(table.last_game + 1, 0, None, (), deal_hidden(game))
            yield Become(cards := CardsByTheBox(table))
            yield from cards.open_with(piece, since)
        elif isinstance(dealt := deal(game, self._players), Refusal):
            self._expected = game.name
            yield Say(lines.SEATS(game) if dealt is Refusal.SEATS else lines.CANNOT_DEAL)
        else:
            yield replace(table.preferences, players=self._players)
            yield Entry(table.last_game + 1, 0, None, (), dealt)
            yield Become(playing := CalledTurns(table))
            yield from playing.handle(asked.Show(piece, since)) or ()

    def _tap(self, gesture: Gesture) -> Effects:
        if self.likely_game.hides_hands:
            yield from self._hold()
            return
        most = max(game.seats[-1] for game in self._games)
        self._players = self._players + 1 if self._players < most else FEWEST
        yield Say(*self.so_many, *how_to_deal(self._games))

    def _hold(self) -> Effects:
        yield Say(*how_to_deal(self._games), occasion=Occasion.STUCK)

    @property
    def _games(self) -> list[Game]:
        """The games that this may turn out to be."""
        return [self.likely_game] if self._named else self.table.tagged_games
