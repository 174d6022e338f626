"""`uno-moo doctor`"""

import sys
from collections.abc import Mapping
from contextlib import ExitStack, closing, suppress
from functools import partial
from itertools import chain, islice
from pathlib import Path

import click

from engine.pieces import Piece
from firmware.assembly.installed import installed
from firmware.cli.options import config_option, data_dir_option, real_config, real_data_dir
from firmware.doctor import antenna, checks
from firmware.doctor.parts import Parts, RealParts, VirtualParts
from firmware.errors import BadInput, Failure
from firmware.messages.memory import Memory
from firmware.settings import load_settings
from firmware.simulator.pi import virtual_uid
from firmware.store.folder import InUse, claimed
from firmware.store.opening import opened
from hardware.reader.uid import format_uid

COLOURS = {checks.Verdict.OK: "green", checks.Verdict.FAILED: "red"}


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
    settings = load_settings(config if virtual else real_config(config))
    folder = data_dir if virtual else real_data_dir(data_dir)
    with ExitStack() as stack:
        parts: Parts = VirtualParts(settings, next(iter(installed().pieces)))
        if folder and not virtual:
            try:
                stack.enter_context(claimed(folder if folder.is_dir() else None))
            except InUse as error:
                raise Failure(f"the pins have one owner, and {error}") from error
            ask = partial(click.confirm, default=None) if sys.stdin.isatty() else None
            parts = RealParts(settings, ask, click.echo)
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
        checks.check_reader(parts),
        checks.check_lights(parts),
        checks.check_button(parts),
        checks.check_speaker(parts),
        checks.check_sounds(folder, memory.preferences.language) if folder else (),
        checks.check_tags(memory.tags.values(), memory.preferences.rules, decks),
        checks.check_zone(memory.preferences.zone),
    ):
        click.echo(f"{click.style(verdict.ljust(12), COLOURS.get(verdict))}{part:<14}{detail}")
        if verdict is checks.Verdict.FAILED:
            failed.append(part)
    if failed:
        raise Failure(f"these need work: {', '.join(dict.fromkeys(failed))}")


def _show_range(parts: Parts, tags: Mapping[bytes, Piece], readings: int | None) -> None:
    click.echo("Stand a figure on the door, and move the antenna until the bar is full.")
    click.echo("Ctrl-C ends this.")
    with suppress(KeyboardInterrupt), closing(antenna.measure_range(parts)) as meter:
        for reads in islice(meter, readings):
            uid, count = reads.most_common(1)[0] if reads else (None, 0)
            bar = ("#" * count).ljust(antenna.TRIES, ".")
            name = _name(uid, tags) if uid else "no tag"
            others = f", and {len(reads) - 1} more in range" if len(reads) > 1 else ""
            click.echo(f"{bar} {count:2} of {antenna.TRIES}  {name}{others}")


def _show_rummage(parts: Parts, tags: Mapping[bytes, Piece]) -> None:
    click.echo(f"Fill the barn, leave the door empty, and stir for {antenna.RUMMAGE_SECONDS} s.")
    reads = antenna.rummage(parts)
    for uid, count in reads.most_common():
        click.echo(f"{_name(uid, tags)}: read {count} times")
    if reads:
        raise Failure(
            "tags are read through the wall: widen the gap, or lower `gain` under [reader]"
        )
    click.echo("Nothing was read through the wall.")


def _name(uid: bytes, tags: Mapping[bytes, Piece]) -> str:
    return f"{format_uid(uid)} ({tags.get(uid, 'not enrolled')})"
