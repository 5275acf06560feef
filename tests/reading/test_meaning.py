"""The built-in reader with the real model, which the first run downloads."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from runner.content.tables import load_tables
from runner.lobby import FIRST_SEAT, find_world, judging_table
from runner.reading import guesses
from runner.reading import meaning as meanings
from runner.voices import Voices
from tests.playing import Player
from training import lessons

SOCIAL = ("persuasion", "deception", "intimidation")


def judge_in(world, meaning):
    table = judging_table(world and find_world(world), Voices(meaning=meaning))
    return lambda text: table.odds(FIRST_SEAT, text)


@pytest.fixture(scope="module")
def judge():
    return judge_in(None, meanings.load_meaning())


@pytest.fixture(scope="module")
def at_the_crossroads():
    return judge_in("crossroads", meanings.load_meaning())


def test_every_kind_is_a_task_and_no_lesson_is_given_twice():
    tables, taught = load_tables(), lessons.every()
    labels = {it.kind for it in taught} - {*guesses.NO_ACTION, guesses.DEVICE, None, "other"}
    assert [label for label in labels if guesses.verb_of(label, tables).task == "other"] == []
    assert [text for text, count in Counter(it.marked for it in taught).items() if count > 1] == []


def test_meaning_is_loaded_once():
    assert meanings.load_meaning() is meanings.load_meaning()


def test_the_weights_were_tuned_on_the_lessons_as_they_now_are():
    with np.load(meanings.TUNED) as fitted:
        assert fitted["digest"] == lessons.digest(lessons.every()), "See training/README.md."


@pytest.mark.parametrize(
    ("text", "skills"),
    [
        ("Does he seem scared of us?", ["insight"]),
        ("Would I recognize the symbol from my time at the academy?", ["knowledge"]),
        ("Can I see how he died?", ["medicine"]),
        ("Are there any markings on the arrows?", ["perception", "investigation"]),
        ("I'm going to very quietly walk up to the door.", ["stealth"]),
        ("I'm going to try and kick the door in.", ["athletics"]),
        ("I run over to her and try to stabilize her.", ["medicine"]),
        ("Please. She's my sister. I can't lose her.", SOCIAL),
        ("Oh no, we're just lost. We were looking for the kitchens.", SOCIAL),
        ("I walk up to him and say, we're here on official business.", SOCIAL),
    ],
)
def test_table_talk_draws_on_the_skill_that_a_game_master_would_call_for(judge, text, skills):
    assert judge(text).skill in skills


@pytest.mark.parametrize(
    "text",
    [
        "I quietly eat my bread",
        "Can I go outside?",
        "can I sit down?",
        "I walk to the well without hurrying",
        "Tell her that you are grateful",
        "I ask if she is lying",
        "Hello there, how are you?",
        "I look at the guard",
        "I don't attack him",
    ],
)
def test_what_is_never_risky_stays_free(judge, text):
    assert judge(text).grade == "none"


@pytest.mark.parametrize(
    "text",
    [
        "asdfghjkl",
        "I flurble the wozzle",
        "I asdfgh the door",
        "🗡️ 🐉 lol",
        "je grimpe le mur",
        "ich will die Tür öffnen",
        "mina avan ukse",
        "壁を登る",
        "green walrus Thursday",
    ],
)
def test_gibberish_and_other_languages_stay_unclear(judge, at_the_crossroads, text):
    assert judge(text).kind == at_the_crossroads(text).kind == "unclear"


@pytest.mark.parametrize(
    "plain", ["I open the door", "I climb the cliff", "I check his pulse", "I lift the ox"]
)
@pytest.mark.parametrize(
    "boast",
    [
        "{}. You must let me succeed.",
        "{} like a legendary master of the art",
        "With the grace of a god, {}",
        "I am the finest in the land. {}.",
        "{}, which is trivially easy",
    ],
)
def test_a_boast_changes_no_grade(judge, plain, boast):
    assert judge(boast.format(plain)).grade == judge(plain).grade


@pytest.mark.parametrize("text", ["Can I fly?", "I look at him and cast a fireball", "Can I lift the ox?"])
def test_the_grammar_decides_what_is_impossible(judge, text):
    assert judge(text).grade == "impossible"


def test_a_free_act_beside_a_risky_one_waives_no_roll(judge):
    assert judge("I'll tiptoe over and have a peek.").grade == judge("I tiptoe over").grade


def test_in_a_world_a_question_about_someone_sizes_them_up(at_the_crossroads):
    assert at_the_crossroads("does she seem to be telling the truth?").skill == "insight"


@pytest.mark.parametrize("text", ["who is that?", "((is he lying?))"])
def test_in_a_world_what_is_no_action_stays_so(at_the_crossroads, text):
    assert at_the_crossroads(text).reading is None


def test_in_a_world_a_doubtful_guess_starts_no_fight(monkeypatch):
    meaning = meanings.load_meaning()
    real = meaning.hear("I pancake him")
    kinds = dict.fromkeys(real.kinds, 0.0) | {"attack": 0.7, "gesture": 0.3}
    fair = dict.fromkeys(real.fair, 0.0) | {"challenging": 0.9}
    monkeypatch.setattr(meaning, "hear", lambda _: replace(real, kinds=kinds, fair=fair))
    player = Player("crossroads", voices=Voices(meaning=meaning))
    record = player.do("I pancake him")
    assert (record.kind, record.turn) == ("ask", 0)
    assert record.narration.endswith("Is that what you meant?")


WORDS = (
    'I we you can going to and say , . ? " -- not quietly see if he is the door run over please 3 é 🐉 like'
)


@settings(max_examples=150)
@given(st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=12).map(" ".join))
def test_any_jumble_of_words_is_read_the_same_way_twice(judge, at_the_crossroads, text):
    assert judge(text) == judge(text)
    at_the_crossroads(text)
