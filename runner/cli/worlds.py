"""`longodds worlds`."""

import json

from runner.cli.streams import say
from runner.lobby import worlds


def list_worlds(as_json: bool) -> None:
    listed = [{"id": world.id, "title": world.title, "ruleset": world.ruleset} for world in worlds()]
    if as_json:
        say(json.dumps(listed))
        return
    width = max((len(world["id"]) for world in listed), default=0)
    for world in listed:
        say(f"{world['id']:{width}}  {world['title']} ({world['ruleset']})")
