import pytest

from runner.llm.scripted import ScriptedModel
from runner.lobby import Voices
from tests.playing import Player


def _seeds_where(line, kind="action"):
    return [seed for seed in range(20) if Player(seed=seed).do(line).kind == kind]


@pytest.mark.parametrize("line", ["climb the ladder", "go to the inn"])
def test_the_seed_decides_and_asking_again_changes_nothing(line):
    there = _seeds_where(line)
    assert 0 < len(there) < 20
    player = Player(seed=next(seed for seed in range(20) if seed not in there))
    player.run("wait", "look")
    assert player.do(line).kind == "refused"


def test_a_place_that_play_found_stays_and_is_on_the_map():
    player = Player(seed=_seeds_where("go to the inn")[0])
    player.run("go to the inn", "sleep", "go out", "go to the tavern")
    assert player.view.place == "The inn"
    assert [place.name for place in player.view.places].count("the inn") == 1


def test_a_passer_by_stays_and_has_no_money():
    player = Player()
    player.run("talk to a stranger", "go to the store", "go out")
    assert "The stranger" in [person.label for person in player.view.people]
    player.run("pick the stranger's pocket", "ask the stranger for money")
    assert player.view.money == "10 pence"


def test_the_world_has_only_so_many_passers_by():
    player = Player()
    kinds = [
        player.do(f"talk to a {who}").kind
        for who in ("stranger", "villager", "traveller", "local", "passerby")
    ]
    assert kinds == ["action"] * 4 + ["refused"]


def test_a_stone_can_be_picked_up_and_is_worth_nothing():
    player = Player()
    player.run("pick up a stone")
    assert "A stone" in player.carrying
    assert player.do("sell the stone").kind == "refused"


@pytest.mark.parametrize("line", ["take the gold", "pick up a key", "take the seal", "take the purse"])
def test_money_and_keys_are_never_minted_even_if_the_narrator_mentions_them(line):
    prose = "You wait by a heap of gold, a key, a seal and a purse."
    player = Player(voices=Voices(narrator=ScriptedModel([prose])))
    assert player.run("wait").narration == prose
    assert player.do(line).kind == "refused"


def test_a_detail_that_the_narrator_mentioned_is_there():
    assert Player().do("take the scarf").kind == "refused"
    player = Player(
        voices=Voices(narrator=ScriptedModel(["You wait. A blue scarf hangs from a nail.", "Done."]))
    )
    player.run("wait", "take the blue scarf")
    assert "A blue scarf" in player.carrying


def test_being_told_that_something_is_absent_does_not_make_it_present():
    player = Player()
    player.run("look at the wolf", "there is a wolf here")
    assert player.do("attack the wolf").narration == "There is no wolf here."


def test_a_statement_about_the_world_is_a_question_to_the_same_rule():
    for seed in range(8):
        player = Player(seed=seed)
        there = player.odds("ride the horse").kind == "command"
        player.run("there's a horse by the wall")
        assert ("a horse" in player.run("look").narration) == there
