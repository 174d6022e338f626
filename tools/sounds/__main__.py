"""Render the barn's sounds and its new lines, and delete those that are no longer listed."""

import argparse
from pathlib import Path

from firmware.assembly.installed import installed
from firmware.files import write_whole
from firmware.rendering import voices
from firmware.rendering.ogg import seconds_of
from firmware.speech import render
from firmware.speech.clip_folder import CLIPS, file_name, shipped_languages
from firmware.speech.language import Language, language
from tools.sounds import hearings
from tools.sounds.recipes import render_sounds


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.sounds", description=__doc__)
    parser.add_argument("names", nargs="*", help="lines to render even if they are unchanged")
    parser.add_argument("--voices", metavar="FOLDER", help="Kokoro's voices, in place of the hub's")
    job = parser.add_mutually_exclusive_group()
    job.add_argument("--check", action="store_true", help="then have Whisper hear the new lines")
    job.add_argument("--draw", action="store_true", help="then draw spectrograms into build/")
    job.add_argument("--report", action="store_true", help="only print what Whisper has heard")
    job.add_argument("--hear", type=Path, metavar="FOLDER", help="only try Whisper on voices/CODE")
    return parser.parse_args()


def render_lines(words: Language, again: list[str], voice: str | None) -> None:
    folder, script = CLIPS / words.code, render.script_of(words)
    for text in (text for name in again for text in script[name]):
        (folder / file_name(text)).unlink(missing_ok=True)
    if due := render.still_to_render(folder, script):
        speaker = voices.load(voices.resolved(voice or voices.usual_voice(words), words), words)
        for path, text in due.items():
            write_whole(path, speaker.speak(text))
            print(f"spoke: {text}", flush=True)
    render.finish(folder, script, seconds_of)


def main() -> None:
    args = parse()
    # The imports wait, because Whisper is optional and Matplotlib is slow to load.
    if args.hear:
        from tools.sounds.check import hear_a_sample

        hear_a_sample(args.hear)
        return
    if not args.report:
        render_sounds()
    for code in shipped_languages():
        if not args.report:
            render_lines(language(code, installed()), args.names, args.voices)
        if args.check:
            from tools.sounds.check import check

            check(code)
        if args.check or args.report:
            hearings.report(code)
    if args.draw:
        from tools.sounds.spectrograms import draw

        print(draw())


if __name__ == "__main__":
    main()
