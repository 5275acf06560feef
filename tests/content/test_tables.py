import tomllib
from collections import Counter
from importlib.resources import files

import pytest

from runner.content.tables import load_tables
from runner.reading.lexicon import lexicon_for
from runner.reading.tokens import stem, tokenize

TABLES = load_tables()
PHYSICAL = tomllib.loads((files("runner.content") / "data" / "physical.toml").read_text(encoding="utf-8"))


def repeated(items):
    return [item for item, times in Counter(items).items() if times > 1]


def test_the_tables_hold_several_hundred_tasks_and_things():
    assert len(TABLES.tasks) >= 350
    assert len({thing.split()[-1] for typical in TABLES.typical.values() for thing in typical}) >= 400


def test_no_two_tasks_share_a_name():
    assert repeated(task.name for task in TABLES.tasks.values()) == []


def test_no_wording_is_listed_twice():
    assert repeated(wording for task in TABLES.tasks.values() for wording in task.say) == []


def test_no_two_tasks_share_a_wording_once_it_is_stemmed():
    stemmed = [{tuple(map(stem, wording.split())) for wording in task.say} for task in TABLES.tasks.values()]
    assert repeated(wording for wordings in stemmed for wording in wordings) == []


def test_every_wording_of_a_special_case_can_be_typed():
    lexicon = lexicon_for(TABLES)
    wordings = (wording for task in TABLES.tasks.values() if task.like for wording in task.say)
    assert [it for it in wordings if not lexicon.verb_at(tokenize(it.replace("*", "it")), 0)] == []


def test_a_special_case_is_like_a_family():
    assert [name for name, task in TABLES.tasks.items() if task.like and TABLES.tasks[task.like].like] == []


def test_every_limit_that_a_task_lists_exists():
    assert {name for task in TABLES.tasks.values() for name in task.limits} <= set(TABLES.limits)


def test_every_limit_applies_to_some_task():
    used = {name for task in TABLES.tasks.values() for name in task.limits} | set(TABLES.tasks)
    assert {name.partition(".")[0] for name in TABLES.limits} <= used


def test_a_harder_step_never_allows_less():
    assert [name for name, limit in TABLES.limits.items() if list(limit.steps) != sorted(limit.steps)] == []


@pytest.mark.parametrize("measure", PHYSICAL["typical"])
def test_a_thing_has_one_figure_in_each_measure(measure):
    assert repeated(thing for _, things in PHYSICAL["typical"][measure] for thing in things.split(", ")) == []
