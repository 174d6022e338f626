"""The `uno-moo` command. Each command's file is imported only when it is used."""

import io
import logging
import sys
from importlib import import_module

import click

from firmware.errors import Failure

COMMANDS = {
    **{"play": "play", "demo": "play", "run": "run", "doctor": "doctor"},
    **dict.fromkeys(("rules", "tags", "history", "backup", "restore"), "data"),
    **dict.fromkeys(("children", "names", "dates", "note", "report"), "children"),
    **{"decks": "decks", "print": "print", "voice": "voice"},
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = import_module(f"{__name__}.{COMMANDS[cmd_name]}")
        command: click.Command = getattr(module, f"{cmd_name}_command")
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="uno-moo")
def cli() -> None:
    """A toy barn that referees UNO Moo. New here? Try `uno-moo play`."""


def main(args: list[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    logging.basicConfig(format="uno-moo: %(message)s")
    try:
        return int(cli.main(args, prog_name="uno-moo", standalone_mode=False) or 0)
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return error.exit_code
    except click.ClickException as error:
        return _fail(error.format_message(), error.exit_code)
    except Failure as error:
        return _fail(str(error), error.exit_status)
    except click.Abort:
        return 130


def _fail(message: str, status: int) -> int:
    click.echo(f"uno-moo: {' '.join(message.splitlines())}", err=True)
    return status
