import pytest
from pydantic import BaseModel

from runner.llm.model import Message, ModelError
from runner.llm.scripted import ScriptedModel

PROMPT = [Message("user", "Go on.")]


class Count(BaseModel):
    oxen: int


def test_replies_come_in_order_and_prompts_are_recorded():
    model = ScriptedModel(["The ox\n\nstays. ", {"oxen": 2}, ModelError("Down.")])
    assert list(model.stream(PROMPT)) == ["The ", "ox\n\n", "stays. "]
    assert model.extract(PROMPT, Count) == Count(oxen=2)
    with pytest.raises(ModelError, match="Down"):
        model.stream(PROMPT)
    assert model.prompts == [PROMPT] * 3


@pytest.mark.parametrize("replies", [[], [" "], [{"oxen": "many"}]])
def test_a_missing_or_unfit_reply_is_a_model_error(replies):
    with pytest.raises(ModelError):
        ScriptedModel(replies).stream(PROMPT)
    with pytest.raises(ModelError):
        ScriptedModel(replies).extract(PROMPT, Count)
