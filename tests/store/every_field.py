"""The values that fixtures/records.json holds. That file is only ever added to."""

from dataclasses import replace
from datetime import UTC, datetime

from engine import HouseRules, Phase, State, facts, moves
from engine import piece_named as piece
from engine.hands import Hand
from engine.pieces import Action
from firmware.messages.memory import Bookmark, Entry, Paint, Playtime, Preferences, Talk
from firmware.messages.practice import (
    Child,
    Cue,
    GameTry,
    Goal,
    Mark,
    Practice,
    PracticeTry,
    Stamp,
)

COW, PIG, SHEEP = piece("red cow"), piece("blue pig"), piece("green sheep")
RULES = [
    HouseRules(catching=False),
    HouseRules(hand_size=3),
    HouseRules(play_on=True),
    HouseRules(skunk=Action.PLAIN),
    HouseRules(dogs=True),
    HouseRules(reverse_skips=True),
    HouseRules(say_it=False),
    HouseRules(draw_four=True),
    HouseRules(hands="known"),
    HouseRules(barn_plays=True),
    HouseRules(targets=("on", "under")),
    HouseRules(minutes=15),
    HouseRules(echo=False),
]
HANDS = (Hand(unseen=2, inside_at_draw=1, known=(PIG,)), Hand(unseen=1), Hand())
STATE = State("moo", HouseRules(), HANDS, COW, "red", Phase.DRAWN, turn=2, inside=(SHEEP,))
STATES = [
    *(replace(STATE, rules=rules) for rules in RULES),
    replace(STATE, clockwise=False),
    replace(STATE, chooser_plays=True),
    replace(STATE, helped=True),
    replace(STATE, called=True),
    replace(STATE, uncalled=2, finished=(3,)),
    State("moo", HouseRules(hands="hidden"), (), COW, "red", Phase.TURN, let_be=PIG),
]
COUNT_LOST = State("moo", HouseRules(), (), COW, "red", Phase.TURN, last_counts=(2, 3))
MOVES = [
    *(moves.Place(PIG), moves.Draw(), moves.Keep(), moves.Choose("blue"), moves.SayIt(True)),
    *(moves.Help(), moves.Call(), moves.LateCall(), moves.Catch(), moves.Fix(2, (3, 1, 0))),
    *(moves.LetBe(PIG), moves.Win(), moves.TimeUp()),
]
FACTS = (
    *(facts.Opened(COW), facts.Shown(1, PIG), facts.Played(2, PIG), facts.Drew(2, 1)),
    *(facts.Kept(1, PIG), facts.Took(3, 2), facts.Skipped(2), facts.Chose(1, "blue")),
    *(facts.Reversed(), facts.Helped(COW), facts.Said(2, COW, True), facts.Called(1)),
    *(facts.Forgot(2), facts.Caught(3), facts.WentOut(3, 1), facts.Fixed()),
    *(facts.Matched(PIG), facts.Won()),
)
ENTRIES = [
    Entry(7, 0, None, FACTS, STATE),
    *(Entry(7, 1, None, (), state) for state in STATES),
    *(Entry(7, 2, move, (), STATE, by_barn=True) for move in MOVES),
    Entry(7, 3, None, (), replace(STATE, untold=True)),
    Entry(7, 3, None, (), replace(STATE, unsure=True)),
    Entry(7, 3, Paint("blue", "blue"), (facts.Chose(None, "blue"),), COUNT_LOST),
]
PREFERENCES = Preferences(3, 2, RULES[0], True, ("digest",), Talk.SOUNDS, "it")
BOOKMARK = Bookmark(
    game=7, players=3, setting_up="moo", enrolling=(PIG,), practising=True, minutes=4
)
CARD = piece("cat under 2")
PRACTICE = Practice(
    *(5, "say", "prepositions", (Child("Child A", ("on", "under")),), 10, 20, (CARD,), CARD),
    *(1, True, 90, True),
)
TRIED = PracticeTry(
    5, 3, Child("Child A"), "say", "prepositions", CARD, Mark(False, Cue.HINT), primed=True
)
MARKED = GameTry(7, 2, 3, "prepositions", "under", Mark(False, Cue.CHOICE), primed=True)
CHILD = Child("Child A", ("on", "under"), Goal(90, 2, Cue.HINT))
VERSION_2 = {
    **{"preferences": PREFERENCES, "bookmark": BOOKMARK, "practice": PRACTICE},
    **{"tried": TRIED, "marked": MARKED, "child": CHILD},
}
ID, WHEN = "0123456789abcdef", Stamp(datetime(2027, 1, 11, 9, 30, tzinfo=UTC), sure=True)
GROUP = (replace(PRACTICE.children[0], id=ID), Child(""))
VERSION_3 = {
    "preferences": replace(PREFERENCES, zone="Europe/Rome"),
    "bookmark": replace(BOOKMARK, just_won=True),
    "practice": replace(PRACTICE, children=GROUP, place=1, rounds=2, next_step=7, check=True),
    "tried": replace(TRIED, picked=piece("dog on"), choices=3, when=WHEN, check=True),
    "marked": replace(MARKED, when=WHEN),
    "child": replace(CHILD, goal=replace(CHILD.goal, tries=8), id=ID),
}
VERSION_4 = VERSION_3 | {"marked": replace(VERSION_3["marked"], child=Child("Child A"))}
VERSION_5 = VERSION_4 | {
    "bookmark": replace(VERSION_4["bookmark"], in_a_pastime=True),
    "playtime": Playtime(6, "copy", "moo", 10, 5, (COW, PIG), PIG, 1, 2, 30, over=True),
}
