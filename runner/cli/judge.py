"""`longodds judge`. Its table is in memory, so the user's database is never opened."""

import json

from runner.cli.streams import input_lines, say
from runner.cli.voices import ready_voices
from runner.errors import LongOddsError
from runner.export import printable
from runner.lobby import FIRST_SEAT, find_world, judging_table
from runner.settings import load_settings

_FIELDS = ("text", "grade", "skill", "chance", "because")


def run(text: str | None, world: str | None, as_json: bool) -> None:
    if text is not None and not text.strip():
        raise LongOddsError('Give an action to grade, such as: longodds judge "I climb the wall".')
    voices = ready_voices(load_settings())
    table = judging_table(None if world is None else find_world(world), voices)
    for line in input_lines() if text is None else [text.encode(errors="replace").decode()]:
        record = table.odds(FIRST_SEAT, line)
        if as_json:
            say(json.dumps({name: getattr(record, name) for name in _FIELDS}))
        else:
            skill = f" [{record.skill.replace('_', ' ')}]" if record.skill else ""
            say(printable(f"{record.text}{skill}\n  {record.narration}"))
