from runner.llm.client import connect
from runner.llm.model import ModelError
from runner.llm.scripted import ScriptedModel
from runner.lobby import Voices
from runner.settings import Settings
from tests.model_server import ModelServer
from tests.playing import Player


def _reply(action, task="other", grade="routine"):
    return {"action": action, "task": task, "skill": "athletics", "grade": grade}


def _player(*replies):
    model = ScriptedModel(list(replies))
    return Player(voices=Voices(reader=model)), model


def test_plain_words_and_non_words_never_reach_the_model():
    player, model = _player()
    player.run("climb the wall", "go to the store")
    assert [player.do(line).kind for line in ("🐉", "asdfgh jkl", "xqzt")] == ["unclear"] * 3
    assert model.prompts == []


def test_another_language_is_restated_for_the_tables():
    player, model = _player(_reply("lift the ox", "lift", "routine"))
    assert player.do("levanto el buey con una mano").grade == "impossible"
    assert "«levanto el buey con una mano»" in model.prompts[0][-1].content
    assert "XYZZY" not in str(model.prompts)


def test_a_negation_in_the_restatement_holds():
    player, _ = _player(_reply("do not attack the porter", "attack"))
    assert player.do("No ataco al guardia").reading == "Hold back"


def test_the_tables_override_the_estimate_for_a_known_task():
    player, _ = _player(_reply("surmountify the wall", "climb", "none"))
    assert player.do("zorble the wall").grade == "challenging"


def test_an_estimate_counts_only_where_no_table_does_and_then_becomes_a_precedent():
    player, _ = _player(_reply("zorble the wall", grade="hard"), _reply("zorble the wall", grade="none"))
    assert [player.do("zorble the wall").grade for _ in range(2)] == ["hard", "hard"]


def test_the_restatement_cannot_drop_an_invented_past_or_missing_money():
    player, _ = _player(_reply("offer Hob 500 pence", "bribe"))
    assert player.do("ofrezco a Hob 500 monedas por la puerta").kind == "refused"


def test_an_unknown_task_or_an_outage_costs_nothing():
    player, _ = _player(
        _reply("win", "win_the_game"), ModelError("The model is away."), _reply("", "unclear")
    )
    before = player.fingerprint
    records = [player.do("zorble the wall") for _ in range(3)]
    assert [(record.kind, record.fingerprint) for record in records] == [("unclear", before)] * 3
    assert "The model is away." in records[1].narration


def test_the_reader_uses_structured_output_over_the_real_protocol():
    with ModelServer(
        '{"action": "climb the wall", "task": "climb", "skill": "athletics", "grade": "hard"}'
    ) as server:
        player = Player(voices=Voices(reader=connect(Settings(base_url=server.url))))
        assert player.do("subo por el muro").reading == "Climb the wall"
    assert "json_schema" in str(server.requests[0])
