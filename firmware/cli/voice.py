"""`uno-moo voice`"""

import shutil
from pathlib import Path

import click
from rich.console import Console
from rich.progress import track

from firmware.cli.options import data_dir_option, language_option, real_data_dir
from firmware.errors import Failure, as_bad_input
from firmware.files import ENGLISH, NAMES, VOICES, write_whole
from firmware.messages.names import clip_name, tidy
from firmware.speech import render
from firmware.speech.language import language as language_of
from firmware.stock import installed
from firmware.store.folder import hand_over
from firmware.store.opening import opened

# The name of the voice that a folder's clips were made with.
MADE_WITH = "voice.txt"


@click.command("voice")
@language_option
@click.option("--voice", metavar="NAME|FOLDER", help="A Piper voice, such as en_GB-cori-high.")
@click.option("--name", "more", metavar="NAME", multiple=True, help="One more child's name.")
@data_dir_option
def voice_command(
    language: str | None, voice: str | None, more: tuple[str, ...], data_dir: Path | None
) -> None:
    """Render a language, and the children's names. Run it again to go on after an interruption."""
    try:
        from firmware.rendering.ogg import seconds_of
        from firmware.rendering.piper_voice import Piper
    except ImportError as error:
        raise Failure(
            f"this needs the voice extra ({error.name} is missing): in a clone, run "
            '`pip install ".[voice]"`'
        ) from error
    folder = real_data_dir(data_dir)
    with opened(folder, installed(), create=True) as database, as_bad_input("--name"):
        code = language or database.preferences().language
        children = [
            *database.roster().names,
            *filter(None, map(tidy, more)),
        ]
    clips, words = folder / VOICES / code, language_of(code, installed())
    earlier = (clips / MADE_WITH).read_text() if (clips / MADE_WITH).is_file() else None
    # The barn's own English needs no rendering, only the names do.
    script = render.script_of(words) if voice or earlier or code != ENGLISH else {}
    voice = voice or earlier or words.text("piper-voice")
    piper = Piper(voice := str(Path(voice).resolve()) if Path(voice).exists() else voice)
    try:
        if script and voice != earlier:
            for other_voice in (clips, folder / NAMES):
                shutil.rmtree(other_voice, ignore_errors=True)
            write_whole(clips / MADE_WITH, voice.encode())
        spoken = {folder / NAMES / f"{clip_name(child)}.ogg": f"{child}!" for child in children}
        due = {path: text for path, text in spoken.items() if not path.exists()}
        due |= render.still_to_render(clips, script)
        click.echo(f"Rendering {len(due)} clips with {voice}.")
        for path in track(due, "", console=Console(stderr=True)):
            write_whole(path, piper.speak(due[path], brisk=due[path] in render.brisk_texts(words)))
        if script:
            render.finish(clips, script, seconds_of)
        if due:
            hand_over(folder / VOICES, folder)
    except OSError as error:
        raise Failure(f"cannot write in {folder / VOICES}: {error.strerror}") from error
    click.echo(f"Done. The clips are in {folder / VOICES}, where a running barn finds them.")
