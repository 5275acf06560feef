import pytest
from jinja2 import UndefinedError

from runner.llm.prompts import render


def test_a_variable_is_only_ever_data():
    text = "{{ 7 * 7 }} {% raw %} <b> & {name}"
    assert render("model_json", schema=text).endswith(text)


def test_a_missing_variable_is_an_error():
    with pytest.raises(UndefinedError):
        render("model_json")


def test_the_suffix_is_optional():
    assert render("model_check.j2") == render("model_check")
