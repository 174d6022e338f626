"""Checking what the data folder holds. A failure always names its remedy."""

from collections.abc import Collection, Iterator
from datetime import datetime
from pathlib import Path

from engine import HouseRules, Piece
from firmware.decks.catalogue import Catalogue
from firmware.doctor.terminal import Finding, Verdict
from firmware.files import readable
from firmware.messages.days import zone_called
from firmware.speech.clip_folder import english, shipped
from firmware.speech.library import read_library


def check_sounds(folder: Path, language: str) -> Iterator[Finding]:
    library = read_library(folder)
    unused = dict(library.unused)
    if recordings := library.in_language(language):
        from hardware.mixer import decode

        broken = (path for path in recordings.values() if not decode(path))
        unused |= dict.fromkeys(broken, "it cannot be played; save it again as WAV")
    for path, reason in sorted(unused.items()):
        name = readable(path.name)
        yield Finding("sounds", Verdict.FAILED, f"{name} is not used, because {reason}")
    if not shipped(language):
        voiced = library.voices[language].manifest if language in library.voices else {}
        if missing := len(english().manifest.keys() - voiced.keys()):
            remedy = f"run `uno-moo voice --language {language}`"
            yield Finding("voice", Verdict.FAILED, f"{missing} lines are said in English: {remedy}")


def check_tags(
    tagged: Collection[Piece], rules: HouseRules, catalogue: Catalogue
) -> Iterator[Finding]:
    """A game that nobody has begun to tag is not owned, unless there are no tags at all."""
    games = [game.under(rules) for game in catalogue.games]
    for game in [game for game in games if set(game.pieces) & set(tagged)] or games[:1]:
        missing = [str(piece) for piece in game.pieces if piece not in tagged]
        if missing:
            more = f" and {len(missing) - 8} more" if missing[8:] else ""
            names = ", ".join(missing[:8]) + more
            remedy = 'start the barn, and choose "Tag some pieces" in its menu if it does not ask'
            yield Finding("tags", Verdict.FAILED, f"no tag for {names}: {remedy}")
        else:
            yield Finding("tags", Verdict.OK, f"all {len(game.pieces)} {game.noun}s have one")


def check_zone(name: str | None) -> Iterator[Finding]:
    if zone_called(name):
        yield Finding("time zone", Verdict.OK, f"days are counted in {name}")
    else:
        own = f"days are counted in this computer's {datetime.now().astimezone():%Z (UTC%z)}"
        yield Finding("time zone", Verdict.OK, f"{own}, until a paired phone opens the page")
