"""`uno-moo report`"""

from datetime import date
from pathlib import Path

import click

from firmware.cli.options import (
    data_dir_option,
    language_option,
    output_file,
    real_data_dir,
    write_output,
)
from firmware.cli.tables import print_table
from firmware.errors import BadInput, Failure, as_bad_input
from firmware.game_options import read_day
from firmware.reports import table, wording
from firmware.reports.report import (
    BackwardsRange,
    NoSuchChild,
    NothingToReport,
    as_csv,
    as_page,
    make_report,
    tries_csv,
)
from firmware.store.opening import TALLY, opened


@click.command("report")
@click.option("--child", metavar="NAME", help="Only this child.")
@click.option("--from", "first", metavar="YYYY-MM-DD", help="Only from this day on.")
@click.option("--to", "last", metavar="YYYY-MM-DD", help="Only up to and including this day.")
@click.option("--csv", type=output_file, help="Write the totals as CSV (- is standard output).")
@click.option("--tries", type=output_file, help="Write every try as CSV (- is standard output).")
@click.option("--html", type=output_file, help="Write a page with charts, to print.")
@click.option(
    "--semicolons", is_flag=True, help="Between the columns, as Excel needs in much of Europe."
)
@language_option
@data_dir_option
def command(
    *,
    child: str | None,
    first: str | None,
    last: str | None,
    csv: Path | None,
    tries: Path | None,
    html: Path | None,
    semicolons: bool,
    language: str | None,
    data_dir: Path | None,
) -> None:
    """Show each child's progress with each preposition. It is a tally, and no assessment."""
    first_day, last_day = _day("--from", first), _day("--to", last)
    with opened(real_data_dir(data_dir), checks=TALLY) as database:
        try:
            report = make_report(database, child=child, first=first_day, last=last_day)
        except NothingToReport as error:
            raise Failure(str(error)) from error
        except NoSuchChild as error:
            raise BadInput(f"--child: {error}") from error
        except BackwardsRange as error:
            raise BadInput(f"--from and --to: {error}") from error
        words = wording.language_or_english(language or database.preferences().language)
    if csv:
        write_output(csv, as_csv(report, semicolons=semicolons))
    if tries:
        write_output(tries, tries_csv(report, semicolons=semicolons))
    if html:
        write_output(html, as_page(report, words))
    if not (csv or tries or html):
        print_table(table.header(words), rows := list(table.rows(report.children, words)))
        if any(str(cell).endswith(wording.NOT_COUNTED) for row in rows for cell in row[1:]):
            click.echo(f"{wording.NOT_COUNTED} {words.text('report-not-counted')}")
        if any(not t.met.sure for each in report.children for t in each.tallies if t.met):
            unsure, advice = words.text("report-unsure"), words.text("report-correct")
            click.echo(f"{wording.UNSURE} {unsure}. {advice}")


def _day(option: str, text: str | None) -> date | None:
    with as_bad_input(option):
        return None if text is None else read_day(text)
