"""Everything that the barn can mean. Each language's `say-…` messages put it into words."""

from collections.abc import Callable, Collection, Iterable
from itertools import product
from typing import TypeVar

from engine.games import MOST_SEATS, Game
from engine.house_rules import RULES
from engine.pieces import Piece
from firmware.decks.card_list import MOST_COPIES
from firmware.decks.catalogue import Catalogue
from firmware.messages.effects import Need, Phrase
from firmware.messages.memory import CHOICES
from firmware.messages.tokens import POT_COLOURS
from firmware.speech.line import Line, Who, fixed

ALWAYS, PLAY, ONCE, EXTRA = Need.ALWAYS, Need.PLAY, Need.ONCE, Need.EXTRA
Seat = int | Who
Value = TypeVar("Value")

# The largest hand that the menu offers and the voice deals, and the largest number that it says.
LARGEST_HAND, LARGEST_NUMBER = 10, 30
NAME_ALONE = "name"
_NUMBERED = range(1, MOST_SEATS + 1)
_SIZES = range(1, LARGEST_HAND + 1)
_CHILDREN: tuple[Seat, ...] = (*_NUMBERED, Who.YOU)
_SEATS: tuple[Seat, ...] = (*_CHILDREN, Who.BARN)

# The house rules in the order that the menu offers them, each with the words that it offers.
MENU_RULES = {"hands": ["hidden", "known", "counted"]} | {
    rule: list(words)[: 6 if rule == "minutes" else LARGEST_HAND + 1]
    for rule, words in RULES.items()
    if rule != "hands"
}


def each(values: Iterable[Value]) -> Callable[[Catalogue], Iterable[tuple[Value]]]:
    return lambda _: zip(values)


def _games(catalogue: Catalogue) -> Iterable[tuple[Game]]:
    return zip(game for game in catalogue.games if not game.listed)


def _tokens(catalogue: Catalogue) -> Iterable[tuple[str]]:
    return zip(map(str, catalogue.tokens))


def _nouns(catalogue: Catalogue) -> Iterable[tuple[str]]:
    return zip({game.noun for game in catalogue.games})


def _hands(catalogue: Catalogue) -> Iterable[tuple[str, int]]:
    return product({game.noun for game in catalogue.games}, _SIZES)


def _suits(catalogue: Catalogue) -> Iterable[tuple[str]]:
    return zip(catalogue.suits)


def _suits_of_wilds(catalogue: Catalogue) -> Iterable[tuple[str]]:
    return zip(suit for game in catalogue.games if not game.listed for suit in game.suits)


def _tasks(catalogue: Catalogue) -> Iterable[tuple[str, str]]:
    return product(catalogue.animals, catalogue.cards_for(()).pictures)


def each_animal(catalogue: Catalogue) -> Iterable[tuple[str]]:
    games = (game for game in catalogue.games if not game.is_of_cards)
    return zip(kind.name for game in games for kind in game.kinds if not kind.wild)


def each_kind_of_figure(catalogue: Catalogue) -> Iterable[tuple[str]]:
    return zip(kind.name for game in catalogue.games if not game.is_of_cards for kind in game.kinds)


def _parts_of_a_sentence(catalogue: Catalogue) -> Iterable[tuple[str]]:
    return zip(word for g in catalogue.games if g.is_of_cards for word in (*g.suits, *g.pictures))


def each_face(keep: Callable[[Game, Piece], bool]) -> Callable[[Catalogue], Iterable[tuple[Piece]]]:
    return lambda c: zip(p for game in c.games for p in game.box if p.copy == 1 and keep(game, p))


# A picture card goes by its sentence, after one of the lines that end in _CARD.
_NAMED = each_face(lambda game, piece: not game.has_sentence(piece))
EACH_ANIMAL_FACE = each_face(lambda game, piece: not (piece.wild or game.is_of_cards))

# Starting
READY = fixed("ready")
HOW_TO_START = fixed("how-to-start", PLAY)
PUT_ONE_ON = fixed("put-one-on", PLAY)
LETS_PLAY = fixed("lets-play", PLAY)
PLAYERS = Line("players-{count}", PLAY, each(_NUMBERED[1:]))
PLAYERS_AND_ME = Line("players-{count}-and-me", PLAY, each(_NUMBERED[:-1]), "players-and-me")
HOW_MANY = fixed("how-many", ONCE)
DEAL = Line("deal-{noun}-{count}", ONCE, _hands)
OR_DEAL = Line("or-{noun}-{count}", EXTRA, _hands)
DEAL_ME_IN = fixed("deal-me-in", ONCE)
HOW_TO_OPEN = fixed("how-to-open", ONCE)
OPEN_NOW = fixed("open-now", ONCE)
SEATS = Line("seats-{game}", ALWAYS, _games)
CANNOT_DEAL = fixed("cannot-deal")

# Pieces
THIS = Line("this-{piece}", PLAY, each_face(lambda game, piece: True))
SAME_KIND = Line("same-kind-{piece}", PLAY, EACH_ANIMAL_FACE)
SAME_SUIT = Line("same-suit-{piece}", PLAY, EACH_ANIMAL_FACE)
ABOUT = Line("about-{kind}", PLAY, each_kind_of_figure)
CHEER = fixed("cheer", PLAY)
DOOR = Line("door-{piece}", ONCE, _NAMED)
PLAY_MINE = Line("play-{piece}", PLAY, _NAMED)
HINT = Line("hint-{piece}", PLAY, _NAMED)
SHOW = Line("show-{piece}", ALWAYS, _NAMED)
PICK = Line("pick-{piece}", ALWAYS, _NAMED)
DOOR_CARD = fixed("door-card", ONCE)
PLAY_MINE_CARD = fixed("play-card", PLAY)
HINT_CARD = fixed("hint-card", PLAY)
SHOW_CARD = fixed("show-card")
PICK_CARD = fixed("pick-card")
COPY = Line("copy-{count}", ALWAYS, each(range(2, MOST_COPIES + 1)))
UNKNOWN = fixed("unknown", PLAY)

# A turn
TURN = Line("turn-{seat}", PLAY, each(_SEATS))
HAVE = Line("have-{count}", EXTRA, each(range(2, LARGEST_NUMBER + 1)))
HAVE_ONE = fixed("have-one", EXTRA)
NO_FIT = fixed("no-fit", ONCE)
FIT = Line("fit-{piece}", PLAY, each_face(lambda game, piece: not (piece.wild or game.listed)))
FIT_CARD = fixed("fit-a-card", PLAY)
FIT_SUIT = Line("fit-{suit}", PLAY, _suits_of_wilds, "fit-suit")
FIT_SHOUTED = fixed("fit-shouted", PLAY)
CANT_PLAY = fixed("cant-play", PLAY)
HOLD_TO_DRAW = fixed("hold-to-draw", PLAY)
LET_GO_SOONER = fixed("let-go-sooner", PLAY)
DRAW = fixed("draw", ONCE)
SHOW_DRAWN = fixed("show-drawn", ONCE)
DREW_THAT = fixed("drew-that", PLAY)
DID_YOU_DRAW = fixed("did-you-draw", PLAY)
LOST_COUNT = fixed("lost-count", PLAY)
JUST_PLAY = fixed("just-play", PLAY)
STILL_PLAYING = fixed("still-playing", PLAY)
NONE_TO_DRAW = fixed("none-to-draw", PLAY)
KEEP = fixed("keep", EXTRA)
KEEP_UNFIT = fixed("keep-unfit", EXTRA)
SKIPPED = Line("skipped-{seat}", PLAY, each(_SEATS))
SKIPPED_NEXT = fixed("skipped-next", PLAY)
TAKE = Line("take-{count}-{seat}", PLAY, lambda _: product(range(1, 5), _SEATS))
TAKE_NEXT = Line("take-{count}-next", PLAY, each((2, 4)), "take-next")
REVERSED = fixed("reversed", PLAY)

# Wilds
CHOOSE = Line("choose-{game}", PLAY, _games)
HOW_TO_CHOOSE = fixed("how-to-choose", ONCE)
CHOOSE_FIRST = fixed("choose-first", PLAY)
OFFER = Line("offer-{suit}", PLAY, _suits)
CHOSE = Line("chose-{suit}", EXTRA, _suits_of_wilds)
WILD_SHOUT = fixed("wild-shout", PLAY)
SHOW_A_POT = fixed("show-a-pot", ONCE)
POT = Line("pot-{colour}", PLAY, each(POT_COLOURS))

# Sentences
SAY_IT = fixed("say-it", ONCE)
SAY_FIRST = fixed("say-first", PLAY)
LISTEN = fixed("listen", PLAY)
YOUR_GO = fixed("your-go", ONCE)

# Calling, catching and winning
CALL = Line("call-{game}", PLAY, _games)
REMEMBER = Line("remember-{game}", PLAY, _games)
ASK_CATCH = Line("ask-catch-{seat}", PLAY, each(_SEATS))
CAUGHT = Line("caught-{seat}", PLAY, each(_SEATS))
WINS = Line("wins-{seat}", PLAY, each(_SEATS))
WINS_SOMEBODY = fixed("wins-somebody", PLAY)
DID_SOMEBODY_WIN = fixed("did-somebody-win", PLAY)
PRESS_IF_WON = fixed("press-if-won", PLAY)
LAST_ONE = fixed("last-one", PLAY)
SECOND = Line("second-{seat}", PLAY, each(_SEATS))
THIRD = Line("third-{seat}", PLAY, each(_SEATS))
OUT = Line("out-{seat}", PLAY, each(_SEATS))
WELL_PLAYED = Line("well-played-{seat}", PLAY, each(_CHILDREN))
WELL_PLAYED_ALL = fixed("well-played-all", PLAY)
PLAY_AGAIN = fixed("play-again", ONCE)
PRESS_AGAIN = fixed("press-again", ONCE)

# Known hands
SHOW_HAND = Line("show-hand-{seat}", PLAY, each(_SEATS))
SAY_HELLO = fixed("say-hello", ONCE)
HELLO = Line("hello-{kind}", PLAY, each_kind_of_figure)
MORE = Line("more-{count}", EXTRA, each(_SIZES))
MORE_MANY = fixed("more-many", EXTRA)
SHOW_FIRST = fixed("show-first", PLAY)
SEEN_THAT = fixed("seen-that", PLAY)
NOT_YOUR_TURN = fixed("not-your-turn", PLAY)
NO_MATCH_DRAW = fixed("no-match-draw", PLAY)
ONLY_THE_DRAWN = fixed("only-the-drawn", PLAY)
HINT_SOME = fixed("hint-some", PLAY)
HINT_NONE = fixed("hint-none", PLAY)
DRAW_ANYWAY = fixed("draw-anyway", PLAY)
HAD_A_FIT = fixed("had-a-fit", ONCE)
DRAW_FOR_ME = fixed("draw-for-me", PLAY)
KEEP_FOR_ME = fixed("keep-for-me", PLAY)
NOT_THAT_ONE = fixed("not-that-one", PLAY)

# Practice
FIND_THIS = fixed("find-this", ONCE)
FIND_WHO = Line("find-who-{piece}", PLAY, each_face(Game.has_sentence))
LAY_OUT = Line("lay-out-{kind}", ALWAYS, lambda catalogue: zip(catalogue.targets))
LAY_OUT_LIKE = fixed("lay-out-like")
NO_PAIRS = fixed("no-pairs")
ADD_A_CARD = fixed("add-a-card")
FIND_SUIT = Line("find-suit-{suit}", PLAY, _suits)
THAT_IS = Line("that-is-{word}", PLAY, _parts_of_a_sentence)
YOU_FOUND = fixed("you-found", PLAY)
NOW_FIND = fixed("now-find", PLAY)
READ_IT_OUT = fixed("read-it-out", ONCE)
DO = Line("do-{animal}-{kind}", PLAY, _tasks)
ACT_IT_OUT = fixed("act-it-out", PLAY)
HOW_TO_DO = fixed("how-to-do", ONCE)
TOGETHER = fixed("together", PLAY)
THANK_YOU = fixed("thank-you", PLAY)
CHECK_DONE = fixed("check-done", PLAY)
PRAISE = fixed("praise", PLAY)
ANOTHER_ONE = fixed("another-one", PLAY)
PICK_A_CARD = fixed("pick-a-card", ONCE)
HOW_TO_MARK = fixed("how-to-mark", ONCE)
MARK_IT = fixed("mark-it", PLAY)
SHOW_THE_CARDS = fixed("show-the-cards")
ALL_DONE = fixed("all-done", PLAY)
TIME_UP = fixed("time-up", PLAY)
TAG_FIRST = fixed("tag-first")
NOT_IN_ONE_DECK = fixed("not-in-one-deck")
NONE_KEPT = fixed("none-kept")
CARDS_CHANGED = fixed("cards-changed")
ACTIVITY = Line("activity-{activity}", ALWAYS, lambda catalogue: zip(catalogue.activities))

# In the browser, in place of lines about the real barn
SCREEN_START = fixed("screen-start", PLAY)
SCREEN_AGAIN = fixed("screen-again", ONCE)
SCREEN_OPEN = fixed("screen-open", PLAY)
SCREEN_DRAW = fixed("screen-draw", PLAY)
SCREEN_DRAW_ANYWAY = fixed("screen-draw-anyway", PLAY)
SCREEN_DRAWN_FITS = fixed("screen-drawn-fits", PLAY)
SCREEN_GETS = Line("screen-gets-{seat}", PLAY, each(_SEATS))
SCREEN_I_DRAW = fixed("screen-i-draw", PLAY)
SCREEN_I_KEEP = fixed("screen-i-keep", PLAY)
SCREEN_SAY_IT = fixed("screen-say-it", ONCE)
SCREEN_PICK_A_CARD = fixed("screen-pick-a-card", ONCE)
SCREEN_HOW_TO_MARK = fixed("screen-how-to-mark", ONCE)
SCREEN_WHICH_CARDS = fixed("screen-which-cards")

# Putting things right
UNDONE = fixed("undone")
BACK_TO_THE_GAME = fixed("back-to-the-game")
NOTHING_TO_UNDO = fixed("nothing-to-undo")
TAKE_BACK = Line("take-back-{seat}", ALWAYS, each(_SEATS))
TAKE_BACK_SOMEBODY = fixed("take-back-somebody")
PUT_BACK = Line("put-back-{seat}", ALWAYS, each(_SEATS))
COUNT_YOURS = Line("count-yours-{seat}", PLAY, each(_CHILDREN))
NO_GAME = fixed("no-game")
FIX_TURN = fixed("fix-turn")
WHOSE = Line("whose-{seat}", ALWAYS, each(_CHILDREN))
FIX_COUNT = Line("fix-count-{seat}", ALWAYS, each(_CHILDREN))
HOLDING = Line("holding-{count}", ALWAYS, each(range(LARGEST_NUMBER + 1)))
HOLDING_MANY = fixed("holding-many")
FIXED = fixed("fixed")
CANNOT_FIX = fixed("cannot-fix")

# The menu
MENU_OPEN = fixed("menu-open")
MENU_CHOOSE = fixed("menu-choose")
MENU_CLOSED = fixed("menu-closed")
MENU_CLOSE = fixed("menu-close")
MENU_UNDO = fixed("menu-undo")
MENU_FIX = fixed("menu-fix-the-table")
MENU_NEW_GAME = fixed("menu-new-game")
MENU_PRACTICE = fixed("menu-practice")
MENU_STOP_PRACTICE = fixed("menu-stop-practice")
MENU_END_GAME = fixed("menu-end-game")
MENU_TAG_CARDS = fixed("menu-tag-cards")
MENU_PREFERENCE = Line("menu-{name}", ALWAYS, each(CHOICES))
MENU_RULES_ITEM = fixed("menu-house-rules")
MENU_TAG = fixed("menu-tag-pieces")
MENU_STOP_TAGGING = fixed("menu-stop-tagging")
MENU_SWITCH_OFF = fixed("menu-switch-off")
MENU_PHONES = fixed("menu-phones")
MENU_PAIR = fixed("menu-pair-a-phone")
MENU_FORGET_PHONES = fixed("menu-forget-all-phones")
MENU_PAGE_OFF = fixed("menu-turn-the-page-off")
SAVED = fixed("saved")
GOODBYE = fixed("goodbye")
# A language offers itself in its own words, so that the way back is always understood.
_PREFERRED = {
    name: Line(f"{name}-{{count}}", ALWAYS, each(choices))
    for name, choices in CHOICES.items()
    if name != "language"
}
THIS_LANGUAGE = fixed("this-language")
NO_VOICE = fixed("no-voice")
WHICH_RULE = fixed("which-rule")
RULE = Line("rule-{rule}", ALWAYS, each(MENU_RULES))
RULE_IS = Line(
    "rule-{rule}-{word}",
    ALWAYS,
    lambda _: ((rule, word) for rule, words in MENU_RULES.items() for word in words),
    "rule-size",
)
RULE_SAVED = fixed("rule-saved")

# Phones
PAIR_OPEN = fixed("pair-open")
PAIR_ADDRESS = fixed("pair-address")
DOT = fixed("dot")
COLON = fixed("colon")
NO_NETWORK = fixed("no-network")
MENU_ON_A_NEW_BARN = fixed("menu-on-a-new-barn")
MENU_BY_KNOCKING = fixed("menu-by-knocking")
PAIR_CODE = fixed("pair-code")
DIGIT = Line("digit-{count}", ALWAYS, each(range(10)))
PAIR_AGAIN = fixed("pair-again")
PAIR_REFUSED = fixed("pair-refused")
PAIRED = fixed("paired")
PHONES_FORGOTTEN = fixed("phones-forgotten")
MENU_HOTSPOT = fixed("menu-start-the-hotspot")
MENU_HOTSPOT_OFF = fixed("menu-stop-the-hotspot")
JOIN_THE_HOTSPOT = fixed("join-the-hotspot")
WIFI_WAIT = fixed("wifi-wait")
WIFI_HOME = fixed("wifi-home")
WIFI_AWAY = fixed("wifi-away")
WIFI_FAILED = fixed("wifi-failed")

# Checking the build
CHECK_SOUND = fixed("check-sound")
CHECK_ON_THE_PHONE = fixed("check-on-the-phone")
MENU_LOUDER = fixed("menu-louder")

# Tagging
WHICH_PIECES = fixed("which-pieces")
TAG_MISSING = Line("tag-missing-{noun}", ALWAYS, _nouns)
TAG_ONE = Line("tag-one-{noun}", ALWAYS, _nouns)
TAG_EVERY = Line("tag-every-{noun}", ALWAYS, _nouns)
OFFER_WILDS = Line("offer-{game}", ALWAYS, _games, "offer-wilds")
TAG_TOKENS = fixed("tag-tokens")
SHOW_TOKEN = Line("show-{token}", ALWAYS, _tokens, "show-token")
THIS_TOKEN = Line("this-{token}", ALWAYS, _tokens, "this-token")
ENROL = fixed("enrol")
ENROL_TAKEN = fixed("enrol-taken")
ENROL_MOVED = fixed("enrol-moved")
ENROL_PHONE = fixed("enrol-phone")
ENROL_SKIPPED = fixed("enrol-skipped")
ENROL_SWAP = fixed("enrol-swap")
ENROL_SWAPPED = fixed("enrol-swapped")
ENROL_SOME_LEFT = fixed("enrol-some-left")
ENROL_STOPPED = fixed("enrol-stopped")
ENROL_DONE = fixed("enrol-done")

# Faults
READER_DOWN = fixed("reader-down")
READER_BACK = fixed("reader-back")
CANNOT_SAVE = fixed("cannot-save")
DAMAGE_FOUND = fixed("damage-found")
RESTORED = fixed("restored")
CANNOT_START_SETTINGS = fixed("cannot-start-settings")
CANNOT_START_READER = fixed("cannot-start-reader")
CANNOT_START_PINS = fixed("cannot-start-pins")


def name_at(seat: int) -> Phrase:
    """Only the child's name, so nothing at all until that has been recorded."""
    return Phrase(NAME_ALONE, PLAY, (("seat", seat),), NAME_ALONE)


def preference(name: str, value: object, voiced: Collection[str]) -> Phrase:
    if name in _PREFERRED:
        return _PREFERRED[name](value)
    return THIS_LANGUAGE if value in voiced else NO_VOICE
