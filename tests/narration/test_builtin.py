import random
import re
from pathlib import Path

import pytest

import runner
from runner.narration.builtin import MEMORY, phrases
from runner.table import Request
from tests.playing import LOSE, Player


def _no_repeats(tellings):
    return all(text not in tellings[max(0, i - MEMORY) : i] for i, text in enumerate(tellings))


@pytest.mark.parametrize(
    "line", ["wait", "look", "search", "talk to Odo", "ask Odo about cheese", "smile", "I fly"]
)
def test_no_telling_repeats_within_twenty_turns_of_the_same_action(line):
    table = Player("crossroads").table
    assert _no_repeats([table.act("1", line, Request(auto=True)).narration for _ in range(45)])


def test_no_telling_repeats_even_in_a_world_with_no_colour_of_its_own():
    player = Player()
    assert _no_repeats([player.do("look at the hayrick").narration for _ in range(45)])


def test_no_telling_repeats_in_wandering_play():
    table, chance = Player("crossroads").table, random.Random(1)
    choices = (chance.choice(table.view("1").suggestions) for _ in range(150))
    assert _no_repeats([table.choose("1", it, Request(auto=True)).narration for it in choices])


def test_the_authors_prose_is_told_as_written():
    assert Player().do("talk Hob round", LOSE).narration == "He does not."


def test_braces_in_a_name_stay_text():
    assert "{who}" in Player("crossroads", hero="{who}", vitality=1).do("I jump 5 metres", LOSE).narration


def test_every_phrasing_uses_only_the_slots_that_its_beat_fills():
    source = "".join(path.read_text(encoding="utf-8") for path in Path(runner.__path__[0]).rglob("*.py"))
    for kind, wordings in phrases().items():
        slots = {slot.lower() for wording in wordings for slot in re.findall(r"\{(\w+)\}", wording)}
        for call in re.findall(rf'play\.say\(\s*"{re.escape(kind)}",(.*?)\)\n', source, re.DOTALL):
            assert slots <= set(re.findall(r"(\w+)=", call)), kind
