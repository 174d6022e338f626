"""The door, the lights and the barn's words, in colour."""

from rich.console import Console
from rich.text import Text

from engine.pieces import Piece
from firmware.decks.catalogue import Catalogue
from firmware.messages.status import Event, ReaderHealth, Sounded, Spoke, Stage, Status
from firmware.speech.output import colour_of, lighting_of

console = Console(highlight=False, markup=False, soft_wrap=True)


def piece_text(piece: Piece, catalogue: Catalogue) -> Text:
    colour = colour_of(catalogue.pieces[piece], piece.suit).name if piece.suit else "default"
    return Text(str(piece), f"bold {colour.lower()}")


def status_text(status: Status, catalogue: Catalogue) -> Text:
    lighting = lighting_of(status, catalogue, fault=False)
    text = Text.assemble(("● ", lighting.colour.name.lower()), (status.phase.ljust(7), "bold"))
    if status.phase in (Stage.MENU, Stage.ENROL):
        return text.append(f"{status.item or status.wanted}")
    if status.players:
        text.append(f"{status.players} players")
    if status.door:
        door = catalogue.piece(status.door)
        text.append("door: ").append(piece_text(door, catalogue))
        if door.wild and (suit := status.offer or status.suit):
            text.append(f" ({suit}{'?' if status.offer else ''})", lighting.colour.name.lower())
    for seat, count in enumerate(status.hands, 1):
        light = "◉" if seat in lighting.lit else "○"
        text.append(f"  {light} player {seat}: {count}", "bold" if seat in lighting.lit else "dim")
    return text


def print_event(catalogue: Catalogue, event: Event) -> None:
    match event:
        case Spoke(text):
            console.print(f"  “{text}”", style="cyan")
        case Sounded(name):
            console.print(f"  ♪ {name}", style="dim")
        case ReaderHealth(fault):
            console.print(f"  reader: {fault or 'working again'}", style="magenta")
        case Status():
            asked = Text(f"  (line {event.line})" if event.line else "", "dim")
            console.print(status_text(event, catalogue) + asked)
