import threading
from contextlib import closing

import pytest

from runner.lobby import Lobby, find_world, make_hero
from runner.ui.worker import Job, Worker


@pytest.fixture
def worker():
    world = find_world("crossroads")
    with closing(Lobby("sqlite://")) as lobby:
        yield Worker(lobby.start("test", world, make_hero(world), 1))


def waiting(worker, offered_at=None):
    return Job("1", "/continue", lambda it: worker.table.act("1", "/continue", it), offered_at)


def finish(worker, *jobs):
    for job in jobs:
        worker.submit(job)
    worker.settle(20)
    return [aside.kind for aside in worker.progress().asides], len(worker.table.records())


def test_a_second_press_is_dropped_whether_the_first_is_waiting_or_done(worker):
    gate, press = threading.Event(), waiting(worker, worker.table.head())
    for job in (Job("1", "hold", lambda _: gate.wait(20) and None), press, press):
        worker.submit(job)
    gate.set()
    assert finish(worker) == ([], 1)
    assert finish(worker, press) == ([], 1)


def test_a_press_that_a_typed_line_overtook_is_refused(worker):
    press = waiting(worker, worker.table.head())
    assert finish(worker, waiting(worker), press) == (["refused"], 1)


def test_a_job_that_breaks_does_not_stop_the_next(worker):
    assert finish(worker, Job("1", "break", lambda _: 1 / 0), waiting(worker)) == (["error"], 1)
