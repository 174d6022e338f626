"""What commands print on standard output: the barn's events, and tables."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import click
import msgspec
from rich.cells import cell_len, set_cell_size

from firmware.assembly.installed import installed
from firmware.messages.names import PREFIX
from firmware.messages.status import Event, Listener, PageServed, ReaderHealth, Ready, Spoke


def print_json(event: Event) -> None:
    line = msgspec.json.format(msgspec.json.encode(event), indent=0).decode()
    # One write, so that a kill or another writer cannot split the line.
    print(f"{line}\n", end="", flush=True)


def print_log(event: Event) -> None:
    """Plain lines for the journal."""
    match event:
        case Ready():
            print("The barn is ready.", flush=True)
        case PageServed(port):
            print(f"The page is on port {port}.", flush=True)
        # The journal is out of reach when a child is erased, so no name goes there. Nor does a
        # code or a password, since people paste the journal into bug reports.
        case Spoke(text, name) if not name.startswith((PREFIX, "digit-")):
            print(f"says: {text}", flush=True)
        case ReaderHealth(fault):
            print(f"reader: {fault or 'working again'}", flush=True)


def table_listener(as_json: bool, data_dir: Path | None) -> Listener:
    if as_json:
        return print_json
    from firmware.cli.terminal import print_event

    # A deck may be added while the barn is running.
    return lambda event: print_event(installed().with_decks_in(data_dir), event)


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A rich Table would wrap to the terminal, and take seconds over years of games."""
    cells = [header, *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        click.echo("  ".join(map(set_cell_size, row, widths)).rstrip())
