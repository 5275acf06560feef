"""A small world, and ways to run the command: in this process for speed, or in one of its own."""

import io
import json
import os
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from runner.cli.main import main
from runner.lobby import Lobby
from runner.settings import load_settings

COMMAND = [sys.executable, "-m", "runner"]
KEY = "sk-test-4f9c2e7a1b8d3c6e5f0a"
_UNLIKE_A_USER = ("PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE")  # one hides a missed flush, one is slow

FERRY = {
    "format": 1,
    "id": "ferry",
    "title": "The Last Ferry",
    "ruleset": "grades",
    "blurb": "Get across the river.",
    "setting": "A river crossing in 1790.",
    "opening": "Your sister marries tonight — on the other side of the river.",
    "start": "landing",
    "backgrounds": {
        "drover": {"name": "Drover", "about": "You walk.", "skills": ["athletics"], "money": 3},
        "clerk": {"name": "Clerk", "about": "You write.", "skills": ["knowledge"], "money": 9},
    },
    "heroes": {
        "ann": {"name": "Ann Tull", "background": "drover", "about": "Late again."},
        "ben": {"name": "Ben Orr", "background": "clerk", "about": "Early, for once."},
        "cy": {"name": "Cy Pell", "background": "clerk", "about": "Not invited."},
    },
    "places": {"landing": {"name": "the landing", "map": [0, 0], "description": "A green slipway."}},
    "obstacles": {
        "post": {
            "name": "the mooring post",
            "at": "landing",
            "text": "A post leans over the water.",
            "ways": {
                "up": {
                    "do": "Climb the mooring post",
                    "tasks": ["climb"],
                    "grade": "hard",
                    "success": "You see a long way.",
                    "failure": "You slide down it.",
                    "cost": {"stress": 5},
                    "clears": False,
                }
            },
        }
    },
}
_TIDE = {"clocks": {"tide": {"name": "The tide", "segments": 2, "every": 10}}}
# With either of these, the second `/continue` is the last.
DROWNING = _TIDE | {
    "happenings": {"wave": {"text": "A wave takes you.", "when": "clock tide 2", "then": {"wound": 100}}}
}
TOO_LATE = _TIDE | {
    "endings": {"late": {"title": "Too Late", "good": False, "when": "clock tide 2", "text": "Bells ring."}}
}


def write_world(folder="ferry_folder", **changes):
    Path(folder).mkdir(exist_ok=True)
    Path(folder, "world.yaml").write_text(json.dumps(FERRY | changes, ensure_ascii=False), encoding="utf-8")
    return str(folder)


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def records(self):
        assert self.status == 0, self.err
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def words(self):
        """The output with its wrapping undone."""
        return " ".join(self.out.split())

    def complaint(self):
        assert (self.status, self.out) == (2, "")
        assert len(self.err.splitlines()) == 1, self.err
        return self.err


def longodds(*arguments, lines=(), stdin=None, encoding="utf-8"):
    data = "".join(f"{line}\n" for line in lines).encode() if stdin is None else stdin
    source = io.TextIOWrapper(io.BufferedReader(io.BytesIO(data)), encoding)
    out, err = io.TextIOWrapper(io.BytesIO(), encoding), io.TextIOWrapper(io.BytesIO(), encoding)
    status = 0
    with patch.multiple(sys, argv=["longodds", *map(str, arguments)], stdin=source, stdout=out, stderr=err):
        try:
            main()
        except SystemExit as stop:
            status = stop.code
    out.flush()
    err.flush()
    return Ran(status, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())


def play(*lines, world=None, campaign="test", options=("--seed", 7)):
    """The records for `lines`, in the small world unless another is named."""
    world = world or write_world()
    return longodds("play", world, "--campaign", campaign, *options, "--json", lines=lines).records


def exported(campaign="test"):
    return longodds("export", campaign, "--format", "jsonl").records


@contextmanager
def running(*arguments, **streams):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    env = {name: value for name, value in os.environ.items() if name not in _UNLIKE_A_USER}
    with subprocess.Popen([*COMMAND, *map(str, arguments)], bufsize=0, env=env, **pipes | streams) as process:
        try:
            yield process
        finally:
            process.kill()


def reply_to(process, line):
    process.stdin.write(f"{line}\n".encode())
    reply = process.stdout.readline()
    assert reply, process.stderr.read()
    return json.loads(reply)


@contextmanager
def saved_table(campaign="test"):
    with closing(Lobby(load_settings().db)) as lobby:
        yield lobby.open(campaign)


def use_model(monkeypatch, server):
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
