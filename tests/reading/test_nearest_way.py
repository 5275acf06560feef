"""An author's way, in a player's own words. No line here is among the training samples."""

import json

import pytest

from runner.reading import nearest_way
from runner.reading.meaning import load_meaning
from runner.table import Request
from runner.voices import Voices
from tests.playing import WIN, Player
from training import ways as training

INN = ("go to the pub",)
OFFICE = ("go to the counting house",)


def at(*lines, meaning=True):
    player = Player("eel_rent", seed=41, voices=Voices(meaning=load_meaning() if meaning else None))
    player.run(*lines)
    return player


def leaning(monkeypatch, way, chance, *, always=True):
    def chances(evidence):
        return dict.fromkeys(evidence.ways, 0.0) | {way: chance, None: 1 - chance}

    monkeypatch.setattr(nearest_way, "chances", chances)
    if always:
        monkeypatch.setattr(nearest_way.way_signs, "is_remote", lambda *_: False)


def test_the_weights_were_fitted_to_the_samples_as_they_now_are():
    assert json.loads(nearest_way.FITTED.read_text())["digest"] == training.digest(), "Run training.ways."


@pytest.mark.parametrize(
    ("setting", "text", "reading"),
    [
        (
            OFFICE,
            "pull out my papers and announce that head office sent me to audit the books",
            "Tell the clerk you are the Company’s auditor",
        ),
        (
            OFFICE,
            "find a way round the back and wriggle in through a window",
            "Sneak round to the back window",
        ),
        (INN, "get out my purse and treat all the eel-men to ale", "Stand the eel-men a round"),
    ],
)
def test_a_way_is_found_that_the_grammar_alone_misses(setting, text, reading):
    assert at(*setting, meaning=False).odds(text).reading != reading
    assert at(*setting).odds(text).reading == reading


@pytest.mark.parametrize(
    "text",
    [
        "look at the barred door",
        "how thick is that door?",
        "go to the market",
        "I turn into smoke and drift under the door",
        "I tear the door off and throw it a mile",
    ],
)
def test_no_likeness_changes_a_look_a_question_an_errand_or_a_marvel(text, monkeypatch):
    leaning(monkeypatch, "back_room.window", 0.0)
    before = at(*OFFICE).odds(text)
    leaning(monkeypatch, "back_room.window", 0.99)
    after = at(*OFFICE).odds(text)
    assert (after.reading, after.grade) == (before.reading, before.grade)


def test_a_guess_is_put_to_the_player_at_no_cost_and_yes_plays_it(monkeypatch):
    player = at(*OFFICE)
    before = player.fingerprint
    leaning(monkeypatch, "back_room.force", 0.6)
    asked = player.do("I crack my knuckles")
    assert asked.kind == "ask" and asked.narration.startswith("Break down the barred door")
    assert asked.narration.endswith("Is that what you meant?") and asked.fingerprint == before
    assert player.view.ask.options == ("Yes", "No")
    played = player.do("yes", WIN)
    assert (played.reading, played.text) == ("Break down the barred door", "I crack my knuckles")


def test_no_plays_the_line_as_it_was_first_read(monkeypatch):
    player = at(*OFFICE)
    leaning(monkeypatch, "back_room.force", 0.6)
    assert "Say no to crack your knuckles instead." in player.do("I crack my knuckles").narration
    assert player.do("no").reading == "Crack your knuckles"


def test_no_costs_nothing_if_the_line_meant_nothing_else(monkeypatch):
    player = at(*OFFICE)
    before = player.fingerprint
    leaning(monkeypatch, "back_room.force", 0.4)
    assert player.do("drop the anvil").kind == "ask"
    declined = player.do("no")
    assert (declined.narration, declined.fingerprint) == ("Then say it another way.", before)


@pytest.mark.parametrize(
    ("text", "way", "chance"),
    [("I smile. It is not my round", "eel_men.round", 0.999), ("I smile", "eel_men.round", 0.85)],
)
def test_a_denial_or_a_payment_is_not_played_on_a_guess(text, way, chance, monkeypatch):
    player = at(*INN)
    leaning(monkeypatch, way, chance)
    assert player.do(text).kind == "ask"


@pytest.mark.parametrize(
    ("setting", "text", "way", "chance", "default", "reading"),
    [
        (OFFICE, "I crack my knuckles", "back_room.force", 0.6, "Yes", "Break down the barred door"),
        (OFFICE, "drop the anvil", "back_room.force", 0.4, "No", None),
        (INN, "I smile", "eel_men.round", 0.85, "No", "Smile"),
    ],
)
def test_with_nobody_to_ask_only_a_likely_and_harmless_guess_is_played(
    setting, text, way, chance, default, reading, monkeypatch
):
    player = at(*setting)
    leaning(monkeypatch, way, chance)
    player.do(text)
    assert player.view.ask.default == default
    assert player.table.act("1", text, Request(auto=True)).reading == reading


@pytest.mark.parametrize(
    ("answer", "reading"),
    [
        ("Yeah, that’s what I meant!", "Break down the barred door"),
        ("yes please", "Break down the barred door"),
        ("nope", "Crack your knuckles"),
        ("No, not that.", "Crack your knuckles"),
        ("ok look around", "Look around"),
    ],
)
def test_a_guess_is_answered_in_any_words_or_left_for_a_new_action(answer, reading, monkeypatch):
    player = at(*OFFICE)
    leaning(monkeypatch, "back_room.force", 0.6)
    player.do("I crack my knuckles")
    assert player.do(answer, WIN).reading == reading


def test_a_clear_deed_is_not_weighed_against_odd_jobs_that_it_never_mentions(monkeypatch):
    player = Player("crossroads", voices=Voices(meaning=load_meaning()))
    player.run("go to the market")
    leaning(monkeypatch, "pitch.busk", 0.99, always=False)
    assert player.odds("I crack my knuckles").reading == "Crack your knuckles"
