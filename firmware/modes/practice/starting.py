"""Beginning a practice, and going on with one."""

from dataclasses import replace

from firmware.messages.effects import Hush
from firmware.messages.inputs import NewPractice
from firmware.messages.practice import Activity, Child, Joined, Practice
from firmware.modes.base import Effects, Mode
from firmware.modes.practice import questions
from firmware.modes.practice.base import PracticeOver, Practising
from firmware.modes.practice.finding import FIGURE_TRIES, Finding
from firmware.modes.practice.saying import Saying
from firmware.modes.table import Table
from firmware.speech import lines

FEWEST_TRIES = 10


def start_practice(mode: Mode, request: NewPractice) -> Effects:
    table, activity = mode.table, request.activity
    if not table.practice_pieces(activity):
        yield from mode.begin(lines.TAG_FIRST)
        return
    for_fun = activity is Activity.FIGURES
    seated = [name for _, name in sorted(table.names.next.items())]
    children = []
    for name in [""] if for_fun else request.names or seated or [""]:
        child = table.names.roster.called(name) or Child(name)
        if name and child not in table.names.roster.children:
            yield Joined(child := child.with_an_id())
        children.append(replace(child, targets=request.targets or child.targets))
    enough = max(_enough(table, activity, child) for child in children)
    tries = request.tries or (FIGURE_TRIES if for_fun else None if request.minutes else enough)
    yield Hush()
    yield Practice(table.last_practice + 1, activity, tuple(children), tries, request.minutes)
    yield from _mode_for(table, activity).open()


def resume_practice(table: Table, practice: Practice) -> Mode:
    mode = _mode_for(table, practice.activity)
    return PracticeOver(mode) if practice.over else mode


def practice_of(mode: Mode) -> Practising | None:
    if isinstance(mode, PracticeOver):
        return mode.ended
    return mode if isinstance(mode, Practising) else None


def _enough(table: Table, activity: Activity, child: Child) -> int:
    """So many that each target gets the tries that make a day."""
    if not (child.name or child.targets):
        return FEWEST_TRIES
    kinds = questions.targets_among(table.practice_pieces(activity), child)
    # A single target shares the finding with its contrast.
    fewest = 2 if activity is Activity.FIND else 1
    return max(FEWEST_TRIES, max(fewest, len(kinds)) * child.goal.tries)


def _mode_for(table: Table, activity: Activity) -> Practising:
    return Saying(table) if activity is Activity.SAY else Finding(table)
