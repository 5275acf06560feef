"""`longodds odds`: the one place where the terminal speaks to a ruleset directly."""

import json
import re

from runner.cli.streams import say
from runner.core.vocabulary import GRADES, Grade
from runner.errors import LongOddsError
from runner.rulesets.grades.numbers import NUMBERS
from runner.rulesets.grades.odds import bare_chance


def show_grades(spelling: str, vitality: int | None, stress: int | None, as_json: bool) -> None:
    chance = bare_chance(_grade(spelling), _level("vitality", vitality), _level("stress", stress))
    say(json.dumps({"success": chance}) if as_json else f"{chance:.0%} chance of success")


def _grade(spelling: str) -> Grade:
    letters = re.sub(r"[\s_-]", "", spelling).casefold()
    for grade in GRADES:
        if letters == grade.replace("_", ""):
            return grade
    raise LongOddsError(f"There is no grade called “{spelling}”. The grades are: {', '.join(GRADES)}.")


def _level(name: str, given: int | None) -> int:
    """A meter as given, or else as a new character has it, where no modifier applies."""
    meter = NUMBERS.meters[name]
    if given is None:
        return meter.start
    if not 0 <= given <= meter.maximum:
        raise LongOddsError(f"--{name} must be from 0 to {meter.maximum}.")
    return given
