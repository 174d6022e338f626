"""Render the barn's sounds and its new English lines, and delete those no longer listed."""

import argparse
from pathlib import Path

from firmware.files import ENGLISH, write_whole
from firmware.rendering.ogg import seconds_of
from firmware.rendering.piper_voice import Piper
from firmware.speech import render
from firmware.speech.clip_folder import ENGLISH_CLIPS, file_name
from firmware.speech.language import language
from firmware.stock import installed
from tools.sounds.recipes import render_sounds


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.sounds", description=__doc__)
    parser.add_argument("names", nargs="*", help="lines to render even if they are unchanged")
    job = parser.add_mutually_exclusive_group()
    job.add_argument("--check", action="store_true", help="then have Whisper hear the new lines")
    job.add_argument("--draw", action="store_true", help="then draw spectrograms into build/")
    job.add_argument("--report", action="store_true", help="only print what Whisper has heard")
    job.add_argument("--hear", type=Path, metavar="FOLDER", help="only try Whisper on voices/CODE")
    return parser.parse_args()


def main() -> None:
    args, script = parse(), render.script_of(language(ENGLISH, installed()))
    # The imports wait, because PyTorch is optional and Matplotlib is slow to load.
    from tools.sounds import hearings

    if args.hear:
        from tools.sounds.check import hear_a_sample

        hear_a_sample(args.hear)
        return
    if args.report:
        hearings.report(render.texts_in(script))
        return
    piper = Piper(language(ENGLISH).text("piper-voice"))
    for text in (text for name in args.names for text in script[name]):
        (ENGLISH_CLIPS / file_name(text)).unlink(missing_ok=True)
    render_sounds()
    for path, text in render.still_to_render(ENGLISH_CLIPS, script).items():
        write_whole(path, piper.speak(text, brisk=text in render.brisk_texts(ENGLISH)))
        print(f"spoke: {text}", flush=True)
    if args.check:
        from tools.sounds.check import check

        check(render.texts_in(script), piper)
        hearings.report(render.texts_in(script))
    render.finish(ENGLISH_CLIPS, script, seconds_of)
    if args.draw:
        from tools.sounds.spectrograms import draw

        print(draw())


if __name__ == "__main__":
    main()
