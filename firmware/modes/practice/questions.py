"""Which card to ask for next, so that only knowing the preposition gets it right.

- A card is asked for only if another with its subject is out. Otherwise the subject gives it away.
- One target alone could be picked every time, so it shares the questions with a contrast.
- The first question is on a target, and the second on another preposition. The rest are drawn as
  from a bag that holds as many of each, so each gets its share and no rule foretells the next.
"""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from random import Random

from engine.games import game_of
from engine.pieces import Piece
from firmware.messages.practice import Child, Practice, Tried

# In a practice that goes by minutes, the bag is filled again and again.
EACH_IN_A_BAG = 3


def askable(out: Sequence[Piece]) -> list[Piece]:
    return [c for c in out if any(o.suit == c.suit and o.kind != c.kind for o in out)]


def targets_among(cards: Sequence[Piece], child: Child) -> list[str]:
    """If none of the child's own is there, any will do."""
    kinds = list(dict.fromkeys(card.kind for card in cards))
    return [kind for kind in kinds if kind in child.targets] or kinds


def kinds_to_ask(out: Sequence[Piece], child: Child) -> list[str]:
    """The targets that can be asked for, and after a single one its contrast."""
    cards = askable(out)
    kinds = [kind for kind in targets_among(out, child) if any(c.kind == kind for c in cards)]
    if len(kinds) == 1:
        own = [card for card in cards if card.kind == kinds[0]]
        others = [c for c in cards if c not in own and c.suit in {card.suit for card in own}]
        kinds.append(_best_contrast(own[0], others).kind)
    return kinds


def card_to_add(out: Sequence[Piece], child: Child) -> Piece | None:
    """The partner that a target lacks, if one does."""
    lacking = set(targets_among(out, child)) - {card.kind for card in askable(out)}
    if not (card := next((card for card in out if card.kind in lacking), None)):
        return None
    game = game_of(card)
    others = [Piece(card.suit, kind) for kind in game.pictures if kind != card.kind]
    return _best_contrast(
        card, [other for other in others if other.kind in child.targets] or others
    )


def next_question(practice: Practice, tries: Sequence[Tried], out: Sequence[Piece]) -> Piece | None:
    if not (kinds := kinds_to_ask(out, practice.child)):
        return None
    asked = [tried.card.kind for tried in tries if tried.child.name == practice.child.name]
    # The same script asks the same questions, and each practice asks others.
    random = Random(practice.number * 1000 + practice.next_step)
    if asked:
        each = ceil(practice.tries / len(kinds)) if practice.tries else EACH_IN_A_BAG
        due = [_drawn(kinds, asked, each, random)]
    else:
        due = [kind for kind in kinds if kind in targets_among(out, practice.child)]
    # The last answer may still be on the door.
    last = tries[-1].card.face if tries else None
    cards = (card for card in askable(out) if card.kind in due)
    return min(cards, key=lambda card: (card.face == last, card.copy, random.random()))


def _drawn(kinds: Sequence[str], asked: Sequence[str], each: int, random: Random) -> str:
    had = Counter(asked)
    if len(asked) == 1:
        return random.choice([kind for kind in kinds if not had[kind]])
    bags = min(had[kind] for kind in kinds) // each + 1
    left = {kind: max(0, bags * each - had[kind]) for kind in kinds}
    # Chance alone sometimes alternates from first to last, which a child can follow.
    alternating = asked[-4:-2] == asked[-2:] and asked[-1] != asked[-2]
    if alternating and left.get(asked[-1]):
        return asked[-1]
    return random.choices(kinds, list(left.values()))[0]


def _best_contrast(card: Piece, others: Sequence[Piece]) -> Piece:
    """One with the same landmark differs in nothing but the preposition."""
    game = game_of(card)
    return min(others, key=lambda o: game.kind_of(o).landmark != game.kind_of(card).landmark)
