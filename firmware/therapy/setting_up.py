"""Setting a practice up: for whom it is, with which deck, and for how long."""

from collections.abc import Generator, Sequence
from dataclasses import replace

from engine import Game, Piece
from firmware.decks.rules_and_targets import read_targets
from firmware.messages.effects import Hush, Say
from firmware.messages.names import tidy_all
from firmware.messages.practice import Activity, Child, Joined, Practice, Skill
from firmware.messages.requests import NewPractice
from firmware.modes.activities import too_few_tags
from firmware.modes.base import Declined, Effect, Mode
from firmware.modes.table import Table
from firmware.speech import lines

FEWEST_TRIES = 10


def set_up_practice(mode: Mode, request: NewPractice) -> Generator[Effect, None, bool]:
    """Gives whether there is now a new practice on the table."""
    table, activity = mode.table, mode.table.catalogue.activity(request.activity)
    children = _children(table, request)
    if not (game := _game_for(table, request, children)):
        yield from too_few_tags(mode)
        return False
    offered = table.pieces_for(activity, game, check=request.check)
    for child in children:
        if child.targets and not _can_practise(child, game, offered):
            yield Declined("answer-child-not-in-deck", child.name)
            yield from mode.begin(lines.NOT_IN_ONE_DECK)
            return False
    children = [replace(child, targets=game.kinds_for(child.targets)) for child in children]
    roster = table.names.roster
    for child in children:
        if child.name and not roster.called(child.name):
            yield Joined(Child(child.name, id=child.id))
    enough = max(_enough(activity, offered, child) for child in children)
    tries = request.tries or activity.tries or (None if request.minutes else enough)
    which = table.last_practice + 1, activity.name, game.name
    yield Hush()
    yield Practice(*which, tuple(children), tries, request.minutes, check=request.check)
    if request.check and activity.needs_tags and not set(offered) & set(game.kept):
        yield Say(lines.NONE_KEPT)
    return True


def targets_among(cards: Sequence[Piece], child: Child) -> list[str]:
    """If none of the child's own is there, any will do."""
    kinds = list(dict.fromkeys(card.kind for card in cards))
    return [kind for kind in kinds if kind in child.targets] or kinds


def _game_for(table: Table, request: NewPractice, children: Sequence[Child]) -> Game | None:
    """None if too few pieces have tags."""
    catalogue, activity = table.catalogue, table.catalogue.activity(request.activity)
    games = [catalogue.game(request.deck)] if request.deck else catalogue.games
    targets = {target for child in children for target in child.targets}
    # Other targets must not stand in for the child's own, while a deck has those.
    suited = [game for game in games if game.kinds_for(targets)]
    offers = {game: activity.targets_in(game, request.check) for game in suited}
    games = [game for game in suited if targets & offers[game]] if suited else games
    usable = {game: table.pieces_for(activity, game, check=request.check) for game in games}

    def merits(game: Game) -> tuple[int, int, bool]:
        served = sum(_can_practise(child, game, usable[game]) for child in children)
        kinds = game.kinds_for(targets) or game.pictures
        # A check of pictures that have been taught shows less than one of kept pictures.
        has_kept = any(card in game.kept and card.kind in kinds for card in usable[game])
        return served, len(targets.intersection(game.teaches)), has_kept and activity.needs_tags

    return max(filter(usable.get, usable), key=merits, default=None)


def _can_practise(child: Child, game: Game, offered: Sequence[Piece]) -> bool:
    kinds = game.kinds_for(child.targets)
    return any(card.kind in kinds for card in offered)


def _children(table: Table, request: NewPractice) -> list[Child]:
    roster, seated = table.names.roster, [name for _, name in sorted(table.names.next.items())]
    targets = request.targets and read_targets(",".join(request.targets), table.catalogue)
    children = []
    for name in tidy_all(request.names) or seated or [""]:
        may_join = name and (request.may_join or not request.names) and not roster.called(name)
        child = Child(name).with_an_id() if may_join else roster.listed(name)
        children.append(replace(child, targets=targets or child.targets))
    return children


def _enough(activity: Activity, pieces: Sequence[Piece], child: Child) -> int:
    """The length at which each target gets the tries that make a day."""
    if not (child.name or child.targets):
        return FEWEST_TRIES
    kinds = targets_among(pieces, child)
    # A single target shares the finding with its contrast.
    fewest = 2 if activity.reported_as is Skill.FIND else 1
    return max(FEWEST_TRIES, max(fewest, len(kinds)) * child.goal.tries)
