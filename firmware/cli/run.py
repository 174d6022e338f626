"""`uno-moo run`"""

from pathlib import Path

import click

from firmware.assembly.installed import installed
from firmware.cli import options
from firmware.cli.output import print_json, print_log
from firmware.settings import load_settings


@click.command("run")
@options.data_dir_option
@options.config_option
@options.json_option
def run_command(data_dir: Path | None, config: Path | None, as_json: bool) -> None:
    """Run the real barn, on a Raspberry Pi."""
    from firmware.service.cannot_start import said_aloud

    config, folder = options.real_config(config), options.real_data_dir(data_dir)
    with said_aloud(config, folder):
        settings = load_settings(config)

        from firmware.service.run import run as run_barn

        run_barn(installed(), settings, config, folder, print_json if as_json else print_log)
