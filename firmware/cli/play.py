"""`uno-moo play` and `demo`: the virtual barn."""

import os
import signal
import sys
import threading
from contextlib import AbstractContextManager, closing
from pathlib import Path

import click

from engine.games import plain
from engine.house_rules import RULES
from firmware.assembly.installed import installed
from firmware.cli import options
from firmware.cli.output import print_json, table_listener
from firmware.decks.rules_and_targets import check_deal, house_rules
from firmware.errors import as_bad_input
from firmware.files import read_text, source_name
from firmware.messages.languages import ENGLISH
from firmware.messages.status import Event, PageServed
from firmware.settings import Settings, load_settings
from firmware.simulator.barn import VirtualBarn
from firmware.simulator.habits import CAREFUL
from firmware.simulator.listening_children import ListeningChildren
from firmware.simulator.script import read_script
from firmware.simulator.sheet_children import SheetChildren


@click.command("play")
@click.argument("script", required=False, type=click.Path(allow_dash=True, path_type=Path))
@click.option("--terminal", is_flag=True, help="Play at a prompt, and not in the browser.")
@options.language_option
@options.data_dir_option
@options.config_option
@options.json_option
def play_command(
    script: Path | None,
    terminal: bool,
    language: str | None,
    data_dir: Path | None,
    config: Path | None,
    as_json: bool,
) -> None:
    """Play on a virtual barn, or run a table SCRIPT on it (- is standard input)."""
    settings, catalogue = load_settings(config), installed().with_decks_in(data_dir)
    if script:
        steps = read_script(read_text(script), source_name(script), catalogue)
        show = table_listener(as_json, data_dir)
        barn = VirtualBarn(catalogue, show, settings, data_dir, language=language)
        with closing(barn):
            for step in steps:
                step(barn)
            barn.finish_speaking()
    elif terminal:
        from firmware.cli.prompt import Prompt
        from firmware.simulator.live import live_barn

        show = table_listener(as_json, data_dir)
        with live_barn(catalogue, show, settings, data_dir, language) as barn:
            Prompt(barn, as_json=as_json).run()
    else:
        _play_in_the_browser(settings, data_dir, language, as_json)


def _play_in_the_browser(
    settings: Settings, folder: Path | None, language: str | None, as_json: bool
) -> None:
    import webbrowser

    from firmware.browser_game.run import play_in_browser

    def publish(event: Event) -> None:
        if as_json:
            print_json(event)
        if isinstance(event, PageServed):
            address = f"http://127.0.0.1:{event.port}/"
            click.echo(f"The barn is at {address}  (Ctrl-C stops it)", err=as_json)
            # With no screen, Python would start a text browser in this terminal.
            if sys.platform == "darwin" or {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ):
                threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: sys.exit(0))
    play_in_browser(installed(), publish, settings, folder, language)


@click.command("demo")
@options.game_option
@click.option(
    "--hands",
    type=click.Choice(list(RULES["hands"]), False),
    default="counted",
    show_default=True,
    help="How much the children tell the barn. With hidden hands they play by the box.",
)
@click.option("--players", default=3, show_default=True, help="How many children play.")
@click.option("--seed", default=1, show_default=True, help="Another number gives another game.")
@click.option(
    "--aloud/--fast",
    default=None,
    help="In real time with sound, or silently at once.  [default: aloud at a terminal]",
)
@options.language_option
@options.data_dir_option
@options.config_option
@options.json_option
def demo_command(
    game_name: str | None,
    hands: str,
    players: int,
    seed: int,
    aloud: bool | None,
    language: str | None,
    data_dir: Path | None,
    config: Path | None,
    as_json: bool,
) -> None:
    """Watch simulated children play a whole game, mistakes included."""
    catalogue = installed().with_decks_in(data_dir)
    with as_bad_input("--game"):
        game = catalogue.game(plain(game_name)) if game_name else catalogue.games[0]
    game = game.under(house_rules({"hands": hands}, catalogue))
    with as_bad_input("--players"):
        check_deal(game, players)
    settings = load_settings(config)
    show = table_listener(as_json, data_dir)
    # What the children do is told only in English.
    tell = click.echo if language in (None, ENGLISH) and not as_json else lambda _: None
    kind = SheetChildren if game.hides_hands else ListeningChildren
    children = kind(game, players, seed, CAREFUL, tell)

    def publish(event: Event) -> None:
        show(event)
        children.hear(event)

    opened: AbstractContextManager[VirtualBarn]
    if aloud or (aloud is None and sys.stdout.isatty() and not as_json):
        from firmware.simulator.live import live_barn

        opened = live_barn(catalogue, publish, settings, data_dir, language)
    else:
        opened = closing(VirtualBarn(catalogue, publish, settings, data_dir, language=language))
    with opened as barn:
        children.play(barn)
