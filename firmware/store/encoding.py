"""Between the stored format and the barn's own values. What makes no sense is a ValueError.

msgspec converts each way by the fields' names, so a field that is renamed on either side needs a
line here. A step that is read back must be one that a game could have come to, as any other would
stop the barn.
"""

from collections.abc import Callable, Mapping
from dataclasses import fields, replace
from functools import cache, lru_cache
from types import SimpleNamespace
from typing import Any, TypeVar

import msgspec
from msgspec import UNSET, Struct, structs

from engine import Phase, Piece, State, facts, moves
from engine.games import Game, unless_listed
from firmware.decks.catalogue import Catalogue
from firmware.decks.deck import game_from
from firmware.messages.memory import Bookmark, Entry, Paint, Playtime, Preferences, Unseen
from firmware.messages.practice import Child, Cue, GameTry, Goal, Mark, Practice, PracticeTry, Stamp
from firmware.store import documents, rows

# Older releases of msgspec do not derive their errors from ValueError.
UNREADABLE = (ValueError, msgspec.MsgspecError, RecursionError)

Value = TypeVar("Value")
AnyTry = TypeVar("AnyTry", rows.TryRow, rows.PracticeTryRow)

# Named one by one, so that renaming one of the engine's classes changes nothing that is stored.
_CLASSES: dict[str, Callable[..., Any]] = {
    **{"Place": moves.Place, "Draw": moves.Draw, "Keep": moves.Keep, "Choose": moves.Choose},
    **{"SayIt": moves.SayIt, "Help": moves.Help, "Call": moves.Call, "LateCall": moves.LateCall},
    **{"Catch": moves.Catch, "Fix": moves.Fix, "LetBe": moves.LetBe, "Win": moves.Win},
    **{"TimeUp": moves.TimeUp, "Paint": Paint},
    **{"Opened": facts.Opened, "Shown": facts.Shown, "Played": facts.Played, "Drew": facts.Drew},
    **{"Kept": facts.Kept, "Took": facts.Took, "Skipped": facts.Skipped, "Chose": facts.Chose},
    **{"Reversed": facts.Reversed, "Helped": facts.Helped, "Said": facts.Said},
    **{"Called": facts.Called, "Forgot": facts.Forgot, "Caught": facts.Caught},
    **{"WentOut": facts.WentOut, "Fixed": facts.Fixed, "Matched": facts.Matched, "Won": facts.Won},
}
_NAMES = {cls: name for name, cls in _CLASSES.items()}
_Named = tuple[str, dict[str, Any]]


def to_row(entry: Entry) -> rows.MoveRow:
    move = to_json(_named(entry.move, documents.MOVES)) if entry.move else None
    told = to_json([_named(fact, documents.FACTS) for fact in entry.facts])
    state = to_json(_stored_state(entry.state))
    checksum = rows.move_checksum(move, told, state)
    by_barn: rows.Flag = 1 if entry.by_barn else 0
    return rows.MoveRow(entry.game, entry.step, move, told, state, by_barn, checksum)


def to_entry(row: rows.MoveRow, catalogue: Catalogue) -> Entry:
    if row.checksum not in (None, rows.move_checksum(row.move, row.facts, row.state)):
        raise ValueError("its checksum is wrong")
    decode = msgspec.json.decode
    state = _state(decode(row.state, type=documents.State), catalogue)
    move = _built(decode(row.move, type=_Named), documents.MOVES) if row.move else None
    told = tuple(_built(fact, documents.FACTS) for fact in decode(row.facts, type=list[_Named]))
    return _checked(Entry(row.game, row.step, move, told, state, bool(row.by_barn)))


def from_preferences(value: Preferences) -> str:
    return to_json(rows.sealed(msgspec.to_builtins(_as(documents.Preferences, value))))


def to_preferences(text: str, on_damage: Callable[[str], None]) -> Preferences:
    found = rows.unsealed(msgspec.json.decode(text, type=rows.Settings), on_damage)
    return _as(Preferences, _field_by_field(found, documents.Preferences(), on_damage))


def from_bookmark(value: Bookmark) -> str:
    return to_json(_as(documents.Bookmark, value))


def to_bookmark(text: str) -> Bookmark:
    return _as(Bookmark, msgspec.json.decode(text, type=documents.Bookmark))


def from_stamp(value: Stamp) -> str:
    return to_json((rows.time_text(value.at), value.sure))


def to_stamp(text: str) -> Stamp:
    at, sure = msgspec.json.decode(text, type=tuple[str, bool])
    return Stamp(rows.time_in(at), sure)


def from_unseen(value: Unseen) -> str:
    return to_json(list(value.games.items()))


def to_unseen(text: str) -> Unseen:
    stored = msgspec.json.decode(text, type=documents.Unseen)
    return Unseen({Piece(*piece): games for piece, games in stored})


def from_practice(value: Practice) -> str:
    children = [(child.name, child.targets) for child in value.children]
    ids, goes = [child.id for child in value.children], value.rounds * len(children) + value.place
    return to_json(_as(documents.Practice, value, children=children, ids=ids, goes=goes))


def to_practice(text: str) -> Practice:
    stored = msgspec.json.decode(text, type=documents.Practice)
    rounds, place = divmod(stored.goes or 0, len(stored.children))
    named = zip(stored.children, stored.ids, strict=True)
    children = [Child(name, targets, id=own) for (name, targets), own in named]
    return _as(Practice, stored, children=children, place=place, rounds=rounds)


def from_playtime(value: Playtime) -> rows.PastimeRow:
    return rows.PastimeRow(value.number, to_json(_as(documents.Playtime, value)))


def to_playtime(row: rows.PastimeRow) -> Playtime:
    return _as(Playtime, msgspec.json.decode(row.json, type=documents.Playtime))


def from_practice_try(value: PracticeTry) -> rows.PracticeTryRow:
    return _row(
        rows.PracticeTryRow,
        value,
        child=value.child.name,
        card=str(value.card),
        target=value.card.kind,
        picked=value.picked and str(value.picked),
        picked_target=value.picked and value.picked.kind,
        in_a_check=int(value.check),
    )


def to_practice_try(row: rows.PracticeTryRow, pieces: Mapping[str, Piece]) -> PracticeTry:
    """A card that has been changed or removed since is known by its target alone."""
    return _as(
        PracticeTry,
        row,
        child=Child(row.child),
        card=pieces.get(row.card) or Piece(None, row.target or ""),
        mark=mark_in(row),
        primed=bool(row.primed),
        picked=pieces.get(row.picked or ""),
        when=Stamp(rows.time_in(row.at), bool(row.sure)) if row.at else None,
        check=bool(row.in_a_check),
    )


def from_game_try(value: GameTry) -> rows.TryRow:
    child, helped = value.child and value.child.name, int(value.mark.cue is not Cue.NONE)
    return _row(rows.TryRow, value, preposition=value.target, helped=helped, child=child)


def mark_in(row: rows.TryRow | rows.PracticeTryRow) -> Mark:
    return _mark(bool(row.correct), row.cue or Cue.NONE)


def from_child(value: Child) -> rows.ChildRow:
    goal = (value.goal.percent, value.goal.days, value.goal.cue.value, value.goal.tries)
    return msgspec.convert((value.name, ",".join(value.targets), *goal, value.id), rows.ChildRow)


def to_child(row: rows.ChildRow) -> Child:
    targets = tuple(filter(None, row.targets.split(",")))
    goal = Goal(row.percent, row.days, Cue(row.cue), row.tries or Goal().tries)
    return Child(row.name, targets, goal, row.id)


@cache
def _mark(right: bool, cue: str) -> Mark:
    return Mark(right, Cue(cue))


def _row(kind: type[AnyTry], tried: GameTry | PracticeTry, **own: object) -> AnyTry:
    """Each column takes the try's field of the same name, unless it is given here."""
    columns = vars(tried) | own | {"cue": tried.mark.cue.value, "primed": int(tried.primed)}
    columns["correct"] = int(tried.mark.right)
    if tried.when:
        columns |= {"at": rows.time_text(tried.when.at), "sure": int(tried.when.sure)}
    return msgspec.convert([columns.get(name) for name in kind.__struct_fields__], kind)


def _as(kind: type[Value], value: Any, **changed: object) -> Value:
    if changed:
        names = value.__struct_fields__ if isinstance(value, Struct) else value.__dataclass_fields__
        value = SimpleNamespace(**{name: getattr(value, name) for name in names} | changed)
    return msgspec.convert(value, kind, from_attributes=True)


def _field_by_field(found: object, usual: Value, on_damage: Callable[[str], None]) -> Value:
    """A setting that makes no sense goes back to its default, and costs no other."""
    good, kind = msgspec.to_builtins(usual), type(usual)
    for name, value in msgspec.convert(found, dict[str, Any]).items():
        try:
            if name == "rules":
                rules = _field_by_field(value, documents.Preferences().rules, on_damage)
                value = msgspec.to_builtins(rules)
            msgspec.convert({name: value}, kind)
        except UNREADABLE:
            on_damage(f"the setting {name[:20]!r}")
        else:
            good[name] = value
    return msgspec.convert(good, kind)


def _stored_state(state: State) -> documents.State:
    game = state.own_game
    return structs.replace(
        _as(documents.State, state),
        deck=_as(documents.Deck, game, seats=list(game.seats)) if game else UNSET,
        untold=state.untold or UNSET,
        unsure=state.unsure or UNSET,
        last_counts=state.last_counts or UNSET,
    )


def _state(stored: documents.State, catalogue: Catalogue) -> State:
    name, last_counts = stored.game_name, stored.last_counts or ()
    guessed = {"untold": bool(stored.untold), "unsure": bool(stored.unsure)}
    state = _as(State, stored, last_counts=last_counts, **guessed)
    if state.calls_turns and state.rules.hands == "hidden" and not state.rules.barn_plays:
        # Older games of cards had that rule, and counted all the same. There are too many of their
        # moves for `upgrade.py` to rewrite.
        state = replace(state, rules=replace(state.rules, hands="counted"))
    game = _own_game(name, stored.deck) if stored.deck else catalogue.game(name)
    own = unless_listed(game.under(state.rules))
    hands, inside = tuple(map(_shared, state.hands)), tuple(map(_shared, state.inside))
    return replace(state, rules=_shared(state.rules), hands=hands, inside=inside, own_game=own)


@lru_cache(maxsize=256)
def _shared(value: Any) -> Any:
    """A game's states have much in common, and a long one would cost megabytes in copies."""
    return value


@lru_cache(maxsize=8)
def _own_game(name: str, deck: documents.Deck) -> Game:
    return game_from(msgspec.to_builtins(deck) | {"name": name})


def _named(value: moves.Move | facts.Fact, layouts: dict[str, documents.Fields]) -> _Named:
    name = _NAMES[type(value)]
    values = (getattr(value, field.name) for field in fields(value))
    return name, dict(zip(layouts[name], values, strict=True))


def _built(named: _Named, layouts: dict[str, documents.Fields]) -> Any:
    name, found = named
    if name not in layouts or found.keys() != layouts[name].keys():
        raise ValueError(f"unknown record {name!r}")
    values = {field: msgspec.convert(found[field], kind) for field, kind in layouts[name].items()}
    if values.get("piece"):
        values["piece"] = Piece(*values["piece"])
    return _CLASSES[name](*values.values())


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _checked(entry: Entry) -> Entry:
    state = entry.state
    if not _is_sound(state):
        raise ValueError("no game can stand like this")
    for told in (entry.move, *entry.facts):
        seat, suit = getattr(told, "seat", None), getattr(told, "suit", None)
        piece = getattr(told, "piece", None)
        game = state.game
        seats = range(1, len(state.hands or state.last_counts) + 1)
        if seat not in (None, *seats) or suit not in (None, *game.suits):
            raise ValueError("it names a seat or a suit that its game has not")
        if piece not in (None, *game.pieces):
            raise ValueError("it names a piece that its game has not")
    return entry


def _is_sound(state: State) -> bool:
    game, door, phase = state.game, state.door, state.phase
    held = [piece for hand in state.hands for piece in hand.known]
    if not {door, state.let_be, *state.inside, *held} <= {None, *game.pieces}:
        return False
    if state.suit not in (None, *game.suits):
        return False
    if state.last_counts and len(state.last_counts) not in game.seats:
        return False
    if state.by_the_box:
        has_a_sentence = door and game.has_sentence(door)
        playing = (Phase.TURN, Phase.OVER, *([Phase.SAY] if has_a_sentence else []))
        is_hidden = state.rules.hands == "hidden" or bool(state.last_counts)
        return is_hidden and phase in (playing if door else (Phase.SHOW,))
    seats = {state.turn, state.uncalled or 1, *state.finished}
    if len(state.hands) not in game.seats or not seats <= set(state.seats):
        return False
    if state.left_to_draw < 0 or not state.in_play:
        return False
    match phase:
        case Phase.TURN | Phase.DRAWN:
            return bool(door and state.suit and state.turn in state.in_play)
        case Phase.CHOOSE:
            return bool(door and door.wild)
        case Phase.SAY:
            return bool(door and game.has_sentence(door))
    return True
