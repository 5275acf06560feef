"""What only a real process shows: pipes, signals, and others at the same database."""

import json
import random
import signal
import sys
import time
from pathlib import Path

import pytest

from tests.cli.support import exported, play, reply_to, running, use_model, write_world
from tests.model_server import Hold, ModelServer, Reply

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


def playing(*options, **streams):
    return running("play", write_world(), "--campaign", "test", "--seed", 7, *options, **streams)


def test_each_record_is_flushed_and_ctrl_c_leaves_quietly():
    with playing("--json") as process:
        records = [reply_to(process, "/continue") for _ in range(2)]
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
        assert (process.stdout.read(), process.stderr.read()) == (b"", b"Interrupted.\n")
    assert exported() == records


@pytest.mark.parametrize("options", [["--json"], []])
def test_a_closed_pipe_is_no_error(options):
    with playing(*options) as process:
        process.stdout.close()
        process.stdin.write(b"/continue\n" * 3)
        process.stdin.close()
        assert (process.wait(60), process.stderr.read()) == (0, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_is_one_message():
    with Path("/dev/full").open("wb") as full, running("odds", "grades", "hard", stdout=full) as process:
        assert process.wait(60) == 2
        assert process.stderr.read().startswith(b"Reading or writing failed")


def test_two_processes_that_begin_one_campaign_lose_and_double_nothing():
    arguments = ("play", write_world(), "--campaign", "test", "--json")
    with running(*arguments) as one, running(*arguments) as two:
        for process in (one, two):
            reply_to(process, "/sheet")
        for process in (one, two):
            process.stdin.write(b"/continue\n" * 20)
        printed = [json.loads(process.stdout.readline()) for process in (one, two) for _ in range(20)]
    assert sorted(record["turn"] for record in printed) == list(range(1, 41))
    assert exported() == sorted(printed, key=lambda record: record["turn"])


def test_a_kill_at_any_moment_loses_no_printed_turn():
    moments, printed = random.Random(1), []
    for _ in range(5):
        with playing("--json") as process:
            printed.append(reply_to(process, "/continue"))
            process.stdin.write(b"/continue\n" * 200)
            time.sleep(moments.uniform(0, 0.15))
            process.kill()
            printed += map(json.loads, process.stdout.read().split(b"\n")[:-1])
    saved = exported()
    assert all(saved[record["turn"] - 1] == record for record in printed)
    assert len(saved) - len(printed) <= 5
    assert [*saved, *play("/continue")] == play(*["/continue"] * (len(saved) + 1), campaign="unbroken")


def test_a_kill_in_mid_telling_leaves_the_turn_saved_and_told(monkeypatch):
    hold = Hold()
    with (
        monkeypatch.context() as settings,
        ModelServer("A heron lands nearby.", Reply(["A second heron ", hold, "lands."])) as server,
    ):
        use_model(settings, server)
        with playing("--json") as process:
            first = reply_to(process, "/continue")
            process.stdin.write(b"/continue\n")
            assert hold.reached.wait(60)
            process.kill()
            assert process.stdout.read() == b""
    told, interrupted = exported()
    assert (told, told["narrator"]) == (first, "model")
    assert interrupted["narrator"] == "built-in"
    assert interrupted["narration"]
    assert "heron" not in interrupted["narration"]
    assert play("/continue")[0]["turn"] == 3
