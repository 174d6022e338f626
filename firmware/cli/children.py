"""`uno-moo children`, `names`, `dates`, `note` and `report`: the roster and the tally."""

from collections import Counter
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

import click

from firmware.cli.options import (
    data_dir_option,
    in_english,
    language_option,
    output_file,
    records,
    records_to_change,
    says_yes,
    write_output,
    yes_option,
)
from firmware.cli.output import print_table
from firmware.decks.rules_and_targets import read_targets
from firmware.errors import BadInput, Failure, as_bad_input
from firmware.messages.days import read_day
from firmware.messages.memory import What
from firmware.messages.practice import Child, Cue
from firmware.speech.language import language as language_of
from firmware.store.calendar import known_time
from firmware.store.database import Database
from firmware.store.opening import TALLY
from firmware.therapy import erasing, roster
from firmware.therapy.reports import wording
from firmware.therapy.reports.forms import as_page, table_header, table_rows, totals_csv, tries_csv
from firmware.therapy.reports.home import home_sheet
from firmware.therapy.reports.tally import BackwardsRange, NoSuchChild, NothingToReport, make_report
from firmware.therapy.tries import all_tries, set_date, set_note


@click.group("children", invoke_without_command=True)
@data_dir_option
@click.pass_context
def children_command(context: click.Context, data_dir: Path | None) -> None:
    """List the roster: each child's targets and goal."""
    if context.invoked_subcommand is None:
        with records(data_dir) as database:
            _list(database)


@children_command.command("set")
@click.argument("words", metavar="NAME", nargs=-1, required=True)
@click.option("--targets", metavar="A,B", help='Such as "under,next to", or all.')
@click.option("--percent", type=click.IntRange(1, 100), help="The goal: this many right,")
@click.option("--days", type=click.IntRange(1, 30), help="on this many days in a row,")
@click.option("--tries", type=click.IntRange(1, 25), help="each with at least this many tries,")
@click.option("--cue", type=click.Choice(Cue, False), help="with no more help than this.")
@data_dir_option
def set_child(
    words: tuple[str, ...], targets: str | None, data_dir: Path | None, **goal: Any
) -> None:
    """Add a child, or change one. The usual goal: 80% with no help, on 3 days of 5 tries."""
    name = " ".join(words)
    with records_to_change(data_dir, create=True) as database:
        child, catalogue = roster.find(database, name) or Child(name), database.catalogue
        if targets is not None:
            chosen = () if targets.lower() == "all" else read_targets(targets, catalogue)
            child = replace(child, targets=chosen)
        given = {part: value for part, value in goal.items() if value is not None}
        roster.keep(database, replace(child, goal=replace(child.goal, **given)))
        _list(database)


@children_command.command()
@click.argument("name")
@click.argument("new_name")
@data_dir_option
def rename(name: str, new_name: str, data_dir: Path | None) -> None:
    """Give a child another name, in every record."""
    with records_to_change(data_dir) as database:
        roster.rename(database, name, new_name)
        _list(database)


@children_command.command()
@click.argument("name")
@click.argument("into")
@data_dir_option
def merge(name: str, into: str, data_dir: Path | None) -> None:
    """Make two records one. The second keeps its name, targets and goal."""
    with records_to_change(data_dir) as database:
        roster.merge(database, name, into)
        _list(database)


@children_command.command()
@click.argument("words", metavar="NAME", nargs=-1, required=True)
@yes_option
@data_dir_option
def erase(words: tuple[str, ...], yes: bool, data_dir: Path | None) -> None:
    """Erase a child's name, its recording and all results, for good."""
    with records_to_change(data_dir) as database:
        damaged, backups = erasing.erase(database, " ".join(words))
    for copy in damaged:
        click.echo(f"{copy} cannot be read, so the name may still be in it.")
        if yes or says_yes("Delete that copy for good?"):
            copy.unlink()
        else:
            backups.append(copy)
    click.echo("Erased the name, its recording and all results from the barn's files.")
    here = f", such as {', '.join(map(str, backups))}" if backups else ""
    click.echo(f"This cannot reach reports that you have saved or printed, nor your backups{here}.")


def _list(database: Database) -> None:
    if not (children := database.roster().children):
        click.echo("Nobody is on the roster. Add a child with `uno-moo children set NAME`.")
        return
    rows = []
    for child in children:
        targets, goal = ",".join(child.targets) or "all", child.goal
        rows.append((child.name, targets, f"{goal.percent}%", goal.days, goal.cue, goal.tries))
    print_table(("Child", "Targets", "Goal", "Days in a row", "Most help", "Tries a day"), rows)


@click.group("names")
def names_command() -> None:
    """The children's names, for the progress report. They stay on the barn."""


@names_command.command("set")
@click.argument("seats", metavar="NAME...", nargs=-1, required=True)
@click.option("--game", type=click.IntRange(1, 10**9), help="Its number in `uno-moo history`.")
@data_dir_option
def set_names(seats: tuple[str, ...], game: int | None, data_dir: Path | None) -> None:
    """Name the seats from the next game on, or of --game, in order. A - leaves a seat unnamed."""
    with records_to_change(data_dir, create=not game) as database:
        roster.name_seats(database, game, seats, known_time())
    click.echo(f"Named the seats of {f'game {game}' if game else 'the next game'}.")


names_command.add_command(erase)


@click.group("dates", invoke_without_command=True)
@data_dir_option
@click.pass_context
def dates_command(context: click.Context, data_dir: Path | None) -> None:
    """List the games and practices that have tries, and whether the barn was sure of each date."""
    if context.invoked_subcommand is None:
        with records(data_dir) as database:
            sittings = Counter(attempt.sitting for attempt in all_tries(database))
        rows = (
            (f"{s.what} {s.number}", s.day or "unknown", "yes" if s.sure else "no", tries)
            for s, tries in sittings.items()
        )
        print_table(("What", "Date", "Sure", "Tries"), rows)


@dates_command.command("set")
@click.argument("what", type=click.Choice(["game", "practice"], False))
@click.argument("number", type=int)
@click.argument("day", metavar="YYYY-MM-DD")
@data_dir_option
def correct(what: What, number: int, day: str, data_dir: Path | None) -> None:
    """Correct the date of a game or practice: of its unsure tries, or if it has none, of all."""
    with records_to_change(data_dir) as database:
        set_date(database, what, number, read_day(day), known_time())
    click.echo(f"The date of {what} {number} is now {day}.")


@click.command("note")
@click.argument("what", type=click.Choice(["game", "practice"], False))
@click.argument("number", type=click.IntRange(1, 10**9))
@click.argument("text")
@click.option("--child", metavar="NAME", help="Whom it is about, if several took part.")
@data_dir_option
def note_command(
    what: What, number: int, text: str, child: str | None, data_dir: Path | None
) -> None:
    """Put a note in a child's report on a game or practice that `dates` lists. "" removes it."""
    with records_to_change(data_dir) as database:
        set_note(database, what, number, child, text)
    click.echo(f"{'Saved' if text.strip() else 'Removed'} the note on {what} {number}.")


@click.command("report")
@click.option("--child", metavar="NAME", help="Only this child.")
@click.option("--from", "first", metavar="YYYY-MM-DD", help="Only from this day on.")
@click.option("--to", "last", metavar="YYYY-MM-DD", help="Only up to and including this day.")
@click.option("--csv", type=output_file, help="Write the totals as CSV (- is standard output).")
@click.option("--tries", type=output_file, help="Write every try as CSV (- is standard output).")
@click.option("--html", type=output_file, help="Write a page with charts, to print.")
@click.option("--home", type=output_file, help="Write one page of HTML for the child's family.")
@click.option(
    "--semicolons", is_flag=True, help="Between the columns, as Excel needs in much of Europe."
)
@language_option
@data_dir_option
def report_command(
    *,
    child: str | None,
    first: str | None,
    last: str | None,
    csv: Path | None,
    tries: Path | None,
    html: Path | None,
    home: Path | None,
    semicolons: bool,
    language: str | None,
    data_dir: Path | None,
) -> None:
    """Show each child's progress with each target. It is a tally, and no assessment."""
    first_day, last_day = _day("--from", first), _day("--to", last)
    if home and not child:
        raise BadInput("--home is for one child: give --child too")
    with records(data_dir, TALLY) as database:
        words = language_of(language or database.preferences().language, database.catalogue)
        if home and child:
            with as_bad_input("--child"), in_english("--child"):
                write_output(home, home_sheet(database, child, words))
            if not (csv or tries or html):
                return
        try:
            report = make_report(database, child=child, first=first_day, last=last_day)
        except NothingToReport as error:
            raise Failure(str(error)) from error
        except NoSuchChild as error:
            raise BadInput(f"--child: {error}") from error
        except BackwardsRange as error:
            raise BadInput(f"--from and --to: {error}") from error
    if csv:
        write_output(csv, totals_csv(report, semicolons))
    if tries:
        write_output(tries, tries_csv(report, semicolons))
    if html:
        write_output(html, as_page(report.children, words))
    if not (csv or tries or html):
        print_table(table_header(words), rows := list(table_rows(report.children, words)))
        if any(str(cell).endswith(wording.NOT_COUNTED) for row in rows for cell in row[1:]):
            click.echo(f"{wording.NOT_COUNTED} {words.text('report-not-counted')}")
        if any(not t.met.sure for each in report.children for t in each.tallies if t.met):
            unsure, advice = words.text("report-unsure"), words.text("report-correct")
            click.echo(f"{wording.UNSURE} {unsure}. {advice}")


def _day(option: str, text: str | None) -> date | None:
    with as_bad_input(option):
        return None if text is None else read_day(text)
