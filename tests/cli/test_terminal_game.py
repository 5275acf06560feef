import os
import re
import select
import sys

import pytest

from tests.cli.support import DROWNING, TOO_LATE, exported, longodds, running, use_model, write_world
from tests.model_server import Fault, Hold, ModelServer, Reply

HOSTILE = "[bold red]loud[/] [/nothing] :smile: \x1b[2J\x1b]0;title\x07 \x9b31m end"


def game(*lines, world=None, options=(), **how):
    ran = longodds(
        "play", world or write_world(), "--campaign", "test", "--seed", 7, *options, lines=lines, **how
    )
    assert (ran.status, ran.err) == (0, "")
    return ran


def test_a_new_game_shows_the_opening_and_suggestions():
    shown = game().words
    assert "Your sister marries tonight" in shown
    assert "1. Climb the mooring post (hard, 50%)" in shown
    assert shown.endswith("longodds play ferry --campaign test")


def test_a_number_picks_a_suggestion_and_the_verdict_comes_before_the_prose():
    shown = game("1").words
    (record,) = exported()
    assert record["text"] == "Climb the mooring post"
    roll = record["roll"]["faces"][0]
    verdict = f"hard, 50% (Drover +10) · rolled {roll}, needing 50 or under · {record['result'].upper()}"
    assert shown.index(verdict) < shown.index(" ".join(record["narration"].split()))


def test_a_question_before_a_roll_repeats_no_earlier_verdict():
    shown = game("wait", "/confirm on", "climb the mooring post").words
    assert "Try it?" in shown
    assert shown.count("no risk") == game("/quit").words.count("no risk")


def test_a_failure_shows_its_cost():
    assert "FAILURE · +5 Stress" in game(*["1"] * 8).words


def test_a_number_that_is_not_on_offer_plays_nothing():
    assert "Pick a number from 1 to" in game("99").words
    assert exported() == []


def test_a_resume_shows_the_last_turn_and_not_the_opening():
    game("1")
    shown = game().words
    assert " ".join(exported()[0]["narration"].split()) in shown
    assert "Your sister marries" not in shown


def test_quit_leaves_the_rest_unread():
    game("/continue", "/quit", "/continue")
    assert len(exported()) == 1


def test_a_number_answers_an_ask():
    shown = game("/continue", "/continue", "2", "/sheet", world=write_world(**DROWNING)).words
    assert "Who takes up the story? 1. Ben Orr (default) 2. Cy Pell" in shown
    assert "Cy Pell, Clerk" in shown


def test_an_ending_is_announced():
    assert "The end: Too Late" in game("/continue", "/continue", world=write_world(**TOO_LATE)).words


def test_prose_is_wrapped_to_the_terminal(monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    *lines, _resume_command = game("1", "/help").out.splitlines()
    assert max(map(len, lines)) <= 40


def test_an_ascii_terminal_gets_the_nearest_characters():
    ran = game("1", options=("--as", "Zoë"), encoding="ascii")
    assert ran.out.isascii()
    assert "You are Zoe" in ran.words
    assert "tonight -- on" in ran.words


def test_text_from_players_worlds_and_models_stays_text(monkeypatch):
    world = write_world(opening="[link=x]Dawn[/link] \x1b[2J", title="[/oops]")
    with ModelServer(default=f"The river runs on. {HOSTILE}.") as server:
        use_model(monkeypatch, server)
        ran = game(f"/ask {HOSTILE}", "/continue", world=world, options=("--as", "[blink]Bo"))
    assert not re.search("[\x07\x1b\x9b]", ran.out)
    assert ran.words.count("[bold red]loud[/] [/nothing] :smile:") == 2
    assert all(text in ran.words for text in ("[link=x]Dawn[/link]", "[/oops]", "[blink]Bo"))


def test_a_failing_model_gives_a_notice_and_one_verdict(monkeypatch):
    with ModelServer(default=Fault(401)) as server:
        use_model(monkeypatch, server)
        shown = game("1", "/retell").words
    assert shown.count("needing 50 or under") == 1
    assert "The built-in narrator told this turn." in shown


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_shows_a_telling_as_it_arrives(monkeypatch):
    ours, theirs = os.openpty()
    seen = bytearray()

    def wait_for(text):
        while text not in seen:
            assert select.select([ours], [], [], 60)[0], seen
            seen.extend(os.read(ours, 4096))

    hold = Hold()
    monkeypatch.setenv("TERM", "xterm")
    with ModelServer(Reply(["A heron lands on the slipway. It waits ", hold, "with you."])) as server:
        use_model(monkeypatch, server)
        with running("play", write_world(), "--campaign", "test", stdin=theirs, stdout=theirs) as process:
            wait_for(b"> ")
            os.write(ours, b"/continue\n")
            wait_for(b"A heron lands")
            assert b"no risk" in seen
            hold.release()
            wait_for(b"It waits with you.")
            os.write(ours, b"/quit\n")
            wait_for(b"To come back")
            assert (process.wait(60), process.stderr.read()) == (0, b"")
    os.close(ours)
    os.close(theirs)
