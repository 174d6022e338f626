"""`uno-moo doctor`"""

import sys
from collections import Counter
from collections.abc import Mapping
from contextlib import ExitStack, closing, suppress
from functools import partial
from itertools import chain, islice, repeat
from pathlib import Path

import click

from engine.pieces import Piece
from firmware.assembly.installed import installed
from firmware.checks import RUMMAGE_SECONDS
from firmware.cli.options import config_option, data_dir_option, real_config, real_data_dir
from firmware.doctor import records
from firmware.doctor.parts import Parts, RealParts, VirtualParts
from firmware.doctor.terminal import Verdict, check_the_parts, listen
from firmware.errors import BadInput, Failure
from firmware.messages.languages import ENGLISH
from firmware.messages.memory import Memory
from firmware.service.board import keep_tuning, read_tuning
from firmware.settings import load_settings
from firmware.simulator.pi import virtual_uid
from firmware.speech.language import language
from firmware.store.folder import InUse, claimed
from firmware.store.opening import opened
from hardware.reader.poller import LOOKS
from hardware.reader.uid import format_uid

COLOURS = {Verdict.OK: "green", Verdict.FAILED: "red"}


@click.command("doctor")
@click.option("--range", "meter", is_flag=True, help="Show live how well a tag at the door reads.")
@click.option("--rummage", is_flag=True, help="Listen for tags that are read through the wall.")
@click.option("--virtual", is_flag=True, help="Examine the virtual barn.")
@data_dir_option
@config_option
def doctor_command(
    meter: bool, rummage: bool, virtual: bool, data_dir: Path | None, config: Path | None
) -> None:
    """Check the build, part by part."""
    if meter and rummage:
        raise BadInput("give --range or --rummage, not both")
    config = config if virtual else real_config(config)
    settings, words = load_settings(config), language(ENGLISH, installed())
    folder = data_dir if virtual else real_data_dir(data_dir)
    with ExitStack() as stack:
        parts: Parts
        if folder and not virtual:
            try:
                stack.enter_context(claimed(folder if folder.is_dir() else None))
            except InUse as error:
                raise Failure(f"the pins have one owner, and {error}") from error
            tuning, keep = read_tuning(folder, settings, config), partial(keep_tuning, folder)
            parts = RealParts(settings, tuning, words, keep, attended=sys.stdin.isatty())
        else:
            parts = on_the_table = VirtualParts(settings, words, next(iter(installed().pieces)))
            if rummage:
                on_the_table.field.leave(on_the_table.figure)
        stack.enter_context(closing(parts))
        memory = _recall(folder)
        if meter:
            _show_range(parts, memory.tags, readings=5 if virtual else None)
        elif rummage:
            _show_rummage(parts, memory.tags)
        else:
            _show_checks(parts, memory, folder)


def _recall(folder: Path | None) -> Memory:
    if folder is None:
        return Memory({virtual_uid(piece): piece for piece in installed().pieces})
    with opened(folder, installed()) as database:
        return database.recall()


def _show_checks(parts: Parts, memory: Memory, folder: Path | None) -> None:
    failed, decks = [], installed().with_decks_in(folder)
    for part, verdict, detail in chain(
        check_the_parts(parts),
        records.check_sounds(folder, memory.preferences.language) if folder else (),
        records.check_tags(memory.tags.values(), memory.preferences.rules, decks),
        records.check_zone(memory.preferences.zone),
    ):
        coloured = click.style(verdict.ljust(12), COLOURS.get(verdict))
        click.echo(f"{coloured}{part:<14}{detail}".rstrip())
        if verdict is Verdict.FAILED:
            failed.append(part)
    if failed:
        raise Failure(f"these need work: {', '.join(dict.fromkeys(failed))}")


def _show_range(parts: Parts, tags: Mapping[bytes, Piece], readings: int | None) -> None:
    click.echo("Stand a figure on the door, and move the antenna until the bar is full.")
    click.echo("Ctrl-C ends this.")
    with suppress(KeyboardInterrupt):
        for gain in islice(repeat(parts.tuning.gain), readings):
            reads = listen(parts, gain).reads
            uid, count = reads.most_common(1)[0] if reads else (None, 0)
            bar = ("#" * count).ljust(LOOKS, ".")
            name = _name(uid, tags) if uid else "no tag"
            others = f", and {len(reads) - 1} more in range" if len(reads) > 1 else ""
            click.echo(f"{bar} {count:2} of {LOOKS}  {name}{others}")


def _show_rummage(parts: Parts, tags: Mapping[bytes, Piece]) -> None:
    click.echo(f"Fill the barn, leave the door empty, and stir for {RUMMAGE_SECONDS} s.")
    reads: Counter[bytes] = Counter()
    until = parts.clock.now() + RUMMAGE_SECONDS
    while parts.clock.now() < until:
        reads += listen(parts, parts.tuning.gain).reads
    for uid, count in reads.most_common():
        click.echo(f"{_name(uid, tags)}: read {count} times")
    if reads:
        raise Failure("tags are read through the wall: widen the gap, or run `uno-moo doctor`")
    click.echo("Nothing was read through the wall.")


def _name(uid: bytes, tags: Mapping[bytes, Piece]) -> str:
    return f"{format_uid(uid)} ({tags.get(uid, 'not enrolled')})"
