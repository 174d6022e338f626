"""`uno-moo restore`"""

import shlex
from pathlib import Path

import click

from firmware.cli.options import data_dir_option, real_data_dir
from firmware.store.backup import restore


@click.command("restore")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@data_dir_option
def command(file: Path, data_dir: Path | None) -> None:
    """Put the barn back as it was when the backup FILE was made."""
    folder = real_data_dir(data_dir)
    held, kept = restore(folder, file, str(file))
    click.echo(
        f"Restored the backup of {held.day}. Children: {', '.join(held.children) or 'none'}."
    )
    command = shlex.join(["uno-moo", "restore", str(kept), "--data-dir", str(folder)])
    click.echo(f"What the barn held before is kept. To put that back, run: {command}")
