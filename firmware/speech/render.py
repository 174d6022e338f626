"""Bringing a folder of clips in step with a language's text. An interrupted run can go on."""

import json
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from firmware.files import write_whole
from firmware.messages.effects import Need
from firmware.speech import lines  # noqa: F401  (it makes the phrases)
from firmware.speech.clip_folder import MANIFEST, file_name
from firmware.speech.language import Language
from firmware.speech.line import every_phrase, wordings


def script_of(words: Language) -> dict[str, list[str]]:
    """Every wording of every clip."""
    return {name: wordings(phrase, words) for name, phrase in every_phrase(words.catalogue).items()}


def brisk_texts(words: Language) -> frozenset[str]:
    """Those that are said in play."""
    phrases = every_phrase(words.catalogue).values()
    in_play = (phrase for phrase in phrases if phrase.need in (Need.PLAY, Need.ONCE))
    return frozenset(text for phrase in in_play for text in wordings(phrase, words))


def texts_in(script: Mapping[str, list[str]]) -> list[str]:
    return list(dict.fromkeys(text for texts in script.values() for text in texts))


def still_to_render(folder: Path, script: Mapping[str, list[str]]) -> dict[Path, str]:
    paths = {folder / file_name(text): text for text in texts_in(script)}
    return {path: text for path, text in paths.items() if not path.exists()}


def finish(
    folder: Path, script: Mapping[str, list[str]], seconds_of: Callable[[bytes], float]
) -> None:
    """The barn uses a folder only once it has its manifest."""
    seconds = {
        text: seconds_of((folder / file_name(text)).read_bytes()) for text in texts_in(script)
    }
    manifest = {name: [(text, seconds[text]) for text in texts] for name, texts in script.items()}
    write_manifest(folder, manifest)
    for stale in set(folder.glob("*.ogg")) - {folder / file_name(text) for text in seconds}:
        stale.unlink()


def write_manifest(folder: Path, manifest: Mapping[str, Iterable[object]]) -> None:
    """One clip a line, so that a changed clip is a one-line diff."""
    rows = (
        f'"{name}": {json.dumps(manifest[name], ensure_ascii=False)}' for name in sorted(manifest)
    )
    write_whole(folder / MANIFEST, ("{\n" + ",\n".join(rows) + "\n}\n").encode())
