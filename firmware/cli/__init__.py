"""The `uno-moo` command. Each command's file is imported only when it is used."""

import gc
import io
import logging
import sys
from importlib import import_module

import click

from firmware.errors import Failure, NoMemory
from firmware.jobs.memory import be_first_to_go
from firmware.jobs.progress import watched_by

BAR = 30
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
        if (name := f"{__name__}.{COMMANDS[cmd_name]}") not in sys.modules:
            # Imports leave little garbage, and looking for it would take a fifth of their time.
            gc.disable()
            import_module(name)
            gc.freeze()
            gc.enable()
        command: click.Command = getattr(sys.modules[name], f"{cmd_name}_command")
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="uno-moo")
@click.pass_context
def cli(context: click.Context) -> None:
    """A toy barn that referees UNO Moo. New here? Try `uno-moo play`."""
    if context.invoked_subcommand not in ("run", "play"):
        be_first_to_go()


def main(args: list[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    logging.basicConfig(format="uno-moo: %(message)s")
    try:
        with watched_by(_show_progress if sys.stderr.isatty() else lambda _: None):
            return int(cli.main(args, prog_name="uno-moo", standalone_mode=False) or 0)
    except MemoryError:
        return _fail(str(NoMemory()), NoMemory.exit_status)
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return error.exit_code
    except click.ClickException as error:
        return _fail(error.format_message(), error.exit_code)
    except Failure as error:
        return _fail(str(error), error.exit_status)
    except click.Abort:
        return 130


def _show_progress(share: float) -> None:
    """The bar leaves the cursor at its start, and is wiped when its stage is done."""
    bar = f"[{'#' * round(share * BAR):<{BAR}}] {share:.0%}" if share < 1 else ""
    click.echo(f"\x1b[K{bar}\r", nl=False, err=True)


def _fail(message: str, status: int) -> int:
    if sys.stderr.isatty():
        _show_progress(1)
    click.echo(f"uno-moo: {' '.join(message.splitlines())}", err=True)
    return status
