"""`uno-moo voice`"""

import io
import shutil
from pathlib import Path

import click
from rich.console import Console
from rich.progress import track

from firmware.assembly.installed import installed
from firmware.cli.options import data_dir_option, language_option, real_data_dir
from firmware.errors import Failure, as_bad_input, failing
from firmware.files import write_whole
from firmware.files.data_folder import NAMES, VOICES
from firmware.messages.names import clip_name, tidy
from firmware.recordings.memos import as_a_memo
from firmware.speech import render
from firmware.speech.clip_folder import shipped
from firmware.speech.language import language as language_of
from firmware.store.folder import hand_over
from firmware.store.opening import opened
from firmware.therapy.own_decks.shelf import Shelf

# The name or the path of the voice that a folder's clips were made with.
MADE_WITH = "voice.txt"


@click.command("voice")
@language_option
@click.option(
    "--voice",
    metavar="NAME|FOLDER",
    help="A Kokoro voice, such as bf_emma, or a Piper voice, such as en_GB-cori-high.",
)
@click.option("--name", "more", metavar="NAME", multiple=True, help="One more child's name.")
@data_dir_option
def voice_command(
    language: str | None, voice: str | None, more: tuple[str, ...], data_dir: Path | None
) -> None:
    """Render the children's names and your silent cards, or a whole language.

    If it is interrupted, run it again.
    """
    try:
        from firmware.rendering import voices
        from firmware.rendering.ogg import seconds_of
    except ImportError as error:
        raise Failure(
            f"this needs the voice extra ({error.name} is missing): in a clone, run "
            '`pip install ".[voice]"`'
        ) from error
    folder = real_data_dir(data_dir)
    with opened(folder, installed(), create=True) as database, as_bad_input("--name"):
        words = language_of(language or database.preferences().language, installed())
        children = [*database.roster().names, *filter(None, map(tidy, more))]
    clips, names = folder / VOICES / words.code, folder / NAMES / words.code
    own = voices.usual_voice(words) if shipped(words.code) else None
    speaking, last_used = _made_with(clips) or own, _made_with(clips) or _made_with(names)
    voice = voices.resolved(voice or last_used or voices.usual_voice(words), words)
    speaker = voices.load(voice, words)
    # The barn's own voice has its lines already, and needs only the names.
    script = {} if voices.name_of(voice) == own else render.script_of(words)
    with failing(f"write in {folder / VOICES}"):
        if voices.name_of(speaking or "") != voices.name_of(voice):
            shutil.rmtree(clips, ignore_errors=True)
        if voices.name_of(_made_with(names) or "") != voices.name_of(voice):
            shutil.rmtree(names, ignore_errors=True)
        for place in (clips, names) if script else (names,):
            write_whole(place / MADE_WITH, voice.encode())
        spoken = {names / f"{clip_name(child)}.ogg": f"{child}!" for child in children}
        due = {path: text for path, text in spoken.items() if not path.exists()}
        due |= render.still_to_render(clips, script)
        shelf = Shelf(folder, installed())
        silent = [(n, c) for n in shelf.names for c in shelf.listing(n).cards if not c.sound]
        click.echo(f"Rendering {len(due) + len(silent)} clips with {voice}.")
        for deck, card in track(silent, "", console=Console(stderr=True), disable=not silent):
            sound = as_a_memo(io.BytesIO(speaker.speak(card.sentence)), card.name)
            shelf.put(deck, card, sound=sound, instead_of=card.name, rendered=True)
            hand_over(shelf.folder_of(deck), folder)
        for path in track(due, "", console=Console(stderr=True)):
            write_whole(path, speaker.speak(due[path]))
        if script:
            render.finish(clips, script, seconds_of)
        hand_over(folder / VOICES, folder)
    click.echo(f"Done. The clips are in {folder / VOICES}, where a running barn finds them.")


def _made_with(folder: Path) -> str | None:
    return (folder / MADE_WITH).read_text() if (folder / MADE_WITH).is_file() else None
