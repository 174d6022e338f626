"""The pages in a language: their HTML, their refusals, and all that their scripts must know.

The scripts have no list of their own of the games, activities, house rules or preferences.
"""

from functools import lru_cache, partial
from importlib.metadata import version

from aiohttp import web
from jinja2 import Environment, PackageLoader, StrictUndefined
from msgspec import Raw, json

from engine.games import GAMES, Game
from engine.house_rules import RULES, HouseRules
from engine.pieces import Action, Piece
from firmware.decks.deck import Deck
from firmware.errors import BadInput, Failure, NoMemory, NoRoom, Refused
from firmware.messages.languages import ENGLISH
from firmware.messages.memory import CHOICES
from firmware.messages.practice import Cue
from firmware.messages.tokens import TOKEN
from firmware.recordings.levelling import LONGEST_SECONDS
from firmware.speech.language import Language, language
from firmware.speech.lines import LARGEST_HAND
from firmware.web.assets import EDITION

TIME_LIMITS = (5, 10, 15, 20, 30, 45)
# Of the file that a parent picks. The browser checks it, since only the sound is sent on.
LARGEST_MEGABYTES = 10
LIMITS = {"seconds": LONGEST_SECONDS, "megabytes": LARGEST_MEGABYTES}
# The values that the page's script fills in.
BLANKS = ("name", "number", "total", "piece", "pieces", "suit", "game", "other")

_TEMPLATES = Environment(
    loader=PackageLoader("firmware.web"), autoescape=True, undefined=StrictUndefined
)


@lru_cache(maxsize=1)
def for_the_page(words: Language) -> dict[str, object]:
    # Targets are ticked, and not picked from a list of choices.
    rules = sorted(RULES.keys() - {"targets"}, key=partial(_place_in_english, words))
    return {
        "event": "catalogue",
        "language": words.code,
        "choices": {
            name: [(v, _choice(name, v, words)) for v in CHOICES[name]] for name in CHOICES
        },
        "activities": {
            name: {
                "title": words.title_of(name),
                "skill": activity.reported_as,
                "picture": f"{TOKEN} {activity.token}" if activity.token else "moo",
            }
            for name, activity in sorted(
                words.catalogue.activities.items(), key=lambda pair: not pair[1].reported_as
            )
        },
        "words": page_words(words),
        "games": {name: _game(deck, words) for name, deck in words.catalogue.decks.items()},
        "tokens": {str(token): _token(token, words) for token in words.catalogue.tokens},
        "rules": {rule: _rule(rule, words) for rule in rules},
        "targets": {kind: words.target(kind) for kind in words.catalogue.targets},
        "cues": list(Cue),
        "recording": LIMITS,
    }


@lru_cache(maxsize=1)
def page_words(words: Language) -> dict[str, str]:
    values = {blank: f"{{{blank}}}" for blank in BLANKS} | LIMITS | {"count": 0, "code": words.code}
    keys = (key for key in words.keys if key.startswith("page-"))
    return {key.removeprefix("page-"): words.text(key, **values) for key in keys}


def reason(error: Exception, words: Language) -> str:
    """Never the error's own text, which is in English and written for the command line."""
    if isinstance(error, Refused):
        return words.why(error)
    if isinstance(error, NoMemory | MemoryError):
        return words.text("answer-no-memory")
    if isinstance(error, NoRoom):
        return words.text("answer-no-room")
    cannot_save = isinstance(error, Failure | OSError) and not isinstance(error, BadInput)
    return words.text("answer-cannot-save" if cannot_save else "answer-not-understood")


def too_large(words: Language, most: int) -> web.HTTPException:
    why = words.text("answer-too-large", most=most // 10**6)
    return web.HTTPRequestEntityTooLarge(0, 0, text=why)


def _choice(name: str, value: object, words: Language) -> str:
    if name == "language":
        return language(value, words.catalogue).text("language-name")
    return words.text(key) if words.has(key := f"page-{name}-{value}") else str(value)


def _place_in_english(words: Language, name: str) -> int:
    return language(ENGLISH, words.catalogue).keys.index(f"page-rule-{name}")


def _rule(rule: str, words: Language) -> dict[str, object]:
    named = [f"{rule}-{word}" for word in RULES[rule] if not word.isdecimal()]
    choices = [
        (name.removeprefix(f"{rule}-"), words.text(f"page-rule-{name}"))
        for name in sorted(named, key=partial(_place_in_english, words))
    ]
    if rule == "hand-size":
        sizes = range(1, LARGEST_HAND + 1)
        choices += [(str(n), words.text("page-hand-of", count=n)) for n in sizes]
    if rule == "minutes":
        choices += [(str(n), words.text("page-minutes-of", number=n)) for n in TIME_LIMITS]
    title = words.text(f"page-rule-{rule}")
    return {"title": title, "choices": choices, "usual": HouseRules().word(rule)}


def _game(deck: Deck, words: Language) -> dict[str, object]:
    game = deck.game
    return {
        "cover": deck.cover,
        "title": words.deck_title(game.name),
        "nouns": words.word(game.noun, "many"),
        "targets": game.teaches,
        "idle_rules": _idle_rules(game),
        "has_suit_pictures": not deck.added,
        "seats": list(game.seats),
        "players": {count: words.text("page-player-count", count=count) for count in game.seats},
        "suits": {suit: deck.word(suit) if deck.added else words.word(suit) for suit in game.suits},
        # As JSON they take a quarter of the memory.
        "pieces": Raw(json.encode({str(piece): _piece(deck, piece, words) for piece in game.box})),
    }


def _idle_rules(game: Game) -> list[str]:
    """The house rules that change nothing in this game."""

    def named_in(game: Game) -> set[str | None]:
        return {rule for kind in game.kinds for rule in (kind.only_with, kind.action_rule)}

    idle = set().union(*map(named_in, GAMES.values())) - named_in(game)
    if all(kind.action is not Action.REVERSE for kind in game.kinds):
        idle.add("reverse-skips")
    if not game.is_of_cards:
        idle |= {"say-it", "echo"}
    return sorted(filter(None, idle))


def _piece(deck: Deck, piece: Piece, words: Language) -> dict[str, object]:
    game, card = deck.game, deck.cards.get(piece.face)
    name, kind = words.name_of(piece), game.kind_of(piece)
    numbered = words.text("page-copy", piece=name, number=piece.copy)
    return {
        "face": piece.face,
        # A browser keeps a picture, and a card can be given another photo or another colour.
        "version": f"{card.picture}{game.suits.index(card.subject)}" if card else "",
        "name": name,
        "numbered": numbered if (card or kind).copies > 1 else name,
        "sentence": words.sentence(piece) if game.has_sentence(piece) else None,
        "only_with": kind.only_with,
        "kept": piece in game.kept,
    }


def _token(token: Piece, words: Language) -> dict[str, object]:
    name = words.text(f"page-token-{token.kind}")
    return {"face": str(token), "name": name, "numbered": name}


def html_page(name: str, words: Language) -> web.Response:
    return web.Response(text=_rendered(name, words), content_type="text/html")


def refusal_page(words: Language, why: str, home: str | None, status: int) -> web.Response:
    values = {"language": words.code, "words": page_words(words), "why": why, "home": home}
    page = _TEMPLATES.get_template("refusal.html").render(values)
    return web.Response(text=page, content_type="text/html", status=status)


@lru_cache(maxsize=1)
def _rendered(name: str, words: Language) -> str:
    return _TEMPLATES.get_template(name).render(
        language=words.code,
        words=page_words(words),
        barn=for_the_page(words),
        version=version("uno-moo"),
        edition=EDITION,
    )
