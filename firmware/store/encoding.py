"""Between the stored records and the barn's own values. What makes no sense is a ValueError."""

from collections.abc import Callable
from dataclasses import fields
from functools import lru_cache
from typing import Any, TypeVar, cast

import msgspec

from engine import facts, moves
from engine.games import GAMES, all_pieces
from engine.hands import Hand
from engine.house_rules import HouseRules
from engine.pieces import Action, Piece
from engine.state import Phase, State
from firmware.messages.memory import Bookmark, Entry, Preferences, Talk
from firmware.store import checksums, records
from firmware.store.rows import MoveRow
from firmware.store.soundness import check_entry

# Older releases of msgspec do not derive their errors from ValueError.
UNREADABLE = (ValueError, msgspec.MsgspecError, RecursionError)

Stored = TypeVar("Stored", bound=records.Record)

# Named one by one, so that renaming one of the engine's classes changes nothing that is stored.
_CLASSES: dict[str, Callable[..., Any]] = {
    **{"Place": moves.Place, "Draw": moves.Draw, "Keep": moves.Keep, "Choose": moves.Choose},
    **{"SayIt": moves.SayIt, "Help": moves.Help, "Call": moves.Call, "LateCall": moves.LateCall},
    **{"Catch": moves.Catch, "Fix": moves.Fix, "LetBe": moves.LetBe, "Win": moves.Win},
    "TimeUp": moves.TimeUp,
    **{"Opened": facts.Opened, "Shown": facts.Shown, "Played": facts.Played, "Drew": facts.Drew},
    **{"Kept": facts.Kept, "Took": facts.Took, "Skipped": facts.Skipped, "Chose": facts.Chose},
    **{"Reversed": facts.Reversed, "Helped": facts.Helped, "Said": facts.Said},
    **{"Called": facts.Called, "Forgot": facts.Forgot, "Caught": facts.Caught},
    **{"WentOut": facts.WentOut, "Fixed": facts.Fixed, "Matched": facts.Matched, "Won": facts.Won},
}
_NAMES = {cls: name for name, cls in _CLASSES.items()}
_Named = tuple[str, dict[str, Any]]


def to_row(entry: Entry) -> MoveRow:
    move = to_json(_named(entry.move, records.MOVES)) if entry.move else None
    told = to_json([_named(fact, records.FACTS) for fact in entry.facts])
    state = to_json(_stored_state(entry.state))
    checksum = checksums.of_move(move, told, state)
    return MoveRow(entry.game, entry.step, move, told, state, 1 if entry.by_barn else 0, checksum)


def to_entry(row: MoveRow) -> Entry:
    if row.checksum not in (None, checksums.of_move(row.move, row.facts, row.state)):
        raise ValueError("its checksum is wrong")
    decode = msgspec.json.decode
    state = _state(decode(row.state, type=records.State))
    move = _built(decode(row.move, type=_Named), records.MOVES) if row.move else None
    told = tuple(_built(fact, records.FACTS) for fact in decode(row.facts, type=list[_Named]))
    by_barn = _was_by_barn(move, told, state) if row.by_barn is None else bool(row.by_barn)
    return check_entry(Entry(row.game, row.step, move, told, state, by_barn))


def from_preferences(value: Preferences) -> str:
    stored = records.Preferences(
        players=value.players,
        volume=value.volume,
        rules=_stored_rules(value.rules),
        serves_page=value.serves_page,
        phones=value.phones,
        talk=cast(Any, value.talk.value),
        language=value.language,
        zone=value.zone,
    )
    return to_json(checksums.sealed(msgspec.to_builtins(stored)))


def to_preferences(text: str, on_damage: Callable[[str], None]) -> Preferences:
    found = checksums.unsealed(msgspec.json.decode(text, type=checksums.Settings), on_damage)
    stored = _field_by_field(found, records.Preferences(), on_damage)
    return Preferences(
        players=stored.players,
        volume=stored.volume,
        rules=_rules(stored.rules),
        serves_page=stored.serves_page,
        phones=stored.phones,
        talk=Talk(stored.talk),
        language=stored.language,
        zone=stored.zone,
    )


def from_bookmark(value: Bookmark) -> str:
    where = (value.game, value.players, value.setting_up, value.enrolling)
    return to_json(records.Bookmark(*where, value.practising, value.minutes, value.just_won))


def to_bookmark(text: str) -> Bookmark:
    stored = msgspec.json.decode(text, type=records.Bookmark)
    if stored.setting_up not in (None, *GAMES):
        raise ValueError(f"there is no game {stored.setting_up!r}")
    where = (stored.game, stored.players, stored.setting_up, to_pieces(stored.enrolling))
    return Bookmark(*where, stored.practising, stored.minutes, stored.just_won)


def _field_by_field(found: object, usual: Stored, on_damage: Callable[[str], None]) -> Stored:
    """A setting that makes no sense goes back to its default, and costs no other."""
    good, kind = msgspec.to_builtins(usual), type(usual)
    for name, value in msgspec.convert(found, dict[str, Any]).items():
        try:
            if name == "rules":
                rules = _field_by_field(value, records.Preferences().rules, on_damage)
                value = msgspec.to_builtins(rules)
            msgspec.convert({name: value}, kind)
        except UNREADABLE:
            on_damage(f"the setting {name[:20]!r}")
        else:
            good[name] = value
    return msgspec.convert(good, kind)


def _was_by_barn(move: moves.Move | None, told: tuple[facts.Fact, ...], state: State) -> bool:
    """Version 1 did not record it. These were the moves that the barn then made by itself."""
    own = isinstance(move, moves.LateCall | moves.SayIt | moves.Choose | moves.Draw)
    return own and bool(told) and getattr(told[0], "seat", 0) == state.barn_seat


def _stored_rules(rules: HouseRules) -> records.Rules:
    skunk: Any = rules.skunk.value
    return records.Rules(
        catching=rules.catching,
        hand_size=rules.hand_size,
        play_on=rules.play_on,
        skunk=skunk,
        dogs=rules.dogs,
        reverse_skips=rules.reverse_skips,
        say_it=rules.say_it,
        draw_four=rules.draw_four,
        hands=rules.hands,
        barn_plays=rules.barn_plays,
        targets=cast(Any, rules.targets),
        minutes=rules.minutes,
        echo=rules.echo,
    )


# A game's states share their rules and hands. A long one would cost megabytes without that.
@lru_cache(maxsize=8)
def _rules(stored: records.Rules) -> HouseRules:
    return HouseRules(
        catching=stored.catching,
        hand_size=stored.hand_size,
        play_on=stored.play_on,
        skunk=Action(stored.skunk),
        dogs=stored.dogs,
        reverse_skips=stored.reverse_skips,
        say_it=stored.say_it,
        draw_four=stored.draw_four,
        hands=stored.hands,
        barn_plays=stored.barn_plays,
        targets=stored.targets,
        minutes=stored.minutes,
        echo=stored.echo,
    )


@lru_cache(maxsize=32)
def _hand(stored: records.Hand) -> Hand:
    return Hand(unseen=stored.unseen, inside_at_draw=stored.reach, known=to_pieces(stored.known))


def _stored_state(state: State) -> records.State:
    phase: Any = state.phase.value
    return records.State(
        game_name=state.game_name,
        rules=_stored_rules(state.rules),
        hands=tuple(
            records.Hand(hand.unseen, hand.inside_at_draw, hand.known) for hand in state.hands
        ),
        door=state.door,
        suit=state.suit,
        phase=phase,
        turn=state.turn,
        clockwise=state.clockwise,
        inside=state.inside,
        chooser_plays=state.chooser_plays,
        helped=state.helped,
        called=state.called,
        uncalled=state.uncalled,
        finished=state.finished,
        let_be=state.let_be,
    )


def _state(stored: records.State) -> State:
    return State(
        game_name=stored.game_name,
        rules=_rules(stored.rules),
        hands=tuple(map(_hand, stored.hands)),
        door=to_piece(stored.door) if stored.door else None,
        suit=stored.suit,
        phase=Phase(stored.phase),
        turn=stored.turn,
        clockwise=stored.clockwise,
        inside=to_pieces(stored.inside),
        chooser_plays=stored.chooser_plays,
        helped=stored.helped,
        called=stored.called,
        uncalled=stored.uncalled,
        finished=stored.finished,
        let_be=to_piece(stored.let_be) if stored.let_be else None,
    )


@lru_cache(maxsize=256)
def to_piece(stored: records.Piece) -> Piece:
    if stored not in all_pieces():
        raise ValueError(f"there is no piece {stored}")
    return Piece(*stored)


def to_pieces(stored: tuple[records.Piece, ...]) -> tuple[Piece, ...]:
    return tuple(map(to_piece, stored))


def _named(value: moves.Move | facts.Fact, layouts: dict[str, records.Fields]) -> _Named:
    name = _NAMES[type(value)]
    values = (getattr(value, field.name) for field in fields(value))
    return name, dict(zip(layouts[name], values, strict=True))


def _built(named: _Named, layouts: dict[str, records.Fields]) -> Any:
    name, found = named
    if name not in layouts or found.keys() != layouts[name].keys():
        raise ValueError(f"unknown record {name!r}")
    values = {field: msgspec.convert(found[field], kind) for field, kind in layouts[name].items()}
    if values.get("piece"):
        values["piece"] = to_piece(values["piece"])
    return _CLASSES[name](*values.values())


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()
