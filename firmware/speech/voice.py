"""From what is meant to clips: what is worth saying, in which language, and in which words."""

from collections import Counter
from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from engine import Game, Piece
from firmware.decks.catalogue import Catalogue
from firmware.messages.effects import Need, Occasion, Phrase, Say, Sound
from firmware.messages.languages import ENGLISH, languages
from firmware.messages.memory import Talk
from firmware.messages.names import clip_names
from firmware.messages.practice import Roster
from firmware.speech import lines
from firmware.speech.clip_folder import english, shipped, shipped_languages, sounds
from firmware.speech.language import language
from firmware.speech.library import Library
from firmware.speech.line import addressed, of_the_game, seat_of, wordings
from firmware.speech.screen import for_the_screen
from hardware.clips import Clip

# For words that have no clip, measured on the English ones.
SECONDS_A_LETTER = 0.085


class Manner(NamedTuple):
    language: str
    volume: int
    talk: Talk
    names: Mapping[int, str]
    roster: Roster
    # A barn whose pots of paint have no tags must not ask for one.
    has_pots: bool

    def with_words(self) -> "Manner":
        """An activity cannot be played by sounds alone."""
        return self._replace(talk=Talk.BRIEF) if self.talk is Talk.SOUNDS else self


class Spoken(NamedTuple):
    """A target that the barn has said aloud."""

    kind: str
    at: float


class Voice:
    """With `captions`, a language that has no clips still gives its text, silently."""

    def __init__(
        self,
        catalogue: Catalogue,
        library: Library,
        seed: int,
        *,
        captions: bool,
        on_screen: bool = False,
    ) -> None:
        self.catalogue, self.library = catalogue, library
        self.last_picture: Spoken | None = None
        self._captions = captions
        self.on_screen = on_screen
        self._random = Random(seed)
        self._explained: set[str] = set()
        # The take that each kind of line had last.
        self._last_take: dict[str, int] = {}
        self._uses: Counter[tuple[str, int]] = Counter()

    @property
    def languages(self) -> list[str]:
        """Those that it can speak."""
        return [code for code in languages() if self._captions or self.has_clips_in(code)]

    def has_clips_in(self, code: str) -> bool:
        return code in self.library.voices or code in shipped_languages()

    def sound(self, sound: Sound) -> Clip:
        return self._choose(sound, sounds()[sound])

    def clips(self, say: Say, manner: Manner) -> list[tuple[Clip, Phrase | Sound]]:
        """Each with the part that it comes from."""
        clips: list[tuple[Clip, Phrase | Sound]] = []
        for part in for_the_screen(say.parts) if self.on_screen else say.parts:
            if isinstance(part, Sound):
                clips.append((self.sound(part), part))
            elif part == lines.SHOW_A_POT and not manner.has_pots:
                continue
            elif self._is_worth_saying(part, say.occasion, manner.talk):
                if self.unvoiced(_piece_in(part)):
                    clips += self.clips(Say(lines.READ_IT_OUT), manner)
                clips += [(clip, part) for clip in self._words(part, manner)]
        return clips

    def unvoiced(self, card: Piece | None) -> str | None:
        """The sentence of an added card that has no recording."""
        if card and (deck := self.catalogue.pieces.get(card)) and deck.added:
            return None if deck.recording(card) else deck.cards[card.face].sentence
        return None

    def said(self, phrase: Phrase, now: float) -> None:
        self._explained.add(phrase.key)
        piece = _piece_in(phrase)
        if piece and (deck := self.catalogue.pieces.get(piece)) and deck.game.has_sentence(piece):
            self.last_picture = Spoken(piece.kind, now)

    def _is_worth_saying(self, phrase: Phrase, occasion: Occasion, talk: Talk) -> bool:
        if phrase.need is Need.ALWAYS or occasion is Occasion.ASKED:
            return True
        if talk is not Talk.BRIEF:
            return talk is Talk.EVERYTHING
        is_new = phrase.need is Need.ONCE and phrase.key not in self._explained
        return phrase.need is Need.PLAY or is_new or occasion is Occasion.STUCK

    def _words(self, phrase: Phrase, manner: Manner) -> list[Clip]:
        name: list[Clip] = []
        seat = seat_of(phrase)
        child = manner.names.get(seat) if isinstance(seat, int) else None
        clips = clip_names(child, manner.roster.names) if child else []
        recorded = self.library.in_language(manner.language) if child else {}
        if child and (clip := next(filter(recorded.get, clips), None)):
            name = [Clip(clip, len(child) * SECONDS_A_LETTER, f"{child}!")]
            # The family's own line is not given up for one in the barn's voice.
            if phrase.clip not in recorded or addressed(phrase).clip in recorded:
                phrase = addressed(phrase)
        if phrase.key == lines.NAME_ALONE:
            return name
        return [*name, self._choose(phrase.key, self._takes(phrase, manner.language))]

    def _takes(self, phrase: Phrase, code: str) -> list[Clip]:
        match dict(phrase.values):
            case {"piece": Piece() as card} if (deck := self.catalogue.pieces[card]).added:
                text = deck.cards[card.face].sentence
                seconds = deck.seconds.get(card.face) or round(len(text) * SECONDS_A_LETTER, 2)
                return [Clip(phrase.clip, seconds, text, deck.recording(card))]
            case {"game": Game() as game} if game.listed:
                # Every game of cards has the same seats and the same call.
                phrase = of_the_game(phrase, self.catalogue.cards_for(()))
        for folder in (self.library.voices.get(code), shipped(code)):
            if folder and (takes := folder.takes(phrase.clip)):
                return takes
        if code == ENGLISH or not (self._captions and code in languages()):
            code = ENGLISH
            if takes := english().takes(phrase.clip):
                return takes
        texts = wordings(phrase, language(code, self.catalogue))
        return [Clip(phrase.clip, round(len(text) * SECONDS_A_LETTER, 2), text) for text in texts]

    def _choose(self, kind: str, takes: list[Clip]) -> Clip:
        """The least used, but never the one that was used last."""
        name = takes[0].name
        others = [number for number in range(len(takes)) if number != self._last_take.get(kind)]
        take = min(others or [0], key=lambda n: (self._uses[name, n], self._random.random()))
        self._last_take[kind] = take
        self._uses[name, take] += 1
        return takes[take]


def _piece_in(phrase: Phrase) -> Piece | None:
    piece = dict(phrase.values).get("piece")
    return piece if isinstance(piece, Piece) else None
