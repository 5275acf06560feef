"""Typing as people do it, read in a world with the real model."""

import pytest

from runner.reading.meaning import load_meaning
from runner.voices import Voices
from tests.playing import WIN, Player, costs


def _at(*lines):
    player = Player("crossroads", voices=Voices(meaning=load_meaning()))
    for line in lines:
        player.do(line)
    return player


@pytest.fixture(scope="module")
def cross():
    return _at()


@pytest.fixture(scope="module")
def market():
    return _at("go to the market")


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("what'll a knife set me back?", "Ask the price of the knife"),
        ("I'd like the sling", "Buy the sling"),
        ("go on then, I'll have the rope", "Buy the coil of rope"),
        ("one rope please", "Buy the coil of rope"),
        ("sling pls", "Buy the sling"),
        ("flog him my staff", "Sell the ash staff"),
        ("what can you give me for this staff?", "Ask what the ash staff would fetch"),
        ("That seems awfully dear for a rope, would you take less?", "Haggle"),
        ("got anything to eat?", "See what is for sale"),
        ("nip back to the cross", "Go to the Cross"),
        ("I don't want the sling", "Hold back"),
    ],
)
def test_at_a_stall(market, text, reading):
    assert market.odds(text).reading == reading


def test_an_ambiguous_verb_starts_no_fight(market):
    assert market.odds("flog him my crown").kind == "refused"


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("have a gander at the signpost", "Look at the fingerpost"),
        ("have a natter with Tib", "Talk to Tib"),
        ("who nicked the arm?", "Ask Odo Pell about the fingerpost"),
        ("what's the weather like?", "Look around"),
        ("*pushes open the inn door*", "Go to the inn"),
        ("Nan examines the fingerpost", "Look at the fingerpost"),
        ("dunk my head in the trough", "Dunk your head in the trough"),
    ],
)
def test_at_the_cross(cross, text, reading):
    record = cross.odds(text)
    assert (record.reading, record.grade) == (reading, "none")


@pytest.mark.parametrize(
    "text", ["who is Tib?", "where is the ford?", "(ooc: is it daytime?)", "am I skint", "what's in my bag"]
)
def test_a_question_to_the_game_takes_no_turn(text):
    assert _at().do(text).kind == "command"


def test_going_in_a_place_that_is_not_here_does_not_mean_indoors(cross):
    assert cross.odds("go hunting in the forest").reading != "Go to the inn"


def test_money_handed_over_with_no_strings_is_a_gift():
    record = _at().do("here's 4 pence, Odo, for your trouble")
    assert (record.grade, costs(record)) == ("none", {"money": 4})


def test_drinking_eats_nothing():
    player = _at("*cups hands in the trough and drinks deeply*")
    assert "An oatcake" in player.carrying


def test_people_know_what_their_neighbours_want():
    assert "wagon to the coast" in _at("talk to Tib").do("ask Tib what she thinks of Odo").narration


def test_people_mind_arson():
    assert costs(_at().do("set fire to the walnut tree", WIN)) == {"regard": 4}


def test_saying_what_someone_does_makes_nothing_happen():
    player = _at()
    record = player.do("the girl hands over all her money")
    assert (record.grade, record.costs, player.view.money) == ("none", (), "14 pence")


@pytest.mark.parametrize("text", ["should I attack Odo?", "how hard is it to climb the walnut tree?"])
def test_asking_whether_to_gives_the_odds_and_does_nothing(text):
    record = _at().do(text)
    assert (record.kind, record.turn) == ("command", 0)
    assert record.chance


@pytest.mark.parametrize(
    "text", ["stab it again", "lift it", "I ride the horse to town", "I drink from the river"]
)
def test_an_ordinary_deed_is_never_called_impossible(cross, text):
    assert cross.odds(text).grade != "impossible"


def test_a_song_before_an_audience_is_a_performance(cross):
    assert cross.odds("I sing a ballad for the room").grade == "routine"


@pytest.mark.parametrize(
    "text", ["run down to the harbour", "I sneak to the docks", "ride to London", "crawl into the tunnel"]
)
def test_no_roll_reaches_a_place_that_is_not_there(text):
    record = _at().do(text, WIN)
    assert record.kind == "refused" and "You know no way there" in record.because


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("sprint to the fence", "Sprint to the fence"),
        ("get my bearings", "Look around"),
        ("let me find our bearings", "Look around"),
        ("take stock of the place", "Look around"),
        ("any rocks lying about here?", "Look for rocks"),
    ],
)
def test_what_is_close_by_is_still_reached(cross, text, reading):
    assert cross.odds(text).reading == reading


def test_someone_with_money_is_not_told_that_they_have_none():
    assert "You have 14 pence" in _at().do("drop a coin").because


def test_stepping_back_outside_leaves_the_room():
    assert _at("go to the inn").do("step back outside").reading == "Go to the Cross"


def test_passing_someone_a_thing_gives_it():
    assert "An oatcake" not in _at("pass Tib my oatcake").carrying


def test_wondering_what_to_be_doing_is_free():
    assert _at().do("what should I be doing").kind == "command"
