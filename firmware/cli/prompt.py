"""Playing the virtual barn from a prompt, in real time."""

import queue
import sys
import threading
from collections.abc import Iterator
from contextlib import nullcontext, suppress
from random import Random

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.formatted_text import ANSI
from prompt_toolkit.patch_stdout import patch_stdout
from rich.console import Console
from rich.text import Text

from firmware.browser_game.hands import PretendHands
from firmware.cli.terminal import piece_text, status_text
from firmware.simulator.barn import VirtualBarn
from firmware.simulator.script import VERBS, read_step

HELP = """\
[bold]Welcome to the barn.[/] You play for everyone, and the barn referees.
Match the figure on the door by colour or by animal. The first empty hand wins.

  [bold]start moo players=2[/]  set up a game; then place any figure to open it
  [bold]place red cow[/]        put a figure on the door (the hands are shown below)
  [bold]hold[/]                 can't play? draw one; then place it, or hold again to keep it
  [bold]tap[/]                  call "UNO Moo!" when you hold two; else a reminder
  [bold]choose blue[/]          pick the colour after a farmer, who fits anything
  [bold]undo[/]                 take the last move back
  [bold]help[/], [bold]quit[/]           Tab completes what you type

A skunk makes the next player miss a turn. To catch a missed call, tap, wait, and tap again.
"""


class Prompt:
    def __init__(self, barn: VirtualBarn, *, as_json: bool) -> None:
        self._barn = barn
        self._interactive = sys.stdin.isatty() and sys.stdout.isatty() and not as_json
        self._console = Console(highlight=False, stderr=as_json, soft_wrap=True)
        self._pretend = PretendHands(Random().getrandbits(64))
        self._lines: queue.SimpleQueue[str] = queue.SimpleQueue()
        self._table = ANSI("")

    def run(self) -> None:
        self._console.print(HELP)
        with patch_stdout(raw=True) if self._interactive else nullcontext():
            threading.Thread(target=self._read, daemon=True).start()
            number = 1
            while (line := self._next_line()).lower() not in ("quit", "exit"):
                self._do(line, number)
                number += 1

    def _next_line(self) -> str:
        while self._lines.empty():
            self._barn.wait(0.05)
            self._draw_table()
        return self._lines.get().strip()

    def _do(self, line: str, number: int) -> None:
        if line.lower() in ("help", "?"):
            self._console.print(HELP)
            return
        try:
            step = read_step(line, number, self._barn.catalogue)
        except ValueError as error:
            self._console.print(str(error), style="yellow", markup=False)
            return
        if step:
            step(self._barn)
            self._draw_table()

    def _read(self) -> None:
        with suppress(EOFError, KeyboardInterrupt):
            for line in self._typed() if self._interactive else sys.stdin:
                self._lines.put(line)
        self._lines.put("quit")

    def _typed(self) -> Iterator[str]:
        catalogue = self._barn.catalogue
        words = [
            *(verb for verb in VERBS if verb not in ("start", "place", "show", "choose")),
            *(f"{verb} {piece}" for verb in ("place", "show") for piece in catalogue.pieces),
            *(f"choose {suit}" for suit in catalogue.suits),
            *(f"start {game} players=2" for game in catalogue.decks),
        ]
        session: PromptSession[str] = PromptSession(
            lambda: self._table,
            completer=WordCompleter(words, sentence=True),
            complete_while_typing=False,
            refresh_interval=0.2,
            erase_when_done=True,
        )
        while (line := session.prompt()).strip().lower() not in ("quit", "exit"):
            self._console.print(f"> {line}", style="bold", markup=False)
            yield line

    def _draw_table(self) -> None:
        status, catalogue = self._barn.status, self._barn.catalogue
        self._pretend.follow(self._barn.snapshot.record)
        rows = [Text("─" * 60, "dim"), status_text(status, catalogue)]
        for seat, hand in enumerate(self._pretend.hands, 1):
            label = f"{'▶' if seat == status.turn else ' '} player {seat} holds: "
            rows.append(Text(label) + Text(", ").join(piece_text(p, catalogue) for p in hand))
        with self._console.capture() as capture:
            self._console.print(Text("\n").join(rows))
        self._table = ANSI(f"{capture.get()}> ")
