"""The table in front of a virtual barn: what lies where, and what a hand can get at."""

from zlib import crc32

from engine.games import GAMES, Game, piece_named
from engine.moves import Call, Help, LateCall
from engine.pieces import Piece
from engine.state import Phase
from firmware.browser_game.choices import choices, for_free_play
from firmware.browser_game.hands import PretendHands
from firmware.messages.status import Stage
from firmware.simulator.barn import VirtualBarn
from firmware.web.toy_messages import Held, Toys


class Layout:
    def __init__(self, barn: VirtualBarn, seed: int) -> None:
        self._barn = barn
        self.pretend = PretendHands(seed)
        self.game: Game = next(iter(GAMES.values()))

    def follow(self) -> None:
        barn = self._barn.snapshot
        if players := barn.bookmark.players:
            rules = barn.preferences.rules
            self.game = GAMES[barn.bookmark.setting_up or self.game.name].under(rules)
            self.pretend.deal(barn.number, self.game, players)
        else:
            self.game = barn.state.game if barn.state else self.game
            if barn.practice and barn.status.game:
                self.game = GAMES[barn.status.game].under(barn.preferences.rules)
            self.pretend.follow(barn.record)

    @property
    def moment(self) -> int:
        """A call or a hint leaves the same child with the same choice, and so does not count."""
        barn = self._barn.snapshot
        entries = reversed(barn.record.entries if barn.record else ())
        moves = (e.step for e in entries if not isinstance(e.move, Call | LateCall | Help))
        practice = barn.practice and (
            barn.practice.number,
            barn.practice.misses,
            barn.practice.next_step,
        )
        marks = barn.number, next(moves, None), barn.status, barn.bookmark.setting_up, practice
        return crc32(repr(marks).encode())

    @property
    def wants_opening(self) -> bool:
        """The hands are dealt, and the door is still empty."""
        state = self._barn.state
        return bool(self.pretend.hands) and (state is None or state.door is None)

    @property
    def can_take(self) -> bool:
        phase = self._barn.status.phase
        opening = phase in (Stage.SETUP, Stage.SHOW) and self.wants_opening
        return opening or (phase is Stage.TURN and bool(self._playable()))

    @property
    def drawn(self) -> Piece | None:
        state = self._barn.state
        if state is None or state.phase is not Phase.DRAWN:
            return None
        return self.pretend.hands[state.turn - 1][-1]

    def touchable(self) -> list[Piece]:
        return self._loose() or self._playable()

    def _playable(self) -> list[Piece]:
        """Only the child whose turn it is can move."""
        state, hands = self._barn.state, self.pretend.hands
        if not hands or self._barn.status.phase is Stage.ENROL:
            return []
        if drawn := self.drawn:
            return [drawn]
        if state and state.phase is Phase.TURN and state.turn != state.barn_seat:
            return hands[state.turn - 1]
        return []

    def toys(self, standing: Piece | None, landing: Piece | None, *, keeps: bool) -> Toys:
        door = landing or standing
        barn, playable, drawn = self._barn, self._playable(), self.drawn
        return Toys(
            game=self.game.name,
            moment=self.moment,
            hands=tuple(
                tuple(Held(str(p), p in playable, p == drawn) for p in hand)
                for hand in self.pretend.hands
            ),
            loose=tuple(map(str, self._loose())),
            door=str(door) if door else None,
            landing=landing is not None,
            can_take=self.can_take,
            wants_opening=self.wants_opening,
            lamp=barn.lights.glow.colour.name.lower(),
            seat_lights=barn.lights.glow.seats,
            keeps=keeps,
        )

    def _loose(self) -> list[Piece]:
        barn = self._barn.snapshot
        if barn.status.phase is Stage.ENROL:
            return [piece_named(barn.status.wanted)] if barn.status.wanted else []
        if barn.practice and not barn.practice.over:
            return choices(barn, self.game)
        return for_free_play(self.game) if barn.status.phase is Stage.IDLE else []
