"""The one table of rulesets."""

from runner.core.ruleset import Ruleset
from runner.errors import LongOddsError
from runner.rulesets.grades import Grades

RULESETS: dict[str, Ruleset] = {"grades": Grades()}


def find_ruleset(name: str) -> Ruleset:
    if name not in RULESETS:
        raise LongOddsError(
            f"There is no ruleset called “{name}”. This Long Odds has: {', '.join(RULESETS)}."
        )
    return RULESETS[name]
