"""The house rules, targets and players that somebody chooses for a game.

What cannot be played is a ValueError that says why.
"""

import re
from collections.abc import Mapping
from itertools import chain

from engine import Refusal, deal
from engine.games import Game, plain
from engine.house_rules import RULES, HouseRules
from firmware.decks.catalogue import Catalogue, best_for
from firmware.errors import Refused, unknown
from firmware.messages.requests import NewPractice


def house_rules(
    words: Mapping[str, str], catalogue: Catalogue, others: HouseRules | None = None
) -> HouseRules:
    """The rules that are not named are as in `others`, or at their defaults."""
    rules = others or HouseRules()
    for rule, word in words.items():
        if rule not in RULES:
            raise unknown("house rule", rule, RULES)
        if rule == "targets" and word not in RULES[rule]:
            word = ",".join(read_targets(word, catalogue))
        elif word not in RULES[rule]:
            raise ValueError(f"{rule!r} can be {choices(rule)}, not {word[:40]!r}")
        rules = rules.changed(rule, word)
    return rules


def read_targets(text: str, catalogue: Catalogue) -> tuple[str, ...]:
    """The targets in a list with commas, in the decks' order. "In front of" is "front"."""
    kinds = [kind for game in catalogue.games for kind in game.kinds if kind.phrase]
    chosen = set()
    for given in text.split(","):
        typed = catalogue.target_called(plain(given))
        word = _spaced(typed)
        same = (target for target in catalogue.targets if _spaced(target) == word)
        longer = (
            k.name
            for k in kinds
            if k.name in word.split() and f"{k.phrase} ".startswith(f"{word} ")
        )
        if not (target := typed if typed in catalogue.targets else next(chain(same, longer), None)):
            wrong = unknown("target", word, catalogue.targets)
            raise ValueError(f"{wrong} A target of your own needs a deck: see `uno-moo decks`")
        chosen.add(target)
    return tuple(target for target in catalogue.targets if target in chosen)


def _spaced(word: str) -> str:
    return " ".join(re.split("[- _]+", word))


def choices(rule: str) -> str:
    if rule == "targets":
        return "all or targets, such as on,under"
    first, *others = RULES[rule]
    if "1" in others:
        return f"{first} or a number from 1 to {max(map(int, others))}"
    return " or ".join(RULES[rule])


def check_deal(game: Game, players: int | None) -> None:
    """With no number of players, the fewest must be able to play."""
    players = game.seats[0] if players is None else players
    lacking = [target for target in game.rules.targets if not game.kinds_for([target])]
    if game.is_of_cards and lacking:
        why = f"{game.name} has no {lacking[0]!r}; its targets are {', '.join(game.teaches)}"
        raise Refused("answer-targets-not-in-deck", why)
    dealt = deal(game, players)
    if dealt is Refusal.SEATS:
        seats = game.seats
        raise ValueError(f"{game.name} is for {seats[0]} to {seats[-1]} players, not {players}")
    if isinstance(dealt, Refusal) and game.hand_size == 1:
        why = f"{len(game.pieces)} {game.noun}s in play are too few for {players} players"
        raise Refused("answer-too-few-pieces", why)
    if isinstance(dealt, Refusal):
        raise Refused(
            "answer-hands-too-big",
            f"{players} hands of {game.hand_size} and one on the door leave none of the "
            f"{len(game.pieces)} {game.noun}s to draw; use a smaller hand-size",
        )


def check_activity(request: NewPractice, catalogue: Catalogue) -> None:
    """Whether the decks allow it. Whether their pieces have tags is known only at the table."""
    activity = catalogue.activity(request.activity)
    games = [catalogue.game(request.deck)] if request.deck else catalogue.games
    if not any(map(activity.pieces, games)):
        raise Refused("answer-wrong-deck", f"{activity.name} cannot be played with {request.deck}")
    if request.check and not activity.reported_as:
        raise ValueError(f"{activity.name} is only for fun, so it cannot be a check")
    if not (request.targets and activity.reported_as):
        return
    targets = set(read_targets(",".join(request.targets), catalogue))
    if any(targets <= activity.targets_in(game, request.check) for game in games):
        return
    game = best_for(targets, games)
    if lacking := sorted(targets.difference(game.teaches)):
        why = f"{game.name} has no {lacking[0]!r}; a practice uses one deck"
    else:
        kept = min(targets - activity.targets_in(game, request.check))
        why = f"all of {game.name}'s cards for {kept!r} are kept for checks"
    raise Refused("answer-targets-not-in-deck", why)
